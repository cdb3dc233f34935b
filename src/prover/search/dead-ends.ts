import { allows, fire, type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { Achievability } from "./achievability.ts";
import { UNKNOWN } from "./box.ts";
import type { Exploration } from "./exploration.ts";
import { unfolded } from "./folding.ts";
import { pursue } from "./pursuit.ts";
import { type Aims, ReducedSearch, type Scrutiny } from "./reduced-search.ts";
import type { Solver } from "./solver.ts";
import { NO_ROUTE, sweep } from "./sweep.ts";

export const MOST_DEAD_ENDS = 20;
const MOST_REPORTS = 3 * MOST_DEAD_ENDS;
const MOST_PROBES = 100;
/** Once a dead end is known, or a scout's result is in doubt, this many full expansions are all that it is worth. */
const SPARE_EXPANSIONS = 5000;

/** What tells one dead end from another: the script that loses, or for a move that has none, the move. */
export function losingKey({ where, action: { text, timer, move } }: Rule): string {
  if (where === undefined) return `${text ?? timer}`;
  return move === undefined || move.intent === "choose" ? `${where} ${text}` : where;
}

/** The shortest route to each distinct losing move of a finished plain search. */
export function losingMoves(search: Exploration): Rule[][] {
  const alive = search.graph.reaching(search.winners);
  const found = new Map<string, Rule[]>();
  if (!alive.includes(0)) return [];
  for (let id = 0; id < alive.length && found.size < MOST_DEAD_ENDS; id++) {
    if (alive[id] === 0) continue;
    const state = search.stateAt(id);
    for (const rule of search.actionsIn(state).flatMap(({ rules }) => rules)) {
      if (rule.id < 0 || rule.ending !== undefined || !allows(rule.clauses, state)) continue;
      const next = state.slice();
      fire(rule, next);
      const key = alive[search.graph.add(next)] === 0 ? losingKey(rule) : undefined;
      if (key !== undefined && !found.has(key)) found.set(key, [...search.routeTo(id), rule]);
    }
  }
  return [...found.values()].slice(0, MOST_DEAD_ENDS);
}

type Listeners = {
  onLost(route: Rule[]): void;
  onSearch(search: Exploration): void;
  /** How many full expansions come before a sweep is tried. */
  readonly patience: number;
};

/**
 * Looks for lost states with a reduced search, and reports a route to each. When it returns with none, there is
 * none. A first pass, the scout, also takes the steps that it is in doubt about, and tries out what it doubted.
 */
export function findLostStates(solver: Solver, root: State, { onLost, onSearch, patience }: Listeners): void {
  let lost = 0;
  const report = (route: Rule[]): void => {
    lost++;
    onLost(route);
  };
  const aims = solver.aims as Aims;
  const achievability = new Achievability(
    aims.relaxation,
    root,
    ({ ending }) => ending !== undefined && aims.goals.has(ending),
  );
  const probed = new Map<string, boolean>();
  let doubts = 0;

  /** Walks into a belief that no way was found from, to see whether it is really lost. */
  function probe(routeHere: () => Rule[], state: State, suspect: State): boolean {
    const { structure } = aims.relaxation;
    const odd = structure.exactly(suspect.map((value, x) => (value === state[x] ? UNKNOWN : value)));
    const heroes = odd.filter(({ x }) => x < solver.model.steering);
    for (const clauses of [heroes, odd].filter(({ length }) => length > 0)) {
      const key = clauses.map(({ x, from }) => structure.fact(x, from[0] as number)).join();
      if (!probed.has(key) && probed.size < MOST_PROBES) {
        const trip = pursue(aims.relaxation, state, [{ clauses }]);
        probed.set(key, trip !== undefined && !solver.win(trip.state));
        if (trip && probed.get(key)) report([...routeHere(), ...unfolded(trip.route)]);
      }
      if (probed.get(key)) return true;
    }
    return false;
  }

  let swept: boolean | undefined;
  /** Whether a sweep shows that there is no dead end. It is tried once, when the search starts to get expensive. */
  function provedBySweep(): boolean {
    const onFailure = (route: readonly Rule[], state: State, belief: State | undefined): boolean => {
      if (route === NO_ROUTE) return false;
      if (belief) return probe(() => unfolded(route), state, belief);
      if (lost === 0 && solver.hopeless(state)) report(unfolded(route));
      return false;
    };
    swept ??= lost === 0 && sweep({ aims, achievability, onFailure }, root);
    return swept;
  }

  for (const scouting of [true, false]) {
    if (!scouting && provedBySweep()) return;
    const scrutiny: Scrutiny = {
      achievability,
      onSuspect(id, state, belief) {
        const found = probe(() => search.routeTo(id), state, belief);
        // The verdict is settled. The search goes on only to meet other dead ends.
        if (lost > 0) scrutiny.achievability = undefined;
        return found;
      },
      onDoubt() {
        if (scouting && ++doubts >= MOST_PROBES) scrutiny.achievability = undefined;
        return scouting;
      },
    };
    const search: ReducedSearch = new ReducedSearch(aims, root, scrutiny);
    onSearch(search);
    let spare = SPARE_EXPANSIONS;
    for (let noted = 0; !search.finished && spare > 0; ) {
      const { full } = search;
      search.step();
      if (search.full > patience && provedBySweep()) break;
      if (lost > 0 || (scouting && doubts > 0)) spare -= search.full - full;
      for (; noted < search.hopeless.length && lost < MOST_REPORTS; noted++)
        report(search.routeTo(search.hopeless[noted] as number));
      if (lost >= MOST_REPORTS) break;
    }
    if (search.finished && !swept) {
      const alive = search.graph.reaching(search.winners);
      const known = new Set(search.hopeless);
      for (let id = 1; id < alive.length && lost < MOST_REPORTS; id++) {
        if (alive[id] === 0 && alive[search.graph.parentOf(id)] === 1 && !known.has(id)) report(search.routeTo(id));
      }
    }
    search.graph.release();
    if (swept || lost > 0 || doubts === 0 || !scouting) return;
  }
}

/** Cuts a route into a lost state at the very move that loses. Its start must be winnable. */
export function cutAtLoss(solver: Solver, root: State, route: readonly Rule[]): Rule[] {
  const at = (length: number): State => stateAfter(root, route.slice(0, length));
  const first = (from: number, to: number, isLost: (length: number) => boolean): number => {
    let [low, high] = [from, to];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (isLost(middle)) high = middle;
      else low = middle;
    }
    return high;
  };
  const lostAt = (length: number): boolean => length > 0 && !solver.win(at(length));
  let high = solver.hopeless(at(route.length))
    ? first(0, route.length, (length) => solver.hopeless(at(length)))
    : route.length;
  let low = high - 1;
  for (let stride = 2; lostAt(low); stride *= 2) [high, low] = [low, Math.max(0, low - stride)];
  return route.slice(0, first(low, high, lostAt));
}
