import type { CueTemplate, Line } from "./cues.ts";
import type { Fact } from "./facts.ts";
import type { Test } from "./tests.ts";
import type { Write } from "./writes.ts";

/** The outcome of a branch that has no case for the value. No id can look like it. */
export const ELSE = "@else";

/** The outcome of a menu at which the player has typed. No folded text can look like it. */
export const TYPED = "@Typed";

export type MenuChoice = {
  readonly id: string;
  readonly line: Line;
  readonly offered: Test;
  /** True once it has been picked. A choice that is spent by that has none. */
  readonly heard?: Fact | undefined;
  /** Its file and line, if it is written in ink. */
  readonly where?: string;
};

/** What a compiled transit node does. Unless it says otherwise, its outcome is `next`. */
export type BeatOp =
  | { readonly op: "write"; readonly writes: Write[] }
  /** `lane` is its lane in a parallel step. A `background` cue, named for its timer, is not waited for. */
  | {
      readonly op: "cue";
      readonly cue: CueTemplate;
      readonly lane?: number;
      readonly background?: string;
      /** Set once the cue is over. Only the screen reads it. */
      readonly heard?: Fact | undefined;
    }
  /** Outcomes `yes` and `no`. */
  | { readonly op: "test"; readonly test: Test }
  /** The outcome is the fact's value. With `ofPlayer`, the fact is the one that belongs to whoever is playing. */
  | {
      readonly op: "branch";
      readonly fact: Fact;
      readonly ofPlayer?: ReadonlyMap<string, Fact>;
      readonly cases: ReadonlySet<string>;
    }
  /** The outcome is the index of an option, drawn from the rng stream `id`. */
  | { readonly op: "chance"; readonly id: string; readonly count: number }
  /** Starts the cues of a parallel step, whose nodes follow in the same flow as far as the node `until`. */
  | { readonly op: "fork"; readonly flow: string; readonly node: string; until: string }
  /** The outcome is the ids in the move's payload, joined by a space. `other` is the one that `{item}` will show. */
  | { readonly op: "pick"; readonly keys: readonly ("target" | "item")[]; readonly other?: "target" | "item" }
  /** Keeps the text that the player has typed. */
  | { readonly op: "type"; readonly fact: Fact }
  /** What the move's payload asks for: hand its item to its target, switch to its target, or let its `ms` pass. */
  | { readonly op: "hand" | "switch" | "wait" }
  /** Passes the time that is owed, as far as the next timer. The outcome is that timer's id, or `ELSE`. */
  | { readonly op: "clock" };

export type Question = { readonly line: Line; readonly fact: Fact };

/** What a compiled rest node offers. */
export type RestOp =
  | { readonly op: "idle"; readonly scene: string }
  /** With a `question` the player types. The choices are then for proofs: each text that is tested for, and one other. */
  | {
      readonly op: "menu";
      readonly talk: string;
      readonly choices: readonly MenuChoice[];
      readonly question?: Question;
      /** For a menu with no choices, at which a story is stuck: why. */
      readonly looseEnd?: string;
    }
  | { readonly op: "ended" };

export type Op = BeatOp | RestOp;
