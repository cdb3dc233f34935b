import { dirname } from "node:path";
import { type Game, storyGame } from "../../src/adventure/index.ts";
import type { Loaded } from "./load.ts";

const INK = /\.ink$/i;

export const isInk = (file: string): boolean => INK.test(file);

/** Ink's compiler is loaded only for a game that has ink. */
async function moduleOf(file: string, inAdventure: boolean, base?: string): Promise<Loaded & { code: string }> {
  const loaded = (await import("./load.ts")).readInk(file, inAdventure, base);
  return { ...loaded, code: `export default JSON.parse(${JSON.stringify(JSON.stringify(loaded.story))});` };
}

export type VitePlugin = {
  readonly name: string;
  readonly enforce: "pre";
  load(this: { addWatchFile(file: string): void }, id: string): Promise<string | undefined>;
};

/** Lets vitest and Vite import `.ink` files. */
export function ink(): VitePlugin {
  return {
    name: "inkgate-ink",
    enforce: "pre",
    async load(id) {
      if (!isInk(id)) return undefined;
      const { code, files } = await moduleOf(id, true);
      for (const file of files.keys()) this.addWatchFile(file);
      return code;
    },
  };
}

type Loader = (file: { path: string }) => Promise<{ contents: string; loader: "js" }>;
/** Spelt out, so that a project needs no types of Bun's. */
export type BunPlugin = {
  name: string;
  setup(build: { onLoad(files: { filter: RegExp }, load: Loader): unknown }): void;
};

export type BunOptions = {
  /** The file that is a game by itself, if one is. */
  readonly alone?: string | undefined;
  /** A release names its files from the story's own folder, and so is the same wherever it is built. */
  readonly release?: boolean;
  /** Hears of each file that is read, the included ones too. */
  onFile?(file: string): void;
  onError?(error: unknown): void;
};

/** Lets Bun import and bundle `.ink` files. */
export function inkForBun({ alone, release, onFile, onError }: BunOptions = {}): BunPlugin {
  return {
    name: "inkgate-ink",
    setup(build) {
      build.onLoad({ filter: /\.[iI][nN][kK]$/ }, async ({ path }) => {
        const { code, files } = await moduleOf(path, path !== alone, release ? dirname(path) : ".").catch((error) => {
          onError?.(error);
          throw error;
        });
        for (const file of files.keys()) onFile?.(file);
        return { contents: code, loader: "js" };
      });
    },
  };
}

/** An ink file as a game by itself. */
export async function loadStory(file: string): Promise<Game> {
  return storyGame((await moduleOf(file, false)).story);
}
