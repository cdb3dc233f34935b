import { allows, type Clause, type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Trip } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";

type Trail = { readonly state: State; readonly rule?: Rule; readonly before?: Trail };

const MOST_STATES = 3000;

/**
 * Where planning backwards is stuck, this tries moves forwards, the most promising first, until the relaxed route to
 * some clauses is shorter than it was. It makes only those one-way changes that such a route has.
 */
export function climb(relaxation: Relaxation, from: State, wanted: readonly Clause[]): Trip | undefined {
  const { structure } = relaxation;
  const routeFrom = (state: State): Rule[] | undefined => {
    relaxation.run(state);
    return relaxation.distance(wanted) === Infinity ? undefined : relaxation.supporters(wanted);
  };
  const first = routeFrom(from) ?? [];
  const seen = new Set([from.join()]);
  const byLength: { step: Trail; useful: Set<unknown> }[][] = [];
  byLength[first.length] = [{ step: { state: from }, useful: new Set(first.map(({ action }) => action)) }];
  while (seen.size < MOST_STATES) {
    const { step, useful } = byLength.find((queue) => queue?.length > 0)?.shift() ?? {};
    if (!step || !useful) return undefined;
    for (const rule of structure.rules) {
      if (rule.ending !== undefined || !allows(rule.clauses, step.state)) continue;
      if (!useful.has(rule.action) && structure.commits(rule, step.state)) continue;
      const next = { state: stateAfter(step.state, [rule]), rule, before: step };
      if (seen.size === seen.add(next.state.join()).size) continue;
      const route = routeFrom(next.state);
      if (!route) continue;
      if (route.length < first.length) return tripOf(next);
      byLength[route.length] ??= [];
      byLength[route.length]?.push({ step: next, useful: new Set(route.map(({ action }) => action)) });
    }
  }
  return undefined;
}

function tripOf(last: Trail): Trip {
  const route: Rule[] = [];
  for (let step: Trail | undefined = last; step?.rule; step = step.before) route.push(step.rule);
  return { state: last.state, route: route.reverse() };
}
