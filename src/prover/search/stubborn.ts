import { after, type Clause, type Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Box } from "./box.ts";
import { depart } from "./departures.ts";
import { plan, type Trip, tripTo } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";

/** A few long steps that can stand in for every move from a state, provided that `rules` stay achievable in `box`. */
export type Reduction = { readonly steps: readonly Trip[]; readonly rules: ReadonlySet<Rule>; readonly box: Box };

/** What a rule does to the world, leaving out where the heroes stand and which menu is open. */
export type Effect = ReadonlyMap<number, Clause>;

/** `live` has the rules that can fire in the box, each with its effect. One with none is a departure. */
type Closed = { readonly rules: Set<Rule>; readonly box: Box; readonly live: Map<Rule, Effect | undefined> };

const NOTHING: readonly Clause[] = [];
const MOST_EFFECTS = 24;
/** Puts a step that takes a hero away for good after all others. */
const LAST = 1e9;

/** Whether a write leaves a value that another clause does not accept. */
const spoils = (write: Clause, old: number, other: Clause): boolean => other.ok[after(write, old)] !== 1;
/** A clause that sets one value whatever was there does not commute with another write of its variable. */
const setsOutright = ({ table, writes }: Clause): boolean => writes && !table;

/** Finds sets of rules whose effects can be brought forward past everything else. docs/proofs.md has the argument. */
export class Stubborn {
  readonly #relaxation: Relaxation;
  readonly #isGoal: (rule: Rule) => boolean;
  readonly #committing: readonly Rule[];

  constructor(relaxation: Relaxation, isGoal: (rule: Rule) => boolean) {
    const { structure } = relaxation;
    this.#relaxation = relaxation;
    this.#isGoal = isGoal;
    const lasting = (clause: Clause): boolean =>
      clause.x !== CONTROL && clause.from.some((old) => structure.oneWay(clause, old));
    this.#committing = structure.rules.filter((rule) => isGoal(rule) || rule.clauses.some(lasting));
  }

