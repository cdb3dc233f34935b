import type { Budget } from "../budget.ts";
import { allows, fire, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "../search/structure.ts";

const MOST_PASSES = 4;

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
  for (let pass = 0, before = Infinity; pass < MOST_PASSES && route.length < before; pass++) {
    before = route.length;
    const state = root.slice();
    let lasting = lastingSteps(structure, root, route);
    for (let index = 0; index < route.length - 1; ) {
      const rest = replay(route, index, state, lasting, budget);
      if (rest && accept(rest.state)) {
        route = [...route.slice(0, index), ...rest.route];
        lasting = lastingSteps(structure, root, route);
      } else fire(route[index++] as Rule, state);
    }
    route = withoutLoops(root, route);
  }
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
function standIn({ action, ending, luck }: Rule, state: State): Rule | undefined {
  if (!allows(action.needs, state)) return undefined;
  return action.rules.find(
    (rule) => rule.id >= 0 && rule.ending === ending && allows(rule.clauses, state) && `${rule.luck}` === `${luck}`,
  );
}

function withoutLoops(root: State, route: readonly Rule[]): Rule[] {
  const state = root.slice();
  const keys = [keyOf(state)];
  const seen = new Map([[keys[0], 0]]);
  const kept: Rule[] = [];
  for (const [index, rule] of route.entries()) {
    fire(rule, state);
    const key = keyOf(state);
    const earlier = index < route.length - 1 ? seen.get(key) : undefined;
    if (earlier === undefined) {
      seen.set(key, kept.push(rule));
      keys.push(key);
    } else {
      for (const gone of keys.splice(earlier + 1)) seen.delete(gone);
      kept.length = earlier;
    }
  }
  return kept;
}

export function keyOf(state: State): string {
  return String.fromCharCode.apply(null, state as unknown as number[]);
}
