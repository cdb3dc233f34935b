import type { Assets } from "../../plugins/screen/assets/index.ts";
import { localeTag } from "../../plugins/screen/i18n/index.ts";
import type { Program } from "../../src/adventure/index.ts";
import type { Scan } from "../assets/index.ts";
import { slugOf } from "../project/index.ts";
import { isRecast, matchLines } from "./match-lines.ts";
import { type Catalogue, type Entry, isStale, noteOf } from "./po-file.ts";
import { sameWords } from "./same-words.ts";
import { isOldTake, type Recording, takeAt, takeNotes, type Voice } from "./takes.ts";

// A line's id changes with its words, so its clip has a name of its own, which the template keeps in a note.
export const CLIP = "Clip";

/** Between a clip's name and the id of the hero who says it. No name has two hyphens in a row. */
export const BY_HERO = "--";

/** `assets/voice/<clip>.ogg` or `<clip>--<hero>.ogg`, or the same in `assets/voice/<locale>/`. */
const VOICE_KEY = /^voice\.(?:([^.]+)\.)?([^.]+?)(?:--([^.]+))?$/i;

const isSpoken = (program: Program, id: string): boolean => (program.lines.get(id)?.manner ?? "flash") !== "flash";

function tagOr(folder: string): string {
  try {
    return localeTag(folder);
  } catch {
    return folder;
  }
}

function clipIn({ kind, key }: Assets.ManifestFile): (Voice & { clip: string }) | undefined {
  const [, folder, clip, hero] = (kind === "audio" && VOICE_KEY.exec(key)) || [];
  return clip ? { locale: folder && tagOr(folder), clip: clip.toLowerCase(), hero: hero?.toLowerCase() } : undefined;
}

/** The clips that have been recorded, beside the translations that they are to say. */
export class Recordings {
  readonly #root: string;
  readonly #paths = new Map<string, (Voice & { path: string })[]>();
  readonly #translations: ReadonlyMap<string | undefined, ReadonlyMap<string, Entry>>;

  constructor({ root, manifest }: Scan, translations: ReadonlyMap<string, readonly Entry[]>) {
    this.#root = root;
    this.#translations = new Map(
      Array.from(translations, ([locale, entries]) => [locale, new Map(entries.map((entry) => [entry.id, entry]))]),
    );
    for (const file of Object.values(manifest.bundles).flatMap(({ files }) => files)) {
      const found = clipIn(file);
      if (found) this.#paths.set(found.clip, [...(this.#paths.get(found.clip) ?? []), { ...found, path: file.path }]);
    }
  }

  translationOf({ id }: Entry, locale: string | undefined): Entry | undefined {
    return this.#translations.get(locale)?.get(id);
  }

  /** Those of a line, in every voice. */
  of(line: Entry, clip: string | undefined = noteOf(line, CLIP)): Recording[] {
    return Array.from(this.#paths.get(clip ?? "") ?? [], ({ locale, hero, path }) => {
      const own = this.translationOf(line, locale);
      const said = own?.translation ? (isStale(own) ? undefined : own.translation) : line.source;
      return { locale, hero, said, take: () => takeAt(this.#root, path) };
    });
  }

  statusOf(line: Entry, { locale, hero }: Voice = {}): "to record" | "reworded" | "recorded" {
    const recording = this.of(line).find((one) => one.locale === locale && one.hero === hero?.toLowerCase());
    return !recording ? "to record" : isOldTake(line, recording) ? "reworded" : "recorded";
  }
}

/**
 * The template for today's lines. Each spoken one has the name of its clip: the one that it had before, even if it
 * was reworded or moved. The name of a line that is gone is never given to another.
 */
export function nameClips(
  program: Program,
  lines: readonly Entry[],
  before: Catalogue,
  recordings: Recordings,
): Catalogue {
  const matches = matchLines(lines, before.entries, before.retired);
  const olds = [...before.retired, ...before.entries];
  const taken = new Set(olds.map((old) => noteOf(old, CLIP)));
  const counts = new Map<string, number>();
  function newName(id: string): string {
    const stem = slugOf(program.lines.get(id)?.owner ?? id);
    let n = (counts.get(stem) ?? 0) + 1;
    while (taken.has(`${stem}-${n}`)) n += 1;
    counts.set(stem, n);
    taken.add(`${stem}-${n}`);
    return `${stem}-${n}`;
  }
  function notesOnTakes(line: Entry, old: Entry, clip: string): string[] {
    const [recast, reworded] = [isRecast(old, line), !sameWords(old.source, line.source)];
    return recordings.of(line, clip).flatMap((recording) => {
      const said = recordings.translationOf(line, recording.locale)?.translation || old.source;
      // No words of today's speaker are those of another's take.
      return takeNotes(old, recording, recast ? `${noteOf(old, "Speaker")}: ${said}` : reworded ? said : undefined);
    });
  }
  const entries = lines.map((line): Entry => {
    if (!isSpoken(program, line.id)) return line;
    const old = matches.get(line);
    const clip = (old && noteOf(old, CLIP)) ?? newName(line.id);
    return { ...line, notes: [...line.notes, `${CLIP}: ${clip}`, ...(old ? notesOnTakes(line, old, clip) : [])] };
  });
  const used = new Set(matches.values());
  return { headers: before.headers, entries, retired: olds.filter((old) => !used.has(old) && noteOf(old, CLIP)) };
}

/** Gives each voice clip the key that the stage looks for, which holds its line's id. One with old words is left out. */
export function keyClipsByLine(scan: Scan, template: readonly Entry[], recordings: Recordings): Scan {
  const lines = new Map(template.map((entry) => [noteOf(entry, CLIP), entry]));
  const warnings = [...scan.warnings];
  function rekey(file: Assets.ManifestFile): Assets.ManifestFile[] {
    const found = clipIn(file);
    if (!found) return [file];
    const [line, { locale, hero }] = [lines.get(found.clip), found];
    if (line === undefined) {
      if (template.length > 0)
        warnings.push(`${file.path} is the clip of no line. The recording scripts give each line's file name.`);
      return [file];
    }
    if (recordings.statusOf(line, found) === "recorded")
      return [{ ...file, key: ["voice", locale, line.id, hero].filter(Boolean).join(".") }];
    warnings.push(`${file.path} is left out, as its line has been reworded: "${line.source.slice(0, 60)}".`);
    return [];
  }
  const bundles = Object.entries(scan.manifest.bundles).map(([name, bundle]) => [
    name,
    { ...bundle, files: bundle.files.flatMap(rekey) },
  ]);
  return { ...scan, manifest: { ...scan.manifest, bundles: Object.fromEntries(bundles) }, warnings };
}
