/// <reference path="./files.d.ts" />
// The shipped fonts as URLs. Only a browser imports this module: the bundler copies each file and gives its path.

import bodyAccents from "./font-body.accents.webp";
import bodyCyrillic from "./font-body.cyrillic.webp";
import bodyExtended from "./font-body.extended.webp";
import body from "./font-body.fnt";
import bodyLatin from "./font-body.latin.webp";
import pixelAccents from "./font-pixel.accents.webp";
import pixelCyrillic from "./font-pixel.cyrillic.webp";
import pixelExtended from "./font-pixel.extended.webp";
import pixel from "./font-pixel.fnt";
import pixelLatin from "./font-pixel.latin.webp";

const url = (path: string): string => new URL(path, import.meta.url).href;

/** Each font's BMFont file, and then its pages in order. */
export const urls: Record<string, string[]> = {
  body: [body, bodyLatin, bodyAccents, bodyExtended, bodyCyrillic].map(url),
  pixel: [pixel, pixelLatin, pixelAccents, pixelExtended, pixelCyrillic].map(url),
};
