import type { Clause, Rule } from "../model/rules.ts";
import type { Relaxation } from "../search/relaxation.ts";
import type { Box } from "./box.ts";

/** That a variable is to get some values, by plans that start in a part of the box `uncovered`. */
export type Leaving = { readonly wanted: Clause; readonly uncovered: Box };

type Deps = {
  readonly relaxation: Relaxation;
  /** Every value that may occur. */
  readonly all: Box;
  /** Whether a diagram of some parts brings all of a box into `end`. */
  steers(box: Box, parts: readonly number[], end: Box, work: number): boolean;
};
type Bout = Leaving & { readonly box: Box; readonly worked: Set<number>; since: number };

/** Cases that take no more work than this are no trouble. */
const EASY = 200_000;

class Won extends Error {}

/**
 * Sets a diagram against the work on a box case by case. The cases show which variables matter, and the diagram takes
 * all their settings at once. It gets about as much work as troublesome cases have had so far.
 */
export class Contest {
  readonly #deps: Deps;
  #bout: Bout | undefined;
  #trouble = 0;
  /** The trouble from which on a diagram is tried. */
  #enough = EASY;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  get underWay(): boolean {
    return this.#bout !== undefined;
  }

  /** Whether either covers the box. Cases within cases belong to the outermost. */
  run(box: Box, aim: Leaving, byCases: () => boolean): boolean {
    if (this.#bout) return byCases();
    this.#bout = { ...aim, box, worked: new Set([aim.wanted.x]), since: this.#deps.relaxation.budget.spent + EASY };
    try {
      return byCases();
    } catch (error) {
      if (error instanceof Won) return true;
      throw error;
    } finally {
      this.#bout = undefined;
    }
  }

  /** Hears of a route that is in doubt in a box. If it is the diagram's turn and that wins, the cases are broken off. */
  note(route: readonly Rule[], box: Box): void {
    const { budget } = this.#deps.relaxation;
    const bout = this.#bout;
    if (!bout) return;
    for (const { clauses } of route)
      for (const clause of clauses) if (clause.writes || !box.inside(clause)) bout.worked.add(clause.x);
    if (budget.spent <= bout.since) return;
    this.#trouble += budget.spent - bout.since;
    if (this.#trouble >= this.#enough) {
      if (budget.apart(() => this.#byDiagram(bout))) throw new Won();
      this.#enough = 4 * this.#trouble;
    }
    bout.since = budget.spent;
  }

  #byDiagram({ box, wanted, uncovered, worked }: Bout): boolean {
    const { relaxation, all, steers } = this.#deps;
    const { structure } = relaxation;
    const { x, from } = wanted;
    // After a change that nothing takes back it is no matter where the rest ends up.
    const lasts = structure.lasts(x, box.values(x), from);
    const parts = new Set([...worked].flatMap((y) => structure.machine[y] as number[]));
    const end = box.clone();
    for (const y of parts) end.set(y, (lasts ? all : uncovered).values(y));
    end.set(x, from);
    return steers(
      box,
      [...parts].filter((y) => y >= structure.model.steering),
      end,
      this.#trouble,
    );
  }
}
