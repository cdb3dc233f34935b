import { readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { type I18n, localeTag } from "../../plugins/screen/i18n/index.ts";
import { didYouMean, InkgateError } from "../../src/kernel/index.ts";
import { parseMessage } from "./index.ts";
import type { Entry } from "./po-file.ts";

/** Marks a message with placeholders, which is read as ICU. Any other is plain text, braces and all. */
export const ICU = "icu-message-format";

export type Broken = { readonly id: string; readonly problem: string };

/** The PO files of a `strings/` folder, by locale. */
export function poFiles(folder: string): Map<string, string> {
  const files = new Map<string, string>();
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort() : [];
  for (const name of names.filter((name) => /^[^.].*\.po$/i.test(name))) {
    const file = relative(".", join(folder, name));
    let locale: string;
    try {
      locale = localeTag(name.slice(0, -".po".length));
    } catch (cause) {
      throw new InkgateError(`${file} is not named after a language.`, "Name it like de.po or pt-BR.po.", { cause });
    }
    const other = files.get(locale);
    if (other) throw new InkgateError(`${other} and ${file} are both "${locale}".`, "Keep one of them.");
    files.set(locale, file);
  }
  return files;
}

function compileEntry({ source, translation, flags }: Entry): I18n.CompiledMessage {
  if (!flags.includes(ICU)) return translation;
  const { message, params } = parseMessage(translation);
  const known = new Set(Array.from(source.matchAll(/\{\s*(\w+)\s*[,}]/g), ([, name = ""]) => name));
  const stray = [...params.keys()].find((name) => !known.has(name));
  if (stray !== undefined) {
    const fix = `${didYouMean(stray, known)}The names of placeholders are not translated.`;
    throw new InkgateError(`{${stray}} is not in the original.`, fix);
  }
  const shown = /\{\s*\w+\s*,/.test(source) ? parseMessage(source).params.keys() : known;
  const dropped = [...shown].find((name) => !params.has(name));
  if (dropped !== undefined) throw new InkgateError(`It leaves out {${dropped}}.`, "Put it back in.");
  return message;
}

/** The messages that the game loads. A broken translation is left out, so that the player reads the original. */
export function compileEntries(entries: readonly Entry[]): { messages: I18n.CompiledMessages; broken: Broken[] } {
  const messages = new Map<string, I18n.CompiledMessage>();
  const broken: Broken[] = [];
  for (const entry of entries.filter(({ translation }) => translation !== "")) {
    try {
      messages.set(entry.id, compileEntry(entry));
    } catch (error) {
      if (!(error instanceof InkgateError)) throw error;
      broken.push({ id: entry.id, problem: `"${entry.translation.slice(0, 80)}": ${error.message}` });
    }
  }
  return { messages: Object.fromEntries(messages), broken };
}
