import type { Program } from "../../src/adventure/index.ts";
import { scanAssets } from "../assets/index.ts";
import type { Project } from "../project/index.ts";
import { extract, type GameStrings, readGameStrings } from "../translation/index.ts";

/** Reads what a game's folder holds besides code, for `dev` and for `build`. */
export async function readContent({ folder, strings }: Project, program?: Program): Promise<GameStrings> {
  const words = (program ? extract(program) : []).map(({ source }) => source).join("");
  return readGameStrings(strings, await scanAssets({ root: folder, words }), program);
}
