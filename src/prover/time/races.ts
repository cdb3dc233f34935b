import { allows, fire, type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { sceneOf } from "../routes/wording.ts";
import { FIRST_EFFORT } from "../search/solver.ts";
import type { TimedSolver } from "./timed-solver.ts";
import { type Beat, type Moment, rulesOf } from "./walks.ts";

/** Moves that must be made before a timer fires. */
export type Race = {
  readonly timer: string;
  /** The move that starts it, and the place of its script. A race against a timer's next round has no move. */
  readonly move?: string;
  readonly where: string;
  /** How much longer the player could have taken, on the route that the prover found. */
  readonly spareMs: number;
  /** "0.4 s to spare, from the far lever" */
  readonly text: string;
};

/**
 * The last rule to set a timer, if any has. For one that comes round by itself, `idle` is the time since then that went on moves which the
 * round has no bearing on: after those the player could have waited for the next.
 */
type Start = {
  readonly rule?: Rule | undefined;
  readonly state: State;
  readonly at: number;
  idle: number;
  bound: boolean;
};

const MOST_STARTS = 12;
/** A timer that is still running after this many moves is no race. */
const LONGEST_RACE = 200;

/** How tight the races of a walkthrough are, and those from every other script that starts a timer. */
export function racesOf(timed: TimedSolver, root: Moment, walkthrough: readonly Beat[]): Race[] {
  const { solver, walks } = timed;
  const { model } = solver;
  const races = new Map<string, Race>();

  const recurs = model.slice.timers.map(({ id }, timer) =>
    model.rules.some(
      ({ action, winds }) => action.timer === id && winds.some(([own, ms]) => own === timer && ms !== null),
    ),
  );
  const firingOf = (state: State, timer: string): Rule | undefined =>
    model.rulesAt(state).find(({ action }) => action.timer === timer);
  const wayOf = ({ action, luck }: Rule, state: State): Rule | undefined =>
    action.rules.find((rule) => allows(rule.clauses, state) && `${rule.luck}` === `${luck}`);

  /** Whether a move does the same to heroes, items and variables if a timer fires first. */
  function ignores(state: State, timer: string, rule: Rule): boolean {
    const firing = firingOf(state, timer);
    const later = stateAfter(state, firing ? [firing] : []);
    const way = wayOf(rule, later);
    if (!way || firing?.ending !== undefined || way.ending !== rule.ending) return false;
    const [planned, other] = [stateAfter(state, [rule]), stateAfter(later, [way])];
    const isOwn = (x: number): boolean => x >= model.steering && later[x] !== state[x];
    return model.byIndex.every(({ x, fact }) => planned[x] === other[x] || isOwn(x) || fact.group === "marks");
  }

  /** Whether some moves still win if a timer fires first. */
  function survives(state: State, timer: string, moves: readonly Rule[]): boolean {
    const firing = firingOf(state, timer);
    if (!firing || firing.ending !== undefined) return !firing || solver.wins(firing);
    const at = stateAfter(state, [firing]);
    solver.budget.spend(moves.length);
    for (const move of moves) {
      const [{ action, ending }, way] = [move, wayOf(move, at)];
      if (action.timer !== undefined && !way) continue;
      if (!way || !allows(action.needs, at) || way.ending !== ending) return way !== undefined && solver.wins(way);
      fire(way, at);
    }
    return true;
  }

  function note(beats: readonly Beat[]): void {
    const starts = root.left.map((_, timer): Start => ({ state: root.state, at: 0, idle: 0, bound: !recurs[timer] }));
    let now = root;
    for (const [at, beat] of beats.entries()) {
      const { rule, ms } = beat;
      for (const [timer, { id }] of rule?.action.move ? model.slice.timers.entries() : []) {
        const [left, start] = [now.left[timer] ?? null, starts[timer] as Start];
        if (!start.bound && rule && ignores(now.state, id, rule)) {
          start.idle += ms;
          continue;
        }
        start.bound = true;
        if (left === null || at - start.at > LONGEST_RACE || survives(now.state, id, rulesOf(beats.slice(at))))
          continue;
        const { move, text } = start.rule?.action ?? {};
        const where = (move && start.rule?.where) ?? `timers.${id}`;
        const thing = model.program.scenes.get(sceneOf(model, start.state))?.targets.get(move?.payload.target ?? "");
        const from = thing ? `the ${thing.name}` : move ? `"${text}"` : start.rule ? "when it last fired" : "the start";
        const spareMs = left - ms + start.idle;
        if (spareMs >= (races.get(`${id} ${where}`)?.spareMs ?? Infinity)) continue;
        const words = `${(spareMs / 1000).toFixed(spareMs < 100 ? 2 : 1)} s to spare, from ${from}`;
        races.set(`${id} ${where}`, { timer: id, ...(move && { move: text as string }), where, spareMs, text: words });
      }
      for (const [timer] of rule?.winds ?? []) {
        const bound = rule?.action.timer !== model.slice.timers[timer]?.id;
        starts[timer] = { rule, state: now.state, at, idle: 0, bound };
      }
      now = walks.after(now, beat);
    }
  }

  note(walkthrough);
  const starts = (rule: Rule): boolean => rule.action.move !== undefined && rule.winds.some(([, ms]) => ms !== null);
  const taken = new Set(
    rulesOf(walkthrough)
      .filter(starts)
      .map(({ where }) => where),
  );
  for (const where of [...new Set(model.rules.filter(starts).map((rule) => rule.where))].slice(0, MOST_STARTS)) {
    const there = taken.has(where)
      ? null
      : timed.reach(root, (rule) => starts(rule) && rule.where === where, false, FIRST_EFFORT);
    const moment = there?.reduce((now, beat) => walks.after(now, beat), root);
    const onward = moment && timed.reach(moment, solver.wins, false, FIRST_EFFORT);
    if (there && onward) note([...there, ...onward]);
  }
  return [...races.values()].sort((a, b) => a.spareMs - b.spareMs);
}
