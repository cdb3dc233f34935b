import { readFile } from "node:fs/promises";
import { extname, join, posix } from "node:path";
import { hashedName } from "../hashed-name.ts";
import { type AssetFile, type Imported, MADE_FOLDERS, type Made, once } from "../made.ts";
import { type Char, drawGlyph, drawPage, fontText, measureGlyph, shelve } from "./glyph-page.ts";
import { type Letters, span } from "./letters.ts";
import { openOutlines } from "./msdfgen.ts";
import { spacingOf } from "./spacing.ts";
import { openTypeface, type Typeface } from "./typeface.ts";

export const OUTLINE_FONT = /\.(ttf|otf|woff2?)$/i;

/** Letters that stand side by side unchanged. The browser draws the rest: joined scripts, and those of thousands of signs. */
const SET_ONE_BY_ONE = /[\p{scx=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Runr}\p{sc=Zyyy}\p{Co}]/u;
const NEVER_IN_ATLAS = /[\p{M}\p{Cc}\p{Cf}\p{Emoji_Presentation}\u0590-\u08ff\u3000-\u33ff\ufe30-\uffef]/u;
/** What European keyboards type. */
const KEYBOARDS = [...span(0xa1, 0x17f), ...span(0x218, 0x21b), ...span(0x384, 0x3ce), ...span(0x400, 0x491)];
const LETTERS_A_PAGE = 200;

function fitsAtlas(code: number): boolean {
  const letter = String.fromCodePoint(code);
  return SET_ONE_BY_ONE.test(letter) && !NEVER_IN_ATLAS.test(letter);
}

/** Pages by alphabet, so that a player downloads only those of their language. Punctuation is on the first. */
function paginate(codes: readonly number[], used: ReadonlySet<number>): number[][] {
  const alphabets: number[][] = [[], [], [], [], []];
  for (const code of codes) {
    const common = code < 0x100 || (code >= 0x2000 && code < 0x2300);
    alphabets[common && used.has(code) ? 0 : code < 0x370 ? 1 : code < 0x400 ? 2 : code < 0x530 ? 3 : 4]?.push(code);
  }
  return alphabets.flatMap((all) =>
    Array.from({ length: Math.ceil(all.length / LETTERS_A_PAGE) }, (_, page) =>
      all.slice(page * LETTERS_A_PAGE, (page + 1) * LETTERS_A_PAGE),
    ),
  );
}

type Opened = { name: string; typeface: Typeface; glyphs: Map<number, Uint8Array>; last?: Imported };
/** By path. It spares `dev` the work when some other file changes, and all but the new letters when a line does. */
const opened = new Map<string, Opened>();

async function open(file: string, key: string, bytes: Buffer): Promise<Opened> {
  const [name, known] = [hashedName(key, bytes, ""), opened.get(file)];
  const font = known?.name === name ? known : { name, typeface: await openTypeface(bytes), glyphs: new Map() };
  opened.set(file, font);
  return font;
}

/** A TTF, OTF, WOFF or WOFF2 file as a font of the manifest. Nothing is drawn until one of its files is asked for. */
export async function importFont({ root, key, path }: AssetFile, { used, typed }: Letters): Promise<Imported> {
  const bytes = await readFile(join(root, path));
  const font = await open(join(root, path), key, bytes);
  const { typeface, glyphs } = font;
  const has = (code: number): boolean => typeface.letters.has(code);
  const inUse = [...used].filter(has).sort((a, b) => a - b);
  const pathOf = (part: unknown, extension: string): string =>
    `${MADE_FOLDERS.fonts}/${hashedName(key, JSON.stringify([font.name, inUse, typed, part]), extension)}`;
  if (font.last?.entries[0]?.path === pathOf("atlas", ".fnt")) return font.last;

  const drawn = [...new Set([...inUse, ...(typed ? KEYBOARDS.filter(has) : [])])].filter(fitsAtlas);
  const pages = new Map(paginate(drawn, used).map((codes) => [pathOf(codes, ".webp"), codes]));
  const layOut = once(async () => {
    const sfnt = await typeface.cutTo(drawn, "sfnt");
    const kerned = drawn.filter((code) => used.has(code) || code < 0x100);
    const [outlines, [grid, kernings]] = await Promise.all([openOutlines(sfnt), spacingOf(sfnt, kerned)]);
    const shelved = Array.from(pages, ([page, codes]) => {
      return [posix.basename(page), shelve(codes.map((code) => measureGlyph(outlines, code, grid)))] as const;
    });
    const texelsOf = (char: Char): Uint8Array => {
      if (!glyphs.has(char.id)) glyphs.set(char.id, drawGlyph(outlines, char, grid));
      return glyphs.get(char.id) as Uint8Array;
    };
    return { text: fontText(grid, new Map(shelved), kernings), shelved: shelved.map(([, page]) => page), texelsOf };
  });

  const made = new Map<string, Made>([[pathOf("atlas", ".fnt"), async () => Buffer.from((await layOut()).text)]]);
  for (const [index, page] of [...pages.keys()].entries()) {
    const draw = async (): Promise<Uint8Array> => {
      const { shelved, texelsOf } = await layOut();
      return drawPage(shelved[index] ?? shelve([]), texelsOf);
    };
    made.set(page, once(draw));
  }
  const inAtlas = new Set(drawn);
  const isLeft = (code: number): boolean => !inAtlas.has(code) && !/\p{C}/u.test(String.fromCodePoint(code));
  const needsFace = (typed ? [...typeface.letters] : inUse).some(isLeft);
  const face = pathOf("face", typed ? extname(path) : ".woff");
  if (needsFace) made.set(face, typed ? bytes : once(() => typeface.cutTo(inUse, "woff")));
  const entry = { kind: "font", key, path: pathOf("atlas", ".fnt"), pages: [...pages.keys()], eager: 1 } as const;
  font.last = { entries: [{ ...entry, ...(needsFace && { face }) }], sources: [path], made, notice: typeface.notice };
  return font.last;
}
