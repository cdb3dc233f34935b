import { after, allows, type Clause, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Relaxation } from "./relaxation.ts";

type Setting = { readonly values: readonly number[]; readonly rule?: Rule; readonly before?: Setting };

/**
 * The fewest rules that set a family of variables as some clauses want it, if each finds all else as it likes. Linked
 * lamps, jugs and a full pack mislead the relaxation, and have few enough settings to be searched by themselves.
 */
export function settingRoute(
  relaxation: Relaxation,
  from: State,
  family: readonly number[],
  wanted: readonly Clause[],
  most: number,
): Rule[] | undefined {
  const own = (clauses: readonly Clause[]): Clause[] =>
    clauses.filter(({ x }) => relaxation.structure.family[x] === family);
  const writers = new Set(family.flatMap((x) => relaxation.structure.writers[x] as Rule[]));
  const byEffect = new Map<string, readonly [Rule, Clause[]]>();
  for (const rule of relaxation.fired().filter((fired) => writers.has(fired))) {
    const key = `${own(rule.clauses).map(({ id }) => id)}`;
    if (!byEffect.has(key)) byEffect.set(key, [rule, own(rule.clauses)]);
  }
  const [state, goal] = [from.slice(), own(wanted)];
  const first = family.map((x) => from[x] as number);
  const settings = new Map<string, Setting>([[`${first}`, { values: first }]]);
  const places = new Map(family.map((x, place) => [x, place]));
  for (const setting of settings.values()) {
    for (const [place, x] of family.entries()) state[x] = setting.values[place] as number;
    if (allows(goal, state)) {
      const route: Rule[] = [];
      for (let at: Setting | undefined = setting; at?.rule; at = at.before) route.push(at.rule);
      return route.reverse();
    }
    relaxation.budget.spend(byEffect.size >> 2);
    for (const [rule, clauses] of settings.size < most ? byEffect.values() : []) {
      if (!allows(clauses, state)) continue;
      const values = [...setting.values];
      for (const clause of clauses) values[places.get(clause.x) as number] = after(clause, state[clause.x] as number);
      relaxation.budget.spend(2 + (family.length >> 2));
      if (!settings.has(`${values}`)) settings.set(`${values}`, { values, rule, before: setting });
    }
  }
  return undefined;
}
