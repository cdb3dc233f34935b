import { after, type Clause } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "./structure.ts";

/** The values that must hold in any state in which a variable has a value. */
export type Implied = (x: number, value: number) => readonly (readonly [x: number, value: number])[];

/**
 * Whoever is in the cellar came through the door, and a door that cannot be shut again is still open. For each fact
 * this finds the absorbing facts that every route from the root passes before it.
 */
export function landmarksOf(structure: Structure, root: State): Implied {
  const { absorbing, rulesWith, clausesOn, sizes } = structure;
  const marks = sizes.flatMap((size, x) =>
    Array.from({ length: size }, (_, value) => [x, value] as const).filter(
      ([, value]) => absorbing[structure.fact(x, value)] && root[x] !== value,
    ),
  );
  const bits = new Map(marks.map(([x, value], index) => [structure.fact(x, value), 1n << BigInt(index)]));
  /** By fact, as bits. A label only ever shrinks. */
  const labels: (bigint | undefined)[] = [];
  const dirty = new Set<readonly [number, number]>();
  const dirtyFacts = new Set<number>();
  const lower = (x: number, value: number, label: bigint): void => {
    const fact = structure.fact(x, value);
    const next = (labels[fact] ?? -1n) & (label | (bits.get(fact) ?? 0n));
    if (next === labels[fact]) return;
    labels[fact] = next;
    if (!dirtyFacts.has(fact)) dirty.add([x, value]);
    dirtyFacts.add(fact);
  };
  const common = ({ x, from }: Clause): bigint | undefined => {
    let label: bigint | undefined;
    for (const value of from) {
      const known = labels[structure.fact(x, value)];
      if (known !== undefined) label = (label ?? -1n) & known;
    }
    return label;
  };

  for (const [x, value] of root.entries()) lower(x, value, 0n);
  const byClause: (bigint | undefined)[] = [];
  for (const entry of dirty) {
    const [x, value] = entry;
    dirty.delete(entry);
    dirtyFacts.delete(structure.fact(x, value));
    for (const touched of (clausesOn[x] as Clause[]).filter(({ ok }) => ok[value] === 1)) {
      const label = common(touched);
      if (label === byClause[touched.id] && !touched.table) continue;
      byClause[touched.id] = label;
      for (const { clauses } of rulesWith[touched.id] ?? []) {
        if (clauses.some(({ id }) => byClause[id] === undefined)) continue;
        const needed = clauses.reduce((all, { id }) => all | (byClause[id] as bigint), 0n);
        for (const clause of clauses.filter(({ writes }) => writes)) {
          if (!clause.table) lower(clause.x, clause.value, needed);
          else
            for (const old of clause.from)
              if (labels[structure.fact(clause.x, old)] !== undefined) lower(clause.x, after(clause, old), needed);
        }
      }
    }
  }

  const known = new Map<number, ReturnType<Implied>>();
  return (x, value) => {
    const fact = structure.fact(x, value);
    let implied = known.get(fact);
    if (!implied) {
      const digits = (labels[fact] ?? 0n).toString(2);
      implied = marks.filter((_, index) => digits[digits.length - 1 - index] === "1");
      known.set(fact, implied);
    }
    return implied;
  };
}
