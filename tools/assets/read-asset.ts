import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import type { Scan } from "./scan.ts";
import { drawSvg, isSvg } from "./svg.ts";

/** A file as the game gets it, which is a PNG for an SVG file or a redrawn sheet. */
export async function readAsset(
  scan: Scan,
  file: Assets.ManifestFile,
): Promise<{ contents: Uint8Array; extension: string }> {
  if (file.kind === "image" && isSvg(file)) return { contents: await drawSvg(scan.root, file), extension: ".png" };
  return {
    contents: scan.made.get(file.path) ?? (await readFile(join(scan.root, file.path))),
    extension: extname(file.path),
  };
}

/** Whether the game gets something else than the bytes at the file's path. */
export const isMade = (scan: Scan, file: Assets.ManifestFile): boolean => isSvg(file) || scan.made.has(file.path);
