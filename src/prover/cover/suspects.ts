import { type Clause, type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { pursue } from "../search/pursuit.ts";
import type { Relaxation } from "../search/relaxation.ts";
import type { TimedSolver } from "../time/timed-solver.ts";
import type { Why } from "./cover.ts";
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

/** What became of a lost state: play cannot reach it, or a route leads to one that is lost for the same `cause`. */
export type Finding = {
  readonly cause: readonly Clause[];
  readonly route?: readonly Rule[];
  isLost(state: State): boolean;
};
export type Suspect = { readonly state: State; readonly like: State; readonly why: Why };

/**
 * Looks into a state that a cover has no plan for. If it is lost, this narrows down by what, against one that is not,
 * and looks for a law against just that, or else for a route to it.
 */
export function investigate(
  timed: TimedSolver,
  invariants: Invariants,
  { state: suspect, like, why }: Suspect,
  effort: number,
  given: readonly Clause[] = [],
): Finding | undefined {
  const { solver } = timed;
  const { budget, hopeless, wins } = solver;
  const relaxation = solver.relaxation as Relaxation;
  const { structure } = relaxation;
  const isStuck = (own: State): boolean => solver.reach(own, wins, false, effort) === null;
  const isLate = (own: State): boolean =>
    budget.attempt(400 * effort, () => timed.isTooSlow(timed.atBest(own), wins, false)) === true;
  const isLost = { barred: [hopeless], lost: [hopeless, isStuck], late: [isLate] }[why].find((test) => test(suspect));
  if (!isLost) return undefined;
  const cause = [...given];
  const found = (route?: readonly Rule[]): Finding => ({
    cause,
    ...(route && { route }),
    isLost: isLost === isLate ? isLate : (own) => !solver.canWin(own),
  });
  for (let other = [like, invariants.root].find((own) => !isLost(own)) ?? like; ; ) {
    const mixed = (more: readonly number[]): State => {
      const state = other.slice();
      for (const x of [...cause.map((clause) => clause.x), ...more]) state[x] = suspect[x] as number;
      return state;
    };
    while (!isLost(mixed([]))) {
      const base = mixed([]);
      const differing = [...suspect.keys()].filter((x) => suspect[x] !== base[x]).reverse();
      const x = differing[firstThat(0, differing.length, (count) => isLost(mixed(differing.slice(0, count)))) - 1];
      if (x === undefined) return undefined;
      cause.push(structure.single(x, suspect[x] as number));
    }
    // A law over few variables is soon found, where a search for a route that does not exist is not.
    if (budget.attempt(400 * effort, () => invariants.refute(cause))) return found();
    const trip = pursue(relaxation, invariants.root, cause, { may: true, states: effort });
    if (!trip) return budget.attempt(2000 * effort, () => invariants.refute(cause)) ? found() : undefined;
    other = stateAfter(invariants.root, trip.route);
    if (isLost(other)) return found(trip.route);
  }
}
