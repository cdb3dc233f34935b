import type { Point } from "../../geometry/index.ts";
import type { Json } from "../../kernel/index.ts";
import type { DIRECTIONS } from "./fields.ts";

export type Value = boolean | number | string | null;

/** A number or text that a condition can test and a line can show. */
export type Quantity = { readonly kind: "var" | "visits" | "score"; readonly id: string };

/** A whole number, or what holds one. */
export type Amount = number | Quantity;
/** `/` rounds towards 0, and `//` down. Dividing by 0 gives 0, and so does its remainder. */
export type Operator = "+" | "-" | "*" | "/" | "//" | "%" | "min" | "max";

export type Condition =
  /** A flag is a condition by itself. */
  | { readonly kind: "var"; readonly id: string; readonly flag: true }
  | { readonly kind: "is" | "below" | "atLeast"; readonly of: Quantity; readonly value: Value | Quantity }
  | { readonly kind: "has"; readonly item: string }
  | { readonly kind: "lies"; readonly item: string; readonly place: string }
  | { readonly kind: "playing"; readonly who: string }
  | { readonly kind: "in"; readonly who: string | undefined; readonly scene: string }
  | { readonly kind: "running"; readonly timer: string }
  | { readonly kind: "not"; readonly condition: Condition }
  | { readonly kind: "all" | "any"; readonly conditions: readonly Condition[] };

export type Direction = (typeof DIRECTIONS)[number];
/** A point, or the name of a spot, thing, person, region or exit of the scene. */
export type Place = Point | string;
/** What `{name}` stands for in a line. */
export type LineValues = Readonly<Record<string, Quantity>>;

/** A cue that needs nothing from the rules. `who` is a cast id, and the player when it is left out. */
export type Staging =
  | { readonly type: "walk"; readonly who?: string; readonly to: Place }
  | { readonly type: "face"; readonly who?: string; readonly towards: Direction | Place }
  /** `hold` keeps the pose and goes on at once. Otherwise it plays through, and the script waits. */
  | { readonly type: "pose"; readonly who?: string; readonly pose: string; readonly hold: boolean }
  | { readonly type: "animate"; readonly thing: string; readonly clip: string }
  | { readonly type: "wait"; readonly ms: number }
  | { readonly type: "sound"; readonly key: string }
  | { readonly type: "music"; readonly key: string | null }
  | { readonly type: "fade"; readonly to: "out" | "in"; readonly ms: number }
  /** With `null` the camera follows the player again. */
  | { readonly type: "pan"; readonly to: Place | null; readonly ms: number }
  | { readonly type: "shake"; readonly ms: number; readonly strength: number }
  | { readonly type: "theme"; readonly theme: string }
  | { readonly type: "video"; readonly key: string }
  | { readonly type: "signal"; readonly name: string; readonly data: Json };

/** Speech comes from a speaker, narration from nobody, and a flash shows in the status line. */
export type Manner = "say" | "narrate" | "flash";

export type Choice = {
  readonly kind: "ask";
  readonly text: string;
  readonly script: Script;
  readonly shown?: Condition;
  readonly single?: boolean;
  readonly leaves?: boolean;
  readonly silent?: boolean;
};

export type Step =
  | {
      readonly kind: "line";
      readonly manner: Manner;
      readonly who?: string;
      readonly text: string;
      readonly values?: LineValues | undefined;
      /** The speaker's mood. */
      readonly feeling?: string;
    }
  | { readonly kind: "staging"; readonly cue: Staging }
  | { readonly kind: "set"; readonly id: string; readonly value: Value | Quantity }
  | { readonly kind: "add"; readonly id: string; readonly by: Amount }
  /** Sets a counter to the result, clamped. */
  | {
      readonly kind: "calculate";
      readonly id: string;
      readonly left: Amount;
      readonly operator: Operator;
      readonly right: Amount;
    }
  /** The player types the variable's text. */
  | { readonly kind: "type"; readonly id: string; readonly text: string; readonly values: LineValues | undefined }
  | { readonly kind: "playAs"; readonly who: string }
  | { readonly kind: "playable"; readonly who: string; readonly value: boolean }
  | { readonly kind: "meanwhile"; readonly scene: string; readonly script: Script }
  | { readonly kind: "give"; readonly item: string; readonly who: string | undefined }
  | { readonly kind: "put"; readonly item: string; readonly scene: string }
  | { readonly kind: "lose"; readonly item: string }
  | { readonly kind: "moveTo"; readonly who: string; readonly scene: string | null; readonly spot: string | undefined }
  | { readonly kind: "follow"; readonly who: string; readonly leader: string | null }
  | { readonly kind: "timer"; readonly timer: string; readonly start: boolean }
  | { readonly kind: "award"; readonly points: number; readonly key?: string }
  | { readonly kind: "go"; readonly scene: string; readonly spot: string | undefined }
  | { readonly kind: "back" }
  | { readonly kind: "end"; readonly ending: string; readonly text: string | undefined }
  | { readonly kind: "stop" }
  | { readonly kind: "run"; readonly script: string }
  | { readonly kind: "knot"; readonly knot: string }
  | { readonly kind: "when"; readonly condition: Condition; readonly script: Script; readonly otherwise: Script }
  | { readonly kind: "ladder" | "random"; readonly options: readonly Script[]; readonly key?: string }
  | { readonly kind: "parallel"; readonly lanes: readonly Script[] }
  | { readonly kind: "talk"; readonly choices: Readonly<Record<string, Choice>>; readonly key?: string }
  | { readonly kind: "dialogue"; readonly topics: Readonly<Record<string, Script>> }
  | { readonly kind: "topic"; readonly topic: string }
  | { readonly kind: "flow"; readonly flow: string; readonly branches: Readonly<Record<string, Script | undefined>> }
  /** One script under several verbs. What it remembers is kept under the first. */
  | { readonly kind: "shared"; readonly verb: string; readonly script: Script };

export type StepOf<Kind extends Step["kind"]> = Step & { readonly kind: Kind };

/** A string is the player speaking, and an array is a sequence. */
export type Script = string | Step | readonly Script[];
