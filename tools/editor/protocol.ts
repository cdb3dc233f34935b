import type { Path } from "../../doors/index.ts";
import type { Problem } from "../../src/adventure/index.ts";
import type { Area, Point } from "../../src/geometry/index.ts";
import { InkgateError, type Json } from "../../src/kernel/index.ts";
import type { Chart } from "../../src/prover/index.ts";
import type { IdKind, Placed, PlacedProof, Role, Sought } from "../project/index.ts";

export type { IdKind, Role };

/** A place in the maker's data. It starts with a scene's id, with `@world` for `defineWorld`, or with `@game`. */
export type Address = readonly [root: string, ...path: Path];
/** One change to a scene's data. With no `from` the value is new, and with no `to` it is removed. */
export type Edit = { readonly path: Path; readonly from?: Json | undefined; readonly to?: Json | undefined };
/** A value as the file has it. `value` is there if it is spelt out. A `shared` one is written for other places too. */
export type Field = {
  readonly code: string;
  readonly value?: Json;
  readonly place: string;
  readonly shared: boolean;
  /** A spoken line. `by` is the code of its speaker, which is empty for the player. */
  readonly line?: { readonly text: string; readonly by: string };
  /** The members of a list. The address of each ends in its index. */
  readonly steps?: readonly Field[];
  /** An `ask(…)` or a `when(…)`, and the methods that follow it. The indexes of their arguments count on through all. */
  readonly calls?: readonly { readonly name: string; readonly code: string; readonly given: readonly Field[] }[];
  /** Those of a conversation. The address of each ends in its id. */
  readonly choices?: readonly (Field & { readonly id: string })[];
};

/** A file of the game, by its path in the game's folder. `version` is a hash of its text. */
export type Version = { readonly file: string; readonly version: string };
/** How many edits can be undone and redone. */
export type Depths = { readonly undo: number; readonly redo: number };
/** The answer to an edit, with a sentence on what it did. */
export type Done = Depths & { readonly told: string };

/** Something with an id. A thing, a spot, a region or an exit is named by its table and its `scene`. */
export type Subject = {
  readonly kind: IdKind | "things" | "spots" | "regions" | "exits";
  readonly id: string;
  readonly scene?: string | undefined;
};
/** A new shape with no id. A hole names its floor, and gives the `outline` of one that is the engine's default. */
export type Addition = {
  readonly kind: "floor" | "hole" | "walkBehind" | "scale";
  readonly value: Area | Point;
  readonly floor?: number | string | undefined;
  readonly outline?: Area | undefined;
};
export type Creation = {
  readonly kind: IdKind | "exit";
  /** For an exit, the scene that it leads to. */
  readonly id: string;
  readonly name?: string | undefined;
  /** The scene that it stands in or is joined to, or the character who holds it. */
  readonly in?: string | undefined;
  readonly at?: Area | Point | undefined;
  /** A variable's declaration, as code. */
  readonly code?: string | undefined;
  /** An exit gets a way back. */
  readonly back?: boolean | undefined;
};
export type Mark = { readonly from: number; readonly to: number; readonly message: string };

const LARGEST_FILE_MB = 64;
export const LARGEST_DROP_MB = 128;

/** The page asks this before it reads the files of a drop, and the server before it writes them. */
export function checkSizes(files: readonly { readonly name: string; readonly size: number }[]): void {
  const large = files.find(({ size }) => size > LARGEST_FILE_MB * 2 ** 20);
  const fix = "Make it smaller, or copy it into assets/ yourself.";
  if (large) throw new InkgateError(`${JSON.stringify(large.name)} is larger than ${LARGEST_FILE_MB} MB.`, fix);
  if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST_DROP_MB * 2 ** 20)
    throw new InkgateError(`These files are more than ${LARGEST_DROP_MB} MB together.`, "Drop fewer at a time.");
}

/** The ids that the editor gives. They are a part of those that the engine takes. */
export const ID = /^(?!__proto__$)[\p{L}\p{N}_][\p{L}\p{N}_-]{0,99}$/u;

type Nothing = Record<string, never>;

/** What the editor's page can ask of the server: `POST /editor/api/<name>`, with JSON both ways. */
export type Calls = {
  status: { ask: Nothing; answer: Depths & { files: string[] } };
  undo: { ask: Nothing; answer: Done };
  redo: { ask: Nothing; answer: Done };
  /** The file and line of places such as `quay.things.padlock`. */
  locate: { ask: { places: readonly string[]; about?: Sought["about"] }; answer: Record<string, string> };

  /** Where a scene is written, and for each path its line, or why it cannot be written. */
  source: {
    ask: { scene: string; paths: readonly Path[] };
    answer: Version & Depths & { places: { line: number; fixed?: string }[] };
  };
  /** `also` are further edits in the same step of undo. */
  write: {
    ask: Edit & { scene: string; version: string; also?: readonly Edit[] | undefined };
    answer: Version & Done & { line: number };
  };
  /** Adds shapes, and copies of what stands at some paths, each moved `by`. It gives their keys. */
  add: {
    ask: {
      scene: string;
      shapes: readonly Addition[];
      copies?: { from: string; paths: readonly Path[]; by: Point } | undefined;
    };
    answer: Version & Done & { keys: string[] };
  };

  /** The keys of a table, and as `with.key` those of the tables in it. */
  describe: { ask: { address: Address }; answer: { place?: string; fields: Record<string, Field> } };
  /** Each write replaces the code `from` by the code `to`, or with `append` adds a step to it. */
  set: {
    ask: {
      writes: readonly {
        address: Address;
        from?: string | undefined;
        to?: string | undefined;
        append?: boolean | undefined;
      }[];
    };
    answer: Done & { place: string };
  };
  create: { ask: Creation; answer: Done };
  rename: { ask: Subject & { to: string }; answer: Done };
  remove: { ask: Subject; answer: Done };
  /**
   * With `view`, every shape of the game is scaled `from` the view that it had. `size` is that of the scene. A game
   * whose first background is a `painting` is no pixel art, unless it says so.
   */
  background: {
    ask: {
      scene: string;
      art: string;
      view?: { from: Point; to: Point } | undefined;
      size?: Point | undefined;
      painting?: boolean | undefined;
    };
    answer: Done;
  };
  /** Files for `assets/<folder>`, in base64. If it would replace some and may not, it only names them as `taken`. */
  drop: {
    ask: { folder: string; files: readonly { name: string; data: string }[]; replace: boolean };
    answer: Done & { keys: string[]; taken: string[] };
  };

  read: { ask: { file: string }; answer: Version & { text: string } };
  save: { ask: Version & { text: string }; answer: Version & Done & { text: string } };
  lint: { ask: { file: string; text: string }; answer: { marks: Mark[] } };
  vocabulary: {
    ask: Nothing;
    answer: { words: string[]; roles: Readonly<Record<string, readonly (readonly Role[])[]>>; formats: string };
  };

  saveRoute: { ask: { name: string; seed: number; moves: readonly string[] }; answer: Done & { file: string } };
  check: { ask: Nothing; answer: { problems: Placed<Problem>[] } };
  prove: { ask: { seconds: number }; answer: PlacedProof };
  chart: { ask: Nothing; answer: Chart };
};