  /** The goals and one-way steps that moves which can be undone seem to lead to, the nearest first. */
  seeds(state: State): Rule[] {
    const relaxation = this.#relaxation;
    const { structure } = relaxation;
    relaxation.run(state, { free: true });
    const found: [number, Rule][] = [];
    for (const rule of this.#committing) {
      const distance = relaxation.distance(rule.clauses);
      if (distance === Infinity) continue;
      const lasting = (clause: Clause): boolean =>
        clause.x !== CONTROL && structure.oneWay(clause, relaxation.nearest(clause));
      const changes = rule.clauses.filter(lasting);
      const leaves = changes.some(({ x }) => x < structure.model.steering);
      if (this.#isGoal(rule) || changes.length > 0) found.push([leaves ? LAST + distance : distance, rule]);
    }
    return found.sort((a, b) => a[0] - b[0]).map(([, rule]) => rule);
  }

  reduce(state: State, seed: Rule): Reduction | undefined {
    const closed = this.close(state, seed);
    if (!closed) return undefined;
    const steps = this.#steps(state, closed);
    return steps && { steps, rules: closed.rules, box: closed.box };
  }

  /** Grows the set until every rule outside it commutes with every effect inside it. */
  close(state: State, seed: Rule, also?: readonly number[]): Closed | undefined {
    const { structure } = this.#relaxation;
    const rules = new Set([seed]);
    for (;;) {
      const size = rules.size;
      const box = this.#relaxation.box(state, { ban: rules, also });
      const live = [...rules].filter(({ clauses }) => clauses.every((clause) => box.touches(clause)));
      if (live.length > 40 * MOST_EFFECTS) return undefined;
      const others = (x: number, keep: (clause: Clause) => boolean): Rule[] =>
        (structure.clausesOn[x] as Clause[])
          .filter(keep)
          .flatMap(({ id }) =>
            (structure.rulesWith[id] as Rule[]).filter(
              (rule) => box.fires(rule) && !rules.has(rule) && this.#counts(rule),
            ),
          );
      for (const rule of live.filter(({ ending }) => ending === undefined)) {
        for (const own of rule.clauses.filter(
          (clause) => clause.x >= structure.model.steering || this.#takesAway(clause, box),
        )) {
          // A rival takes away for good what the rule needs, or brings about the same change by another way.
          const usable = box.values(own.x).filter((value) => own.ok[value] === 1);
          const rivals = (clause: Clause): boolean =>
            box
              .values(own.x)
              .some(
                (old) =>
                  clause.ok[old] === 1 &&
                  structure.oneWay(clause, old) &&
                  usable.some((value) => structure.linked(own.x, old, value)) &&
                  (spoils(clause, old, own) || setsOutright(own)),
              );
          for (const rival of others(own.x, rivals)) rules.add(rival);
        }
      }
      if (rules.size > size) continue;
      const effects = new Map(
        live.map((rule) => [rule, rule.ending === undefined ? this.#effectOf(rule, box) : undefined]),
      );
      for (const effect of effects.values()) {
        for (const x of effect?.keys() ?? []) {
          for (const other of others(x, () => true))
            if (!this.commutes(other, effect as Effect, box, false)) rules.add(other);
        }
      }
      // A departure need not keep a goal within reach, so a win before it must be a step of its own.
      if ([...effects].some(([rule, effect]) => !effect && rule.ending === undefined)) {
        for (const rule of this.#committing) if (this.#isGoal(rule) && box.fires(rule)) rules.add(rule);
      }
      if (rules.size === size) return { rules, box, live: effects };
    }
  }

  /** Whether a clause can move a hero to where there is no way back from. */
  #takesAway(clause: Clause, box: Box): boolean {
    const { structure } = this.#relaxation;
    if (!clause.writes || clause.x === CONTROL || clause.x >= structure.model.steering) return false;
    return clause.from.some((old) => box.has(clause.x, old) && structure.oneWay(clause, old));
  }

  /** A death leads nowhere, so nothing depends on whether it is still possible. */
  #counts(rule: Rule): boolean {
    return rule.ending === undefined || this.#isGoal(rule);
  }

  /** The least of a rule's writes after which some move does the rest: its one-way ones, or else all of them. */
  #effectOf(rule: Rule, box: Box): Effect | undefined {
    const { structure } = this.#relaxation;
    if (rule.clauses.some((clause) => this.#takesAway(clause, box))) return undefined;
    const writes = rule.clauses.filter(({ x, writes }) => writes && x >= structure.model.steering);
    const lasting = writes.filter((clause) => clause.from.some((old) => structure.oneWay(clause, old)));
    const effects = (lasting.length < writes.length ? [lasting, writes] : [writes]).map(
      (list) => new Map(list.map((clause) => [clause.x, clause])),
    );
    return effects.find((effect) => this.commutes(rule, effect, box, true));
  }

  /**
   * Whether some rule, or doing nothing, does after the effect what `rule` does before it, all over the box. With `own`,
   * the effect is the rule's own, and the two must come to the very same state.
   */
  commutes(rule: Rule, effect: Effect, box: Box, own: boolean): boolean {
    const affected = (x: number, value: number): number => {
      const clause = effect.get(x);
      return clause ? after(clause, value) : value;
    };
    const same = (clauses: readonly Clause[]): boolean =>
      [...rule.clauses, ...clauses].every(({ x }) => {
        const [before, later] = [
          rule.clauses.find((clause) => clause.x === x),
          clauses.find((clause) => clause.x === x),
        ];
        if (before === later && !effect.has(x)) return true;
        return box.values(x).every((value) => {
          if (before && before.ok[value] !== 1) return true;
          const [early, result] = [affected(x, value), before ? after(before, value) : value];
          return (
            (!later || later.ok[early] === 1) &&
            (later ? after(later, early) : early) === (own ? result : affected(x, result))
          );
        });
      });
    const goal = this.#isGoal(rule);
    if (same(rule.clauses) || (!goal && same(NOTHING))) return true;
    return this.#relaxation.structure
      .kinOf(rule)
      .some((other) => (goal ? this.#isGoal(other) : other.ending === undefined) && same(other.clauses));
  }

  /** Whether a step that was already taken leads on to a state, which then needs no step of its own. */
  covers(from: State, target: State): boolean {
    return plan(this.#relaxation, from, this.#relaxation.structure.exactly(target), {}) !== undefined;
  }

  /** The way back from where a rule fired, to the state that differs from the first only by its effect. */
  returns(from: State, target: State): Trip | undefined {
    return plan(this.#relaxation, from, this.#relaxation.structure.exactly(target));
  }

  /** A step to this very state with each effect, unless an earlier step leads there. */
  #steps(state: State, { live, box }: Closed): Trip[] | undefined {
    const relaxation = this.#relaxation;
    const { structure } = relaxation;
    let steps: Trip[] = [];
    const covered: State[] = [];
    for (const [rule, effect] of live) {
      if (rule.ending !== undefined) {
        const win = steps.some(({ done }) => done) ? undefined : tripTo(relaxation, state, rule);
        if (win) steps.push({ ...win, done: true });
        else if (!steps.some(({ done }) => done)) return undefined;
        continue;
      }
      if (!effect) {
        if (!depart(relaxation, state, box, rule, steps)) return undefined;
        continue;
      }
      const target = state.slice();
      for (const [x, clause] of effect) target[x] = after(clause, state[x] as number);
      if (covered.some((other) => other.every((value, x) => value === target[x]))) continue;
      if (covered.length >= MOST_EFFECTS) return undefined;
      if (!covered.some((from) => this.covers(from, target))) {
        // A step that could be undone might be taken round a cycle for ever, and other moves put off with it.
        if (target.every((value, x) => structure.linked(x, value, state[x] as number))) return undefined;
        const there = tripTo(relaxation, state, rule);
        const back = there && this.returns(there.state, target);
        if (!there || !back) return undefined;
        steps = steps.filter((step) => step.done || !plan(relaxation, target, structure.exactly(step.state), {}));
        steps.push({ state: back.state, route: [...there.route, ...back.route] });
      }
      covered.unshift(target);
    }
    return steps.length > 0 ? steps : undefined;
  }
}
