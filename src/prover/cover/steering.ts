import { Saturation } from "../diagrams/saturation.ts";
import { after, type Clause, type Rule, wanting } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Relaxation } from "../search/relaxation.ts";
import type { Scheduler } from "../time/scheduler.ts";
import type { Box } from "./box.ts";
import type { Invariants } from "./invariants.ts";
import type { Ends, Written } from "./rehearsal.ts";

type Deps = {
  readonly relaxation: Relaxation;
  readonly invariants: Invariants;
  readonly scheduler: Scheduler | undefined;
};

/**
 * Shows by a diagram that every state of a box can be brought to one setting of a machine, and end inside the box. Sliding
 * tiles have too many settings to get a plan each. The diagram has the machine and the heroes, and only such
 * rules as the rest of the box always allows and is not left by.
 */
export function steer(
  { relaxation: { structure, budget }, invariants, scheduler }: Deps,
  box: Box,
  parts: readonly number[],
  setting: State,
): Ends | undefined {
  const family = structure.machine[parts[0] as number] as number[];
  const variables = new Set([...family, ...Array(structure.model.steering).keys()]);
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

  const [end, midway] = [box.clone(), box.clone()];
  for (const x of parts) end.set(x, [setting[x] as number]);
  for (const x of variables) midway.set(x, invariants.all.values(x));
  const interferes = ({ action, ending, strides, clauses }: Rule): boolean =>
    action.timer !== undefined &&
    clauses.every((clause) => midway.touches(clause)) &&
    (ending !== undefined ||
      strides.length > 0 ||
      clauses.some((clause) => clause.writes && (variables.has(clause.x) || !staysIn(clause))));
  if (scheduler && [...invariants.rules].some(interferes)) return undefined;

  const diagram = new Saturation(structure.sizes, invariants.ordered([...variables]), budget);
  const reached = diagram.reachable(invariants.root, invariants.writersOf([...variables]));
  const target = { clauses: [...variables].map((x) => wanting(x, end.values(x))) };
  const arriving = diagram.reaching([target], rules, reached);
  diagram.forest.release();
  if (diagram.pick(setting.slice(), reached, arriving, (x, value) => box.has(x, value))) return undefined;

  const written: Written = new Map();
  for (const { clauses } of rules)
    for (const { x, writes } of clauses) if (writes && !written.has(x)) written.set(x, new Set(end.values(x)));
  for (const [x, volatile] of scheduler?.volatile.entries() ?? []) if (volatile) written.set(x, new Set(end.values(x)));
  return { ends: [end], written };
}
