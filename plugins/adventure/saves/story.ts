import { moveOf } from "../../../src/adventure/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Entry, Parts, StoryRow } from "./format.ts";
import { isWait } from "./log.ts";

/** How many lines a save holds, and how many are kept in memory, so that some are left after a long rewind. */
const SAVED = 200;
const KEPT = 2000;

/** A move or a line, after the number of the move that it belongs to. */
export type Told = readonly [move: number, happening: Adventure.Happening];

/** The moves and lines so far, each with the number of its move, so that a rewind can cut them off. */
export class Story {
  #told: Told[] = [];
  /** How many are over. A load shows the one after them again. */
  #settled = 0;
  #move = 0;
  /** Where the lines of a wait begin, while that is the last input. */
  #waitFrom: number | undefined;

  /** `move` is how many moves have been made, this one included. */
  heard(entry: Entry, move: number): void {
    if (!["move", "choice", "answer"].includes(entry.kind)) return;
    if (this.#told.length > 2 * KEPT) this.#told = this.#told.slice(-KEPT);
    this.#move = move;
    this.#waitFrom = isWait(entry) ? this.#told.length : undefined;
  }

  tell(happening: Adventure.Happening): void {
    // The transcript hears of a move before the log does.
    this.#told.push([happening.type === "move" ? this.#move + 1 : this.#move, happening]);
    if (happening.type !== "end" || this.#waitFrom === undefined) return;
    // A wait that ends the game turns out to have been a move.
    const during = this.#told.splice(this.#waitFrom);
    for (const [move, entry] of during) this.#told.push([move + 1, entry]);
  }

  settle(): void {
    this.#settled = this.#told.length;
  }

  all(): Told[] {
    return this.#told.slice(0, this.#settled);
  }

  /** What a save holds. */
  recent(): Told[] {
    return this.#told.slice(Math.max(0, this.#settled - SAVED), this.#settled);
  }

  restore(told: readonly Told[], move: number): void {
    this.#told = [...told];
    this.#move = move;
    this.#waitFrom = undefined;
    this.settle();
  }
}

/** The end of a story as a save holds it. Without the keys of each entry it takes a third less room. */
export function rowsOf(story: readonly Told[]): StoryRow[] {
  return story.slice(-SAVED).map(([number, happening]) => {
    const [a, b, c, more] = cellsOf(happening);
    return Object.keys(more).length > 0
      ? [number, happening.type, a, b, c, more as Parts]
      : [number, happening.type, a, b, c];
  });
}

function cellsOf(happening: Adventure.Happening): [string | null, string | null, string | null, more: object] {
  if (happening.type !== "move") {
    const { type: _, who, id, text, ...more } = happening;
    return [who, id, text, more];
  }
  const { type: _, move, answer = null, ...more } = happening;
  if (!move || !("target" in move.payload)) return [null, answer, null, more];
  return [move.intent, move.payload.target, move.payload.item ?? null, more];
}

export function toldIn([number, type, a, b, c, more]: StoryRow): Told {
  if (type !== "move") return [number, { ...more, type, who: a, id: b ?? "", text: c ?? "" } as Adventure.Happening];
  if (a === null) return [number, { type, move: undefined, answer: b ?? "" }];
  return [number, { ...more, type, move: moveOf(a, b ?? "", c ?? undefined) }];
}
