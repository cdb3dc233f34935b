import { after, type Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Achievability, Shelter } from "./achievability.ts";
import type { Box } from "./box.ts";
import { plan, type Trip, tripTo } from "./planner.ts";
import type { Aims } from "./reduced-search.ts";
import { type Effect, Stubborn } from "./stubborn.ts";

/** A set of states: every mix of the values in `facts`. `state` is a real one among them, and `route` leads to it. */
type Stage = { readonly state: State; readonly facts: readonly number[]; readonly route: readonly Rule[] };

export type Sweeping = {
  readonly aims: Aims;
  readonly achievability: Achievability;
  /** Hears of a real state at which the sweep fails, with the belief that no way was found from, if there is one. */
  onFailure(route: readonly Rule[], state: State, belief: State | undefined): boolean;
};

const MOST_STAGES = 20_000;
const MOST_SEEDS = 12;

/**
 * Shows that no dead end exists, by reasoning about whole stages of the game: all the states that differ only in what
 * can be undone. It needs no step to be walked back from, so it gets past what stops a reduced search. It can only say
 * yes: a stage may hold states that play never reaches, so false decides nothing.
 */
export function sweep({ aims, achievability, onFailure }: Sweeping, root: State): boolean {
  const { relaxation, goalRules, budget, goals } = aims;
  const { structure } = relaxation;
  const isGoal = ({ ending }: Rule): boolean => ending !== undefined && goals.has(ending);
  const stubborn = new Stubborn(relaxation, isGoal);
  const judged = new Map<string, boolean>();
  let shelter: Shelter | undefined;

  function achievable({ state, route }: Stage, box: Box, rules: ReadonlySet<Rule>, last: boolean): boolean {
    shelter ??= achievability.shelterFrom(root, state);
    return achievability.always(state, box, rules, shelter, (belief) => last && onFailure(route, state, belief));
  }

  /** The stages that follow, or nothing if no set of rules could be shown to lead on from every state. */
  function next(stage: Stage, free: Box): Stage[] | undefined {
    const { state, facts } = stage;
    const seeds = stubborn.seeds(state);
    const whole = seeds.some(isGoal) ? relaxation.box(state, { also: facts }) : undefined;
    if (whole && achievable(stage, whole, new Set(goalRules), false)) return [];

    const tried = new Set<Rule>();
    for (const seed of seeds.filter((rule) => !isGoal(rule))) {
      if (tried.has(seed) || tried.size > MOST_SEEDS * 20) continue;
      const closed = stubborn.close(state, seed, facts);
      for (const rule of closed?.rules ?? [seed]) tried.add(rule);
      const moving = [...(closed?.live ?? [])].filter(([rule]) => rule.ending === undefined);
      const stages = closed && moving.every(([, effect]) => effect) ? following(stage, free, moving) : undefined;
      if (closed && stages && achievable(stage, closed.box, closed.rules, false)) return stages;
    }

    // With every one-way step in the set, nothing has to commute: the box is the stage itself.
    const lasts = ({ clauses }: Rule): boolean =>
      clauses.some(
        (clause) =>
          clause.x !== CONTROL &&
          clause.writes &&
          free.values(clause.x).some((old) => clause.ok[old] === 1 && structure.oneWay(clause, old)),
      );
    const live = structure.rules.filter(
      (rule) =>
        rule.clauses.every((clause) => free.touches(clause)) &&
        (isGoal(rule) || (rule.ending === undefined && lasts(rule))),
    );
    const box = relaxation.box(state, { also: facts, ban: live });
    if (!achievable(stage, box, new Set(live), true)) return undefined;
    return following(
      stage,
      box,
      live.filter((rule) => !isGoal(rule)).map((rule) => [rule, undefined]),
    );
  }

  /** Each rule's image of a box, or its effect's. Images that differ only in what can be undone are joined. */
  function following(
    { state, route }: Stage,
    box: Box,
    moving: readonly (readonly [Rule, Effect | undefined])[],
  ): Stage[] | undefined {
    const stages: { state: State; facts: Set<number>; route: readonly Rule[] }[] = [];
    const unreached: [number, number][][] = [];
    for (const [rule, effect] of moving) {
      const image: [x: number, value: number][] = [];
      for (let x = 0; x < state.length; x++) {
        const clause = effect ? effect.get(x) : rule.clauses.find((own) => own.x === x);
        for (const old of box.values(x))
          if (effect || !clause || clause.ok[old] === 1) image.push([x, clause ? after(clause, old) : old]);
      }
      const holds = (other: State): boolean =>
        image.every(([x, value]) => x === CONTROL || structure.linked(x, value, other[x] as number));
      if (holds(state)) return undefined;
      let stage = stages.find((other) => holds(other.state));
      const trip = stage ? undefined : settled(tripTo(relaxation, state, rule));
      if (trip)
        stage = stages[stages.push({ state: trip.state, facts: new Set(), route: [...route, ...trip.route] }) - 1];
      if (!stage) unreached.push(image);
      for (const [x, value] of image) stage?.facts.add(structure.fact(x, value));
    }
    // A rule that no way was found to may still fire in some state of the stage, and needs a stage to lead to.
    for (const image of unreached) {
      const stage = stages.find((other) =>
        image.every(([x, value]) => x === CONTROL || structure.linked(x, value, other.state[x] as number)),
      );
      const made = state.slice();
      for (const [x, value] of image)
        if (!structure.linked(x, value, state[x] as number) && x !== CONTROL) made[x] = value;
      const into =
        stage ??
        (stages[stages.push({ state: made, facts: new Set(), route: NO_ROUTE }) - 1] as (typeof stages)[number]);
      for (const [x, value] of image) into.facts.add(structure.fact(x, value));
    }
    return stages.map((stage) => ({
      ...stage,
      route: route === NO_ROUTE ? NO_ROUTE : stage.route,
      facts: [...stage.facts],
    }));
  }

  /** A trip that ends in a menu goes on to where the player is free, if it can. */
  function settled(trip: Trip | undefined): Trip | undefined {
    const control = trip && structure.model.controls[trip.state[CONTROL] as number];
    if (!trip || !control || control.kind === "idle") return trip;
    const idle = structure.model.program.heroes.findIndex(({ id }) => id === control.hero);
    const out = plan(relaxation, trip.state, [structure.single(CONTROL, idle)]);
    return out ? { state: out.state, route: [...trip.route, ...out.route] } : trip;
  }

  const trail: { key: string; todo: Stage[] }[] = [{ key: "", todo: [settledRoot()] }];
  function settledRoot(): Stage {
    const trip = settled({ state: root, route: [] }) as Trip;
    return { ...trip, facts: [...root].map((value, x) => structure.fact(x, value)) };
  }
  for (let top = trail.at(-1); top; top = trail.at(-1)) {
    const given = top.todo.pop();
    if (!given) {
      judged.set(top.key, true);
      trail.pop();
      continue;
    }
    const free = relaxation.box(given.state, { also: given.facts, free: true });
    const stage = { ...given, facts: free.facts() };
    const key = String.fromCharCode(
      ...stage.facts.map((fact) => fact & 0xffff),
      ...stage.facts.filter((fact) => fact > 0xffff).map((fact) => fact >> 16),
    );
    // A stage that is still open when it is met again is on a cycle, which proves nothing.
    if (judged.has(key) || judged.size > MOST_STAGES) {
      if (judged.get(key)) continue;
      return false;
    }
    judged.set(key, false);
    budget.states++;
    const todo = structure.tallied.some((counts, x) => counts && free.values(x).length > 1)
      ? undefined
      : next(stage, free);
    if (!todo) {
      onFailure(stage.route, stage.state, undefined);
      return false;
    }
    trail.push({ key, todo });
  }
  return true;
}

/** Stands for the route of a stage whose state was made up, and not reached. */
export const NO_ROUTE: readonly Rule[] = Object.freeze([]);
