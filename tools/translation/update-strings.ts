import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { localeTag } from "../../plugins/screen/i18n/index.ts";
import type { Program } from "../../src/adventure/index.ts";
import { didYouMean, InkgateError } from "../../src/kernel/index.ts";
import type { Scan } from "../assets/index.ts";
import type { Project } from "../project/index.ts";
import { type Broken, compileEntries, poFiles } from "./compile-po.ts";
import { extract } from "./extract.ts";
import { mergeCatalogue } from "./merge.ts";
import { ICU } from "./placeholders.ts";
import { type Catalogue, type Entry, isStale, noteOf, poText, readPo, samePo } from "./po-file.ts";
import { recordingScripts, writeScripts } from "./recording-scripts.ts";
import { isTakeNote } from "./takes.ts";
import { readTemplate, templatePath } from "./template.ts";
import { CLIP, nameClips, Recordings } from "./voice-clips.ts";

export type UpdateOptions = {
  /** Locales to start a file for. */
  readonly add: readonly string[];
  /** Locales to write recording scripts for, besides the game's own language. */
  readonly record: readonly string[];
  /** Writes nothing. */
  readonly check: boolean;
};
export type Coverage = {
  readonly locale: string;
  readonly file: string;
  /** Each message is counted once: as translated, stale, missing or broken. */
  readonly translated: number;
  readonly stale: number;
  readonly missing: number;
  readonly broken: readonly Broken[];
};
export type UpdateReport = {
  readonly messages: number;
  readonly words: number;
  readonly locales: readonly Coverage[];
  readonly voice: { readonly lines: number; readonly recorded: number; readonly reworded: number };
  /** The files that were written or, with `check`, the PO files that are out of date. */
  readonly changed: readonly string[];
  readonly warnings: readonly string[];
};

/** What `msgfmt --check` and Poedit expect of a new file. */
const MIME_HEADERS = { "MIME-Version": "1.0", "Content-Transfer-Encoding": "8bit" };

type Update = { readonly file: string; readonly before: Catalogue | undefined; readonly after: Catalogue };

/** A file that a translator's program has only laid out in its own way is not rewritten. */
function differs({ before, after }: Update, template: Catalogue): boolean {
  if (!before) return true;
  // msgmerge also brings in the cut lines that the template remembers for their clips.
  const cut = new Set(template.retired.map(({ id }) => id));
  const entries = before.entries.filter(({ id, translation }) => translation !== "" || !cut.has(id));
  return !samePo(essenceOf({ ...before, entries }), essenceOf(after));
}

/** A translation less what gettext changes by itself: it drops the flag for ICU, and copies the template's notes on clips. */
function essenceOf({ entries, retired, ...rest }: Catalogue): Catalogue {
  const plain = (entry: Entry): Entry => ({
    ...entry,
    flags: entry.flags.filter((flag) => flag !== ICU).sort(),
    notes: entry.notes.filter((note) => !note.startsWith(`${CLIP}: `) && !isTakeNote(note)),
    previous: isStale(entry) ? entry.previous : undefined,
  });
  return { ...rest, entries: entries.map(plain), retired: retired.map(plain) };
}

/** Each translation with today's lines in it, by locale. `add` are those to start. */
function mergeAll(
  project: Project,
  program: Program,
  lines: readonly Entry[],
  add: readonly string[],
): Map<string, Update> {
  const files = poFiles(project.strings);
  for (const locale of add.map(newLocale)) {
    if (!files.has(locale)) files.set(locale, relative(".", join(project.strings, `${locale}.po`)));
  }
  const updates = new Map<string, Update>();
  for (const [locale, file] of files) {
    const before = existsSync(file) ? readPo(file) : undefined;
    const { headers = MIME_HEADERS, entries = [], retired = [] } = before ?? {};
    const named = { "Project-Id-Version": program.id, Language: locale.replaceAll("-", "_"), ...headers };
    updates.set(locale, {
      file,
      before,
      after: mergeCatalogue(lines, { ...before, headers: named, entries, retired }),
    });
  }
  return updates;
}

