import { isNew } from "../collections.ts";
import type { Structure } from "../search/structure.ts";
import type { Box } from "./box.ts";
import type { Ends } from "./rehearsal.ts";

/** Some values of a variable that a plan may turn into any of some others. */
type Change = { readonly from: readonly number[]; readonly to: readonly number[] };

/**
 * Keeps a cover's plans from going round in circles. A player in any state follows the earliest plan that covers it. That
 * ends in a win if no plan can be needed again and again while only earlier ones run in between.
 */
export class Progress {
  readonly #structure: Structure;
  /** By fact: what the plans so far do to it. */
  readonly #changes: (Change[] | undefined)[] = [];

  constructor(structure: Structure) {
    this.#structure = structure;
  }

  /** Whether a plan changes a variable in a way that no play, or at least no earlier plan, takes back. */
  advances(start: Box, { ends }: Ends, x: number): boolean {
    const reached = new Set(ends.flatMap((end) => end.values(x)));
    if (this.#structure.lasts(x, start.values(x), [...reached])) return true;
    const followed = new Set<Change>();
    for (const value of reached) {
      if (start.has(x, value)) return false;
      for (const change of this.#changes[this.#structure.fact(x, value)] ?? [])
        if (isNew(followed, change)) for (const next of change.to) reached.add(next);
    }
    return true;
  }

  /** The variables by which a plan may end outside a box that no plan so far covers. With none, it is needed only once. */
  strays({ ends, written }: Ends, uncovered: Box): number[] {
    return [...written.keys()].filter((x) =>
      ends.some((end) => end.values(x).some((value) => !uncovered.has(x, value))),
    );
  }

  add(start: Box, { ends, written }: Ends): void {
    for (const [x, values] of written) {
      const change = {
        from: start.values(x),
        to: [...values].filter((value) => ends.some((end) => end.has(x, value))),
      };
      for (const fact of change.from.map((value) => this.#structure.fact(x, value))) {
        const known = this.#changes[fact] ?? [];
        this.#changes[fact] = known;
        if (change.to.length > 8 || !change.to.every((value) => known.some(({ to }) => to.includes(value))))
          known.push(change);
      }
    }
  }
}
