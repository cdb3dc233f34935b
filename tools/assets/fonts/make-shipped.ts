// Makes the shipped fonts from their @fontsource packages: bun tools/assets/fonts/make-shipped.ts && biome format --write fonts
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { drawGlyph, drawPage, fontText, type GlyphPage, measureGlyph, shelve } from "./glyph-page.ts";
import { BASIC_LETTERS, span } from "./letters.ts";
import { type Outlines, openOutlines } from "./msdfgen.ts";
import { openTypeface } from "./typeface.ts";

type Recipe = { name: string; family: string; weight: number; lineHeight: number; base: number };

const RECIPES: Recipe[] = [
  { name: "body", family: "noto-sans", weight: 500, lineHeight: 42, base: 33 },
  { name: "pixel", family: "tiny5", weight: 400, lineHeight: 36, base: 28 },
];
/** Texels in an em. A pixel of the pixel font is exactly four of them. */
const SIZE = 32;

/** One atlas page each, so that a game downloads only the letters of its language. */
const PAGES: Record<string, readonly number[]> = {
  latin: BASIC_LETTERS,
  accents: span(0xa1, 0xff).filter((id) => !BASIC_LETTERS.includes(id)),
  extended: [...span(0x100, 0x17f), ...span(0x218, 0x21b), 0x1e9e],
  cyrillic: [...span(0x400, 0x45f), 0x490, 0x491, 0x2116],
};

const inRoot = (path: string): URL => new URL(`../../../${path}`, import.meta.url);

async function makeFont({ name, family, weight, lineHeight, base }: Recipe): Promise<object> {
  const source = (file: string): URL => inRoot(`node_modules/@fontsource/${family}/${file}`);
  const subsets: Outlines[] = [];
  for (const subset of ["latin", "latin-ext", "cyrillic"]) {
    const { sfnt } = await openTypeface(await readFile(source(`files/${family}-${subset}-${weight}-normal.woff`)));
    subsets.push(await openOutlines(sfnt));
  }
  const having = (id: number): Outlines | undefined => subsets.find((one) => one.getGlyphShape(id).advance > 0);
  const grid = { size: SIZE, range: 12, lineHeight, base };
  const pages = new Map<string, GlyphPage>();
  for (const [part, wanted] of Object.entries(PAGES)) {
    const page = shelve(wanted.filter(having).map((id) => measureGlyph(having(id) as Outlines, id, grid)));
    const webp = await drawPage(page, (char) => drawGlyph(having(char.id) as Outlines, char, grid));
    await writeFile(inRoot(`fonts/font-${name}.${part}.webp`), webp);
    pages.set(`font-${name}.${part}.webp`, page);
  }
  await writeFile(inRoot(`fonts/font-${name}.fnt`), fontText(grid, pages, []));
  await copyFile(source("LICENSE"), inRoot(`fonts/LICENSE-${name}.txt`));

  const chars = [...pages.values()].flatMap((page) => page.chars).sort((a, b) => a.id - b.id);
  const advances: Record<number, number[]> = {};
  let run: number[] = [];
  for (const [index, { id, xadvance }] of chars.entries()) {
    if (chars[index - 1]?.id !== id - 1) advances[id] = run = [];
    run.push(xadvance * 4);
  }
  return { size: SIZE, lineHeight, base, advances };
}

const metrics: Record<string, object> = {};
for (const recipe of RECIPES) metrics[recipe.name] = await makeFont(recipe);
await writeFile(
  inRoot("fonts/metrics.ts"),
  `// Written by tools/assets/fonts/make-shipped.ts.

/** What measuring needs of each font. \`advances\` holds runs of code points by their first, in quarter texels. */
export const metrics = ${JSON.stringify(metrics)};
`,
);
