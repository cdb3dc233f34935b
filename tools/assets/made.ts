import type { Assets } from "../../plugins/screen/assets/index.ts";

/** Where `inkgate assets` writes the files that it makes from others. `dev` and `build` keep them in memory. */
export const MADE_FOLDERS = { sheets: "generated/sheets", fonts: "generated/fonts" } as const;

/** The contents of a file that is on no disk. One that takes long to make is made when it is asked for. */
export type Made = Uint8Array | (() => Promise<Uint8Array>);

/** A file among the assets. `path` and `siblings` are relative to `root`. */
export type AssetFile = {
  readonly root: string;
  readonly key: string;
  readonly path: string;
  readonly siblings: readonly string[];
};

/** What a sheet or a font comes to. */
export type Imported = {
  readonly entries: readonly Assets.ManifestFile[];
  /** The files that it stands for, which get no keys of their own. */
  readonly sources: readonly string[];
  /** By path. */
  readonly made: ReadonlyMap<string, Made>;
  /** What its licence asks to be shipped with it. */
  readonly notice?: string;
  readonly warning?: string | undefined;
};

export function once<Result>(make: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => (result ??= make());
}

/** A manifest with each of its files changed. */
export function withFiles(
  { bundles }: Assets.Manifest,
  change: (file: Assets.ManifestFile) => Assets.ManifestFile,
): Assets.Manifest {
  const changed = Object.entries(bundles).map(([name, { tier, files }]) => [name, { tier, files: files.map(change) }]);
  return { version: 1, bundles: Object.fromEntries(changed) };
}

/** A file with each of its paths changed: its own, and those of a font's parts. */
export function withPaths(file: Assets.ManifestFile, change: (path: string) => string): Assets.ManifestFile {
  const path = change(file.path);
  if (file.kind !== "font") return { ...file, path };
  return { ...file, path, pages: file.pages.map(change), ...(file.face && { face: change(file.face) }) };
}

export function pathsOf(file: Assets.ManifestFile): string[] {
  return [file.path, ...(file.kind === "font" ? [...file.pages, ...(file.face ? [file.face] : [])] : [])];
}
