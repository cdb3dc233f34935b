import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InkgateError } from "../../src/kernel/index.ts";
import { compileStrings } from "../translation/index.ts";
import { emitKeys, emitManifest } from "./emit.ts";
import { hashedFilesIn } from "./hashed-name.ts";
import { MADE_FOLDERS } from "./made.ts";
import { readOwn, writeOwn } from "./own-files.ts";
import { readPath } from "./read-asset.ts";
import { scanAssets } from "./scan.ts";
import { drawSvg, planDrawings } from "./svg.ts";
import { MANIFEST_NAME, type PackOptions, packAssets } from "./write-pack.ts";

export type BuildOptions = {
  readonly root: string;
  /** By default `assets.json` in the root. */
  readonly manifest?: string | undefined;
  /** By default `generated/assets.ts` in the root. The compiled strings go beside it. */
  readonly keys?: string | undefined;
  /** Writes nothing, and only reports what is out of date. */
  readonly check?: boolean | undefined;
  /** A folder for the files to ship. */
  readonly pack?: string | undefined;
  readonly onProgress?: PackOptions["onProgress"];
};
export type BuildReport = {
  readonly assets: number;
  readonly bundles: readonly string[];
  readonly locales: readonly string[];
  /** The files that were written or removed or, with `check`, that would be. */
  readonly changed: readonly string[];
  readonly warnings: readonly string[];
  readonly packed?: { readonly files: number; readonly atlases: number; readonly bytes: number };
};

/** Brings a game's keys, manifest and compiled strings up to date. If anything is wrong, none of them is written. */
export async function buildAssets(options: BuildOptions, compile = compileStrings): Promise<BuildReport> {
  const {
    root,
    manifest = join(root, MANIFEST_NAME),
    keys = join(root, "generated", "assets.ts"),
    check = false,
    pack,
  } = options;
  if (check && pack !== undefined)
    throw new InkgateError("--check writes nothing, and --pack writes.", "Give one of them.");
  if (resolve(manifest) === resolve(keys))
    throw new InkgateError("The manifest and the keys are one file.", "Name two.");
  if (pack !== undefined && resolve(pack) === resolve(dirname(manifest))) {
    throw new InkgateError(`Packing into "${pack}" would replace ${manifest}.`, "Name another folder, such as dist.");
  }
  const scan = await scanAssets({ root, ignore: [manifest] });
  const drawings = await planDrawings(scan, join(dirname(keys), "svg"));
  const outputs = [
    [keys, emitKeys(scan)],
    [manifest, emitManifest(drawings.scan, resolve(dirname(manifest)))],
  ] as const;
  const outdated: (readonly [path: string, contents: string | Uint8Array])[] = [];
  for (const output of outputs) if ((await readOwn(output[0])) !== output[1]) outdated.push(output);
  for (const [path, file] of drawings.missing) outdated.push([path, check ? "" : await drawSvg(scan.root, file)]);
  for (const path of scan.made.keys()) {
    if (!existsSync(join(root, path))) outdated.push([join(root, path), check ? "" : await readPath(scan, path)]);
  }
  const wanted = new Set(Array.from(scan.made.keys(), (path) => join(root, path)));
  const earlier = await Promise.all(Object.values(MADE_FOLDERS).map((folder) => hashedFilesIn(join(root, folder))));
  const stale = [...drawings.stale, ...earlier.flat().filter((path) => !wanted.has(path))];
  const strings = await compile(root, dirname(keys), { check });
  if (!check) {
    for (const [path, contents] of outdated) await writeOwn(path, contents);
    for (const path of stale) await rm(path);
  }
  const report: BuildReport = {
    assets: scan.keys.length,
    bundles: Object.keys(scan.manifest.bundles),
    locales: strings.locales,
    changed: [...outdated.map(([path]) => path), ...stale, ...strings.changed],
    warnings: [...scan.warnings, ...strings.warnings],
  };
  if (pack === undefined) return report;
  const { files, atlases, bytes } = await packAssets({
    ...scan,
    out: pack,
    manifestName: basename(manifest),
    onProgress: options.onProgress,
  });
  return { ...report, packed: { files: files.length, atlases, bytes } };
}
