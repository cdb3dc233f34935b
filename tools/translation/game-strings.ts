import type { I18n } from "../../plugins/screen/i18n/index.ts";
import type { Program } from "../../src/adventure/index.ts";
import type { Scan } from "../assets/index.ts";
import { compileEntries, poFiles } from "./compile-po.ts";
import { extract } from "./extract.ts";
import { mergeCatalogue } from "./merge.ts";
import { type Entry, isStale, readPo } from "./po-file.ts";
import { readTemplate } from "./template.ts";
import { keyClipsByLine, nameClips, Recordings } from "./voice-clips.ts";

export type GameStrings = {
  /** With the voice clips keyed by their lines. */
  readonly scan: Scan;
  readonly locales: ReadonlyMap<string, I18n.CompiledMessages>;
  readonly warnings: readonly string[];
};

/**
 * The translations and voice clips of a `strings/` folder, as the game gets them. With `program` they are first
 * matched to today's lines, as `inkgate strings` would, so that forgetting to run it ships nothing wrong.
 */
export function readGameStrings(folder: string, scan: Scan, program?: Program): GameStrings {
  const [files, template] = [poFiles(folder), readTemplate(folder)];
  const lines = program && files.size + template.entries.length > 0 ? extract(program) : undefined;
  const today = new Set(lines?.map(({ id }) => id));
  const translations = new Map<string, readonly Entry[]>();
  const locales = new Map<string, I18n.CompiledMessages>();
  const warnings: string[] = [];
  for (const [locale, file] of files) {
    const written = readPo(file);
    // A message that is no line of the game may be one that a translator added for a hand-written screen.
    const others = written.entries.filter(({ id }) => !today.has(id) && !(lines && /:[\da-f]{8}/.test(id)));
    const entries = lines ? [...mergeCatalogue(lines, written).entries, ...others] : others;
    const { messages, broken } = compileEntries(entries);
    const stale = entries.filter((entry) => isStale(entry) && entry.translation !== "").length;
    translations.set(locale, entries);
    locales.set(locale, messages);
    warnings.push(...broken.map(({ id, problem }) => `${file}, ${id}: ${problem}`));
    if (written.entries.length === 0) warnings.push(`${file} holds no messages. Run \`inkgate strings\` to fill it.`);
    if (stale > 0) warnings.push(`${file}: ${stale} of its translations are fuzzy, so the original is shown for them.`);
  }
  const recordings = new Recordings(scan, translations);
  const named =
    program && lines && template.entries.length > 0 ? nameClips(program, lines, template, recordings) : template;
  const keyed = keyClipsByLine(scan, named.entries, recordings);
  return { scan: keyed, locales, warnings: [...keyed.warnings, ...warnings] };
}
