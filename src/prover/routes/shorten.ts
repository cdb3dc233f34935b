import type { Budget } from "../budget.ts";
import { allows, fire, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "../search/structure.ts";

const MOST_PASSES = 4;
/** The work grows with the square of the route, so a very long one is left partly done. */
const MOST_WORK = 1_500_000;

/**
 * Removes needless moves. It drops one move and all later ones that depended on it, and keeps the result if the last
 * move can still be played and `accept` takes the state after it.
 */
export function shorten(
  structure: Structure,
  budget: Budget,
  root: State,
  given: readonly Rule[],
  accept: (state: State) => boolean = () => true,
): Rule[] {
  let route = withoutLoops(root, given);
  budget.attempt(MOST_WORK, () => {
    for (let pass = 0, before = Infinity; pass < MOST_PASSES && route.length < before; pass++) {
      before = route.length;
      const state = root.slice();
      let lasting = lastingSteps(structure, root, route);
      for (let index = 0; index < route.length - 1; ) {
        const rest = replay(route, index, state, lasting, budget);
        if (rest && accept(rest.state)) {
          route = [...route.slice(0, index), ...rest.route];
          lasting = lastingSteps(structure, root, route);
          budget.spend(route.length);
        } else fire(route[index++] as Rule, state);
      }
      route = withoutLoops(root, route);
    }
  });
  return route;
}

function lastingSteps(structure: Structure, root: State, route: readonly Rule[]): boolean[] {
  const state = root.slice();
  return route.map((rule) => {
    const lasting = structure.commits(rule, state);
    fire(rule, state);
    return lasting;
  });
}

/** Plays what is left of a route without the move at `dropped`. */
function replay(
  route: readonly Rule[],
  dropped: number,
  from: State,
  lasting: readonly boolean[],
  budget: Budget,
): { state: State; route: Rule[] } | undefined {
  const state = from.slice();
  budget.spend(state.length >> 6);
  const played: Rule[] = [];
  for (let index = dropped + 1; index < route.length; index++) {
    const planned = route[index] as Rule;
    const last = index === route.length - 1;
    const rule = allows(planned.clauses, state) ? planned : standIn(planned, state);
    if (rule) {
      fire(rule, state);
      played.push(rule);
    } else if (last || (lasting[index] && !lasting[dropped])) {
      // A move that can be undone is not dropped at the cost of a one-way step: that step gets its own turn.
      budget.spend(index - dropped);
      return undefined;
    }
  }
  budget.spend(route.length - dropped);
  return { state, route: played };
}

/** Another way through the same move, with the same draws and the same ending. */
function standIn({ action, ending, luck, sure }: Rule, state: State): Rule | undefined {
  if (!allows(action.needs, state)) return undefined;
  return action.rules.find(
    (rule) =>
      rule.id >= 0 &&
      rule.sure === sure &&
      rule.ending === ending &&
      allows(rule.clauses, state) &&
      `${rule.luck}` === `${luck}`,
  );
}

/** A state is known by a sum that each rule updates, since a route can be long and a state wide. */
export function withoutLoops(root: State, route: readonly Rule[]): Rule[] {
  const state = root.slice();
  const mix = (x: number): number => {
    const hash = Math.imul((x << 15) ^ (state[x] as number), 0x9e3779b1);
    return (
      (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0) * 2 ** 8 +
      (Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >>> 24)
    );
  };
  const sums = [0];
  const seen = new Map([[0, 0]]);
  const kept: Rule[] = [];
  for (const [index, rule] of route.entries()) {
    let sum = sums.at(-1) as number;
    for (const { x } of rule.clauses) sum -= mix(x);
    fire(rule, state);
    for (const { x } of rule.clauses) sum += mix(x);
    const earlier = index < route.length - 1 ? seen.get(sum) : undefined;
    if (earlier === undefined) {
      seen.set(sum, kept.push(rule));
      sums.push(sum);
    } else {
      for (const gone of sums.splice(earlier + 1)) seen.delete(gone);
      kept.length = earlier;
    }
  }
  const at = root.slice();
  return kept.every((rule) => allows(rule.clauses, at) && fire(rule, at) === undefined) ? kept : [...route];
}
