import { lstatSync, statSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { strToU8, type Zippable, zipSync } from "fflate";
import { InkgateError } from "../../src/kernel/index.ts";

/** The files of a built game, by their path in it. */
export type Release = Map<string, Uint8Array>;

/** Lists what a build wrote, so that the next one replaces and removes only that. */
const RECORD = "inkgate-build.json";
/** The names that a build gives. A record that names anything else, such as a path that leads out, is not obeyed. */
const BUILT = /^((code|assets|strings)\/)?\w[\w.-]*$/;
const COMPRESSED = /\.(png|jpe?g|webp|gif|og[ga]|opus|mp3|m4a|flac|woff2?)$/;

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const recordOf = (files: Iterable<string>): string => `${JSON.stringify({ files: [...files].sort() }, null, 2)}\n`;

function notOurs(path: string): InkgateError {
  return new InkgateError(
    `${path} was not written by \`inkgate build\`, so nothing is written.`,
    "Move it away, or name another folder with --out.",
  );
}

async function writtenBefore(out: string): Promise<Set<string>> {
  const record = join(out, RECORD);
  if (!isThere(record)) return new Set();
  try {
    const { files }: { files: string[] } = await Bun.file(record).json();
    return new Set(files.filter((file) => BUILT.test(file)));
  } catch {
    throw notOurs(record);
  }
}

/** Writes a release to a folder, and to a zip if one is named. A maker's own files there are left alone. */
export async function writeRelease(release: Release, out: string, zip: string | undefined): Promise<void> {
  if (statSync(out, { throwIfNoEntry: false })?.isFile()) throw notOurs(out);
  const before = await writtenBefore(out);
  const theirs = [...release.keys()].find((file) => !before.has(file) && isThere(join(out, file)));
  if (theirs) throw notOurs(join(out, theirs));
  if (zip && isThere(zip) && !(await readFile(zip).catch(() => "")).includes(RECORD)) throw notOurs(zip);

  await mkdir(out, { recursive: true });
  // First both releases are on record, so that a build that is cut short can be run again.
  await writeFile(join(out, RECORD), recordOf(new Set([...before, ...release.keys()])));
  for (const folder of new Set([...release.keys()].map(dirname))) await mkdir(join(out, folder), { recursive: true });
  for (const [file, contents] of release) await writeFile(join(out, file), contents);
  for (const file of before) if (!release.has(file)) await rm(join(out, file), { force: true });
  await writeFile(join(out, RECORD), recordOf(release.keys()));
  if (zip) await writeFile(zip, zipOf(release));
}

function zipOf(release: Release): Uint8Array {
  const entries: Zippable = { [RECORD]: strToU8(recordOf(release.keys())) };
  for (const [file, contents] of release) entries[file] = [contents, { level: COMPRESSED.test(file) ? 0 : 6 }];
  return zipSync(entries);
}
