import sharp from "sharp";
import type { Face } from "./msdfgen.ts";

/** Texels in an em. A pixel of the pixel font is exactly four of them. */
export const SIZE = 32;
/** The distances that a texel can hold, from outside to inside. It limits how thick an outline can be. */
export const RANGE = 12;
export const PAGE_SIDE = 512;

/** The fields of a BMFont `char` line. */
export type Char = Record<"id" | "x" | "y" | "width" | "height" | "xoffset" | "yoffset" | "xadvance", number>;
export type Glyph = { char: Char; texels: Uint8Array };

export function drawGlyph(face: Face, id: number, base: number): Glyph {
  const shape = face.getGlyphShape(id);
  const xadvance = Math.round(shape.advance * SIZE * 4) / 4;
  const char = { id, x: 0, y: 0, width: 0, height: 0, xoffset: 0, yoffset: 0, xadvance };
  if (shape.top === shape.bottom) return { char, texels: new Uint8Array() };
  const [left, bottom] = [Math.floor(shape.left * SIZE) - RANGE / 2, Math.floor(shape.bottom * SIZE) - RANGE / 2];
  const [right, top] = [Math.ceil(shape.right * SIZE) + RANGE / 2, Math.ceil(shape.top * SIZE) + RANGE / 2];
  const [width, height] = [right - left, top - bottom];
  const { data } = face.generateMSDFWithOverlapFix(id, width, height, RANGE, -left / SIZE, -bottom / SIZE, SIZE);
  const texels = Uint8Array.from({ length: width * height * 3 }, (_, at) => data.get(at));
  return { char: { ...char, width, height, xoffset: left, yoffset: base - top }, texels };
}

/** Shelves glyphs on one page, tallest first, and notes in each `char` where it went. */
export function packPage(glyphs: readonly Glyph[]): Promise<Buffer> {
  const page = Buffer.alloc(PAGE_SIDE * PAGE_SIDE * 3);
  let [x, y, shelf] = [0, 0, 0];
  for (const { char, texels } of glyphs.toSorted((a, b) => b.char.height - a.char.height)) {
    if (x + char.width > PAGE_SIDE) [x, y, shelf] = [0, y + shelf + 1, 0];
    if (y + char.height > PAGE_SIDE) throw new Error("The glyphs do not fit on one page. Split its ranges.");
    for (let row = 0; row < char.height; row++) {
      page.set(texels.subarray(row * char.width * 3, (row + 1) * char.width * 3), ((y + row) * PAGE_SIDE + x) * 3);
    }
    Object.assign(char, { x, y });
    x += char.width + 1;
    shelf = Math.max(shelf, char.height);
  }
  const raw = { width: PAGE_SIDE, height: PAGE_SIDE, channels: 3 } as const;
  return sharp(page, { raw }).png({ compressionLevel: 9, adaptiveFiltering: true }).toBuffer();
}
