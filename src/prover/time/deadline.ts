import { type Point, pathLength } from "../../geometry/index.ts";
import { getOrMake } from "../collections.ts";
import { allows, type Clause, clausesOn, FAILS, keyOf, type Rule, stateAfter, writtenBy } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Accepts, Solver } from "../search/solver.ts";
import { type Moment, PACE_MS, type Walks } from "./walks.ts";

type Deps = { readonly solver: Solver; readonly walks: Walks };
type Race = {
  readonly start: State;
  readonly rules: readonly Rule[];
  /** The rules that end it well. */
  readonly escapes: ReadonlySet<Rule>;
  readonly ms: number;
};

/** Who plays, which scenes the heroes are in, and where the player stands if that is known. */
type Spot = {
  readonly state: State;
  readonly point: Point | undefined;
  /** By the values of the variables that are followed. */
  readonly soonest: Map<string, number>;
  ways?: { readonly rule: Rule; readonly clauses: Clause[]; readonly ms: number; readonly to: Spot }[];
};

/**
 * Whether a timer that ends the game is sure to fire before any rule that `accepts` takes, or that sets it anew. The
 * search follows what those rules ask, and then ever more of the ways and one-way changes that lead to it.
 */
export function missesDeadline(deps: Deps, from: Moment, rules: readonly Rule[], accepts: Accepts): boolean {
  const { model, structure } = deps.solver;
  const isFinal = (x: number): boolean =>
    [...Array(structure.sizes[x]).keys()].filter((value) => structure.linked(x, value, from.state[x] as number))
      .length === 1;
  const askedBy = (some: Iterable<Rule>): number[] =>
    [...some].flatMap(({ clauses }) => clauses.flatMap(({ x }) => (x < model.steering ? [] : x)));

  return model.slice.timers.some(({ id }, timer) => {
    const left = from.left[timer] ?? null;
    const kills = (rule: Rule): boolean => rule.ending !== undefined && rule.ending !== FAILS && !accepts(rule);
    if (left === null || !model.rules.filter(({ action }) => action.timer === id).every(kills)) return false;
    const escapes = new Set(rules.filter((rule) => accepts(rule) || rule.winds.some(([own]) => own === timer)));
    const going = rules.filter((rule) => rule.ending === undefined || escapes.has(rule));
    // The player may be ready to make the first move at once.
    const race = { start: from.state, rules: going, escapes, ms: left + PACE_MS };
    const followed = new Set(askedBy(escapes));
    // A lift is asked about on the way, and has few settings in any one scene. A door that shuts by itself has too many.
    const volatile = new Set(going.flatMap((rule) => (rule.action.timer === undefined ? [] : writtenBy(rule))));
    const gates = askedBy(going.filter(({ action }) => action.move?.intent === "go")).filter((x) => !volatile.has(x));
    for (let known = -1; known !== followed.size; ) {
      known = followed.size;
      if (!canBeRun(deps, race, [...followed])) return true;
      const writers = going.filter((rule) => writtenBy(rule).some((x) => followed.has(x)));
      for (const x of [...askedBy(writers).filter(isFinal), ...gates]) followed.add(x);
    }
    return false;
  });
}

/** Every test of a variable that is not followed counts as met, and walks are straight, so no player is quicker. */
function canBeRun({ solver: { model, budget }, walks }: Deps, race: Race, followed: readonly number[]): boolean {
  const { heroes } = model.program;
  const steering = [...Array(model.steering).keys()];
  const effects = race.rules.map((rule) => ({ rule, clauses: clausesOn(rule.clauses, steering) }));
  const spots = new Map<string, Spot>();
  const spotAt = (state: State, point: Point | undefined): Spot =>
    getOrMake(spots, `${state} ${point}`, () => ({ state, point, soonest: new Map() }));

  function waysFrom({ state, point }: Spot): NonNullable<Spot["ways"]> {
    const hero = model.heroAt(state[CONTROL] as number);
    const footing = heroes.map((_, own) => (own === hero ? point : undefined));
    budget.spend(effects.length);
    return effects.flatMap(({ rule, clauses }) => {
      if (!allows(clauses, state)) return [];
      const next = stateAfter(state, [{ clauses }]);
      const target = model.controlOf(state).kind === "idle" ? walks.targetOf(rule, state, footing) : undefined;
      const walk = point && target ? (1000 * pathLength([point, target])) / (heroes[hero]?.speed as number) : 0;
      const stays = model.heroAt(next[CONTROL] as number) === hero && model.controlAfter(rule)?.kind !== "meeting";
      const to = spotAt(next, stays ? walks.footingAfter(rule, state, next, footing)[hero] : undefined);
      return { rule, clauses: clausesOn(rule.clauses, followed), ms: target ? Math.max(PACE_MS, walk) : 0, to };
    });
  }

  const first = Int16Array.from(followed, (x) => race.start[x] as number);
  /** By about when they happen. */
  const arrivals: [spot: Spot, values: State, ms: number][][] = [
    [[spotAt(race.start.slice(0, model.steering), undefined), first, 0]],
  ];
  for (const some of arrivals) {
    for (const [spot, values, ms] of some ?? []) {
      spot.ways ??= waysFrom(spot);
      budget.spend(spot.ways.length * (2 + (followed.length >> 3)));
      for (const way of spot.ways) {
        const then = ms + way.ms;
        if (then > race.ms || !allows(way.clauses, values)) continue;
        if (race.escapes.has(way.rule)) return true;
        const next = way.clauses.length > 0 ? stateAfter(values, [way]) : values;
        const key = keyOf(next);
        if (then >= (way.to.soonest.get(key) ?? Infinity)) continue;
        way.to.soonest.set(key, then);
        const slot = Math.floor(then / PACE_MS);
        arrivals[slot] ??= [];
        arrivals[slot].push([way.to, next, then]);
      }
    }
  }
  return false;
}
