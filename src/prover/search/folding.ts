import { type Action, after, type Clause, KEEP, type Rule } from "../model/rules.ts";
import { CONTROL } from "../model/variables.ts";
import type { Structure } from "./structure.ts";

/** A model's rules, with those that open a conversation replaced by every way through to its end. */
export type Folded = { readonly rules: readonly Rule[]; readonly ways: ReadonlyMap<Action, readonly Rule[]> };

/** A conversation that can be opened again is folded only if it is small, as its choices can be taken one by one. */
const [MOST_WAYS, MOST_WAYS_IF_REPEATED] = [200, 24];

/** The moves that a route's folded rules stand for. */
export function unfolded(route: readonly Rule[]): Rule[] {
  return route.flatMap((rule) => rule.parts ?? rule);
}

/**
 * A step into a conversation that never opens again, or a choice after which it does not, cannot be brought forward. The
 * whole conversation as one step can. Only a menu that can always be left is folded, so none hides a dead end.
 */
export function foldConversations(structure: Structure): Folded | undefined {
  const { model } = structure;
  const controlAfter = ({ clauses }: Rule): number =>
    after(clauses.at(-1) as Clause, (clauses.at(-1) as Clause).from[0] as number);
  const idleOf = (hero: string): number => model.program.heroes.findIndex(({ id }) => id === hero);
  const isMenu = model.controls.map(({ kind }) => kind === "menu");
  const leavable = isMenu.map((menu) => !menu);
  const leaves = ({ rules }: Action): boolean =>
    rules.every((rule) => rule.id >= 0 && rule.ending === undefined && leavable[controlAfter(rule)]);
  for (let more = true; more; ) {
    const found = leavable.findIndex((known, control) => !known && model.actionsAt(control).some(leaves));
    more = found >= 0;
    if (more) leavable[found] = true;
  }

  function waysThrough(entry: Rule): Rule[] | undefined {
    const inside = new Map([["", entry]]);
    const ways = new Map<string, Rule>();
    const opened = controlAfter(entry);
    const most = structure.linked(CONTROL, opened, idleOf(model.controls[opened]?.hero ?? ""))
      ? MOST_WAYS_IF_REPEATED
      : MOST_WAYS;
    for (const sofar of inside.values()) {
      const control = controlAfter(sofar);
      if (!leavable[control] || inside.size + ways.size > most) return undefined;
      for (const next of model.actionsAt(control).flatMap(({ rules }) => rules)) {
        const rule = next.id < 0 ? undefined : joined(structure, sofar, next);
        const into = rule && rule.ending === undefined && isMenu[controlAfter(rule)] ? inside : ways;
        const key = `${rule?.ending} ${rule?.clauses.map(({ id }) => id)}`;
        if (rule && !into.has(key)) into.set(key, rule);
      }
    }
    return [...ways.values()];
  }

  const rules = [...structure.rules];
  const ways = new Map<Action, readonly Rule[]>();
  for (const entry of structure.rules) {
    const { action } = entry;
    const opens = entry.ending === undefined && isMenu[controlAfter(entry)] && !isMenu[action.control];
    const through = opens ? waysThrough(entry)?.map((way, index) => ({ ...way, id: rules.length + index })) : undefined;
    if (!through) continue;
    rules[entry.id] = { ...entry, clauses: [model.clauses.of(CONTROL, [])] };
    rules.push(...through);
    ways.set(action, [...(ways.get(action) ?? action.rules).filter((rule) => rule !== entry), ...through]);
  }
  return ways.size > 0 ? { rules, ways } : undefined;
}

/** One rule and then another, or nothing if the second can never follow the first. */
function joined({ model, sizes }: Structure, first: Rule, second: Rule): Rule | undefined {
  const clauses: Clause[] = [];
  const variables = new Set([...first.clauses, ...second.clauses].map(({ x }) => x));
  for (const x of [...variables].sort((a, b) => b - a)) {
    const [a, b] = [first, second].map((rule) => rule.clauses.find((clause) => clause.x === x));
    const from = a && b ? a.from.filter((value) => b.ok[after(a, value)] === 1) : ((a ?? b) as Clause).from;
    if (from.length === 0) return undefined;
    const both = (value: number): number => [a, b].reduce((now, clause) => (clause ? after(clause, now) : now), value);
    const table = Int16Array.from({ length: sizes[x] as number }, (_, value) => both(value));
    clauses.push(model.clauses.of(x, from, second.ending === undefined ? table : KEEP));
  }
  return { ...first, clauses, ending: second.ending, parts: [...(first.parts ?? [first]), second] };
}
