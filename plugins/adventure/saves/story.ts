import type { Adventure } from "../rules/index.ts";
import type { Entry, Told } from "./format.ts";
import { isWait } from "./log.ts";

/** How many lines a save holds, and how many are kept in memory, so that some are left after a long rewind. */
const SAVED = 200;
const KEPT = 2000;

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

export const recentOf = (told: readonly Told[]): readonly Told[] => told.slice(-SAVED);
