import { posix } from "node:path";

/** A name as Windows and macOS compare it. */
export const folded = (file: string): string => file.normalize().toLowerCase();

/** The file that another one names, as it is spelt on disk. Tools on Windows and macOS ignore case, and so does this. */
export function fileBeside(path: string, name: string, siblings: readonly string[]): string | undefined {
  const wanted = posix.join(posix.dirname(path), name.replaceAll("\\", "/"));
  return siblings.includes(wanted) ? wanted : siblings.find((file) => folded(file) === folded(wanted));
}
