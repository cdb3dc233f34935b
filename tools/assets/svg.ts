import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import { hashedFilesIn, hashedName } from "./hashed-name.ts";
import { withImage } from "./images.ts";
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
  async function replace(file: Assets.ManifestFile): Promise<Assets.ManifestFile> {
    if (file.kind !== "image" || !isSvg(file)) return file;
    const source = await svgSource(scan.root, join(scan.root, file.path));
    const path = join(folder, hashedName(file.key, source, ".png"));
    wanted.set(path, file);
    return { ...file, path: relative(scan.root, path) };
  }
  const bundles = new Map<string, Assets.ManifestBundle>();
  for (const [name, { tier, files }] of Object.entries(scan.manifest.bundles)) {
    bundles.set(name, { tier, files: await Promise.all(files.map(replace)) });
  }

  return {
    scan: { ...scan, manifest: { version: 1, bundles: Object.fromEntries(bundles) } },
    missing: new Map([...wanted].filter(([path]) => !existsSync(path))),
    stale: (await hashedFilesIn(folder)).filter((path) => !wanted.has(path)),
  };
}
