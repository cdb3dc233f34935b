import { lstatSync, readdirSync, statSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import manifest from "../../package.json";
import { InkgateError } from "../../src/kernel/index.ts";
import { slugOf } from "../project/index.ts";
import { ownTarball } from "./own-tarball.ts";

/** Names there end in `.txt` and have `_` for a first dot, so that no tool runs the files or leaves them out. */
const TEMPLATE = join(import.meta.dir, "template");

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
  const tarball = inkgate === undefined ? await ownTarball() : undefined;
  if (tarball) files.set(`vendor/${tarball.name}`, tarball.bytes);
  files.set("package.json", packageJson(id, inkgate ?? `file:vendor/${tarball?.name}`));

  const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  const paths = [...files.keys()].map((file) => join(folder, file));
  const taken = paths.map(dirname).find(isFile) ?? paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken)
    throw new InkgateError(`${taken} is there already, so nothing is written.`, "Name a new or an empty folder.");
  for (const [file, contents] of files) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), contents, { flag: "wx" });
  }
  return [...files.keys()];
}

function packageJson(name: string, inkgate: string): string {
  const { typescript, vitest, "@types/node": nodeTypes } = manifest.devDependencies;
  const project = {
    name,
    private: true,
    type: "module",
    scripts: {
      dev: "inkgate dev game.ts --open",
      check: "tsc && inkgate check game.ts",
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
