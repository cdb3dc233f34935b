import { resolve } from "node:path";
import type { Story } from "../../src/adventure/index.ts";
import { readText } from "../files/index.ts";
import { compileInk } from "./compile-ink.ts";

const MOST_MEGABYTES = 8;

export type Loaded = {
  readonly story: Story;
  /** The text of each file that it is made of. */
  readonly files: ReadonlyMap<string, string>;
};

const loaded = new Map<string, Loaded>();

/** Compiles an ink file, unless it and all that it includes are as they were the last time. */
export function readInk(file: string, inAdventure: boolean, base = "."): Loaded {
  const key = `${inAdventure} ${resolve(base)} ${resolve(file)}`;
  const before = loaded.get(key);
  const unchanged = ([path, text]: [string, string]): boolean => {
    try {
      return readText(path, MOST_MEGABYTES) === text;
    } catch {
      return false;
    }
  };
  if (before && [...before.files].every(unchanged)) return before;
  const files = new Map<string, string>();
  const read = (path: string): string => files.set(path, readText(path, MOST_MEGABYTES)).get(path) as string;
  const result = { story: compileInk({ file, read, base }, inAdventure), files };
  loaded.set(key, result);
  return result;
}
