import { after, type Clause, type Rule, wanting } from "../model/rules.ts";
import type { Structure } from "./structure.ts";

/** What a rule uses up as it raises a tally. Rules that use up the same have one `id`, and fire once between them. */
export type TallyEvent = {
  readonly id: number;
  /** They can fire twice from a state that meets all of these: the item is there, and can be had once more. */
  readonly twice?: readonly Clause[];
};

/** Whether a counter rises only by one, and only by events that are used up. It notes each rule's in `structure.events`. */
export function isTally(structure: Structure, x: number): boolean {
  if (x < structure.model.steering || (structure.sizes[x] as number) <= 2) return false;
  return (structure.writers[x] as Rule[]).every(({ id, clauses }) => {
    const own = clauses.find((clause) => clause.x === x) as Clause;
    if (!own.table || !own.from.every((old) => after(own, old) === old || after(own, old) === old + 1)) return false;
    const spent = spentBy(structure, clauses);
    const event = spent
      ? { id: loopOf(structure, spent) }
      : clauses.map((clause) => handedIn(structure, clause)).find(Boolean);
    if (event) structure.events[id] = event;
    return event !== undefined;
  });
}

const loopOf = (structure: Structure, { x, from }: Clause): number =>
  structure.loops[structure.fact(x, from[0] as number)] as number;

/** A change among some that takes a variable out of one loop of values for good. */
function spentBy(structure: Structure, clauses: readonly Clause[]): Clause | undefined {
  return clauses.findLast(
    (clause) =>
      !clause.table &&
      structure.alwaysOneWay(clause) &&
      clause.from.every((old) => structure.linked(clause.x, old, clause.from[0] as number)),
  );
}

/** The event of a change that can be taken back only once, as when a reward is handed in. */
function handedIn(structure: Structure, { x, value, ok }: Clause): TallyEvent | undefined {
  if (x < structure.model.steering || value < 0 || ok[value] === 1) return undefined;
  const givers = (structure.writers[x] as Rule[]).filter(({ clauses }) =>
    clauses.some((own) => own.x === x && own.ok[value] === 1 && after(own, value) !== value),
  );
  const [first, ...others] = givers.map(({ clauses }) => spentBy(structure, clauses));
  if (!first || !others.every((other) => other && loopOf(structure, other) === loopOf(structure, first)))
    return undefined;
  const there = [...Array(structure.sizes[x]).keys()].filter((own) => own !== value);
  const again = [...structure.distancesTo(first.x, first.from).keys()];
  return { id: structure.loops.length + structure.fact(x, value), twice: [wanting(x, there), wanting(first.x, again)] };
}
