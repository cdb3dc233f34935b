import type { Assets } from "../../plugins/screen/assets/index.ts";
import type { Program } from "../../src/adventure/index.ts";
import type { Scan } from "../assets/index.ts";
import { slugOf } from "../project/index.ts";
import { matchLines } from "./match-lines.ts";
import { type Catalogue, type Entry, noteOf } from "./po-file.ts";

// A line's id changes with its words, so its clip has a name of its own, which the template keeps in a note.
export const CLIP = "Clip";
/** The note on a line that was reworded after it was recorded. It holds a hash of the clip, and goes when that changes. */
export const OLD_TAKE = "Reworded since the take";

/** `assets/voice/<clip>.ogg`, or `assets/voice/<locale>/<clip>.ogg`. */
const VOICE_KEY = /^voice\.(?:([^.]+)\.)?([^.]+)$/i;

const isSpoken = (program: Program, id: string): boolean => (program.lines.get(id)?.manner ?? "flash") !== "flash";

function clipIn({ kind, key }: Assets.ManifestFile): { locale: string | undefined; clip: string } | undefined {
  const [, locale, clip] = (kind === "audio" && VOICE_KEY.exec(key)) || [];
  return clip === undefined
    ? undefined
    : { locale: locale?.replaceAll("_", "-").toLowerCase(), clip: clip.toLowerCase() };
}

/** The path of each clip that has been recorded in a locale, or in the game's own language. */
export function recordedClips({ manifest }: Scan, locale?: string): Map<string, string> {
  const files = Object.values(manifest.bundles).flatMap((bundle) => bundle.files);
  return new Map(
    files.flatMap((file) => {
      const found = clipIn(file);
      return found && found.locale === locale?.toLowerCase() ? [[found.clip, file.path] as const] : [];
    }),
  );
}

/**
 * The template for today's lines. Each spoken one has the name of its clip: the one that it had before, even if it
 * was reworded or moved. The name of a line that is gone is never given to another.
 */
export function nameClips(
  program: Program,
  lines: readonly Entry[],
  before: Catalogue,
  takeOf: (clip: string) => string | undefined,
): Catalogue {
  const matches = matchLines(lines, before.entries, before.retired);
  const olds = [...before.retired, ...before.entries];
  const taken = new Set(olds.map((old) => noteOf(old, CLIP)));
  function newName(id: string): string {
    const stem = slugOf(program.lines.get(id)?.owner ?? id);
    let n = 1;
    while (taken.has(`${stem}-${n}`)) n += 1;
    taken.add(`${stem}-${n}`);
    return `${stem}-${n}`;
  }
  const entries = lines.map((line): Entry => {
    if (!isSpoken(program, line.id)) return line;
    const old = matches.get(line);
    const clip = (old && noteOf(old, CLIP)) ?? newName(line.id);
    const changed =
      old && (old.source !== line.source || (old.id !== line.id && noteOf(old, "Speaker") !== noteOf(line, "Speaker")));
    const take = old && (changed || noteOf(old, OLD_TAKE)) ? takeOf(clip) : undefined;
    const isOld = old && take !== undefined && (changed || noteOf(old, OLD_TAKE) === take);
    return { ...line, notes: [...line.notes, `${CLIP}: ${clip}`, ...(isOld ? [`${OLD_TAKE}: ${take}`] : [])] };
  });
  const used = new Set(matches.values());
  return { headers: before.headers, entries, retired: olds.filter((old) => !used.has(old) && noteOf(old, CLIP)) };
}

/** Gives each voice clip the key that the stage looks for, which holds its line's id. */
export function keyClipsByLine(scan: Scan, template: readonly Entry[], locales: readonly string[]): Scan {
  const ids = new Map(template.map((entry) => [noteOf(entry, CLIP), entry.id]));
  const warnings = [...scan.warnings];
  function rekey(file: Assets.ManifestFile): Assets.ManifestFile {
    const found = clipIn(file);
    if (!found) return file;
    const id = ids.get(found.clip);
    if (id === undefined) {
      if (template.length > 0)
        warnings.push(`${file.path} is the clip of no line. The recording scripts give each line's file name.`);
      return file;
    }
    const locale = locales.find((known) => known.toLowerCase() === found.locale) ?? found.locale;
    return { ...file, key: locale === undefined ? `voice.${id}` : `voice.${locale}.${id}` };
  }
  const bundles = Object.entries(scan.manifest.bundles).map(([name, bundle]) => [
    name,
    { ...bundle, files: bundle.files.map(rekey) },
  ]);
  return { ...scan, manifest: { ...scan.manifest, bundles: Object.fromEntries(bundles) }, warnings };
}
