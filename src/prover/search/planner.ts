import { isNew } from "../collections.ts";
import { allows, type Clause, hashOf, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { bestFirst } from "./best-first.ts";
import { legByDiagram } from "./leg-by-diagram.ts";
import { settingRoute } from "./mechanism.ts";
import type { Manner, Relaxation } from "./relaxation.ts";
import { lookAhead, type Trail, type Trip, tripOf } from "./trail.ts";

export type Effort = Pick<Manner, "may" | "ban"> & {
  /** How many states a search may weigh. */
  readonly states: number;
};

/** After this many turns with no shorter relaxed route, a mechanism is set, and in the end the planner searches. */
const [FEW_STALLS, MOST_STALLS] = [5, 200];
/** A search that may weigh fewer states than this is not worth a diagram. */
export const FIRST_SEARCH = 125;

/** Where some clauses hold, or where any rule that a test accepts can fire. */
export type Aim = readonly Clause[] | ((rule: Rule) => boolean);

/** Runs the relaxation as far as an aim, and gives the clauses by which it got there. */
export function approach(
  relaxation: Relaxation,
  state: State,
  aim: Aim,
  { may, ban }: Manner,
): readonly Clause[] | undefined {
  if (typeof aim !== "function") return relaxation.run(state, { may, ban, wanted: aim }) ? aim : undefined;
  relaxation.run(state, { may, ban, until: aim });
  return relaxation.found?.clauses;
}

/** A route to an aim. It plays the relaxed route as far as it goes, and searches where that goes round in circles. */
export function plan(
  relaxation: Relaxation,
  from: State,
  aim: Aim,
  effort: Effort,
  busy: readonly unknown[] = [],
): Trip | undefined {
  const { may, ban } = effort;
  const { model } = relaxation.structure;
  let wanted = typeof aim === "function" ? [] : aim;
  const arrives = (state: State): boolean =>
    typeof aim === "function"
      ? model.rulesAt(state).some((rule) => (may || rule.sure) && aim(rule))
      : allows(aim, state);

  function sketch(state: State, keeping = false): Rule[] | undefined {
    const kept = keeping ? wanted.filter(({ x, ok }) => x >= model.steering && ok[state[x] as number] === 1) : [];
    const spoils = (rule: Rule): boolean =>
      ban?.(rule) ||
      rule.clauses.some(({ x, value }) => value >= 0 && kept.some((own) => own.x === x && own.ok[value] !== 1));
    let clauses = approach(relaxation, state, aim, effort);
    let rules = clauses && relaxation.supporters(clauses);
    wanted = clauses ?? wanted;
    // What has been gained is given up only if there is no other way.
    clauses = rules?.some(spoils) ? approach(relaxation, state, aim, { may, ban: spoils }) : undefined;
    if (clauses) rules = relaxation.supporters(clauses);
    return rules;
  }

  const worked = new Set<unknown>();
  /** Sets the first mechanism that a relaxed route finds wrongly set, and then takes the step that needed it. */
  function setMechanism(before: Trail, rules: readonly Rule[]): Trail | undefined {
    const { family } = relaxation.structure;
    for (const need of [...rules, { clauses: wanted }]) {
      const sets = (own: unknown): boolean =>
        "action" in need && need.clauses.some(({ x, writes }) => writes && family[x] === own);
      const unmet = need.clauses
        .filter((clause) => !allows([clause], before.state))
        .map(({ x }) => family[x] as number[]);
      const own = unmet.find((variables) => variables.length > 1 && !sets(variables) && !busy.includes(variables));
      if (!own || !isNew(worked, "action" in need ? need : own)) continue;
      relaxation.run(before.state, { may, ban });
      const steps = settingRoute(relaxation, before.state, own, need.clauses, 40 * effort.states);
      let at: Trail | undefined = steps && before;
      for (const step of [...(steps ?? []), need]) {
        const trip: Trip | undefined =
          at && plan(relaxation, at.state, step.clauses, { ...effort, states: effort.states / 5 }, [...busy, own]);
        at =
          at && trip && lookAhead({ state: trip.state, leg: trip.route, before: at }, "action" in step ? [step] : []);
      }
      if (at) return at;
    }
    return undefined;
  }

  /** Meets the aim's clauses one at a time, and keeps those that are met: the first item is fetched, then the second. */
  function oneByOne(): Trip | undefined {
    const all = sketch(from) && wanted;
    const unmet = all?.filter((clause) => clause.x >= model.steering && !allows([clause], from)) ?? [];
    if (!all || unmet.length < 2 || busy.length > 0) return undefined;
    let at: Trail | undefined = { state: from, leg: [] };
    for (const clauses of [...unmet.map((_, index) => unmet.slice(0, index + 1)), all]) {
      const trip: Trip | undefined =
        at && plan(relaxation, at.state, clauses, { ...effort, states: effort.states / 5 }, [all]);
      at = at && trip && { state: trip.state, leg: trip.route, before: at };
    }
    return at && tripOf(at);
  }

  /** By single states and by a diagram in turns, ever harder. Once a diagram has shown no way, there is little hope. */
  function search(): Trip | undefined {
    let barred = false;
    for (let states = Math.min(effort.states, FIRST_SEARCH); states <= effort.states / (barred ? 16 : 1); states *= 4) {
      const found = bestFirst(relaxation, from, { may, ban, states, sketch, arrives });
      if (found) return tripOf(found);
      if (states < FIRST_SEARCH || barred) continue;
      const trip = legByDiagram(relaxation, from, aim, { may, ban, states }, sketch(from) ?? []);
      if (trip) return trip;
      barred = trip === null;
    }
    return undefined;
  }

  let trail: Trail = { state: from, leg: [] };
  const seen = new Set<number>();
  for (let turns = 0, stalls = 0, shortest = Infinity; !arrives(trail.state); turns++) {
    const rules = sketch(trail.state, true);
    if (!rules && turns === 0) return undefined;
    // A mechanism has many settings to wander through before one comes round again.
    stalls = rules && rules.length >= shortest ? stalls + 1 : 0;
    shortest = Math.min(shortest, rules?.length ?? 0);
    const circling = (turns > 2 && !isNew(seen, hashOf(trail.state))) || stalls > MOST_STALLS;
    const set = rules && (circling || stalls === FEW_STALLS) ? setMechanism(trail, rules) : undefined;
    const next = rules && turns <= effort.states && (set ?? (circling ? undefined : lookAhead(trail, rules, arrives)));
    if (!next) return oneByOne() ?? search();
    if (set) [shortest, stalls] = [Infinity, 0];
    trail = next;
  }
  return tripOf(trail);
}
