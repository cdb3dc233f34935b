import { Saturation } from "../diagrams/saturation.ts";
import { after, type Clause, type Rule, setting, wanting } from "../model/rules.ts";
import type { Relaxation } from "../search/relaxation.ts";
import type { Scheduler } from "../time/scheduler.ts";
import type { Box } from "./box.ts";
import type { Invariants } from "./invariants.ts";
import type { Ends, Written } from "./rehearsal.ts";

type Deps = {
  readonly relaxation: Relaxation;
  readonly invariants: Invariants;
  readonly scheduler: Scheduler | undefined;
  readonly work: number;
};

/**
 * Shows by a diagram that every state of a box can be brought into `end`, which differs from it only in some `parts` and
 * in the heroes. Sliding tiles have too many settings to get a plan each. The diagram has those variables, and only such
 * rules as the rest of the box always allows and is not left by.
 */
export function steer(
  { relaxation: { structure, budget }, invariants, scheduler, work }: Deps,
  box: Box,
  parts: readonly number[],
  end: Box,
): Ends | undefined {
  const { steering } = structure.model;
  const variables = new Set([...parts, ...Array(steering).keys()]);
  const staysIn = (clause: Clause): boolean =>
    !clause.writes || clause.from.every((old) => !box.has(clause.x, old) || box.has(clause.x, after(clause, old)));
  const keepsTo = (clause: Clause): boolean => box.inside(clause) && staysIn(clause);
  const isUsable = ({ sure, ending, winds, action, clauses }: Rule): boolean =>
    sure &&
    ending === undefined &&
    !(scheduler && (winds.length > 0 || action.timer !== undefined)) &&
    clauses.every((clause) => !scheduler?.volatile[clause.x] && (variables.has(clause.x) || keepsTo(clause)));
  const rules = [...invariants.rules].filter(isUsable);
  budget.spend(invariants.rules.size);

  const midway = box.clone();
  for (const x of variables) midway.set(x, invariants.all.values(x));
  const interferes = ({ action, ending, strides, clauses }: Rule): boolean =>
    action.timer !== undefined &&
    clauses.every((clause) => midway.touches(clause)) &&
    (ending !== undefined ||
      strides.length > 0 ||
      clauses.some((clause) => clause.writes && (variables.has(clause.x) || !staysIn(clause))));
  if (scheduler && [...invariants.rules].some(interferes)) return undefined;

  // Where the heroes can get to takes most of the work, and says little of a machine, so they are taken to be anywhere.
  const anywhere = [...Array(steering).keys()].flatMap((x) =>
    invariants.all.values(x).map((value) => ({ clauses: [setting(x, invariants.root[x] as number, value)] })),
  );
  const changes = invariants
    .writersOf(parts)
    .map(({ clauses }) => ({ clauses: clauses.filter(({ x }) => x >= steering) }));
  const target = { clauses: [...variables].map((x) => wanting(x, end.values(x))) };
  const arrives = invariants.orders.attempt([...variables], work, (order) => {
    const diagram = new Saturation(structure.sizes, order, budget);
    const reached = diagram.reachable(invariants.root, [...anywhere, ...changes]);
    const arriving = diagram.reaching([target], rules, reached);
    diagram.forest.release();
    return !diagram.pick(invariants.root.slice(), reached, arriving, (x, value) => box.has(x, value));
  });
  if (!arrives) return undefined;

  const written: Written = new Map();
  for (const { clauses } of rules)
    for (const { x, writes } of clauses) if (writes && !written.has(x)) written.set(x, new Set(end.values(x)));
  for (const [x, volatile] of scheduler?.volatile.entries() ?? []) if (volatile) written.set(x, new Set(end.values(x)));
  return { ends: [end], written };
}
