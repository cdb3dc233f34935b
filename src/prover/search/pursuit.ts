import type { Clause, Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { climb } from "./climb.ts";
import { plan, type Trip, tripTo } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";

type Aim = { readonly clauses: readonly Clause[] };
const MOST_TRIES = 12;

/**
 * A route to where one of the aims is met. It takes the nearest one-way step that the aim depends on, again and again,
 * and passes over a step that puts every aim out of reach. It may fail where a route exists.
 */
export function pursue<Wanted extends Aim>(
  relaxation: Relaxation,
  from: State,
  aims: readonly Wanted[],
): (Trip & { aim: Wanted }) | undefined {
  const { structure } = relaxation;
  const route: Rule[] = [];

  /** The nearest aim from a state, and the one-way steps towards it. */
  function survey(state: State): { state: State; aim: Wanted; steps: Rule[] } | undefined {
    relaxation.run(state);
    let nearest: Wanted | undefined;
    let best = Infinity;
    for (const aim of aims) {
      const distance = relaxation.distance(aim.clauses);
      if (distance < best) [nearest, best] = [aim, distance];
    }
    if (!nearest) return undefined;
    const lasting = (clause: Clause): boolean =>
      clause.x > 0 &&
      clause.writes &&
      structure.oneWay(
        clause,
        clause.ok[state[clause.x] as number] ? (state[clause.x] as number) : (clause.from[0] as number),
      );
    const steps: Rule[] = [];
    for (const rule of relaxation.supporters(nearest.clauses)) {
      if (rule.clauses.some(lasting) && steps.push(rule) === MOST_TRIES) break;
    }
    return { state, aim: nearest, steps };
  }

  let here = survey(from);
  for (let left = 4 * (structure.base.at(-1) as number); here && left > 0; left--) {
    const { state, aim, steps } = here;
    here = undefined;
    for (const step of steps) {
      const trip = tripTo(relaxation, state, step);
      here = trip?.state.some((value, x) => x > 0 && !structure.linked(x, value, state[x] as number))
        ? survey(trip.state)
        : undefined;
      if (!trip || !here) continue;
      for (const rule of trip.route) route.push(rule);
      break;
    }
    if (here) continue;
    const last = plan(relaxation, state, aim.clauses) ?? plan(relaxation, state, aim.clauses, {});
    if (last) return { state: last.state, route: [...route, ...last.route], aim };
    const nearer = climb(relaxation, state, aim.clauses);
    for (const rule of nearer?.route ?? []) route.push(rule);
    here = nearer && survey(nearer.state);
  }
  return undefined;
}
