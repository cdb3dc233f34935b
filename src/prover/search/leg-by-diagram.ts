import { getOrMake } from "../collections.ts";
import { Orders } from "../diagrams/order.ts";
import { Reach } from "../diagrams/reach.ts";
import { MOST_LEVELS } from "../diagrams/saturation.ts";
import { type Effect, type Rule, stateAfter, writtenBy } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Aim, Effort } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";
import type { Trip } from "./trail.ts";

/** How much work a diagram gets for each state that a search may weigh. */
const WORK = 2000;
const known = new WeakMap<Relaxation, Orders>();

/**
 * A route by a diagram, however tangled, of all that bears on an aim and can be undone. Of the one-way steps it has only
 * those of `sketch`, the relaxed route. Null if there is no such route, and nothing if it takes too much work.
 */
export function legByDiagram(
  relaxation: Relaxation,
  from: State,
  aim: Aim,
  { may, ban, states }: Effort,
  sketch: readonly Rule[],
): Trip | null | undefined {
  const { structure, budget } = relaxation;
  const steps = new Set([-1, ...sketch.map(({ id }) => structure.steps[id])]);
  const isAim = (rule: Rule): boolean => typeof aim === "function" && aim(rule);
  const isUsable = (rule: Rule): boolean =>
    rule.ending === undefined && steps.has(structure.steps[rule.id]) && !isAim(rule);
  const aims: Effect[] = typeof aim === "function" ? [] : [{ clauses: aim }];
  const bans = (rule: Rule): boolean => {
    if (isAim(rule)) aims.push(rule);
    return !isUsable(rule) || ban?.(rule) === true;
  };
  relaxation.run(from, { may, ban: bans });
  if (typeof aim !== "function" && aim.some((clause) => relaxation.nearest(clause) < 0)) return null;
  const asked = new Set(aims.flatMap(({ clauses }) => clauses.map(({ x }) => x)));
  const rules = new Set<Rule>();
  for (const x of asked) {
    for (const rule of (structure.writers[x] as Rule[]).filter((own) => relaxation.fires(own))) {
      rules.add(rule);
      for (const clause of rule.clauses) asked.add(clause.x);
    }
  }
  const variables = [...new Set([...rules].flatMap(writtenBy))];
  if (aims.length === 0) return null;
  if (variables.length > MOST_LEVELS) return undefined;
  const orders = getOrMake(known, relaxation, () => new Orders(relaxation, from));
  const reach = orders.attempt(
    variables,
    WORK * states,
    (order) => new Reach(structure, budget, order, from, [...rules]),
  );
  const route = reach?.routeInto(aims)?.route;
  reach?.release();
  return route ? { route, state: stateAfter(from, route) } : reach && null;
}
