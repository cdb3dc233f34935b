import type { Budget } from "./budget.ts";
import type { Model, Standing } from "./model/model.ts";
import { allows, type Clause, fire, type Rule, same, stateAfter, wanting } from "./model/rules.ts";
import { CONTROL, type State } from "./model/variables.ts";
import { withoutLoops } from "./routes/shorten.ts";
import { pursue } from "./search/pursuit.ts";
import { FIRST_EFFORT, Solver } from "./search/solver.ts";
import { TimedSolver } from "./time/timed-solver.ts";
import { type Beat, rulesOf } from "./time/walks.ts";

/** How far along its route a player may have gone since the last hint. */
const FARTHEST = 200;
/** A game with timers whose every state can be searched in this much work gets the shortest way. */
const SMALL_SEARCH = 200_000;
const CAREFUL_SEARCH = 10_000_000;

/** Finds the way to a goal for hints, and keeps to it for as long as the player does. */
export class Guide {
  readonly model: Model;
  #kept: { readonly state: State; readonly route: readonly Rule[] } | undefined;
  #small = true;
  #careful = true;

  constructor(model: Model) {
    this.model = model;
  }

  /** Null if the game is lost. */
  wayFrom(standing: Standing, state: State, budget: Budget): Beat[] | null {
    const solver = new Solver(this.model, this.model.program.goals, budget);
    const timed = new TimedSolver(solver);
    const real = timed.walks.momentOf(standing, state);
    if (
      real.footing.some(Boolean) &&
      real.free < Infinity &&
      timed.reach(real, solver.wins, false, FIRST_EFFORT) === null
    )
      return null;
    // The walk to a move is the player's to make, so a hint does not count it as a wait.
    const now = { ...real, footing: real.footing.map(() => undefined), free: Infinity };
    const shortest =
      timed.timed && this.#small
        ? budget.attempt(SMALL_SEARCH, () => timed.search(now, solver.wins, false))
        : undefined;
    this.#small = shortest !== undefined;
    if (shortest === null || (shortest && rulesOf(shortest).every(({ odds }) => odds === 1))) return shortest;

    const volatile = timed.schedulerAt(now)?.volatile;
    const timeOf = (route: readonly Rule[] | undefined): Beat[] | undefined => {
      const beats = route && timed.time(now, route, () => route.at(-1)?.ending === undefined);
      if (beats) this.#kept = { state, route: rulesOf(beats) };
      return beats;
    };
    const kept = timeOf(this.#rest(state, volatile));
    if (kept) return kept;
    const careful = this.#careful
      ? timeOf(budget.attempt(CAREFUL_SEARCH, () => carefulRoute(solver, state)))
      : undefined;
    if (careful) return careful;
    this.#careful = false;
    // A hint that leads back to where it was given would be given for ever.
    const beats = shortest ?? timed.reach(now, solver.wins, false, Infinity, (route) => withoutLoops(state, route));
    if (!beats) return null;
    this.#kept = { state, route: rulesOf(beats) };
    return timeOf(preparation(solver, state, rulesOf(beats))) ?? beats;
  }

  /** What is left of the kept route, if a state lies on it but for what timers change. */
  #rest(state: State, volatile: Uint8Array | undefined): readonly Rule[] | undefined {
    const { route = [], state: start = state } = this.#kept ?? {};
    const at = start.slice();
    let rest: readonly Rule[] | undefined;
    for (const [index, rule] of route.slice(0, FARTHEST).entries()) {
      if (same(at, state)) return route.slice(index);
      if (volatile && at.every((value, x) => value === state[x] || volatile[x] === 1)) rest ??= route.slice(index);
      fire(rule, at);
    }
    return rest;
  }
}

/** In a game where a draw can kill: a route that wins even if such draws always fall the worst way, as in a fight. */
function carefulRoute(solver: Solver, from: State): Rule[] | undefined {
  const { model, goals } = solver;
  const kills = ({ odds, ending }: Rule): boolean => odds < 1 && ending !== undefined && !goals.has(ending);
  const worst = new Map(model.rules.filter(kills).map(({ action, luck }) => [action, `${luck}`]));
  if (!model.complete || worst.size === 0) return undefined;
  const isLucky = ({ action, luck, odds }: Rule): boolean =>
    odds < 1 && worst.has(action) && worst.get(action) !== `${luck}`;
  const route = solver.pursue(from, solver.wins, false, 4 * FIRST_EFFORT, isLucky);
  return route && withoutLoops(from, route);
}

/**
 * Where a route counts on a lucky draw, the way to something lasting that would make another draw do as well: one more
 * reply to learn before a duel. Nothing once there is no such thing left to get.
 */
function preparation(solver: Solver, from: State, route: readonly Rule[]): readonly Rule[] | undefined {
  if (!solver.model.complete) return undefined;
  const { model, relaxation, structure } = solver;
  const effectOf = ({ clauses, ending }: Rule): string =>
    `${ending ?? ""}${clauses.flatMap(({ x, writes, value }) => (writes && x !== CONTROL ? `${x}=${value}` : []))}`;
  const lasts = (clause: Clause): boolean => {
    const others = [...Array(structure.sizes[clause.x]).keys()].filter((value) => clause.ok[value] !== 1);
    return !structure.leads(clause, wanting(clause.x, others));
  };
  const missing = new Set<Clause>();
  const state = from.slice();
  for (const [index, rule] of route.entries()) {
    const next = route[index + 1];
    const effect = next && rule.odds < 1 && model.controlOf(next).kind === "menu" ? effectOf(next) : "";
    for (const draw of effect === "" ? [] : rule.action.rules.filter(({ clauses }) => allows(clauses, state))) {
      const drawn = stateAfter(state, [draw]);
      const answers = model
        .actionsAt(drawn[CONTROL] as number)
        .flatMap(({ rules }) => rules.filter((own) => own.sure && effectOf(own) === effect));
      const lacks = (answer: Rule): Clause[] => answer.clauses.filter((clause) => !allows([clause], drawn));
      if (answers.some((answer) => lacks(answer).length === 0)) continue;
      for (const answer of answers)
        if (lacks(answer).every(lasts)) for (const clause of lacks(answer)) missing.add(clause);
    }
    fire(rule, state);
  }
  relaxation.run(from);
  const timeOf = (clause: Clause): number => relaxation.timeOf(clause.x, relaxation.nearest(clause));
  const wanted = [...missing].filter((clause) => relaxation.nearest(clause) >= 0 && !allows([clause], from));
  for (const clause of wanted.sort((a, b) => timeOf(a) - timeOf(b))) {
    const trip = pursue(relaxation, from, [clause], { states: FIRST_EFFORT });
    if (trip && solver.reach(trip.state, solver.wins, false, FIRST_EFFORT)) return withoutLoops(from, trip.route);
  }
  return undefined;
}
