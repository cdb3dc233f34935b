import { rm } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { type Assets, filesOf } from "../../plugins/screen/assets/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { manifestText } from "./emit.ts";
import { HASHED_NAME } from "./hashed-name.ts";
import { pathsOf } from "./made.ts";
import { readOwn, writeOwn } from "./own-files.ts";
import { type Packing, packFiles } from "./pack.ts";
import { type Scan, type ScanOptions, scanAssets } from "./scan.ts";

export const MANIFEST_NAME = "assets.json";

export type PackOptions = (ScanOptions | Scan) &
  Packing & {
    /** Gets the manifest, and an `assets/` folder with the files. */
    readonly out: string;
    readonly manifestName?: string;
  };
export type PackReport = {
  readonly manifest: Assets.Manifest;
  /** Every file that the manifest names, relative to `out`. */
  readonly files: readonly string[];
  readonly atlases: number;
  readonly bytes: number;
};

/** Refuses to write what is shipped into a game's folder itself, or among its assets or translations. */
export function checkOutFolder(root: string, out: string): void {
  if (!/^(|(assets|strings|features)([\\/].*)?)$/i.test(relative(root, resolve(out)))) return;
  throw new InkgateError(
    `Writing into "${out}" would mix the game's files with their sources.`,
    "Name another folder, such as dist.",
  );
}

/** Writes a game's files for shipping with their manifest, and removes those of the last time that are gone. */
export async function packAssets(options: PackOptions): Promise<PackReport> {
  const { out, manifestName = MANIFEST_NAME } = options;
  const scan = "keys" in options ? options : await scanAssets(options);
  checkOutFolder(scan.root, out);
  const earlier = await readOwn(join(out, manifestName));
  const sizes = new Map<string, number>();
  function write(path: string, contents: Uint8Array): Promise<void> {
    sizes.set(path, contents.length);
    return writeOwn(join(out, path), contents);
  }
  const { manifest, atlases } = await packFiles(scan, write, options);
  await writeOwn(join(out, manifestName), manifestText(manifest));
  for (const path of earlier === undefined ? [] : filesOf(JSON.parse(earlier)).flatMap(pathsOf)) {
    if (HASHED_NAME.test(path.replace("assets/", "")) && !sizes.has(path)) await rm(join(out, path), { force: true });
  }
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  return { manifest, atlases, files: [...sizes.keys()].sort(), bytes };
}
