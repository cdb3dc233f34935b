import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { filesOf } from "../../plugins/screen/assets/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { emitManifest, isMade, MANIFEST_NAME, pathsOf, readAsset } from "../assets/index.ts";
import { readContent } from "../build/index.ts";
import type { Content } from "../page/index.ts";
import type { Project } from "../project/index.ts";

/** Gives a file when it is asked for. */
export type Served = () => Blob | Promise<Blob>;
export type ServedContent = {
  readonly content: Content;
  readonly assetKeys: readonly string[];
  /** By URL path. */
  readonly files: ReadonlyMap<string, Served>;
  readonly warnings: readonly string[];
};

const json =
  (text: string): Served =>
  () =>
    new Blob([text], { type: "application/json" });

/** A game's assets and translations as the dev server hands them out: from where they lie, with nothing written. */
export async function serveContent(project: Project): Promise<ServedContent> {
  const { scan, locales, warnings } = await readContent(project);
  const files = new Map<string, Served>([[`/${MANIFEST_NAME}`, json(emitManifest(scan))]]);

  function inside(path: string): string {
    const real = realpathSync(join(project.folder, path));
    if (real.startsWith(join(project.folder, sep))) return real;
    throw new InkgateError(`${path} is a link that leads out of the game's folder.`, "Copy the file in.");
  }
  for (const file of filesOf(scan.manifest)) {
    for (const path of pathsOf(file)) {
      if (!scan.made.has(path)) inside(path);
      let made: Promise<Blob> | undefined;
      const make = async (): Promise<Blob> => new Blob([new Uint8Array((await readAsset(scan, file, path)).contents)]);
      files.set(`/${path}`, isMade(scan, file, path) ? () => (made ??= make()) : () => Bun.file(inside(path)));
    }
  }
  for (const [locale, messages] of locales) files.set(`/strings/${locale}.json`, json(JSON.stringify(messages)));
  const urls = Object.fromEntries([...locales.keys()].map((locale) => [locale, `strings/${locale}.json`]));
  return { content: { manifest: scan.manifest, locales: urls }, assetKeys: scan.keys, files, warnings };
}
