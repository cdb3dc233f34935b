import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { localeTag } from "../../../plugins/screen/i18n/index.ts";

export type Letters = {
  /** By code point. */
  readonly used: ReadonlySet<number>;
  /** Whether the player types text, and so may need any letter. */
  readonly typed: boolean;
};

export const span = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** What the engine's own words and any number may need. */
export const BASIC_LETTERS: readonly number[] = [
  ...span(0x20, 0x7e),
  ...Array.from("\u00a0©«°·»×–—‘’‚“”„•…‹›€™−", (letter) => letter.charCodeAt(0)),
];

const HOLDS_WORDS = /\.([cm]?[jt]sx?|ink|pot?|json|txt|csv|xml|vtt)$/i;
const NOT_THE_GAMES = /^(\.|(node_modules|generated|vendor|package(-lock)?\.json)$)/;
const ASKS_FOR_TEXT = /\.ask\s*\(|<input\b/;
const MAX_BYTES = 64 * 1024 * 1024;

async function filesWithWords(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (NOT_THE_GAMES.test(entry.name)) continue;
    if (!entry.isDirectory()) files.push(...(HOLDS_WORDS.test(entry.name) && existsSync(path) ? [path] : []));
    else if (!existsSync(join(path, "inkgate-build.json"))) files.push(...(await filesWithWords(path)));
  }
  return files;
}

/** The browser supplies the name of a language and its dates, so they stand in no file. */
function wordsOfLanguage(name: string): string {
  try {
    const locale = localeTag(name);
    const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
    const months = span(0, 11).map((month) => dates.format(new Date(2000, month, 15, month * 2)));
    return new Intl.DisplayNames(locale, { type: "language" }).of(locale) + months.join("");
  } catch {
    return "";
  }
}

/** The letters of a game's code, translations and data, and of `more`, each in both cases. */
export async function lettersOf(root: string, more: string): Promise<Letters> {
  const seen = new Set<string>();
  const add = (text: string): void => {
    for (const [letter] of text.matchAll(/[^\0-~]/gu)) seen.add(letter);
  };
  add(more);
  let typed = false;
  for (const file of await filesWithWords(root)) {
    const found = await stat(file);
    if (!found.isFile() || found.size > MAX_BYTES) continue;
    const text = await readFile(file, "utf8");
    add(text);
    for (const [, ...digits] of text.matchAll(/\\u([\da-f]{4})|\\u\{([\da-f]{1,5})\}|\\x([\da-f]{2})/gi)) {
      seen.add(String.fromCodePoint(Number.parseInt(digits.join(""), 16)));
    }
    if (/[\\/]strings[\\/][^\\/]+$/.test(file)) add(wordsOfLanguage(basename(file).replace(/\.\w+$/, "")));
    typed ||= /\.[cm]?[jt]sx?$/.test(file) && ASKS_FOR_TEXT.test(text);
  }
  const letters = [...seen].flatMap((letter) => [...(letter + letter.toUpperCase() + letter.toLowerCase())]);
  return { used: new Set([...BASIC_LETTERS, ...letters.map((letter) => letter.codePointAt(0) as number)]), typed };
}
