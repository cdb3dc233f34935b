import { dirname } from "node:path";
import { type Game, storyGame } from "../../src/adventure/index.ts";
import type { Loaded } from "./load.ts";
import type { usesOf } from "./uses.ts";

const INK = /\.ink$/i;

export const isInk = (file: string): boolean => INK.test(file);

/** Ink's compiler is loaded only for a game that has ink. */
export async function loadInk(file: string, inAdventure: boolean, base?: string): Promise<Loaded> {
  return (await import("./load.ts")).readInk(file, inAdventure, base);
}

export async function loadUsesOf(): Promise<typeof usesOf> {
  return (await import("./uses.ts")).usesOf;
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
        const { story, files } = await loadInk(path, path !== alone, release ? dirname(path) : ".").catch((error) => {
          onError?.(error);
          throw error;
        });
        for (const file of files.keys()) onFile?.(file);
        return { contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(story))});`, loader: "js" };
      });
    },
  };
}

/** An ink file as a game by itself. */
export async function loadStory(file: string): Promise<Game> {
  return storyGame((await loadInk(file, false)).story);
}
