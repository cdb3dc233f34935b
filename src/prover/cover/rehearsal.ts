import { getOrMake } from "../collections.ts";
import { after, type Clause, type Rule, wanting } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Box } from "./box.ts";

/** Where a plan leaves the states of a box that it does not win, and the values that it may have written. */
export type Ends = { readonly ends: readonly Box[]; readonly written: Written };
export type Written = Map<number, Set<number>>;

function note(written: Written, x: number, value: number): void {
  getOrMake(written, x, () => new Set<number>()).add(value);
}

/** Every way that a rule's move can go in a box, if the dice fall as the rule has them for as long as they are the same. */
export function waysIn(box: Box, { action, luck }: Pick<Rule, "action" | "luck">): Rule[] {
  const drawOf = (line = ""): string => line.slice(0, line.lastIndexOf(" "));
  return action.rules.filter((way) => {
    const parts = way.luck.findIndex((line, index) => line !== luck[index]);
    return (
      (parts < 0 || drawOf(way.luck[parts]) !== drawOf(luck[parts])) &&
      way.clauses.every((clause) => box.touches(clause))
    );
  });
}

/** Changes a box into one that holds whatever any of some ways make of it. */
export function takeWays(box: Box, ways: readonly Rule[], written: Written): void {
  const clauses = new Map<number, Clause[]>();
  for (const way of ways) for (const clause of way.clauses) getOrMake(clauses, clause.x, () => []).push(clause);
  for (const [x, own] of clauses) {
    if (own.every(({ writes }) => !writes) && (own.length < ways.length || box.isKnown(x))) continue;
    const before = box.values(x);
    const values = new Set(own.length < ways.length ? before : []);
    for (const clause of own.length > 1 ? new Set(own) : own) {
      for (const old of before) {
        if (clause.ok[old] !== 1) continue;
        values.add(after(clause, old));
        if (after(clause, old) !== old) note(written, x, after(clause, old));
      }
    }
    box.set(x, [...values]);
  }
}

/**
 * Plays a route of one state on a whole box, with time left free. Where the box's states may part ways, the result is a
 * doubt: something true of that one state at the start, and not of the whole box.
 */
export function rehearse(
  start: Box,
  sample: State,
  route: readonly Rule[],
  wanted: readonly Clause[],
  goals: ReadonlySet<string>,
): Ends | Clause {
  const box = start.clone();
  const written: Written = new Map();
  const causes = new Map<number, Clause>();
  const doubtAbout = ({ x, from }: Clause): Clause =>
    causes.get(x) ?? wanting(x, written.has(x) ? [sample[x] as number] : from);
  const wins = ({ ending, sure }: Rule): boolean => sure && goals.has(ending as string);
  for (const rule of route) {
    const unsure = rule.clauses.findLast((clause) => !box.inside(clause));
    if (!unsure) {
      if (wins(rule)) return { ends: [], written };
      for (const clause of rule.clauses) {
        const { x, value, table } = clause;
        if (table) box.set(x, [...new Set(box.values(x).map((old) => after(clause, old)))]);
        else if (value >= 0) box.set(x, [value]);
        if (clause.writes) for (const own of box.values(x)) note(written, x, own);
      }
      continue;
    }
    const doubt = doubtAbout(unsure);
    if (!rule.action.needs.every((clause) => box.inside(clause))) return doubt;
    const ways = waysIn(box, rule).filter((way) => !wins(way));
    if (ways.length === 0) return { ends: [], written };
    if (wins(rule) || ways.some(({ sure, ending }) => !sure || ending !== undefined)) return doubt;
    for (const { clauses } of ways)
      for (const { x, writes } of clauses) if (writes && (box.isKnown(x) || !written.has(x))) causes.set(x, doubt);
    takeWays(box, ways, written);
  }
  const missed = wanted.find((clause) => !box.inside(clause));
  return missed ? doubtAbout(missed) : { ends: [box], written };
}
