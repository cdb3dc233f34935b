import { type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { type Aim, approach, type Effort, FIRST_SEARCH, plan } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";
import type { Trip } from "./trail.ts";

const LONGEST_STRIDE = 32;
const MOST_TRIES = 12;

/**
 * A route to an aim. It takes the nearest one-way step that the aim depends on, again and again, and
 * passes over a step that puts it out of reach. It may fail where a route exists.
 */
export function pursue(relaxation: Relaxation, from: State, wanted: Aim, effort: Effort): Trip | undefined {
  const { structure } = relaxation;
  const { may, ban } = effort;

  function survey(state: State): Set<number> | undefined {
    const clauses = approach(relaxation, state, wanted, effort);
    if (!clauses) return undefined;
    const steps = new Set(relaxation.supporters(clauses).map(({ id }) => structure.steps[id] as number));
    steps.delete(-1);
    return steps;
  }

  /** Takes the nearest of the steps, and strikes it off. */
  function takeStep(state: State, steps: Set<number>): Trip | undefined {
    const until = (rule: Rule): boolean => steps.has(structure.steps[rule.id] as number);
    if (!relaxation.run(state, { may, ban, until })) {
      steps.clear();
      return undefined;
    }
    const first = relaxation.found as Rule;
    const stepOf = (rule: Rule): number => structure.steps[rule.id] as number;
    const isOpen = (rule: Rule): boolean => until(rule) && (rule.sure || may === true) && !ban?.(rule);
    // The first rule that the relaxation finds for the step may be one that play cannot reach, and so may the step.
    const takes = (rule: Rule): boolean => stepOf(rule) === stepOf(first) && isOpen(rule);
    const alone = structure.model.controlOf(first).kind === "idle" && first.action.rules.filter(takes).length === 1;
    const trip =
      plan(relaxation, state, alone ? first.clauses : takes, {
        ...effort,
        states: Math.min(effort.states, FIRST_SEARCH),
      }) ?? plan(relaxation, state, isOpen, effort);
    const rules = trip ? structure.model.rulesAt(trip.state) : [];
    const rule = rules.find(takes) ?? rules.find(isOpen);
    if (rule) steps.delete(stepOf(rule));
    else steps.clear();
    return trip && rule && { state: stateAfter(trip.state, [rule]), route: [...trip.route, rule] };
  }

  const route: Rule[] = [];
  let [state, steps] = [from, survey(from)];
  // A survey costs the size of the game, so several steps share one for as long as that goes well.
  for (let stride = 1, tries = 0; steps && steps.size > 0 && tries < MOST_TRIES; ) {
    const left = stride === 1 ? steps : new Set(steps);
    const legs: Trip[] = [];
    for (let leg: Trip | undefined; legs.length < stride; legs.push(leg)) {
      leg = takeStep(legs.at(-1)?.state ?? state, left);
      if (!leg) break;
    }
    const reached = legs.at(-1)?.state;
    // A step's move can be made again once its change has been, and then it leads round in circles.
    const lasts = (value: number, x: number): boolean => !structure.linked(x, value, state[x] as number);
    const next = reached?.some(lasts) ? survey(reached) : undefined;
    if (reached && next) {
      for (const leg of legs) for (const rule of leg.route) route.push(rule);
      [state, steps, tries, stride] = [reached, next, 0, Math.min(2 * stride, LONGEST_STRIDE)];
    } else [tries, stride] = [reached ? tries + 1 : MOST_TRIES, 1];
  }
  const last = steps && plan(relaxation, state, wanted, effort);
  if (last) return { state: last.state, route: [...route, ...last.route] };
  return route.length > 0 ? plan(relaxation, from, wanted, effort) : undefined;
}
