import { readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { type I18n, localeTag } from "../../plugins/screen/i18n/index.ts";
import { ICU_ARGUMENT } from "../../src/adventure/index.ts";
import { didYouMean, InkgateError } from "../../src/kernel/index.ts";
import { parseMessage } from "../../src/messages/index.ts";
import { isIcu, placeholdersIn } from "./placeholders.ts";
import { type Entry, isStale } from "./po-file.ts";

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

function compileEntry(entry: Entry): I18n.CompiledMessage {
  const { source, translation } = entry;
  if (!isIcu(entry)) return translation;
  const { message, params } = parseMessage(translation);
  const known = placeholdersIn(source);
  const stray = [...params.keys()].find((name) => !known.has(name));
  if (stray !== undefined) {
    const fix = `${didYouMean(stray, known)}The names of placeholders are not translated.`;
    throw new InkgateError(`{${stray}} is not in the original.`, fix);
  }
  const shown = ICU_ARGUMENT.test(source) ? parseMessage(source).params.keys() : known;
  const dropped = [...shown].find((name) => !params.has(name));
  if (dropped !== undefined) throw new InkgateError(`It leaves out {${dropped}}.`, "Put it back in.");
  return message;
}

/** The messages that the game loads. A stale or broken translation is left out, so that the player reads the original. */
export function compileEntries(entries: readonly Entry[]): { messages: I18n.CompiledMessages; broken: Broken[] } {
  const messages = new Map<string, I18n.CompiledMessage>();
  const broken: Broken[] = [];
  for (const entry of entries.filter((one) => one.translation !== "" && !isStale(one))) {
    try {
      messages.set(entry.id, compileEntry(entry));
    } catch (error) {
      if (!(error instanceof InkgateError)) throw error;
      broken.push({ id: entry.id, problem: `"${entry.translation.slice(0, 80)}": ${error.message}` });
    }
  }
  return { messages: Object.fromEntries(messages), broken };
}
