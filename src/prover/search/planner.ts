import { isNew } from "../collections.ts";
import { after, allows, type Clause, fire, hashOf, type Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { settingRoute } from "./mechanism.ts";
import type { Manner, Relaxation } from "./relaxation.ts";

export type Trip = { readonly state: State; readonly route: readonly Rule[] };
export type Effort = Pick<Manner, "may" | "ban"> & {
  /** How many states a search may weigh. */
  readonly states: number;
};

type Trail = { readonly state: State; readonly leg: readonly Rule[]; readonly before?: Trail };
/** After this many turns with no shorter relaxed route, a mechanism is set, and in the end the planner searches. */
const [FEW_STALLS, MOST_STALLS] = [5, 200];

type Open = { readonly trail: Trail; readonly rule: Rule };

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

function isMet({ structure }: Relaxation, state: State, aim: Aim, { may }: Effort): boolean {
  return typeof aim === "function"
    ? structure.model.rulesAt(state).some((rule) => (may || rule.sure) && aim(rule))
    : allows(aim, state);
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
  const { steering } = relaxation.structure.model;
  let wanted = typeof aim === "function" ? [] : aim;

  function sketch(state: State, keeping = false): Rule[] | undefined {
    const kept = keeping ? wanted.filter(({ x, ok }) => x >= steering && ok[state[x] as number] === 1) : [];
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

  let trail: Trail = { state: from, leg: [] };
  const seen = new Set<number>();
  for (let turns = 0, stalls = 0, shortest = Infinity; !isMet(relaxation, trail.state, aim, effort); turns++) {
    const rules = sketch(trail.state, true);
    if (!rules && turns === 0) return undefined;
    // A mechanism has many settings to wander through before one comes round again.
    stalls = rules && rules.length >= shortest ? stalls + 1 : 0;
    shortest = Math.min(shortest, rules?.length ?? 0);
    const circling = (turns > 2 && !isNew(seen, hashOf(trail.state))) || stalls > MOST_STALLS;
    const set = rules && (circling || stalls === FEW_STALLS) ? setMechanism(trail, rules) : undefined;
    const next = rules && turns <= effort.states && (set ?? (circling ? undefined : lookAhead(trail, rules)));
    if (!next) return search(relaxation, from, aim, effort, sketch);
    if (set) [shortest, stalls] = [Infinity, 0];
    trail = next;
  }
  return tripOf(trail);
}

function lookAhead(before: Trail, rules: readonly Rule[]): Trail {
  const state = before.state.slice();
  const leg: Rule[] = [];
  for (const planned of rules) {
    const rule = allows(planned.clauses, state) ? planned : walkLike(planned, state);
    if (!rule) break;
    fire(rule, state);
    leg.push(rule);
  }
  return { state, leg, before };
}

/** The way that an exit goes in a state, if it leads where it was planned to: with the dog, say, and not without. */
function walkLike({ action, clauses, odds }: Rule, state: State): Rule | undefined {
  const place = clauses.at(-2);
  if (action.move?.intent !== "go" || odds < 1 || !allows(action.needs, state)) return undefined;
  return action.rules.find(
    (rule) =>
      rule.id >= 0 &&
      rule.ending === undefined &&
      rule.odds === 1 &&
      rule.clauses.at(-2) === place &&
      allows(rule.clauses, state),
  );
}

function tripOf(last: Trail): Trip {
  const legs: (readonly Rule[])[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) legs.push(trail.leg);
  return { state: last.state, route: legs.reverse().flat() };
}

/** Best first, by the length of the relaxed route. A change to what no such route has mentioned is tried last. */
function search(
  relaxation: Relaxation,
  from: State,
  aim: Aim,
  effort: Effort,
  sketch: (state: State) => Rule[] | undefined,
): Trip | undefined {
  const { structure, budget } = relaxation;
  const { model, family } = structure;
  const { may, ban, states } = effort;
  const relevant = new Set<unknown>();
  const seen = new Set<number>();
  const most = Math.min(states, 2 ** 26 / from.length);
  /** A move that the relaxed route does not have waits under its parent's length, and is weighed only in its turn. */
  const queues: Open[][][] = [[], [], []];
  let found: Trail | undefined;
  function offer(queue: number, length: number, open: Open): void {
    const byLength = queues[queue] as Open[][];
    byLength[length] ??= [];
    byLength[length].push(open);
  }
  function weigh(trail: Trail, ahead: boolean): void {
    if (found || !isNew(seen, hashOf(trail.state))) return;
    budget.spend(5 + (from.length >> 4));
    if (isMet(relaxation, trail.state, aim, effort)) found = trail;
    const rules = found ? undefined : sketch(trail.state);
    if (!rules) return;
    for (const { clauses } of rules) for (const { x } of clauses) relevant.add(family[x]);
    const actions = new Set(rules.map(({ action }) => action));
    for (const rule of model.rulesAt(trail.state)) {
      if (rule.ending !== undefined || (!rule.sure && !may) || ban?.(rule)) continue;
      const changed = rule.clauses.filter(
        (clause) => after(clause, trail.state[clause.x] as number) !== trail.state[clause.x],
      );
      const bears = changed.some(({ x }) =>
        x === CONTROL ? changed.length === 1 : x < model.steering || relevant.has(family[x]),
      );
      offer(actions.has(rule.action) ? 0 : bears ? 1 : 2, rules.length, { trail, rule });
    }
    if (ahead) weigh(lookAhead(trail, rules), false);
  }
  weigh({ state: from, leg: [] }, true);
  // Some turns go to other moves and longer routes, so that a misleading estimate does not hold the search for ever.
  for (let turn = 0; !found && seen.size < most; turn++) {
    const order = turn % 2 === 0 ? [0, 1, 2] : [1, 0, 2];
    const lists = order
      .map((queue) => (queues[queue] as Open[][]).filter(({ length }) => length > 0))
      .find(({ length }) => length > 0);
    const open = lists?.[turn % 4 < 2 ? 0 : (turn >> 2) % lists.length]?.shift();
    if (!open) break;
    weigh(lookAhead(open.trail, [open.rule]), true);
  }
  return found && tripOf(found);
}
