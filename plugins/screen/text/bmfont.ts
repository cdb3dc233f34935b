import { InkgateError } from "../../../src/kernel/index.ts";
import type { FontMetrics } from "./types.ts";

export type Glyph = Readonly<Record<"x" | "y" | "width" | "height" | "xoffset" | "yoffset" | "page", number>>;

/** A font: its metrics, and where each glyph is on its atlas pages. */
export type BitmapFont = FontMetrics & {
  readonly glyphs: ReadonlyMap<string, Glyph>;
  /** The distances that a texel can hold, from outside to inside, in texels. 0 if its pages are plain pictures. */
  readonly range: number;
};

type Fields = Record<string, string>;

/** Reads a `.fnt` file in either of BMFont's spellings, text or XML: both are a word and then `name=value` pairs. */
export function parseBitmapFont(source: string, name: string): BitmapFont {
  const rows = new Map<string, Fields[]>();
  for (const [, kind = "", rest = ""] of source.matchAll(/(?:^\s*|<)(\w+)((?:[ \t]+\w+=(?:"[^"]*"|[^\s>]+))+)/gm)) {
    const pairs = Array.from(rest.matchAll(/(\w+)=(?:"([^"]*)"|([^\s>]+))/g), (pair) => [pair[1], pair[2] ?? pair[3]]);
    if (!rows.has(kind)) rows.set(kind, []);
    rows.get(kind)?.push(Object.fromEntries(pairs));
  }
  const fix = "Export the font again as a BMFont file, in text or XML.";
  const number = (fields: Fields | undefined, field: string): number => {
    const value = Number(fields?.[field]);
    if (!Number.isFinite(value)) throw new InkgateError(`The font "${name}" has no number for "${field}".`, fix);
    return value;
  };
  const letter = (fields: Fields, field: string): string => String.fromCodePoint(Math.max(0, number(fields, field)));
  const [info, common, field] = ["info", "common", "distanceField"].map((kind) => rows.get(kind)?.[0]);
  const chars = rows.get("char") ?? [];
  const glyphOf = (char: Fields): Glyph =>
    Object.fromEntries(
      ["x", "y", "width", "height", "xoffset", "yoffset", "page"].map((key) => [key, number(char, key)]),
    ) as Glyph;
  return {
    size: Math.abs(number(info, "size")) || number(common, "lineHeight"),
    lineHeight: number(common, "lineHeight"),
    base: number(common, "base"),
    range: field ? number(field, "distanceRange") : 0,
    advances: new Map(chars.map((char) => [letter(char, "id"), number(char, "xadvance")])),
    glyphs: new Map(chars.map((char) => [letter(char, "id"), glyphOf(char)])),
    kernings: new Map(
      rows.get("kerning")?.map((pair) => [letter(pair, "first") + letter(pair, "second"), number(pair, "amount")]),
    ),
  };
}
