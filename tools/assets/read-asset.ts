import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";
import type { Scan } from "./scan.ts";
import { drawSvg, isSvg } from "./svg.ts";

/** The contents of a path of a scan's manifest, whether it is on disk or is made from a sheet or a font. */
export async function readPath({ root, made }: Scan, path: string): Promise<Uint8Array> {
  const contents = made.get(path) ?? (await readFile(join(root, path)));
  if (typeof contents !== "function") return contents;
  return contents().catch((cause: unknown) => {
    throw new InkgateError(`${path} could not be made: ${messageOf(cause)}.`, "Export its source again.", { cause });
  });
}

/** A file, or one part of a font, as the game gets it. That is a PNG for an SVG file. */
export async function readAsset(
  scan: Scan,
  file: Assets.ManifestFile,
  path: string = file.path,
): Promise<{ contents: Uint8Array; extension: string }> {
  if (file.kind === "image" && isSvg(file)) return { contents: await drawSvg(scan.root, file), extension: ".png" };
  return { contents: await readPath(scan, path), extension: extname(path) };
}

/** Whether the game gets something else than the bytes at this path of a file. */
export const isMade = (scan: Scan, file: Assets.ManifestFile, path: string): boolean =>
  isSvg(file) || scan.made.has(path);
