import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InkgateError } from "../../src/kernel/index.ts";

const MAX_DEPTH = 16;
/** What operating systems and editors leave behind. */
const LITTER = /^\.|^(thumbs\.db|desktop\.ini|__macosx)$|~$/i;

/** An `assets/` folder. `folder` is relative to the root, and `files` to the folder, both with `/`. */
export type Source = {
  readonly feature: string | undefined;
  readonly folder: string;
  readonly files: readonly string[];
};

async function namesIn(folder: string): Promise<string[]> {
  const isFolder = existsSync(folder) && (await stat(folder)).isDirectory();
  return isFolder ? (await readdir(folder)).filter((name) => !LITTER.test(name)).sort() : [];
}

async function filesIn(folder: string, depth = 0): Promise<string[]> {
  if (depth > MAX_DEPTH) {
    throw new InkgateError(
      `${folder} is more than ${MAX_DEPTH} folders deep.`,
      "Flatten it, or remove the link that loops.",
    );
  }
  const files: string[] = [];
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    if (!existsSync(path)) throw new InkgateError(`${path} is a link to nothing.`, "Mend it or remove it.");
    if ((await stat(path)).isFile()) files.push(name);
    else files.push(...(await filesIn(path, depth + 1)).map((file) => `${name}/${file}`));
  }
  return files;
}

/** `assets/` of the root and of each feature, in any letter case. */
export async function findSources(root: string): Promise<Source[]> {
  const named = async (home: string, wanted: string): Promise<string[]> =>
    (await namesIn(join(root, home))).filter((name) => name.toLowerCase() === wanted);
  const homes: [feature: string | undefined, home: string][] = [[undefined, ""]];
  for (const features of await named("", "features")) {
    for (const feature of await namesIn(join(root, features))) homes.push([feature, `${features}/${feature}/`]);
  }
  const sources: Source[] = [];
  for (const [feature, home] of homes) {
    for (const name of await named(home, "assets")) {
      const folder = home + name;
      sources.push({ feature: feature?.normalize(), folder, files: await filesIn(join(root, folder)) });
    }
  }
  return sources;
}
