import { firstThat } from "../collections.ts";
import { type Rule, same, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { TimedSolver } from "../time/timed-solver.ts";
import type { Beat, Moment } from "../time/walks.ts";
import { shorten } from "./shorten.ts";

/**
 * Cuts a route into a lost state at the very move that loses, shortens it, and fits it into real time if it can. It is
 * not `exact` if a state on the way took too long to judge.
 */
export function losingRoute(
  timed: TimedSolver,
  root: Moment,
  lost: readonly Rule[],
  judge: (state: State) => boolean,
  effort: number,
): { beats: Beat[] | undefined; exact: boolean } {
  const { budget, hopeless, structure } = timed.solver;
  let exact = true;
  function isLost(state: State): boolean {
    const answer = budget.attempt(2000 * effort, () => judge(state));
    exact &&= answer !== undefined;
    return answer === true;
  }
  function cut(route: readonly Rule[]): readonly Rule[] {
    const at = (length: number): State => stateAfter(root.state, route.slice(0, length));
    // The relaxation is much the quicker test, and most losses are plain to it at once.
    const plain = hopeless(at(route.length))
      ? firstThat(0, route.length, (length) => hopeless(at(length)))
      : route.length;
    return route.slice(0, isLost(at(plain - 1)) ? firstThat(0, plain - 1, (length) => isLost(at(length))) : plain);
  }
  const time = (route: readonly Rule[]): Beat[] | undefined =>
    timed.time(root, route, exact || !hopeless(stateAfter(root.state, route)) ? isLost : hopeless);

  const long = cut(lost);
  const end = stateAfter(root.state, long);
  const short = cut(
    shorten(structure, budget, root.state, long, hopeless(end) ? hopeless : (state) => same(state, end)),
  );
  const beats = time(short) ?? time(long);
  return { beats, exact };
}
