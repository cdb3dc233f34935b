import type { Budget } from "../budget.ts";
import { type Rule, stateAfter } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Achievability, Shelter } from "./achievability.ts";
import { Exploration } from "./exploration.ts";
import { plan, type Trip, tripTo } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";
import type { Structure } from "./structure.ts";
import { type Reduction, Stubborn } from "./stubborn.ts";

export type Aims = {
  readonly relaxation: Relaxation;
  /** Of the rules with no conversation folded. */
  readonly unfolded: Structure;
  readonly goals: ReadonlySet<string>;
  readonly goalRules: readonly Rule[];
  readonly budget: Budget;
};

export type Scrutiny = {
  /** Without it, the graph still says truly which of its own states can be won, but may leave dead ends out. */
  achievability: Achievability | undefined;
  /** Hears of a belief from which a reduction could not be shown achievable, and says whether it holds a lost state. */
  readonly onSuspect?: (id: number, state: State, belief: State) => boolean;
  /** Decides whether to take such a reduction all the same. */
  readonly onDoubt?: () => boolean;
};

/** How many seeds may fail the check of achievability at one state, and how much failing may cost in all. */
const MOST_DOUBTS = 6;
const FREE_EFFORT = 3000;

/** A search that takes a few long steps in place of every move, wherever that is shown to lose nothing. */
export class ReducedSearch extends Exploration {
  /** States from which not even the relaxation reaches a goal. They are not expanded. */
  readonly hopeless: number[] = [];
  /** How many states had every move expanded. */
  full = 0;
  readonly #aims: Aims;
  readonly #scrutiny: Scrutiny;
  readonly #stubborn: Stubborn;
  readonly #shelters = new Map<number, Shelter>();
  /** How often a move has been tried as a seed, in vain. */
  readonly #failures = new Map<string | undefined, number>();
  #home: State | undefined;
  #wasted = 0;

  constructor(aims: Aims, root: State, scrutiny: Scrutiny) {
    super(aims.relaxation.structure.model, root, aims.goals, aims.budget);
    this.#aims = aims;
    this.#scrutiny = scrutiny;
    this.#stubborn = new Stubborn(aims.relaxation, ({ ending }) => ending !== undefined && aims.goals.has(ending));
  }

  step(): void {
    const { relaxation, goalRules } = this.#aims;
    const state = this.next();
    const id = this.done - 1;
    const idle = this.model.controls[state[CONTROL] as number]?.kind === "idle";
    const effort = relaxation.runs;
    // Where reductions keep failing they are tried ever more rarely, and the search runs at the speed of plain search.
    const eager = this.#wasted < FREE_EFFORT + this.full / 8;
    if (idle) this.#home ??= state.slice();
    if (eager) {
      relaxation.run(state);
      if (!goalRules.some((rule) => relaxation.fires(rule))) return void this.hopeless.push(id);
    }
    const steps = eager && idle ? this.#reduce(id, state) : undefined;
    if (steps) {
      const shelter = this.#shelters.get(id);
      for (const step of steps) {
        if (step.done) this.end(step.route);
        else {
          const child = this.graph.add(step.state, id, step.route);
          if (shelter && child > id) this.#shelters.set(child, shelter);
        }
      }
      this.#wasted = Math.max(0, this.#wasted - 100);
    } else {
      this.full++;
      this.expand(
        state,
        eager || this.#wasted < 4 * FREE_EFFORT + this.full ? (rule) => this.#goHome(id, state, rule) : undefined,
      );
      this.#wasted += relaxation.runs - effort;
    }
    this.#shelters.delete(id);
  }

  #reduce(id: number, state: State): readonly Trip[] | undefined {
    const { relaxation, goalRules } = this.#aims;
    const seeds = this.#stubborn.seeds(state);
    const goal = seeds.find(({ ending }) => ending !== undefined);
    const win = goal && tripTo(relaxation, state, goal);
    const sure: Reduction | undefined = win && {
      steps: [{ ...win, done: true }],
      rules: new Set(goalRules),
      box: relaxation.box(state),
    };
    if (sure && this.#achievable(id, state, sure)) return sure.steps;

    let best: Reduction | undefined;
    let doubted: Reduction | undefined;
    let doubts = 0;

    const tried = new Set<Rule>();
    const failures = (rule: Rule): number => this.#failures.get(rule.action.text) ?? 0;
    for (const seed of seeds.filter(({ ending }) => ending === undefined).sort((a, b) => failures(a) - failures(b))) {
      if (tried.has(seed) || doubts >= MOST_DOUBTS) continue;
      const reduction = this.#stubborn.reduce(state, seed);
      for (const rule of reduction?.rules ?? []) tried.add(rule);
      if (reduction && reduction.steps.length < (best?.steps.length ?? Infinity)) {
        if (this.#achievable(id, state, reduction)) best = reduction;
        else {
          doubts++;
          doubted ??= reduction;
        }
      }
      if (best?.steps.length === 1) break;
      this.#failures.set(seed.action.text, failures(seed) + 1);
    }
    if (best) return best.steps;
    doubted ??= sure;
    return doubted && this.#scrutiny.onDoubt?.() ? doubted.steps : undefined;
  }

  #achievable(id: number, state: State, { rules, box }: Reduction): boolean {
    const { achievability } = this.#scrutiny;
    if (!achievability) return true;
    const shelter = this.#shelters.get(id) ?? achievability.shelterFrom(state);
    this.#shelters.set(id, shelter);
    return achievability.always(
      state,
      box,
      rules,
      shelter,
      (belief) => this.#scrutiny.onSuspect?.(id, state, belief) ?? false,
    );
  }

  /**
   * After a one-way move, states that differ only in what can be undone would each start a search of their own. This
   * brings them to one, where there is a way there and a way back. The move must not lie on that way back, as the
   * choice that closes a folded conversation can, or the state after it would never be searched.
   */
  #goHome(id: number, state: State, rule: Rule): boolean {
    const { relaxation, unfolded } = this.#aims;
    const { structure } = relaxation;
    const home = this.#home;
    if (!home || !rule.clauses.some((clause) => unfolded.oneWay(clause, state[clause.x] as number))) return false;
    const next = stateAfter(state, [rule]);
    const usual = next.map((value, x) => {
      if (structure.linked(x, value, home[x] as number)) return home[x] as number;
      let first = 0;
      while (!structure.linked(x, value, first)) first++;
      return first;
    });
    const there = plan(relaxation, next, structure.exactly(usual));
    if (!there || !plan(relaxation, usual, structure.exactly(next))) return false;
    this.graph.add(usual, id, [rule, ...there.route]);
    return true;
  }
}
