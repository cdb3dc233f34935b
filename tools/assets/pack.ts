import { rm } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { packPages, readPicture } from "./atlas.ts";
import { manifestText } from "./emit.ts";
import { HASHED_NAME, hashedName } from "./hashed-name.ts";
import { pathsOf, withPaths } from "./made.ts";
import { readOwn, writeOwn } from "./own-files.ts";
import { readAsset, readPath } from "./read-asset.ts";
import { type Scan, type ScanOptions, scanAssets } from "./scan.ts";

export const MANIFEST_NAME = "assets.json";
const AT_ONCE = 4;

export type PackOptions = (ScanOptions | Scan) & {
  /** Gets the manifest, and an `assets/` folder with the files. */
  readonly out: string;
  readonly manifestName?: string;
  /** The longest side of an atlas. An image with a side above a quarter of it stays a file of its own. */
  readonly atlasSide?: number;
  readonly onProgress?: (done: number, total: number) => void;
};
export type PackReport = {
  readonly manifest: Assets.Manifest;
  /** Every file that the manifest names, relative to `out`. */
  readonly files: readonly string[];
  readonly atlases: number;
  readonly bytes: number;
};

const pathsIn = ({ bundles }: Assets.Manifest): string[] =>
  Object.values(bundles).flatMap(({ files }) => files.flatMap(pathsOf));

/** Such a picture would grow many times over as part of a PNG. WebP names its lossy chunk "VP8 ". */
async function isLossy(scan: Scan, path: string): Promise<boolean> {
  return /\.webp$/i.test(path) ? Buffer.from(await readPath(scan, path)).includes("VP8 ") : /\.jpe?g$/i.test(path);
}

/** Writes a game's files for shipping: named by their contents, with each bundle's small images in atlases. */
export async function packAssets(options: PackOptions): Promise<PackReport> {
  const { out, manifestName = MANIFEST_NAME, atlasSide = 2048, onProgress } = options;
  const scan = "keys" in options ? options : await scanAssets(options);
  const { root, manifest: scanned } = scan;
  if (/^(|assets([\\/].*)?|features([\\/].*)?)$/i.test(relative(root, resolve(out)))) {
    throw new InkgateError(
      `Packing into "${out}" would mix the packed files with their sources.`,
      "Name another folder, such as dist.",
    );
  }
  const earlier = await readOwn(join(out, manifestName));
  const sizes = new Map<string, number>();
  let atlases = 0;

  async function put(key: string, extension: string, contents: Uint8Array): Promise<{ path: string; bytes: number }> {
    const path = `assets/${hashedName(key, contents, extension)}`;
    sizes.set(path, contents.length);
    await writeOwn(join(out, path), contents);
    return { path, bytes: contents.length };
  }

  async function packBundle(name: string, files: readonly Assets.ManifestFile[]): Promise<Assets.ManifestFile[]> {
    const fits = (file: Assets.ManifestFile): file is Assets.ImageFile =>
      file.kind === "image" && !file.frames && Math.max(file.width ?? 0, file.height ?? 0) <= atlasSide / 4;
    const lossless: Assets.ImageFile[] = [];
    for (const file of files.filter(fits)) if (!(await isLossy(scan, file.path))) lossless.push(file);
    const small = lossless.length > 1 ? lossless : [];
    const packed: Assets.ManifestFile[] = [];
    if (small.length > 0) {
      const pictures = await Promise.all(small.map((file) => readPicture(root, file)));
      for (const [index, { png, ...page }] of (await packPages(pictures, atlasSide)).entries()) {
        packed.push({
          kind: "image",
          key: `${name}/atlas-${index}`,
          ...(await put(`${name}-atlas`, ".png", png)),
          ...page,
        });
        atlases += 1;
      }
    }
    const inAtlas = new Set<Assets.ManifestFile>(small);
    for (const file of files.filter((one) => !inAtlas.has(one))) {
      const parts = new Map<string, string>();
      for (const path of pathsOf(file)) {
        const { contents, extension } = await readAsset(scan, file, path);
        parts.set(path, (await put(file.key, extension, contents)).path);
      }
      const moved = withPaths(file, (path) => parts.get(path) ?? path);
      packed.push({ ...moved, bytes: sizes.get(moved.path) ?? 0 });
    }
    return packed;
  }

  const bundles = Object.entries(scanned.bundles);
  const packed = new Map(bundles);
  const queue = bundles.values();
  let done = 0;
  async function work(): Promise<void> {
    for (const [name, { tier, files }] of queue) {
      packed.set(name, { tier, files: await packBundle(name, files) });
      done += 1;
      onProgress?.(done, bundles.length);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const manifest: Assets.Manifest = { version: 1, bundles: Object.fromEntries(packed) };
  await writeOwn(join(out, manifestName), manifestText(manifest));
  const stale =
    earlier === undefined
      ? []
      : pathsIn(JSON.parse(earlier)).filter(
          (path) => HASHED_NAME.test(path.replace("assets/", "")) && !sizes.has(path),
        );
  await Promise.all(stale.map((path) => rm(join(out, path), { force: true })));
  return {
    manifest,
    atlases,
    files: [...sizes.keys()].sort(),
    bytes: [...sizes.values()].reduce((sum, size) => sum + size, 0),
  };
}
