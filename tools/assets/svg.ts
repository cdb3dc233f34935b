import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { type Assets, filesOf } from "../../plugins/screen/assets/index.ts";
import { hashedFilesIn, hashedName } from "./hashed-name.ts";
import { withImage } from "./images.ts";
import { withFiles } from "./made.ts";
import type { Scan } from "./scan.ts";
import { svgSource } from "./svg-source.ts";

export const isSvg = ({ path }: Assets.ManifestFile): boolean => /\.svg$/i.test(path);

/** An SVG file as a PNG of the size that the manifest gives it, so that it looks the same in every browser. */
export async function drawSvg(root: string, { path, width, height }: Assets.ImageFile): Promise<Buffer> {
  const file = join(root, path);
  const source = await svgSource(root, file);
  return withImage(file, (sharp) =>
    sharp(source, { unlimited: true }).resize(width, height, { fit: "fill" }).png().toBuffer(),
  );
}

export type Drawings = {
  /** The scan, with each SVG file's PNG in its place. */
  readonly scan: Scan;
  /** The PNG files that are not there yet, each with its source. */
  readonly missing: ReadonlyMap<string, Assets.ImageFile>;
  /** Those whose source has changed or gone. */
  readonly stale: readonly string[];
};

/** Plans a PNG in `folder` for each SVG file. It is named by its source, so it is drawn once. */
export async function planDrawings(scan: Scan, folder: string): Promise<Drawings> {
  const wanted = new Map<string, Assets.ImageFile>();
  const moved = new Map<Assets.ManifestFile, Assets.ManifestFile>();
  for (const file of filesOf(scan.manifest)) {
    if (file.kind !== "image" || !isSvg(file)) continue;
    const path = join(folder, hashedName(file.key, await svgSource(scan.root, join(scan.root, file.path)), ".png"));
    wanted.set(path, file);
    moved.set(file, { ...file, path: relative(scan.root, path) });
  }
  return {
    scan: { ...scan, manifest: withFiles(scan.manifest, (file) => moved.get(file) ?? file) },
    missing: new Map([...wanted].filter(([path]) => !existsSync(path))),
    stale: (await hashedFilesIn(folder)).filter((path) => !wanted.has(path)),
  };
}
