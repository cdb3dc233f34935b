import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import manifest from "../../package.json";
import { InkgateError } from "../../src/kernel/index.ts";
import { slugOf } from "../project/index.ts";

/** Names there end in `.txt` and have `_` for a first dot, so that no tool runs the files or leaves them out. */
const TEMPLATE = join(import.meta.dir, "template");
const ENGINE = join(import.meta.dir, "../..");

/**
 * Writes a small game as a project of its own, and gives the paths of its files. `inkgate` is how it depends on the
 * engine: by default on a tarball of this copy, which it keeps in `vendor/`.
 */
export async function scaffold(folder: string, inkgate?: string): Promise<string[]> {
  const name = basename(resolve(folder)).normalize();
  const id = slugOf(name);
  const words = name.replace(/[-_\s]+/g, " ").trim();
  const title = words.charAt(0).toUpperCase() + words.slice(1);
  const blanks: Record<string, string> = {
    '"$ID"': JSON.stringify(id),
    '"$TITLE"': JSON.stringify(title),
    $TITLE: title.replace(/[\\<>*_`[\]]/g, "\\$&"),
  };

  const files = new Map<string, string | Uint8Array>();
  for (const file of readdirSync(TEMPLATE).sort()) {
    const text = await readFile(join(TEMPLATE, file), "utf8");
    const path = file.replace(/\.txt$/, "").replace("_", ".");
    files.set(
      path,
      text.replace(/"\$ID"|"\$TITLE"|\$TITLE/g, (blank) => blanks[blank] ?? blank),
    );
  }
  const tarball = `vendor/${manifest.name}-${manifest.version}.tgz`;
  if (inkgate === undefined) files.set(tarball, await packEngine());
  files.set("package.json", packageJson(id, inkgate ?? `file:${tarball}`));

  const paths = [...files.keys()].map((file) => join(folder, file));
  const taken = paths.map(fileAbove).find(Boolean) ?? paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken)
    throw new InkgateError(`${taken} is there already, so nothing is written.`, "Name a new or an empty folder.");
  for (const [file, contents] of files) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), contents, { flag: "wx" });
  }
  return [...files.keys()];
}

/** The file that stands where a path needs a folder, if one does. */
function fileAbove(path: string): string | undefined {
  const folder = dirname(path);
  if (!existsSync(folder)) return folder === path ? undefined : fileAbove(folder);
  return statSync(folder).isDirectory() ? undefined : folder;
}

/** This copy of Inkgate as a tarball. Bun packs it, as a maker may have no npm. */
async function packEngine(): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), "inkgate-"));
  try {
    const file = join(folder, "engine.tgz");
    await Bun.$`${process.execPath} pm pack --ignore-scripts --gzip-level 6 --filename ${file}`.cwd(ENGINE).quiet();
    return await readFile(file);
  } finally {
    await rm(folder, { recursive: true });
  }
}

function packageJson(name: string, inkgate: string): string {
  const { typescript, vitest, "@types/node": nodeTypes } = manifest.devDependencies;
  const project = {
    name,
    private: true,
    type: "module",
    scripts: {
      dev: "inkgate dev game.ts --open",
      // Both find most slips, and only the first names the fix.
      check: "inkgate check game.ts && tsc",
      prove: "inkgate prove game.ts",
      test: "vitest run",
      strings: "inkgate strings game.ts",
      build: "inkgate build game.ts --zip",
    },
    allowScripts: manifest.allowScripts,
    dependencies: { inkgate },
    devDependencies: { "@types/node": nodeTypes, typescript, vitest },
  };
  return `${JSON.stringify(project, null, 2)}\n`;
}
