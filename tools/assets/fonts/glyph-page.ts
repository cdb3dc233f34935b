import { loadSharp } from "../images.ts";
import type { Outlines } from "./msdfgen.ts";
import { simplify } from "./simplify.ts";

/** The measures of an atlas, in texels. */
export type Grid = {
  /** An em. */
  readonly size: number;
  /** The distances that a texel can hold, from outside to inside. It limits how thick an outline can be. */
  readonly range: number;
  readonly lineHeight: number;
  /** From the top of a line to its baseline. */
  readonly base: number;
};

/** The fields of a BMFont `char` line. */
export type Char = Record<"id" | "x" | "y" | "width" | "height" | "xoffset" | "yoffset" | "xadvance", number>;
export type GlyphPage = { readonly chars: readonly Char[]; readonly width: number; readonly height: number };
export type Kerning = Record<"first" | "second" | "amount", number>;

export function measureGlyph(outlines: Outlines, id: number, { size, range, base }: Grid): Char {
  const shape = outlines.getGlyphShape(id);
  const xadvance = Math.round(shape.advance * size * 4) / 4;
  const char = { id, x: 0, y: 0, width: 0, height: 0, xoffset: 0, yoffset: 0, xadvance };
  if (shape.top === shape.bottom) return char;
  const [left, bottom] = [Math.floor(shape.left * size) - range / 2, Math.floor(shape.bottom * size) - range / 2];
  const [right, top] = [Math.ceil(shape.right * size) + range / 2, Math.ceil(shape.top * size) + range / 2];
  return { ...char, width: right - left, height: top - bottom, xoffset: left, yoffset: base - top };
}

/** Three bytes a texel. */
export function drawGlyph(outlines: Outlines, char: Char, { size, range, base }: Grid): Uint8Array {
  const { id, width, height, xoffset, yoffset } = char;
  if (width === 0) return new Uint8Array();
  const below = yoffset + height - base;
  const { data } = outlines.generateMSDFWithOverlapFix(id, width, height, range, -xoffset / size, below / size, size);
  const texels = Uint8Array.from({ length: width * height * 3 }, (_, at) => data.get(at));
  data.delete();
  return simplify(texels, width, range);
}

/** Gives glyphs their places on a page that is about square, on shelves, tallest first. */
export function shelve(glyphs: readonly Char[]): GlyphPage {
  const area = glyphs.reduce((sum, { width, height }) => sum + (width + 1) * (height + 1), 1);
  const width = Math.max(Math.ceil(Math.sqrt(area)), ...glyphs.map((char) => char.width));
  let [x, y, shelf] = [0, 0, 1];
  const chars = glyphs
    .toSorted((a, b) => b.height - a.height)
    .map((char) => {
      if (x + char.width > width) [x, y, shelf] = [0, y + shelf + 1, 1];
      shelf = Math.max(shelf, char.height);
      x += char.width + 1;
      return { ...char, x: x - char.width - 1, y };
    });
  return { chars, width, height: y + shelf };
}

/** A page as a lossless WebP file. */
export async function drawPage(
  { chars, width, height }: GlyphPage,
  texelsOf: (char: Char) => Uint8Array,
): Promise<Buffer> {
  const pixels = Buffer.alloc(width * height * 3);
  for (const char of chars) {
    const [texels, stride] = [texelsOf(char), char.width * 3];
    for (let row = 0; row < char.height; row++) {
      pixels.set(texels.subarray(row * stride, (row + 1) * stride), ((char.y + row) * width + char.x) * 3);
    }
  }
  const sharp = await loadSharp();
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .webp({ lossless: true })
    .toBuffer();
}

const line = (kind: string, fields: object): string =>
  [kind, ...Object.entries(fields).map(([key, value]) => `${key}=${value}`)].join(" ");

/** A BMFont file in its text spelling. `pages` are by file name. */
export function fontText(grid: Grid, pages: ReadonlyMap<string, GlyphPage>, kernings: readonly Kerning[]): string {
  const { size, range, lineHeight, base } = grid;
  const chars = [...pages.values()].flatMap((one, page) => one.chars.map((char) => ({ ...char, page })));
  return [
    line("info", { size, unicode: 1 }),
    line("common", { lineHeight, base, pages: pages.size }),
    line("distanceField", { fieldType: "msdf", distanceRange: range }),
    ...Array.from(pages.keys(), (file, id) => line("page", { id, file: `"${file}"` })),
    line("chars", { count: chars.length }),
    ...chars.sort((a, b) => a.id - b.id).map((char) => line("char", char)),
    ...kernings.map((pair) => line("kerning", pair)),
    "",
  ].join("\n");
}
