import type {
  Condition,
  Cue,
  Facts,
  Game,
  Move,
  Program,
  Referee,
  Situation,
  Spoken,
  Waiting,
} from "../../../src/adventure/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Model } from "../../logic/model/index.ts";

export type Config = {
  game: Game | undefined;
  /** How many moves and lines `transcript()` keeps. */
  transcriptLimit: number;
};

export type TranscriptEntry =
  | { readonly type: "move"; readonly text: string }
  /** A line, the title of a scene that was entered, or the last words of the game. */
  | {
      readonly type: "say" | "narrate" | "flash" | "scene" | "end";
      readonly who: string | null;
      /** What the speaker was called, if their name can change. */
      readonly name?: string;
      readonly text: string;
      /** The id of the line, the scene or the ending. */
      readonly id: string;
    };

/** What the player has done or heard, with all that it takes to put it into another language. */
export type Happening =
  | (Spoken & {
      readonly type: Exclude<TranscriptEntry["type"], "move">;
      readonly who: string | null;
      /** What the speaker or the scene was called, if that can change. */
      readonly called?: Spoken;
      /** The scene that was left for this one. */
      readonly from?: string;
    })
  /** An answer to a hand-written flow is no `move`. */
  | { readonly type: "move"; readonly move: Move | undefined; readonly answer?: string; readonly names?: MoveNames };

/** What a move's item and target were called when it was made, if that can change. */
export type MoveNames = { readonly item?: Spoken; readonly target?: Spoken };

export type CueContext = {
  /** Aborts when the cue is cut short. Leave everything as the cue would have left it. */
  readonly signal: AbortSignal;
  /** It is being skipped or played headless: only put its end in place. */
  readonly instant: boolean;
  /** It belongs to a background timer. The player is free to act, and nothing waits for it. */
  readonly background: boolean;
};
/** Shows a cue, and resolves when it is over. Several can be playing at once. */
export type Presenter = (cue: Cue, ctx: CueContext) => Promise<unknown> | undefined;

export type Events = {
  "adventure:transcript": TranscriptEntry;
  "adventure:happening": Happening;
  /** A draw took the option, counted from 1, that a route had fixed with `luck`. */
  "adventure:luck": { id: string; option: number };
  /** A script ran `signal(name, data)` in play. */
  "adventure:signal": { name: string; data: Json };
  /** An item came to a hero in play. */
  "adventure:gained": { item: string; who: string };
};

export type Api = {
  readonly program: Program;
  readonly referee: Referee;
  /** The rules' facts in a player tree: by default the committed one. A projection passes its own. */
  facts(player?: Model.Json): Facts;
  holds(condition: Condition, player?: Model.Json): boolean;
  /** Everything at once, so its cost grows with the game. Per frame, use `facts`. */
  state(): Situation;
  /** What the gate is open for. Nothing while a script runs. */
  waiting(): Waiting | undefined;
  /** The moves on offer, as text. */
  moves(): string[];
  /** Plays moves in fast mode. A walk takes the step in each region that it crosses. */
  play(moves: readonly string[]): Promise<Flow.FlowState>;
  transcript(): TranscriptEntry[];
  /** The `last` so many entries of the transcript that the player has heard, for those who put them into words. */
  happenings(last?: number): Happening[];
  /** Empties the transcript, or puts these in its place. */
  clearTranscript(happenings?: readonly Happening[]): void;
  /** Holds back signals and gains while what has happened is played again, and returns how to end that. */
  mute(): () => void;
  /** The cues that background timers have yet to finish, by timer, and a way to take them up again after a load. */
  backlog(): Record<string, Cue[]>;
  playInBackground(timer: string, cue: Cue): void;
  /** Sets who shows the cues, and returns how to take that back. Without one, cues finish at once. */
  present(presenter: Presenter): () => void;
};
