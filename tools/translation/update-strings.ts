import { existsSync, readFileSync } from "node:fs";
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
import { type Catalogue, isStale, noteOf, poText, readPo } from "./po-file.ts";
import { recordingScripts, writeScripts } from "./recording-scripts.ts";
import { readTemplate, templatePath } from "./template.ts";
import { CLIP, nameClips, OLD_TAKE, recordedClips } from "./voice-clips.ts";

export type StringsOptions = {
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
export type StringsReport = {
  readonly messages: number;
  readonly words: number;
  readonly locales: readonly Coverage[];
  readonly voice: { readonly lines: number; readonly recorded: number; readonly reworded: number };
  /** The files that were written or, with `check`, the PO files that are out of date. */
  readonly changed: readonly string[];
  readonly warnings: readonly string[];
};

type Update = { readonly file: string; readonly before: Catalogue | undefined; readonly after: Catalogue };

/** A file that a translator's program has only laid out in its own way is not rewritten. */
const differs = ({ before, after }: Update): boolean => !before || poText(before) !== poText(after);

/** Extracts a game's words and merges them into its translations. If a file cannot be read, none is written. */
export async function updateStrings(
  project: Project,
  program: Program,
  scan: Scan,
  options: StringsOptions,
): Promise<StringsReport> {
  const recorded = recordedClips(scan);
  const takeOf = (clip: string): string | undefined => {
    const path = recorded.get(clip);
    return path && Bun.hash(readFileSync(join(scan.root, path))).toString(36);
  };
  const lines = extract(program);
  const earlier = readTemplate(project.strings);
  const template = nameClips(program, lines, earlier, takeOf);

  const files = poFiles(project.strings);
  for (const locale of options.add.map(newLocale)) {
    if (!files.has(locale)) files.set(locale, relative(".", join(project.strings, `${locale}.po`)));
  }
  const updates = new Map<string, Update>();
  for (const [locale, file] of files) {
    const before = existsSync(file) ? readPo(file) : undefined;
    const { headers = {}, entries = [], retired = [] } = before ?? {};
    const named = { "Project-Id-Version": program.id, Language: locale.replaceAll("-", "_"), ...headers };
    updates.set(locale, {
      file,
      before,
      after: mergeCatalogue(lines, { ...before, headers: named, entries, retired }),
    });
  }
  const voices = [undefined, ...options.record.map(localeTag)];
  const unknown = voices.find((locale) => locale !== undefined && !updates.has(locale));
  if (unknown)
    throw new InkgateError(
      `There is no "${unknown}" translation to record.`,
      `${didYouMean(unknown, updates.keys())}Start one with --add ${unknown}.`,
    );

  const outdated = [
    { file: templatePath(project.strings), before: earlier, after: template },
    ...updates.values(),
  ].filter(differs);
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
      const translated = updates.get(locale ?? "")?.after.entries;
      const scripts = recordingScripts(program, template.entries, recordedClips(scan, locale), translated);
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
  const voiced = spoken.filter((entry) => recorded.has(noteOf(entry, CLIP) ?? ""));
  return {
    messages: lines.length,
    words: lines.reduce((sum, { source }) => sum + source.trim().split(/\s+/).length, 0),
    locales: Array.from(updates, ([locale, update]) => coverageOf(locale, update)),
    voice: {
      lines: spoken.length,
      recorded: voiced.length,
      reworded: voiced.filter((entry) => noteOf(entry, OLD_TAKE)).length,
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
  const sound = entries.filter(({ id }) => Object.hasOwn(messages, id));
  const stale = sound.filter(isStale).length;
  return {
    locale,
    file,
    translated: sound.length - stale,
    stale,
    missing: entries.length - sound.length - broken.length,
    broken,
  };
}

/** What `build` warns of if the game's words have changed since they were extracted. */
export function unextracted(project: Project, program: Program): string[] {
  const known = new Set(readTemplate(project.strings).entries.map(({ id, source }) => `${id}\n${source}`));
  const count =
    known.size === 0 ? 0 : extract(program).filter(({ id, source }) => !known.has(`${id}\n${source}`)).length;
  const fix = "Run `inkgate strings`, so that reworded lines keep their translations and clips.";
  return count === 0 ? [] : [`${templatePath(project.strings)} lacks ${count} of the game's messages.\n  ${fix}`];
}
