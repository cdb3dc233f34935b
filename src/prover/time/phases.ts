import { after, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";

/** A moment that comes round again: the values of some variables, and what the timer has just been wound to. */
export type Phase = { readonly values: readonly (readonly [x: number, value: number])[]; readonly ms: number };

const MOST_PHASES = 4096;

/**
 * The round that a timer's firings take some variables through, such as the hour and the day. Nothing unless every
 * setting of them leads into that one round, whatever else is true. `firings` are all the rules of the timer.
 */
export function phasesOf(
  timer: number,
  firings: readonly Rule[],
  variables: readonly number[],
  sizes: readonly number[],
  root: State,
): Phase[] | undefined {
  const own = firings.map(({ clauses, winds }) => ({
    clauses: variables.map((x) => clauses.find((clause) => clause.x === x)),
    ms: winds.find(([which]) => which === timer)?.[1],
  }));
  if (variables.reduce((count, x) => count * (sizes[x] as number), 1) > MOST_PHASES) return undefined;

  function next(values: readonly number[]): { values: number[]; ms: number } | undefined {
    const results = own
      .filter(({ clauses }) => clauses.every((clause, at) => !clause || clause.ok[values[at] as number] === 1))
      .map(({ clauses, ms }) => ({
        values: values.map((old, at) => (clauses[at] ? after(clauses[at], old) : old)),
        ms,
      }));
    const [first] = results;
    const alike = results.every(({ values: other, ms }) => ms === first?.ms && `${other}` === `${first?.values}`);
    return alike && typeof first?.ms === "number" ? { values: first.values, ms: first.ms } : undefined;
  }

  const settings = variables.reduce<number[][]>(
    (heads, x) => heads.flatMap((head) => Array.from({ length: sizes[x] as number }, (_, value) => [...head, value])),
    [[]],
  );
  const met = new Set<string>();
  let round: Phase[] | undefined;
  for (const start of [variables.map((x) => root[x] as number), ...settings]) {
    const trail: [key: string, phase: Phase][] = [];
    let now = start;
    while (!met.has(`${now}`)) {
      met.add(`${now}`);
      const then = next(now);
      if (!then) return undefined;
      trail.push([`${now}`, { values: variables.map((x, at) => [x, then.values[at] as number]), ms: then.ms }]);
      now = then.values;
    }
    const closes = trail.findIndex(([key]) => key === `${now}`);
    if (closes >= 0 && round) return undefined;
    if (closes >= 0) round = trail.slice(closes).map(([, phase]) => phase);
  }
  return round;
}
