// Makes the shipped fonts from their @fontsource packages: bun fonts/make/main.ts && biome format --write fonts
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { openFace } from "./msdfgen.ts";
import { type Char, drawGlyph, PAGE_SIDE, packPage, RANGE, SIZE } from "./page.ts";
import { unwrapWoff } from "./woff.ts";

type Recipe = { name: string; family: string; weight: number; lineHeight: number; base: number };

const RECIPES: Recipe[] = [
  { name: "body", family: "noto-sans", weight: 500, lineHeight: 42, base: 33 },
  { name: "pixel", family: "tiny5", weight: 400, lineHeight: 36, base: 28 },
];

const span = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const codes = (text: string): number[] => Array.from(text, (char) => char.charCodeAt(0));

/** One atlas page each, so that a game downloads only the letters of its language. */
const PAGES: Record<string, number[]> = {
  latin: [...span(0x20, 0x7e), ...codes("\u00a0©«°·»×–—‘’‚“”„•…‹›€™−")],
  accents: span(0xa1, 0xff),
  extended: [...span(0x100, 0x17f), ...span(0x218, 0x21b), 0x1e9e],
  cyrillic: [...span(0x400, 0x45f), 0x490, 0x491, 0x2116],
};

const inFonts = (file: string): URL => new URL(`../${file}`, import.meta.url);
const line = (kind: string, fields: object): string =>
  [kind, ...Object.entries(fields).map(([key, value]) => `${key}=${value}`)].join(" ");

async function makeFont({ name, family, weight, lineHeight, base }: Recipe): Promise<object> {
  const source = (file: string): URL => new URL(`../../node_modules/@fontsource/${family}/${file}`, import.meta.url);
  const faces = await Promise.all(
    ["latin", "latin-ext", "cyrillic"].map(async (subset) =>
      openFace(unwrapWoff(await readFile(source(`files/${family}-${subset}-${weight}-normal.woff`)))),
    ),
  );
  const chars = new Map<number, Char & { page: number }>();
  const files = Object.keys(PAGES).map((page) => `font-${name}.${page}.png`);
  for (const [page, wanted] of Object.values(PAGES).entries()) {
    const glyphs = wanted.flatMap((id) => {
      const face = faces.find((candidate) => candidate.getGlyphShape(id).advance > 0);
      return face && !chars.has(id) ? [drawGlyph(face, id, base)] : [];
    });
    await writeFile(inFonts(files[page] as string), await packPage(glyphs));
    for (const { char } of glyphs) chars.set(char.id, { ...char, page });
  }
  const sorted = [...chars.values()].sort((a, b) => a.id - b.id);
  const lines = [
    line("info", { face: `"${family}"`, size: SIZE, unicode: 1 }),
    line("common", { lineHeight, base, scaleW: PAGE_SIDE, scaleH: PAGE_SIDE, pages: files.length }),
    line("distanceField", { fieldType: "msdf", distanceRange: RANGE }),
    ...files.map((file, id) => line("page", { id, file: `"${file}"` })),
    line("chars", { count: sorted.length }),
    ...sorted.map((char) => line("char", char)),
  ];
  await writeFile(inFonts(`font-${name}.fnt`), `${lines.join("\n")}\n`);
  await copyFile(source("LICENSE"), inFonts(`LICENSE-${name}.txt`));

  const advances: Record<number, number[]> = {};
  let run: number[] = [];
  for (const { id, xadvance } of sorted) {
    if (!chars.has(id - 1)) advances[id] = run = [];
    run.push(xadvance * 4);
  }
  return { size: SIZE, lineHeight, base, advances };
}

const metrics: Record<string, object> = {};
for (const recipe of RECIPES) metrics[recipe.name] = await makeFont(recipe);
await writeFile(
  inFonts("metrics.ts"),
  `// Written by make/main.ts.

/** What measuring needs of each font. \`advances\` holds runs of code points by their first, in quarter texels. */
export const metrics = ${JSON.stringify(metrics)};
`,
);
