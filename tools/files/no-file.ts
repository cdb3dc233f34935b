import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { InkgateError, nearest } from "../../src/kernel/index.ts";

/** The error for a path at which there is no file. It names one beside it that may have been meant. */
export function noFile(file: string, fix: string): InkgateError {
  const [folder, typed] = [dirname(file), basename(file)];
  const entries = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder, { withFileTypes: true })
    : [];
  const names = entries.flatMap((entry) => (entry.isFile() ? entry.name : []));
  const meant = names.find((name) => parse(name).name === typed) ?? nearest(typed, names);
  return new InkgateError(`There is no file "${file}".`, meant ? `Did you mean "${join(folder, meant)}"?` : fix);
}
