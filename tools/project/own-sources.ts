import { existsSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** Of the files that a game imports, the real paths of those that are the maker's own code. */
export function ownSources(folder: string, imported: readonly string[], kind = /\.[cm]?[jt]sx?$/i): string[] {
  return imported
    .filter((path) => kind.test(path) && existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => path.startsWith(join(folder, sep)) && !relative(folder, path).includes(`node_modules${sep}`));
}
