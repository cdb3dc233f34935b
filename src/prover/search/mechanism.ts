import { isNew } from "../collections.ts";
import { allows, type Clause, clausesOn, hashOf, type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Relaxation } from "./relaxation.ts";

type Setting = { readonly values: State; readonly moves: number; readonly rule?: Rule; readonly before?: Setting };

/** How many moves a change that is still to be made counts for. Above 1, a route is found sooner, and may be longer. */
const GREED = 3;

/**
 * Rules that set a family of variables as some clauses want it, if each finds all else as it likes. Linked
 * lamps, jugs and a full pack mislead the relaxation, and have few enough settings to be searched by themselves.
 */
export function settingRoute(
  relaxation: Relaxation,
  from: State,
  family: readonly number[],
  wanted: readonly Clause[],
  most: number,
): Rule[] | undefined {
  const { structure, budget } = relaxation;
  const writers = new Set(family.flatMap((x) => structure.writers[x] as Rule[]));
  const byEffect = new Map<string, { rule: Rule; clauses: Clause[] }>();
  for (const rule of relaxation.fired().filter((fired) => writers.has(fired))) {
    const clauses = clausesOn(rule.clauses, family);
    const key = `${clauses.map(({ id }) => id)}`;
    if (!byEffect.has(key)) byEffect.set(key, { rule, clauses });
  }
  const effects = [...byEffect.values()];
  const goal = clausesOn(wanted, family).map(({ x, from }) => ({
    x,
    distances: structure.distancesTo(family[x] as number, from),
  }));
  const distanceOf = (values: State): number =>
    goal.reduce((sum, { x, distances }) => sum + (distances.get(values[x] as number) ?? Infinity), 0);

  const seen = new Set<number>();
  const queue: Setting[][] = [];
  let least = 0;
  function offer(setting: Setting): void {
    budget.spend(2 + (family.length >> 2));
    if (!isNew(seen, hashOf(setting.values))) return;
    const cost = setting.moves + GREED * distanceOf(setting.values);
    if (cost === Infinity) return;
    queue[cost] ??= [];
    queue[cost].push(setting);
    least = Math.min(least, cost);
  }
  offer({ values: Int16Array.from(family, (x) => from[x] as number), moves: 0 });
  while (least < queue.length) {
    const setting = queue[least]?.pop();
    if (!setting) least++;
    else if (distanceOf(setting.values) === 0) return routeTo(setting);
    else if (seen.size < most) {
      budget.spend(effects.length >> 2);
      for (const effect of effects) {
        if (!allows(effect.clauses, setting.values)) continue;
        const values = stateAfter(setting.values, [effect]);
        offer({ values, moves: setting.moves + 1, rule: effect.rule, before: setting });
      }
    }
  }
  return undefined;
}

function routeTo(last: Setting): Rule[] {
  const route: Rule[] = [];
  for (let at: Setting | undefined = last; at?.rule; at = at.before) route.push(at.rule);
  return route.reverse();
}
