import { allows, type Clause, fire, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { UNKNOWN } from "./box.ts";
import type { Manner, Relaxation } from "./relaxation.ts";

export type Trip = { readonly state: State; readonly route: Rule[]; readonly done?: true };

export type Way = Manner & {
  /**
   * Plays a rule's move on a state that stands for many. `done` means that all of them have got what was wanted,
   * and `unsafe` that the move cannot be played in all of them.
   */
  readonly play?: (rule: Rule, state: State) => "played" | "done" | "unsafe";
};

export const FREELY: Way = { free: true };
const MAX_DEPTH = 200;

/**
 * Finds a route to a state that meets some clauses, by chaining backwards over the relaxation. It may fail where a
 * route exists, but what it returns it has played.
 */
export function plan(
  relaxation: Relaxation,
  from: State,
  wanted: readonly Clause[],
  way: Way = FREELY,
): Trip | undefined {
  const { structure, by, previous } = relaxation;
  const state = from.slice();
  const route: Rule[] = [];
  let fuel = 24 + (state.length >> 1);
  let done = false;

  function unmet(clauses: readonly Clause[], soft: ReadonlySet<number> | undefined): Clause | undefined {
    for (const clause of clauses) {
      const value = state[clause.x] as number;
      if (value === UNKNOWN ? !soft?.has(clause.x) && !way.box?.inside(clause) : clause.ok[value] !== 1) return clause;
    }
    return undefined;
  }

  function achieve(clauses: readonly Clause[], soft: ReadonlySet<number> | undefined, depth: number): boolean {
    for (let clause = unmet(clauses, soft); clause && !done; clause = unmet(clauses, soft)) {
      if (--fuel < 0 || depth > MAX_DEPTH || state[clause.x] === UNKNOWN) return false;
      const chain: Rule[] = [];
      for (let value = relaxation.run(state, way, clause); value !== state[clause.x]; ) {
        if (value < 0) return false;
        const fact = structure.fact(clause.x, value);
        chain.push(structure.rules[by[fact] as number] as Rule);
        value = previous[fact] as number;
      }
      if (!follow(chain.reverse(), clause.x, depth)) return false;
    }
    return true;
  }

  /** A chain that breaks after its first rule has still made progress, and is thought out again from there. */
  function follow(chain: readonly Rule[], x: number, depth: number): boolean {
    for (const [index, planned] of chain.entries()) {
      const rule = structure.alike(planned, x, state, way.free) ?? planned;
      const soft = structure.soft[rule.id];
      if (unmet(rule.clauses, soft) && (chain.indexOf(planned) < index || !achieve(rule.clauses, soft, depth + 1)))
        return index > 0;
      if (done) return true;
      const result = way.play?.(rule, state);
      if (result === "unsafe") {
        fuel = 0;
        return false;
      }
      if (result === undefined) fire(rule, state);
      route.push(rule);
      done = result === "done";
    }
    return true;
  }

  if (!achieve(wanted, undefined, 0)) return undefined;
  return done ? { state, route, done } : { state, route };
}

/** Plans to a rule, and fires it. */
export function tripTo(relaxation: Relaxation, from: State, rule: Rule, way: Way = FREELY): Trip | undefined {
  const trip = allows(rule.clauses, from)
    ? { state: from.slice(), route: [] }
    : plan(relaxation, from, rule.clauses, way);
  if (!trip) return undefined;
  fire(rule, trip.state);
  return { state: trip.state, route: [...trip.route, rule] };
}
