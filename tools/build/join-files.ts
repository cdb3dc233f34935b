import { type Assets, filesOf } from "../../plugins/screen/assets/index.ts";
import { hashText } from "../../src/kernel/index.ts";
import { hashedName, withFiles } from "../assets/index.ts";
import type { Release } from "./write-release.ts";

/** itch.io takes 1,000 files. This leaves room for the code and the translations. */
const MOST_ASSETS = 850;
const MAX_JOINED_BYTES = 32 * 1024 * 1024;

/** Cuts after files whose key says so, and not by count, so that a new clip changes one joined file and not all later ones. */
function groupsOf(files: readonly Assets.ManifestFile[], usualCount: number): Assets.ManifestFile[][] {
  const groups: Assets.ManifestFile[][] = [[]];
  let size = 0;
  for (const file of files) {
    groups.at(-1)?.push(file);
    size += file.bytes ?? 0;
    if ((hashText(file.key) >>> 8) % usualCount !== 0 && size < MAX_JOINED_BYTES) continue;
    groups.push([]);
    size = 0;
  }
  return groups.filter(({ length }) => length > 0);
}

/**
 * Joins the assets of a release that has too many into larger files, from which the game asks for ranges of bytes.
 * Sounds go first, and pictures and data only if that is not enough.
 */
export function joinFiles(release: Release, manifest: Assets.Manifest): Assets.Manifest {
  if (release.size <= MOST_ASSETS) return manifest;
  const all = filesOf(manifest);
  const sounds = all.filter((file) => file.kind === "audio" && !file.stream);
  const others = all.filter(({ kind, bytes }) => (kind === "image" || kind === "data") && bytes);
  const joining = release.size - sounds.length > MOST_ASSETS * 0.8 ? [...sounds, ...others] : sounds;
  const room = Math.max(50, MOST_ASSETS - release.size + joining.length);
  let groups = groupsOf(joining, 8);
  for (let count = 16; groups.length > room && count < joining.length; count *= 2) groups = groupsOf(joining, count);

  const moved = new Map<Assets.ManifestFile, Assets.ManifestFile>();
  for (const group of groups) {
    const parts = group.map(({ path }) => release.get(path) ?? new Uint8Array());
    const contents = Buffer.concat(parts);
    const path = `assets/${hashedName("joined", contents, ".bin")}`;
    release.set(path, contents);
    let offset = 0;
    for (const [index, file] of group.entries()) {
      const bytes = parts[index]?.length ?? 0;
      moved.set(file, { ...file, path, offset, bytes });
      offset += bytes;
    }
  }
  // Two keys can share a file, if they are spelt alike and have the same contents.
  const kept = new Set(all.filter((file) => !moved.has(file)).map(({ path }) => path));
  for (const { path } of joining) if (!kept.has(path)) release.delete(path);
  return withFiles(manifest, (file) => moved.get(file) ?? file);
}

/** The limits of itch.io that a zip of the release passes. */
export function pastItchLimits(release: Release): string[] {
  const sizes = Array.from(release.values(), ({ length }) => length / 1e6);
  const limits = [
    [release.size + 1, 1000, "files"],
    [sizes.reduce((sum, size) => sum + size, 0), 500, "MB in all"],
    [sizes.reduce((most, size) => Math.max(most, size), 0), 200, "MB in one file"],
  ] as const;
  return limits
    .filter(([found, most]) => found > most)
    .map(([found, most, what]) => `The zip has ${Math.ceil(found)} ${what}, and itch.io takes ${most}.`);
}
