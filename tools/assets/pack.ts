import type { Assets } from "../../plugins/screen/assets/index.ts";
import { packPages, readPicture } from "./atlas.ts";
import { hashedName } from "./hashed-name.ts";
import { pathsOf, withPaths } from "./made.ts";
import { readAsset, readPath } from "./read-asset.ts";
import type { Scan } from "./scan.ts";

const AT_ONCE = 4;

export type Packing = {
  /** The longest side of an atlas. An image with a side above a quarter of it stays a file of its own. */
  readonly atlasSide?: number;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
};

/** Such a picture would grow many times over as part of a PNG. WebP names its lossy chunk "VP8 ". */
async function isLossy(scan: Scan, path: string): Promise<boolean> {
  return /\.webp$/i.test(path) ? Buffer.from(await readPath(scan, path)).includes("VP8 ") : /\.jpe?g$/i.test(path);
}

/** Hands `write` a game's files for shipping: named by their contents, with each bundle's small images in atlases. */
export async function packFiles(
  scan: Scan,
  write: (path: string, contents: Uint8Array) => unknown,
  { atlasSide = 2048, onProgress }: Packing,
): Promise<{ manifest: Assets.Manifest; atlases: number }> {
  let atlases = 0;

  async function put(key: string, extension: string, contents: Uint8Array): Promise<{ path: string; bytes: number }> {
    const path = `assets/${hashedName(key, contents, extension)}`;
    await write(path, contents);
    return { path, bytes: contents.length };
  }

  async function forAtlas(files: readonly Assets.ManifestFile[]): Promise<Assets.ImageFile[]> {
    const small: Assets.ImageFile[] = [];
    for (const file of files) {
      const fits =
        file.kind === "image" && !file.frames && Math.max(file.width ?? 0, file.height ?? 0) <= atlasSide / 4;
      if (fits && !(await isLossy(scan, file.path))) small.push(file);
    }
    return small.length > 1 ? small : [];
  }

  async function packAlone(file: Assets.ManifestFile): Promise<Assets.ManifestFile> {
    const parts = new Map<string, { path: string; bytes: number }>();
    for (const path of pathsOf(file)) {
      const { contents, extension } = await readAsset(scan, file, path);
      parts.set(path, await put(file.key, extension, contents));
    }
    return { ...withPaths(file, (path) => parts.get(path)?.path ?? path), ...parts.get(file.path) };
  }

  async function packBundle(name: string, files: readonly Assets.ManifestFile[]): Promise<Assets.ManifestFile[]> {
    const small = await forAtlas(files);
    const pictures = await Promise.all(small.map((file) => readPicture(scan.root, file)));
    const packed: Assets.ManifestFile[] = [];
    for (const { png, ...page } of small.length > 0 ? await packPages(pictures, atlasSide) : []) {
      const key = `${name}/atlas-${packed.length}`;
      packed.push({ kind: "image", key, ...(await put(`${name}-atlas`, ".png", png)), ...page });
      atlases += 1;
    }
    const inAtlas = new Set<Assets.ManifestFile>(small);
    for (const file of files) if (!inAtlas.has(file)) packed.push(await packAlone(file));
    return packed;
  }

  const bundles = Object.entries(scan.manifest.bundles);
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
  return { manifest: { version: 1, bundles: Object.fromEntries(packed) }, atlases };
}
