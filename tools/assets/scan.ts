import { existsSync } from "node:fs";
import { extname, matchesGlob, resolve } from "node:path";
import { type Assets, keysOf, SHEET_SUFFIX } from "../../plugins/screen/assets/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { folded } from "./beside.ts";
import { companionsIn, isCompanion } from "./companions.ts";
import { type Declared, declaredBundles } from "./declared-bundles.ts";
import { FORMATS, keyOf, kindOf } from "./describe-file.ts";
import { findSources, type Source } from "./find-files.ts";
import { OUTLINE_FONT } from "./fonts/import-font.ts";
import { lettersOf } from "./fonts/letters.ts";
import { importFile } from "./import-file.ts";
import { type Imported, type Made, once } from "./made.ts";

export type ScanOptions = {
  /** The folder that holds `features/`, `assets/` or both. */
  readonly root: string;
  /** Files that are no assets, such as a manifest that lies among them. */
  readonly ignore?: readonly string[];
  /** Words that the game shows and that may stand in no file under the root. Fonts keep their letters too. */
  readonly words?: string;
};
export type Scan = {
  readonly root: string;
  /** Its paths are relative to `root`. */
  readonly manifest: Assets.Manifest;
  readonly keys: readonly string[];
  /** The contents of the files that are made from sprite sheets and fonts, by their paths in the manifest. */
  readonly made: ReadonlyMap<string, Made>;
  /** What the licences of fonts ask to be shipped, by path. */
  readonly notices: ReadonlyMap<string, string>;
  /** Files that were left out, and patterns that match nothing. */
  readonly warnings: readonly string[];
};

/** The bundle of the files in the root's `assets/` that are in no folder. */
const LOOSE = "main";

/** What sheets are exported from. */
const ARTISTS_OWN = /\.(aseprite|ase|tps)$/i;

/** Formats that often lie beside a file of the same name, as its master or for other browsers. The first of them wins. */
const STAND_INS = [".ttf", ".otf", ".woff2", ".woff", ".m4a", ".oga", ".opus", ".flac", ".gif", ".webm"];

/** BMFonts and sheets are read first, because the pages that they name get no keys of their own. */
const turnOf = (file: string): number =>
  /\.(fnt|json)$/i.test(file) ? -2 : STAND_INS.indexOf(extname(file).toLowerCase());

const matches = (file: string, glob: string): boolean => matchesGlob(folded(file), folded(glob));

/** The first bundle whose patterns match, else one with no patterns, else the feature's or the folder's own. */
function bundleOf({ feature }: Source, declared: readonly Declared[], file: string): Declared {
  const own = feature ?? (file.includes("/") ? (file.split("/")[0] as string).normalize() : LOOSE);
  return (
    declared.find(({ files }) => files?.some((glob) => matches(file, glob))) ??
    declared.find(({ name }) => name === own) ??
    declared.find(({ files }) => feature !== undefined && !files) ?? { name: own, tier: "scene" }
  );
}

/** Finds a game's files and gives each a key and a bundle. It throws one error that lists every problem. */
export async function scanAssets({ root, ignore = [], words = "" }: ScanOptions): Promise<Scan> {
  if (!existsSync(root))
    throw new InkgateError(`There is no folder "${root}".`, "Name the folder that holds features/ or assets/.");
  const bundles = new Map<string, { tier: Assets.Tier; files: Assets.ManifestFile[] }>();
  const paths = new Map<string, string>();
  const made = new Map<string, Made>();
  const notices = new Map<string, string>();
  const letters = once(() => lettersOf(root, words));
  const problems: InkgateError[] = [];
  const warnings: string[] = [];

  function bundleNamed({ name, tier }: Declared): Assets.ManifestFile[] {
    const bundle = bundles.get(name) ?? { tier, files: [] };
    bundles.set(name, bundle);
    return bundle.files;
  }

  function take({ entries, made: files, warning, notice }: Imported, path: string, bundle: Declared): void {
    for (const [place, contents] of files) made.set(place, contents);
    if (warning) warnings.push(`${path}: ${warning}`);
    if (notice) notices.set(path, notice);
    for (const key of entries.flatMap(keysOf)) {
      const other = paths.get(key);
      if (other) throw new InkgateError(`Its key "${key}" is also that of ${other}.`, "Rename one of the two.");
      paths.set(key, path);
    }
    bundleNamed(bundle).push(...entries);
  }

  for (const source of await findSources(root)) {
    const { feature, folder, files } = source;
    const declared = await declaredBundles(root, folder);
    const siblings = files.map((file) => `${folder}/${file}`);
    const pages = new Set<string>();
    const companions = companionsIn(feature, files);
    for (const bundle of declared) {
      bundleNamed(bundle);
      const unused = bundle.files?.filter((glob) => !files.some((file) => matches(file, glob))) ?? [];
      for (const glob of unused)
        warnings.push(`The bundle "${bundle.name}" lists "${glob}", which matches nothing in ${folder}.`);
    }
    for (const file of files.toSorted((a, b) => turnOf(a) - turnOf(b))) {
      const [path, key] = [`${folder}/${file}`, companions.get(file) ?? keyOf(feature, file)];
      if (ignore.some((other) => resolve(other) === resolve(root, path))) continue;
      if (!kindOf(file) && !ARTISTS_OWN.test(file)) warnings.push(`${path} is left out. Assets are ${FORMATS}.`);
      if (!kindOf(file) || pages.has(path)) continue;
      const twin = turnOf(file) >= 0 ? paths.get(key) : undefined;
      if (twin && !OUTLINE_FONT.test(twin)) warnings.push(`${path} is left out, as ${twin} has its key "${key}".`);
      if (twin) continue;
      try {
        const imported = await importFile({ root, key, path, siblings }, letters);
        for (const page of imported.sources) pages.add(page);
        take(imported, path, bundleOf(source, declared, file));
      } catch (error) {
        if (!(error instanceof InkgateError)) throw error;
        problems.push(new InkgateError(`${path}: ${error.problem}`, error.fix));
      }
    }
  }
  const [first, ...rest] = problems;
  if (first) throw new InkgateError(first.problem, [first.fix, ...rest.map(({ message }) => message)].join("\n"));
  const manifest = { version: 1, bundles: Object.fromEntries(bundles) } as const;
  return {
    root: resolve(root),
    manifest,
    keys: [...paths.keys()].filter((key) => !key.endsWith(SHEET_SUFFIX) && !isCompanion(key)).sort(),
    made,
    notices,
    warnings,
  };
}
