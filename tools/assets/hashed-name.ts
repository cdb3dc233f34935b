import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { slugOf } from "../project/index.ts";

export const HASHED_NAME = /^[a-z\d-]+\.[\da-f]{10}\.[a-z\d]+$/;

/** A file name that changes with the contents. */
export function hashedName(key: string, contents: string | Uint8Array, extension: string): string {
  return `${slugOf(key)}.${createHash("sha256").update(contents).digest("hex").slice(0, 10)}${extension.toLowerCase()}`;
}

/** The paths of the files in a folder that `hashedName` named. */
export async function hashedFilesIn(folder: string): Promise<string[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => HASHED_NAME.test(name)).map((name) => join(folder, name));
}
