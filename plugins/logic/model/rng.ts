import { hashText, InkgateError } from "../../../src/kernel/index.ts";
import type { Patch, RngState, RngStream, RngView } from "./types.ts";

const RANGE = 2 ** 32;

export function peekStream({ streams }: RngState, id: string): number | undefined {
  return Object.hasOwn(streams, id) ? streams[id] : undefined;
}

/** Draws on top of a saved rng state. The generator, SplitMix32, is part of the save format. */
export class RngDraft implements RngView {
  readonly #saved: RngState;
  readonly #drawn = new Map<string, number>();

  constructor(saved: RngState) {
    this.#saved = saved;
  }

  readonly stream = (id: string): RngStream => createStream(id, () => this.#next(id));

  /** What the draws changed, rooted at the save document. */
  patches(): Patch[] {
    const patches: Patch[] = [];
    for (const [id, value] of this.#drawn) {
      const op = peekStream(this.#saved, id) === undefined ? "add" : "replace";
      patches.push({ op, path: ["rng", "streams", id], value });
    }
    return patches;
  }

  #next(id: string): number {
    const before = this.#drawn.get(id) ?? peekStream(this.#saved, id) ?? hashText(`${this.#saved.seed}:${id}`);
    const state = (before + 0x9e3779b9) >>> 0;
    this.#drawn.set(id, state);
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }
}

function createStream(id: string, next: () => number): RngStream {
  function need(holds: boolean, call: string, fix: string): void {
    if (!holds) throw new InkgateError(`The rng stream "${id}" cannot draw ${call}.`, fix);
  }
  function below(bound: number, call: string, fix: string): number {
    need(Number.isInteger(bound) && bound >= 1 && bound <= RANGE, call, fix);
    // Draws past the last whole multiple are thrown away, or low numbers would come up more often.
    const fair = RANGE - (RANGE % bound);
    let draw = next();
    while (draw >= fair) draw = next();
    return draw % bound;
  }
  return {
    int: (bound) => below(bound, "this int", "Pass a whole number from 1 to 2^32."),
    range: (min, max) =>
      min + below(Number.isInteger(min) ? max - min + 1 : 0, "this range", "Pass whole numbers, the lower one first."),
    pick: (items) => items[below(items.length, "from an empty list", "Pass at least one item.")] as never,
    weighted(table) {
      const fix = "Weights are whole numbers, 0 or more, and at least one is above 0.";
      let total = 0;
      for (const { weight } of table) total += Number.isInteger(weight) && weight >= 0 ? weight : Number.NaN;
      let left = below(total, "from this table", fix);
      return table.find(({ weight }) => {
        left -= weight;
        return left < 0;
      }) as never;
    },
    chance(numerator, denominator) {
      const fix = "Pass whole numbers: chance(1, 4) is one in four.";
      need(Number.isInteger(numerator) && numerator >= 0, "this chance", fix);
      return below(denominator, "this chance", fix) < numerator;
    },
  };
}
