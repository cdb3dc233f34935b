import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { gamePath } from "./load-game.ts";

/** Where the parts of a game are, by absolute path. Only `file` and `folder` need exist. */
export type Project = {
  readonly file: string;
  readonly folder: string;
  /** Its default export is the options for `createAdventureApp`. */
  readonly screen: string | undefined;
  /** For the browser's tab. */
  readonly icon: string | undefined;
  readonly strings: string;
};

const SCREENS = ["screen.ts", "screen.tsx", "screen.js", "screen.jsx", "screen.mjs"];

export function openProject(gameFile: string): Project {
  const file = realpathSync(gamePath(gameFile));
  const folder = dirname(file);
  return {
    file,
    folder,
    screen: SCREENS.map((name) => join(folder, name)).find((path) => path !== file && existsSync(path)),
    icon: ["icon.png", "icon.svg"].map((name) => join(folder, name)).find(existsSync),
    strings: join(folder, "strings"),
  };
}
