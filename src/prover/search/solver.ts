import type { Budget } from "../budget.ts";
import { getOrMake } from "../collections.ts";
import { Invariants } from "../cover/invariants.ts";
import type { Model } from "../model/model.ts";
import { keyOf, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { Exploration } from "./exploration.ts";
import { pursue } from "./pursuit.ts";
import { Relaxation } from "./relaxation.ts";
import { Structure } from "./structure.ts";

export type Accepts = (rule: Rule) => boolean;

/** How many states the planner may weigh at first. */
export const FIRST_EFFORT = 500;
const known = new WeakMap<Model, Relaxation>();

/** Answers whether some rules can be reached from a state, with time left free. */
export class Solver {
  readonly model: Model;
  readonly goals: ReadonlySet<string>;
  readonly budget: Budget;
  readonly #winnable = new Map<string, boolean>();

  constructor(model: Model, goals: Iterable<string>, budget: Budget) {
    this.model = model;
    this.goals = new Set(goals);
    this.budget = budget;
  }

  /** Only for a model whose rules are all listed. A state inside small talk adds rules, and then it is made anew. */
  get relaxation(): Relaxation {
    const { model, budget } = this;
    let relaxation = known.get(model);
    if (
      relaxation?.structure.rules.length !== model.rules.length ||
      relaxation.structure.sizes[0] !== model.controls.length
    ) {
      relaxation = new Relaxation(new Structure(model), budget);
      known.set(model, relaxation);
    }
    relaxation.budget = budget;
    return relaxation;
  }

  get structure(): Structure {
    return this.relaxation.structure;
  }

  readonly wins: Accepts = ({ ending }) => this.goals.has(ending as string);

  /** Whether the relaxation alone shows that the game is lost. */
  readonly hopeless = (state: State): boolean =>
    this.model.complete && !this.relaxation.run(state, { until: this.wins });

  readonly canWin = (state: State): boolean =>
    getOrMake(this.#winnable, keyOf(state), () => this.reach(state, this.wins, false) !== null);

  /** A route that ends with a rule which `accepts` takes. Finding none shows nothing. */
  pursue(from: State, accepts: Accepts, may: boolean, effort: number, ban?: Accepts): Rule[] | undefined {
    const trip = pursue(this.relaxation, from, accepts, { may, ban, states: effort });
    const last = trip && this.model.rulesAt(trip.state).find((rule) => (may || rule.sure) && accepts(rule));
    return trip && last && [...trip.route, last];
  }

  /** Such a route, or null if there is none. It looks for a route and for a law against one in turns, ever harder. */
  reach(from: State, accepts: Accepts, may: boolean): Rule[] | null;
  reach(from: State, accepts: Accepts, may: boolean, most: number): Rule[] | null | undefined;
  reach(from: State, accepts: Accepts, may: boolean, most = Infinity): Rule[] | null | undefined {
    const { budget } = this;
    if (!this.model.complete) {
      const search = new Exploration(this.model, from, may, budget);
      search.run(() => [...search.endings.keys()].some(accepts));
      const route = search.routeTo(accepts) ?? null;
      search.graph.release();
      return route;
    }
    const { relaxation } = this;
    if (!relaxation.run(from, { may, until: accepts })) return null;
    let invariants: Invariants | undefined;
    let open: Set<Rule> | undefined;
    for (let effort = FIRST_EFFORT; effort <= most; effort *= 4) {
      const route = this.pursue(from, (rule) => open?.has(rule) ?? accepts(rule), may, effort);
      if (route) return route;
      invariants ??= new Invariants(relaxation, from, may);
      open ??= new Set([...invariants.rules].filter(accepts));
      const laws = invariants;
      for (const rule of open) if (!laws.allows(rule.clauses)) open.delete(rule);
      for (const rule of open) {
        if (laws.allows(rule.clauses) && !laws.refute(rule.clauses, 1000 * effort)) break;
        open.delete(rule);
      }
      if (open.size === 0) return null;
    }
    return undefined;
  }
}
