import { type Clause, type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { pursue } from "../search/pursuit.ts";
import type { Relaxation } from "../search/relaxation.ts";
import type { Invariants } from "./invariants.ts";

/** The least count above `low`, and up to `high`, that a test holds for. It must hold for `high`. */
export function firstThat(low: number, high: number, test: (count: number) => boolean): number {
  let [fails, holds] = [low, high];
  while (holds - fails > 1) {
    const middle = (fails + holds) >> 1;
    if (test(middle)) holds = middle;
    else fails = middle;
  }
  return holds;
}

/** What became of a lost state: play cannot reach it, or it reaches one that is lost for the same `cause`. */
export type Finding = { readonly cause: readonly Clause[]; readonly route?: readonly Rule[]; readonly refuted?: true };

/**
 * Finds out whether a lost state can be reached. It narrows down what the state is lost by, against one that is not
 * lost, and looks for a route to just that, or else for a law against it.
 */
export function investigate(
  relaxation: Relaxation,
  invariants: Invariants,
  suspect: State,
  innocent: State,
  isLost: (state: State) => boolean,
  effort: number,
): Finding {
  const { structure, budget } = relaxation;
  const cause: Clause[] = [];
  for (let other = innocent; ; ) {
    const mixed = (more: readonly number[]): State => {
      const state = other.slice();
      for (const x of [...cause.map((clause) => clause.x), ...more]) state[x] = suspect[x] as number;
      return state;
    };
    while (!isLost(mixed([]))) {
      const base = mixed([]);
      const differing = [...suspect.keys()].filter((x) => suspect[x] !== base[x]).reverse();
      const x = differing[firstThat(0, differing.length, (count) => isLost(mixed(differing.slice(0, count)))) - 1];
      if (x === undefined) return { cause };
      cause.push(structure.single(x, suspect[x] as number));
    }
    const trip = pursue(relaxation, invariants.root, cause, { may: true, states: effort });
    if (!trip)
      return budget.attempt(2000 * effort, () => invariants.refute(cause)) ? { cause, refuted: true } : { cause };
    other = stateAfter(invariants.root, trip.route);
    if (isLost(other)) return { cause, route: trip.route };
  }
}
