import type { Budget } from "../budget.ts";
import { type Effect, type Rule, same, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "../search/structure.ts";
import { EMPTY } from "./forest.ts";
import { Saturation } from "./saturation.ts";

/** Every state that some rules lead to from one, with a route to each. The order must have all that they write. */
export class Reach {
  readonly #structure: Structure;
  readonly #diagram: Saturation;
  readonly #root: State;
  readonly #rules: readonly Rule[];
  readonly #reached: number;

  constructor(structure: Structure, budget: Budget, order: readonly number[], root: State, rules: readonly Rule[]) {
    [this.#structure, this.#root, this.#rules] = [structure, root, rules];
    this.#diagram = new Saturation(structure.sizes, order, budget);
    this.#reached = this.#diagram.reachable(root, rules);
  }

  /** A route to where the first of some aims that can be met is met. Variables that no rule writes are taken to meet it. */
  routeInto<Aim extends Effect>(aims: readonly Aim[]): { readonly route: Rule[]; readonly aim: Aim } | undefined {
    const end = this.#root.slice();
    const aim = aims.find(({ clauses }) => {
      const asked = new Map(clauses.map(({ x, ok }) => [x, ok]));
      return this.#diagram.pick(end, this.#reached, EMPTY, (x, value) => !asked.has(x) || asked.get(x)?.[value] === 1);
    });
    return aim && { route: this.routeTo(end), aim };
  }

  /** A state from which no sure rules lead to a goal, with a test for such states. Nothing if there is none. */
  loss(goals: readonly Rule[]): { readonly state: State; isLost(state: State): boolean } | undefined {
    const diagram = this.#diagram;
    const sure = this.#rules.filter((rule) => rule.sure);
    const winning = diagram.reaching(goals, sure, this.#reached);
    const isLost = (state: State): boolean => !diagram.has(winning, state);
    const state = this.#root.slice();
    return diagram.pick(state, this.#reached, winning, () => true) ? { state, isLost } : undefined;
  }

  release(): void {
    this.#diagram.forest.release();
  }

  /** The state must be one that is reached. */
  routeTo(end: State): Rule[] {
    const usable = new Set(this.#rules);
    const states = this.#diagram.wayTo(this.#root, this.#rules, end);
    return states.slice(1).map((next, index) => {
      const state = states[index] as State;
      const leads = (rule: Rule): boolean => usable.has(rule) && same(stateAfter(state, [rule]), next);
      return this.#structure.model
        .rulesAt(state)
        .filter(leads)
        .reduce((best, rule) => (rule.sure && (rule.odds > best.odds || !best.sure) ? rule : best));
    });
  }
}
