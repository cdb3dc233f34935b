import { existsSync, readdirSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { InkgateError } from "../../../src/kernel/index.ts";
import { FORMATS, kindOf, scanAssets } from "../../assets/index.ts";
import type { Project } from "../../project/index.ts";
import { type Calls, checkSizes } from "../protocol.ts";
import type { GameFiles } from "./game-files.ts";

type Dropped = { readonly name: string; readonly bytes: Buffer };

/** One step of a path, which every system can hold and none hides. */
const NAME = /^(?![. ])(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^/\\:*?"<>|\p{Cc}]{1,120}(?<![. ~])$/iu;
const DEEPEST = 8;

const folded = (name: string): string => name.normalize().toLowerCase();
const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
/** A name as it is spelt on disk, since some systems do not tell cases apart. */
const spelt = (folder: string, name: string): string =>
  namesIn(folder).find((one) => folded(one) === folded(name)) ?? name;

function checked({ name, data }: Calls["drop"]["ask"]["files"][number]): Dropped {
  const shown = JSON.stringify(name.slice(0, 120));
  if (!NAME.test(name))
    throw new InkgateError(`${shown} cannot be a file's name.`, 'Leave out / \\ : * ? " < > | and a first dot.');
  if (!kindOf(name)) throw new InkgateError(`${shown} is no kind of asset.`, `Assets are ${FORMATS}.`);
  return { name: name.normalize(), bytes: Buffer.from(data, "base64") };
}

/** Adds files to the game's assets: all of them, or none if any could not be used. */
export async function dropFiles(
  project: Project,
  files: GameFiles,
  ask: Calls["drop"]["ask"],
): Promise<Calls["drop"]["answer"]> {
  const steps = ask.folder === "" ? [] : ask.folder.split("/");
  if (steps.length > DEEPEST || !steps.every((step) => NAME.test(step)))
    throw new InkgateError(
      `${JSON.stringify(ask.folder)} cannot be a folder in assets/.`,
      "Give a plain name, such as kitchen.",
    );
  const path: string[] = [];
  for (const step of ["assets", ...steps]) path.push(spelt(join(project.folder, ...path), step));
  const folder = files.inside(join(project.folder, ...path));
  const dropped = ask.files.map(checked).map(({ name, bytes }) => ({ name: spelt(folder, name), bytes }));
  checkSizes(dropped.map(({ name, bytes }) => ({ name, size: bytes.length })));
  const twice = dropped.find(
    ({ name }, index) => dropped.findIndex((other) => folded(other.name) === folded(name)) < index,
  );
  if (twice) throw new InkgateError(`Two of these files are called ${twice.name}.`, "Rename one.");

  const keys = await keysOf(project, files, path, dropped);
  const taken = dropped
    .filter(({ name }) => existsSync(join(folder, name)))
    .map(({ name }) => [...path, name].join("/"));
  if (taken.length > 0 && !ask.replace) return { ...files.depths, told: "", keys, taken };
  return files.change((draft) => {
    for (const { name, bytes } of dropped) draft.put(join(folder, name), bytes);
    return { told: `Added ${dropped.map(({ name }) => name).join(", ")} to ${path.join("/")}/`, keys, taken: [] };
  });
}

/** Has the scanner read the files in a hidden folder first, beside those of their neighbours that they bear on. */
async function keysOf(
  project: Project,
  files: GameFiles,
  path: readonly string[],
  dropped: readonly Dropped[],
): Promise<string[]> {
  const root = await mkdtemp(join(project.folder, ".drop-"));
  try {
    const [real, trial] = [join(project.folder, ...path), join(root, ...path)];
    await mkdir(trial, { recursive: true });
    const stemOf = (name: string): string => folded(parse(name).name.replace(/\s*\{.*\}$/, ""));
    const texts = dropped.filter(({ name }) => /^(data|font)$/.test(kindOf(name) ?? "")).map(({ bytes }) => bytes);
    const bears = (name: string): boolean =>
      dropped.some((one) => stemOf(one.name) === stemOf(name)) || texts.some((text) => text.includes(name));
    for (const name of namesIn(real))
      if (kindOf(name) && bears(name)) await copyFile(files.inside(join(real, name)), join(trial, name));
    for (const { name, bytes } of dropped) await writeFile(join(trial, name), bytes);
    const { manifest } = await scanAssets({ root });
    return Object.values(manifest.bundles).flatMap((bundle) => bundle.files.map(({ key }) => key));
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
