import { isNew } from "../collections.ts";
import { after, allows, hashOf, type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Manner, Relaxation } from "./relaxation.ts";
import { lookAhead, type Trail } from "./trail.ts";

type Task = Pick<Manner, "may" | "ban"> & {
  /** How many states may be weighed. */
  readonly states: number;
  arrives(state: State): boolean;
  /** The relaxed route from a state to the aim, if there is one. */
  sketch(state: State): Rule[] | undefined;
};
type Open = { readonly trail: Trail; readonly rule: Rule };

/** The kinds of move: on the relaxed route, to a value or a pair of values not yet seen, to the point, or none of those. */
const [SKETCHED, NEW_VALUE, NEW_PAIR, RELEVANT, OTHER] = [0, 1, 2, 3, 4];
const TURNS = [
  [SKETCHED, NEW_VALUE, NEW_PAIR, RELEVANT, OTHER],
  [SKETCHED, NEW_VALUE, NEW_PAIR, RELEVANT, OTHER],
  [NEW_VALUE, NEW_PAIR, RELEVANT, SKETCHED, OTHER],
  [RELEVANT, NEW_VALUE, NEW_PAIR, SKETCHED, OTHER],
];
const MOST_WALKS = 4;

/**
 * Searches by the length of the relaxed route. Where that misleads, as with water that must be carried or hours that must
 * be waited for, it goes by what is new. A walk and the move at its end count as one.
 */
export function bestFirst(relaxation: Relaxation, from: State, task: Task): Trail | undefined {
  const { structure, budget } = relaxation;
  const { model, family, walks, companions } = structure;
  const { may, ban } = task;
  const relevant = new Set<unknown>();
  const touched = new Set<number>();
  const [seen, tuples] = [new Set<number>(), new Set<number>()];
  const facts = structure.base.at(-1) as number;
  /** A move waits under its parent's length, and is weighed only in its turn. */
  const queues: Open[][][] = [[], [], [], [], []];
  let found: Trail | undefined;

  /** The moves other than walks that walks alone lead to, the nearest first. */
  function movesAround(state: State): Rule[] {
    const moves: Rule[] = [];
    relaxation.run(state, { may, ban: (rule) => ban?.(rule) || (!walks[rule.id] && moves.push(rule) > 0) });
    return moves;
  }

  function take({ trail, rule }: Open): Trail {
    let at = trail;
    for (let left = MOST_WALKS; left > 0 && !allows(rule.clauses, at.state); left--) {
      if (!relaxation.run(at.state, { wanted: rule.clauses, ban: (own) => !walks[own.id] || !!ban?.(own) })) break;
      at = lookAhead(at, relaxation.supporters(rule.clauses));
    }
    return lookAhead(at, [rule]);
  }

  function kindOf(state: State, rule: Rule, length: number): number {
    if (walks[rule.id]) return RELEVANT;
    const changed = rule.clauses.filter(
      (clause) => !companions[clause.x] && after(clause, state[clause.x] as number) !== state[clause.x],
    );
    if (!changed.some(({ x }) => relevant.has(family[x])))
      return rule.clauses.some(({ x, writes }) => writes && x < model.steering) ? RELEVANT : OTHER;
    const next = stateAfter(state, [{ clauses: changed }]);
    const factOf = (x: number): number => structure.fact(x, next[x] as number);
    const isNewPair = (a: number, b: number): boolean =>
      isNew(tuples, (length * facts + Math.min(a, b)) * facts + Math.max(a, b));
    let kind = RELEVANT;
    for (const { x } of changed) touched.add(x);
    for (const { x } of changed)
      for (const y of touched)
        if (isNewPair(factOf(x), factOf(y))) kind = Math.min(kind, x === y ? NEW_VALUE : NEW_PAIR);
    budget.spend(changed.length * touched.size);
    return kind;
  }

  function weigh(trail: Trail, ahead: boolean): void {
    const { state } = trail;
    if (found || !isNew(seen, hashOf(state))) return;
    budget.spend(5 + (from.length >> 4));
    if (task.arrives(state)) found = trail;
    const rules = found ? undefined : task.sketch(state);
    if (!rules) return;
    for (const { clauses } of rules) for (const { x } of clauses) relevant.add(family[x]);
    const actions = new Set(rules.map(({ action }) => action));
    const length = rules.filter(({ id }) => !walks[id]).length;
    const near = model.rulesAt(state).filter((rule) => walks[rule.id] && !ban?.(rule));
    const effects = new Set<string>();
    for (const rule of [...movesAround(state), ...near]) {
      if (rule.ending !== undefined) continue;
      // Of moves that do the same in different places, the nearest will do.
      const again =
        !walks[rule.id] && !isNew(effects, `${rule.clauses.flatMap(({ id, writes }) => (writes ? id : []))}`);
      const kind = again ? OTHER : kindOf(state, rule, length);
      const byLength = queues[actions.has(rule.action) ? SKETCHED : kind] as Open[][];
      byLength[length] ??= [];
      byLength[length].push({ trail, rule });
    }
    if (ahead) weigh(lookAhead(trail, rules, task.arrives), false);
  }

  weigh({ state: from, leg: [] }, true);
  // Some turns go to longer routes, so that a misleading estimate does not hold the search for ever.
  for (let turn = 0; !found && seen.size < Math.min(task.states, 2 ** 26 / from.length); turn++) {
    const lists = (TURNS[turn % TURNS.length] as number[])
      .map((kind) => (queues[kind] as Open[][]).filter(({ length }) => length > 0))
      .find(({ length }) => length > 0);
    const open = lists?.[turn % 8 < 4 ? 0 : (turn >> 3) % lists.length]?.shift();
    if (!open) break;
    weigh(take(open), true);
  }
  return found;
}
