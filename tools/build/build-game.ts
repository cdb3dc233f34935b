import { readFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { check, compile, type Game, GameError, isGame, problemText } from "../../src/adventure/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { checkOutFolder, hashedName, MANIFEST_NAME, packFiles } from "../assets/index.ts";
import { isInk } from "../ink/index.ts";
import { pageHtml } from "../page/index.ts";
import { importGameFile, openProject } from "../project/index.ts";
import { unextracted } from "../translation/index.ts";
import { readContent } from "./content.ts";
import { firstLook, NO_GUESS } from "./first-look.ts";
import { APP_MANIFEST, makeInstallable } from "./installable.ts";
import { joinFiles, pastItchLimits } from "./join-files.ts";
import { licenceNotices } from "./licences.ts";
import { bundlePage } from "./page-code.ts";
import { preloads } from "./preloads.ts";
import { neededAtStart } from "./start-order.ts";
import { type Release, writeRelease } from "./write-release.ts";

export type BuildOptions = {
  /** By default `dist` beside the game file. */
  readonly out?: string | undefined;
  readonly zip?: boolean | undefined;
  readonly onProgress?: (text: string) => void;
};
export type BuildReport = {
  readonly out: string;
  readonly zip: string | null;
  readonly files: number;
  readonly bytes: number;
  /** The gzipped size of the scripts that load before the game starts. */
  readonly startBytes: number;
  readonly locales: readonly string[];
  readonly warnings: readonly string[];
};

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const total = (sizes: readonly number[]): number => sizes.reduce((sum, size) => sum + size, 0);

/** Builds a game to a folder of static files. With any error in the game, nothing is written. */
export async function buildGame(file: string, options: BuildOptions = {}): Promise<BuildReport> {
  const { onProgress = (): void => {} } = options;
  const project = openProject(file);
  const out = options.out ?? join(dirname(file), "dist");
  checkOutFolder(project.folder, out);
  const game = await adventureIn(file);
  // The compiler would stop at its own errors, and `check` is to list those of the assets with them.
  const program = game && !check(game).some(({ severity }) => severity === "error") ? compile(game) : undefined;
  const { scan, locales, warnings } = await readContent(project, program);
  const problems = game ? check(game, { assets: scan.keys }) : [];
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new GameError(errors);

  const release: Release = new Map();
  const packed = await packFiles(scan, (path, contents) => release.set(path, contents), {
    onProgress: (done, all) => done % 10 === 0 && onProgress(`Packed ${done} of ${all} asset folders`),
  });
  const manifest = joinFiles(release, packed.manifest);
  const urls: Record<string, string> = {};
  for (const [locale, messages] of locales) {
    const text = JSON.stringify(messages);
    urls[locale] = `strings/${hashedName(locale, text, ".json")}`;
    release.set(urls[locale], encode(text));
  }
  onProgress("Bundling the code");
  const staged = isInk(file) ? undefined : game;
  const code = await bundlePage(project, { manifest, locales: urls }, staged !== undefined);
  for (const [name, contents] of code.files) release.set(`code/${name}`, contents);

  const title = program?.spec.title ?? game?.id ?? basename(project.folder);
  const id = game?.id ?? title;
  const app = await makeInstallable(release, { id, title, icon: project.icon, adventure: game !== undefined });
  const look = staged ? firstLook(staged, manifest, [...code.files.keys()]) : NO_GUESS;
  const head = `${app.head}\n${preloads(code, look)}`;
  const html = pageHtml({ title, icon: app.icon, head, script: `./code/${code.entry}`, locales });
  const named = {
    // An app of the game's own asks for its manifest by name.
    ...(!game && { [MANIFEST_NAME]: JSON.stringify(manifest) }),
    [APP_MANIFEST]: app.manifest,
    "index.html": html,
  };
  const worker = await readFile(join(import.meta.dir, "service-worker.js"), "utf8");
  const listing = JSON.stringify({ id, named, hashed: [...release.keys()].sort() });
  release.set("licenses.txt", encode(await licenceNotices(code.sources, scan.notices)));
  release.set("sw.js", encode(`const RELEASE = ${listing};\n${worker}`));
  for (const [name, text] of Object.entries(named)) release.set(name, encode(text));

  const zip = options.zip ? relative(".", `${resolve(out)}.zip`) : undefined;
  await writeRelease(release, out, zip);
  const atStart = neededAtStart(code.start);
  return {
    out,
    zip: zip ?? null,
    files: release.size,
    bytes: total([...release.values()].map(({ length }) => length)),
    startBytes: total(atStart.map((name) => Bun.gzipSync(new Uint8Array(code.files.get(name) ?? [])).length)),
    locales: [...locales.keys()],
    warnings: [
      ...problems.map(problemText),
      ...warnings,
      ...app.warnings,
      ...(zip ? pastItchLimits(release) : []),
      ...(program ? unextracted(project, program) : []),
    ],
  };
}

/** Nothing for a game that makes its own app. */
async function adventureIn(file: string): Promise<Game | undefined> {
  const { default: game } = await importGameFile(file);
  if (isGame(game)) return game;
  if (typeof game === "function") return undefined;
  throw new InkgateError(
    `The default export of "${file}" is not a game.`,
    "Export game({ … }), or a function that returns an app.",
  );
}
