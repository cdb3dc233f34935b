import { readFileSync, statSync } from "node:fs";
import { InkgateError } from "../../src/kernel/index.ts";
import { noFile } from "./no-file.ts";

const MEGABYTE = 1024 * 1024;

/** A UTF-8 file that a maker named, without its byte order mark. */
export function readText(file: string, limitMegabytes = 64): string {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || found.isDirectory()) throw noFile(file, "Check its path.");
  if (found.size > limitMegabytes * MEGABYTE) {
    throw new InkgateError(`"${file}" is larger than ${limitMegabytes} MB.`, "Is it the right file?");
  }
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new InkgateError(`"${file}" is not UTF-8 text.`, "Save it again with the encoding UTF-8.", { cause: error });
  }
}
