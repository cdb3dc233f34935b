import type { Budget } from "../budget.ts";
import type { Model } from "../model/model.ts";
import { allows, type Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Performance } from "./performance.ts";
import { keyOf } from "./shorten.ts";

/** Says whether a play has got where it should. `state` is nothing once the game has ended. */
export type Arrival = (ending: string | null, state: State | undefined) => boolean;

type Attempt = { readonly performance: Performance; readonly progress: number; readonly arrived?: Rule | undefined };

/** What leaving the guide costs: a search tries a few more waits before it tries other moves. */
const [WAIT_COST, DETOUR_COST] = [1, 4];
const BYTES_PER_FACT = 8;

/**
 * A route in real time: each move takes its walk, and timers fire when they are due. It follows `guide`, a route of the
 * model in which time is free, and departs from it no more than it must. Nothing if every way has been tried.
 */
export function timedRoute(
  model: Model,
  start: Performance,
  guide: readonly Rule[],
  arrived: Arrival,
  budget: Budget,
): string[] | undefined {
  const moves = guide.filter(
    ({ action }) => action.text !== undefined || model.controls[action.control]?.kind === "running",
  );
  const byCost: Attempt[][] = [[{ performance: start, progress: 0 }]];
  const seen = new Set<string>();
  const size = 200 + model.program.facts.length * BYTES_PER_FACT;
  let held = 0;
  try {
    for (const [cost, attempts = []] of byCost.entries()) {
      for (let attempt = attempts.pop(); attempt; attempt = attempts.pop()) {
        const { performance, progress } = attempt;
        const { machine } = performance;
        budget.spend(200);
        const state = machine.ending === null ? model.stateOf(machine) : undefined;
        if (machine.frames.length > 0 && arrived(machine.ending, state)) return performance.route;
        const key =
          state &&
          `${keyOf(state)} ${model.slice.timers.map(({ left }) => machine.get(left))} ${machine.footing} ${attempt.arrived?.action.text}`;
        if (!state || !key || seen.has(key)) continue;
        seen.add(key);
        budget.states++;
        for (const [more, next] of successors(model, attempt, state, moves[progress])) {
          budget.allocate(size);
          held += size;
          byCost[cost + more] ??= [];
          byCost[cost + more]?.push(next);
        }
      }
    }
    return undefined;
  } finally {
    budget.allocate(-held);
  }
}

function* successors(
  model: Model,
  { performance, progress, arrived }: Attempt,
  state: State,
  planned: Rule | undefined,
): Generator<[cost: number, Attempt]> {
  const { machine } = performance;
  const due = Math.min(...model.slice.timers.map(({ left }) => (machine.get(left) as number | null) ?? Infinity));
  // While no timer runs, the time that a walk takes changes nothing.
  const timed = machine.waiting?.op === "idle" && due < Infinity;
  const rules = enabledRules(model, state);
  const lucks = rules.filter(({ action }) => action.timer !== undefined).map(({ luck }) => luck);
  const waits = function* (ms: number): Generator<Performance> {
    for (const luck of new Map([[], ...lucks].map((lines) => [`${lines}`, lines])).values()) {
      const next = performance.clone();
      if (next.wait(ms, luck)) yield next;
    }
  };
  for (const rule of rules.filter(({ action }) => action.timer === undefined)) {
    const { move, text } = rule.action;
    const onGuide =
      planned !== undefined &&
      (rule === planned || (text !== undefined && text === planned.action.text && sameEffect(rule, planned)));
    const cost = onGuide ? 0 : DETOUR_COST;
    const walk = move && timed && arrived?.action.text !== text ? machine.walkingTime(move) : 0;
    if (walk > 0) for (const next of waits(walk)) yield [cost, { performance: next, progress, arrived: rule }];
    else {
      const next = performance.clone();
      if (next.perform(rule)) yield [cost, { performance: next, progress: progress + (onGuide ? 1 : 0) }];
    }
  }
  if (!timed) return;
  for (const next of waits(due)) yield [WAIT_COST, { performance: next, progress, arrived }];
  // The player can also walk up to the next thing first, and wait there for the moment to use it.
  const move = planned?.action.move;
  const walk = move && !arrived ? machine.walkingTime(move) : 0;
  if (walk > 0) for (const next of waits(walk)) yield [WAIT_COST, { performance: next, progress, arrived: planned }];
}

/** The rules that are moves of the real game, looking through the step of meeting a hero. */
function enabledRules(model: Model, state: State): Rule[] {
  const here = model.actionsAt(state[CONTROL] as number).filter(({ needs }) => allows(needs, state));
  const rules = here
    .flatMap((action) => model.rulesFor(action, state))
    .filter((rule) => rule.id >= 0 && allows(rule.clauses, state));
  return rules.flatMap((rule) => {
    const next = rule.clauses.at(-1)?.value ?? -1;
    if (model.controls[next]?.kind !== "meeting") return rule;
    const met = state.slice();
    met[CONTROL] = next;
    return enabledRules(model, met).filter(({ action }) => action.text !== undefined);
  });
}

function sameEffect(a: Rule, b: Rule): boolean {
  const effect = ({ clauses, ending }: Rule): string =>
    `${ending} ${clauses.filter(({ writes }) => writes).map(({ x, value }) => `${x}=${value}`)}`;
  return effect(a) === effect(b);
}
