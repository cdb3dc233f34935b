import type { Path } from "../../doors/index.ts";
import type { Problem } from "../../src/adventure/index.ts";
import type { Json } from "../../src/kernel/index.ts";
import type { Proof } from "../../src/prover/index.ts";

/** One change to a scene's data. With no `from` the value is new, and with no `to` it is removed. */
export type Edit = { readonly path: Path; readonly from?: Json | undefined; readonly to?: Json | undefined };

/** A file of the game, by its path in the game's folder. `version` is a hash of its text. */
export type Version = { readonly file: string; readonly version: string };
/** How many edits can be undone and redone. */
export type Depths = { readonly undo: number; readonly redo: number };

/** What the editor's page can ask of the server: `POST /editor/api/<name>`, with JSON both ways. */
export type Calls = {
  /** Where a scene is written, and for each path its line, or why it cannot be written. */
  source: {
    ask: { scene: string; paths: readonly Path[] };
    answer: Version & Depths & { places: { line: number; fixed?: string }[] };
  };
  write: { ask: Edit & { scene: string; version: string }; answer: Version & Depths & { line: number } };
  undo: { ask: Record<string, never>; answer: Version & Depths };
  redo: { ask: Record<string, never>; answer: Version & Depths };
  /** The file and line of places such as `quay.things.padlock`, for those in a scene. */
  locate: { ask: { places: readonly string[] }; answer: Record<string, string> };
  saveRoute: { ask: { name: string; seed: number; moves: readonly string[] }; answer: { file: string } };
  check: { ask: Record<string, never>; answer: { problems: Problem[] } };
  prove: { ask: { seconds: number }; answer: Proof };
  chart: { ask: Record<string, never>; answer: { svg: string } };
};