/** Extracts a game's words and merges them into its translations. If a file cannot be read, none is written. */
export async function updateStrings(
  project: Project,
  program: Program,
  scan: Scan,
  options: UpdateOptions,
): Promise<UpdateReport> {
  const lines = extract(program);
  const earlier = readTemplate(project.strings);
  const updates = mergeAll(project, program, lines, options.add);
  const voices = [undefined, ...options.record.map(localeTag)];
  const unknown = voices.find((locale) => locale !== undefined && !updates.has(locale));
  if (unknown)
    throw new InkgateError(
      `There is no "${unknown}" translation to record.`,
      `${didYouMean(unknown, updates.keys())}Start one with --add ${unknown}.`,
    );

  const recordings = new Recordings(
    scan,
    new Map(Array.from(updates, ([locale, { after }]) => [locale, after.entries])),
  );
  const template = nameClips(program, lines, earlier, recordings);
  const outdated = [
    ...(samePo(earlier, template) ? [] : [{ file: templatePath(project.strings), after: template }]),
    ...[...updates.values()].filter((update) => differs(update, template)),
  ];
  const changed = outdated.map(({ file }) => file);
  const warnings: string[] = [];
  if (!options.check) {
    await mkdir(project.strings, { recursive: true });
    for (const { file, after } of outdated) {
      // Months of a translator's work must outlast a full disk or a Ctrl+C.
      const draft = `${file}.${process.pid}~`;
      await writeFile(draft, poText(after));
      await rename(draft, file);
    }
    for (const locale of voices) {
      const scripts = recordingScripts(program, template.entries, recordings, locale);
      const { written, kept } = await writeScripts(
        relative(".", join(project.strings, "recording", locale ?? "")),
        scripts,
      );
      changed.push(...written);
      warnings.push(
        ...kept.map((file) => `${file} has been edited, so it is left as it is. Move it away to get a new one.`),
      );
    }
  }

  const spoken = template.entries.filter((entry) => noteOf(entry, CLIP) !== undefined);
  const voiced = spoken.filter((entry) => recordings.statusOf(entry) !== "to record");
  return {
    messages: lines.length,
    words: lines.reduce((sum, { source }) => sum + source.trim().split(/\s+/).length, 0),
    locales: Array.from(updates, ([locale, update]) => coverageOf(locale, update)),
    voice: {
      lines: spoken.length,
      recorded: voiced.length,
      reworded: voiced.filter((entry) => recordings.statusOf(entry) === "reworded").length,
    },
    changed,
    warnings,
  };
}

/** "German" has the form of a tag, but no browser asks for it: every language's code has two or three letters. */
function newLocale(typed: string): string {
  const tag = localeTag(typed);
  if (new Intl.Locale(tag).language.length <= 3) return tag;
  throw new InkgateError(`"${typed}" is not a language tag.`, 'Give the language\'s code, such as "de" or "pt-BR".');
}

function coverageOf(locale: string, { file, after: { entries } }: Update): Coverage {
  const { messages, broken } = compileEntries(entries);
  const translated = Object.keys(messages).length;
  const stale = entries.filter((entry) => isStale(entry) && entry.translation !== "").length;
  return { locale, file, translated, stale, missing: entries.length - translated - stale - broken.length, broken };
}

/** What `build` warns of if the game's words have changed since they were extracted. */
export function unextracted(project: Project, program: Program): string[] {
  const known = new Set(readTemplate(project.strings).entries.map(({ id, source }) => `${id}\n${source}`));
  const count =
    known.size === 0 ? 0 : extract(program).filter(({ id, source }) => !known.has(`${id}\n${source}`)).length;
  const fix = "Run `inkgate strings`, so that translators and actors get them.";
  return count === 0 ? [] : [`${templatePath(project.strings)} lacks ${count} of the game's messages.\n  ${fix}`];
}
