import { isRecord } from "../../kernel/index.ts";
import type { Problem } from "../compile/problems.ts";
import { defineWorld } from "./define-world.ts";
import type { Game, VarSpec } from "./specs.ts";
import type { Condition, Step } from "./steps.ts";

/** A whole line. `values` has the variable of each `{name}` in it, and any other braces are only text. */
export type StoryText = {
  readonly text: string;
  readonly values?: Readonly<Record<string, string>>;
  readonly tags?: readonly string[];
};

export type StoryChoice = StoryText & {
  readonly id: string;
  readonly at: string;
  readonly owner: string;
  readonly if?: Condition;
  /** For one that can be picked again: its name in the story. */
  readonly sticky?: string;
  readonly next: number;
};

/** A piece of a story. `at` is its file and line, `owner` its knot or stitch, and `next` the index of another. */
export type Passage = { readonly at: string; readonly owner: string } & (
  | { readonly do: readonly Step[]; readonly next: number }
  /** A `reply` is the text of the choice that was just picked. */
  | { readonly say: StoryText; readonly reply?: true; readonly next: number }
  | { readonly if: Condition; readonly next: number; readonly otherwise: number }
  /** It goes on at `next` one time in `odds`. */
  | { readonly draw: string; readonly odds: number; readonly next: number; readonly otherwise: number }
  | { readonly choices: readonly StoryChoice[] }
  /** Ink stops here with this error, or with `null` because it has run out of content. */
  | {
      readonly stuck: string | null;
      /** Play comes here only if this variable is the world's, which is then an error. */
      readonly ifShared?: { readonly id: string; readonly fix: string };
    }
  | { readonly over: true }
);

/** One that the writer declared has a place. The others have a colon in their id. */
export type StoryVariable = { readonly spec: VarSpec; readonly at?: string };

/** What an `.ink` file is compiled to. */
export type Story = {
  readonly kind: "story";
  /** It is a game by itself, and no part of an adventure. */
  readonly alone: boolean;
  readonly id: string;
  readonly title: string;
  readonly author?: string;
  readonly language?: string;
  readonly vars: Readonly<Record<string, StoryVariable>>;
  /** The first passage of each knot and stitch. A story by itself has only its start. */
  readonly knots: Readonly<Record<string, number>>;
  readonly passages: readonly Passage[];
  /** It can go round many times between two choices. */
  readonly loops: boolean;
  readonly warnings: readonly Problem[];
};

export const isStory = (value: unknown): value is Story => isRecord(value) && value.kind === "story";

/** Plays a knot of the game's story, or with `"knot.stitch"` a stitch. */
export const knot = (name: string): Step => ({ kind: "knot", knot: name });

/** The game of a story by itself. It is all intro, so a save holds the choices, and follows edits to the text. */
export function storyGame(story: Story): Game {
  const { game, scene } = defineWorld({ scenes: ["story"], endings: ["end"], cast: { reader: { in: "story" } } });
  return game({
    id: story.id,
    title: story.title,
    player: "reader",
    scenes: { story: scene("story", { title: story.title }) },
    story,
    intro: Object.keys(story.knots).map(knot),
    ...(story.language && { language: story.language }),
  });
}
