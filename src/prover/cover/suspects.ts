import { fewestThat, getOrMake, isNew } from "../collections.ts";
import { type Clause, type Rule, stateAfter } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { losingKey } from "../search/exploration.ts";
import { pursue } from "../search/pursuit.ts";
import type { TimedSolver } from "../time/timed-solver.ts";
import type { Why } from "./cover.ts";
import type { Invariants } from "./invariants.ts";

const MOST_BLUNDERS = 1000;

/** What became of a lost state: play cannot reach it, or a route leads to one that is lost for the same `cause`. */
export type Finding = {
  readonly cause: readonly Clause[];
  readonly route?: readonly Rule[];
  isLost(state: State): boolean;
};
export type Suspect = { readonly state: State; readonly like: State; readonly why: Why };

/** A route that ends with one move which plainly loses, and which changes the same things as a lost state's cause. */
function blunderAbout(
  { solver }: TimedSolver,
  invariants: Invariants,
  cause: readonly Clause[],
  effort: number,
): Rule[] | undefined {
  const { family } = solver.structure;
  const variables = new Set(cause.flatMap(({ x }) => (x < solver.model.steering ? [] : (family[x] as number[]))));
  const rules = invariants.writersOf([...cause.map(({ x }) => x).filter((x) => variables.has(x)), ...variables]);
  /** Whether its changes would lose at the start, or in a state like those in which it can fire. */
  const loses = (rule: Rule): boolean => {
    const clauses = rule.clauses.filter(({ x, table }) => x >= solver.model.steering && !table);
    if (solver.hopeless(stateAfter(invariants.root, [{ clauses }]))) return true;
    const box = invariants.narrow(invariants.all, rule.clauses);
    const before = box && invariants.sample(box);
    return !!before && solver.hopeless(stateAfter(before, [rule])) && !solver.hopeless(before);
  };
  for (const [key, rule] of [...new Map(rules.map((own) => [losingKey(own), own]))].slice(0, MOST_BLUNDERS)) {
    if (!loses(rule)) continue;
    // The same move can go other ways, by the hour say, and play may reach only those.
    const ways = new Set(rule.action.rules.filter((own) => own.id >= 0 && losingKey(own) === key && loses(own)));
    const route = solver.pursue(invariants.root, (own) => ways.has(own), true, effort);
    if (route && solver.hopeless(stateAfter(invariants.root, route))) return route;
  }
  return undefined;
}

/**
 * Looks into a state that a cover has no plan for. If it is lost, this narrows down by what, against one that is not,
 * and looks for a law against just that, or else for a route to it.
 */
export function investigate(
  timed: TimedSolver,
  invariants: Invariants,
  { state: suspect, like, why }: Suspect,
  effort: number,
  given: readonly Clause[] = [],
): Finding | undefined {
  const { solver } = timed;
  const { budget, hopeless, wins } = solver;
  const relaxation = solver.relaxation;
  const { structure } = relaxation;
  const isStuck = (own: State): boolean => solver.reach(own, wins, false, effort) === null;
  const isLate = (own: State): boolean =>
    budget.attempt(400 * effort, () => timed.isTooSlow(timed.atBest(own), wins, false)) === true;
  const isLost = { barred: [hopeless], lost: [hopeless, isStuck], late: [isLate] }[why].find((test) => test(suspect));
  if (!isLost) return undefined;
  const cause = [...given];
  const found = (route?: readonly Rule[]): Finding => ({
    cause,
    ...(route && { route }),
    isLost: isLost === isLate ? isLate : (own) => !solver.canWin(own),
  });
  const tried = new Set<unknown>();
  // Against a state in the same menu, it would not show that the menu is part of the cause.
  const outside = [solver.model.heroAt(like[CONTROL] as number), invariants.root[CONTROL] as number];
  const others =
    solver.model.controlOf(like).kind === "menu" ? outside.map((control) => like.with(CONTROL, control)) : [];
  for (let other = [...others, like, invariants.root].find((own) => !isLost(own)) ?? like; ; ) {
    const mixed = (more: readonly number[]): State => {
      const state = other.slice();
      for (const x of [...cause.map((clause) => clause.x), ...more]) state[x] = suspect[x] as number;
      return state;
    };
    const base = mixed([]);
    // What the suspect lacks is tried before what it has, which could make the mix lost for some other reason.
    const rank = (x: number): number => (x === CONTROL ? 0 : suspect[x] === invariants.root[x] ? 1 : 2);
    const differing = [...suspect.keys()]
      .filter((x) => suspect[x] !== base[x])
      .sort((a, b) => rank(a) - rank(b) || b - a);
    // So could half of a family, and so whole ones are tried first.
    const families = new Map<unknown, number[]>();
    for (const x of differing) getOrMake(families, structure.family[x], () => []).push(x);
    const guilty = new Set(fewestThat([...families.values()], (some) => isLost(mixed(some.flat()))).flat());
    const culprits = fewestThat(
      differing.filter((x) => guilty.has(x)),
      (some) => isLost(mixed(some)),
    );
    for (const x of culprits) cause.push(structure.single(x, suspect[x] as number));
    if (culprits.length === 0 && tried.size > 0) return undefined;
    const fresh = cause.filter(({ x }) => isNew(tried, structure.family[x]));
    const blunder = given.length === 0 ? blunderAbout(timed, invariants, fresh, effort) : undefined;
    if (blunder) return found(blunder);
    // A law over few variables is soon found, where a search for a route that does not exist is not.
    if (invariants.refute(cause, 400 * effort)) return found();
    const trip = pursue(relaxation, invariants.root, cause, { may: true, states: effort });
    if (!trip) return invariants.refute(cause, 2000 * effort) ? found() : undefined;
    other = stateAfter(invariants.root, trip.route);
    if (isLost(other)) return found(trip.route);
  }
}
