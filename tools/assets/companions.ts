import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { MOUTHS_SUFFIX, readMouthCues, readSubtitles, SUBTITLES_SUFFIX } from "../../plugins/screen/assets/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { keyOf, kindOf } from "./describe-file.ts";
import type { AssetFile, Imported } from "./made.ts";

// A companion is a file that goes with another of its name: a video's subtitles, or a voice clip's mouth cues.

const MAX_BYTES = 2 * 1024 * 1024;

export const isCompanion = (key: string): boolean => key.endsWith(MOUTHS_SUFFIX) || key.endsWith(SUBTITLES_SUFFIX);

/** The key of each companion among the files of a folder. Its name may differ from its owner's in letter case. */
export function companionsIn(feature: string | undefined, files: readonly string[]): Map<string, string> {
  const ownersOf = (kind: string): Map<string, string> => {
    const keys = files.filter((file) => kindOf(file) === kind).map((file) => keyOf(feature, file));
    return new Map(keys.map((key) => [key.toLowerCase(), key]));
  };
  const [sounds, videos] = [ownersOf("audio"), ownersOf("video")];
  const found = new Map<string, string>();
  for (const file of files) {
    const own = keyOf(feature, file);
    const key = own.toLowerCase();
    if (/\.(json|tsv)$/i.test(file) && sounds.has(key)) found.set(file, sounds.get(key) + MOUTHS_SUFFIX);
    if (!/\.vtt$/i.test(file)) continue;
    const [, film = "", locale = ""] = /^(.*)(\.[^.]+)$/.exec(key) ?? [];
    const owner = videos.get(key) ?? (videos.has(film) ? videos.get(film) + locale.replace("_", "-") : own);
    found.set(file, owner + SUBTITLES_SUFFIX);
  }
  return found;
}

/** Reads it as the game will, so that a slip in it is found now. */
export async function importCompanion({ root, key, path }: AssetFile): Promise<Imported> {
  if ((await stat(join(root, path))).size > MAX_BYTES) {
    throw new InkgateError("It is larger than 2 MB.", "Check that it holds only subtitles or mouth cues.");
  }
  (key.endsWith(MOUTHS_SUFFIX) ? readMouthCues : readSubtitles)(await readFile(join(root, path)));
  return { entries: [{ kind: "data", key, path }], sources: [], made: new Map() };
}
