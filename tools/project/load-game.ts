import { realpathSync, statSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { check, type Game, GameError, isGame } from "../../src/adventure/index.ts";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";
import { noFile } from "../files/index.ts";
import { inkForBun, isInk, loadStory } from "../ink/index.ts";
import { jsConditions, refuseJsConditions } from "./js-conditions.ts";
import { fixForMisplacedWord } from "./misplaced-word.ts";
import { ownSources } from "./own-sources.ts";

const EXTENSIONS = [".ts", ".tsx", ".mts", ".js", ".jsx", ".mjs", ".ink"];

/** The absolute path of a game file, which must exist. */
export function gamePath(file: string): string {
  const path = resolve(file);
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw noFile(file, "Name the file whose default export is the game.");
  if (!found.isFile() || !EXTENSIONS.includes(extname(path).toLowerCase())) {
    throw new InkgateError(`"${file}" is not a game file.`, "Name a .ts, .js, .mjs or .ink file, such as game.ts.");
  }
  return path;
}

/** What a game file exports. A game whose source lets JavaScript decide a condition is refused. */
export async function importGameFile(file: string): Promise<Record<string, unknown>> {
  const exported = await importAnyway(file);
  if (isGame(exported.default)) refuseJsConditions(exported.default, sourcesOf(file));
  return exported;
}

/** The maker's files that a game which has been loaded is made of. */
export const sourcesOf = (file: string): string[] =>
  ownSources(dirname(realpathSync(gamePath(file))), Object.keys(require.cache));

/** A fault in the file becomes one message with the file and line. */
async function importAnyway(file: string): Promise<Record<string, unknown>> {
  const path = gamePath(file);
  if (isInk(path)) return { default: await loadStory(path) };
  Bun.plugin(inkForBun());
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    if (error instanceof GameError) throw error;
    const faults: unknown[] = error instanceof AggregateError ? error.errors : [error];
    const missing = /Cannot find (package|module) ['"]inkgate/.test(messageOf(error));
    const fix = missing ? "Install inkgate in the game's project." : fixForMisplacedWord(messageOf(error));
    const problem = `"${file}" cannot be loaded: ${faults.map((fault) => faultText(fault, dirname(realpathSync(path)))).join("\n")}`;
    throw new InkgateError(problem, fix ?? "Mend that, and try again.", { cause: error });
  }
}

export async function loadGame(file: string): Promise<Game> {
  const { default: game } = await importAnyway(file);
  if (isGame(game)) return game;
  throw new InkgateError(
    `The default export of "${file}" is not an adventure.`,
    "End the file with: export default game({ … }).",
  );
}

/** A game in which `check` finds no error. Compiling alone misses some, such as a script that always loops. */
export async function loadCheckedGame(file: string): Promise<Game> {
  const game = await loadGame(file);
  const errors = [...check(game), ...jsConditions(game, sourcesOf(file))].filter(
    ({ severity }) => severity === "error",
  );
  if (errors.length > 0) throw new GameError(errors);
  return game;
}

function faultText(fault: unknown, folder: string): string {
  const { position, stack, message } = (fault ?? {}) as Partial<BuildMessage & Error>;
  const frames = Array.from(
    stack?.matchAll(/^\s+at (?:[^(\n]*\()?(.+:\d+:\d+)\)?$/gm) ?? [],
    ([, place = ""]) => place,
  );
  // What the engine throws is the slip of the line that called it.
  const thrownAt =
    frames.find((at) => at.startsWith(folder) && !at.includes("node_modules", folder.length)) ?? frames[0];
  const place = position?.line ? `${position.file}:${position.line}:${position.column}` : thrownAt;
  return `${message ?? String(fault)}${place ? ` (${place})` : ""}`;
}
