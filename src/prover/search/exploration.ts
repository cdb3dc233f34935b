import type { Budget } from "../budget.ts";
import type { Model } from "../model/model.ts";
import { type Action, allows, type Rule } from "../model/rules.ts";
import { CONTROL, type State, type Variable } from "../model/variables.ts";
import { unfolded } from "./folding.ts";
import { StateGraph } from "./state-graph.ts";

/** A search in progress: its graph, and where games end. By itself it is plain breadth-first search. */
export class Exploration {
  readonly model: Model;
  readonly graph: StateGraph;
  /** How many states have been expanded. */
  done = 0;
  /** The states from which a goal is one step away. */
  readonly winners: number[] = [];
  /** The first way found to each ending. */
  readonly endings = new Map<string, { readonly from: number; readonly route: readonly Rule[] }>();
  /** Set to hear of each rule that fires. */
  onRule: ((rule: Rule) => void) | undefined;
  readonly #goals: ReadonlySet<string>;
  readonly #budget: Budget;
  readonly #state: State;
  /** By control and then by the scene of its hero. */
  readonly #nearby: { x: number; byScene: (readonly Action[] | undefined)[] }[] = [];

  constructor(model: Model, root: State, goals: ReadonlySet<string>, budget: Budget) {
    this.model = model;
    this.graph = new StateGraph(model.sizes, budget);
    this.#goals = goals;
    this.#budget = budget;
    this.#state = root.slice();
    this.graph.add(root);
  }

  get finished(): boolean {
    return this.done === this.graph.size;
  }

  /** Expands states in order until none is left, or more than `limit` are stored. */
  run(limit = Infinity): boolean {
    while (!this.finished && this.graph.size <= limit) this.expand(this.next());
    return this.finished;
  }

  /** Opens the next state. Its values last until the one after. */
  next(): State {
    this.#budget.spend(4 + (this.#state.length >> 4));
    this.graph.open();
    return this.graph.read(this.done++, this.#state);
  }

  /** Adds every move from the open state. `divert` can take a move over, by returning true. */
  expand(state: State, divert?: (rule: Rule) => boolean): void {
    const from = this.done - 1;
    for (const action of this.actionsIn(state)) {
      for (const rule of this.model.rulesFor(action, state)) {
        if (rule.id < 0 || !allows(rule.clauses, state)) continue;
        this.onRule?.(rule);
        if (rule.ending !== undefined) this.end([rule]);
        else if (!divert?.(rule)) this.graph.follow(from, state, rule);
      }
    }
  }

  /** Notes a route from the open state that ends the game. */
  end(route: readonly Rule[]): void {
    const from = this.done - 1;
    const ending = route.at(-1)?.ending as string;
    if (this.#goals.has(ending) && this.winners.at(-1) !== from) this.winners.push(from);
    if (!this.endings.has(ending)) this.endings.set(ending, { from, route });
  }

  routeToEnding(ending: string): Rule[] | undefined {
    const found = this.endings.get(ending);
    return found && [...this.routeTo(found.from), ...unfolded(found.route)];
  }

  routeTo(id: number): Rule[] {
    return unfolded(this.graph.routeTo(id, this.model.rules));
  }

  stateAt(id: number): State {
    return this.graph.read(id, this.#state.slice());
  }

  /** The actions that a state's control and scene allow. */
  actionsIn(state: State): readonly Action[] {
    const { model } = this;
    const control = state[CONTROL] as number;
    this.#nearby[control] ??= {
      x: 1 + model.program.heroes.findIndex(({ id }) => id === model.controls[control]?.hero),
      byScene: [],
    };
    const { x, byScene } = this.#nearby[control];
    const scene = state[x] as number;
    byScene[scene] ??= model.actionsAt(control).filter(({ needs }) => allows(needs, state));
    return byScene[scene];
  }

  /** The variables that differ most among the stored states, with how many values each took. */
  busiest(): { variable: Variable; values: number }[] {
    const { size } = this.graph;
    const counts = [...this.model.variables.values()].map((variable) => ({
      variable,
      seen: new Map<number, number>(),
    }));
    const samples = Math.min(size, 2000);
    for (let sample = 0; sample < samples; sample++) {
      const state = this.stateAt(Math.floor((sample * size) / samples));
      for (const { variable, seen } of counts)
        seen.set(state[variable.x] as number, (seen.get(state[variable.x] as number) ?? 0) + 1);
    }
    const entropy = (seen: Map<number, number>): number =>
      [...seen.values()].reduce((sum, n) => sum - n * Math.log(n / samples), 0);
    const varying = counts.filter(({ seen }) => seen.size > 1).sort((a, b) => entropy(b.seen) - entropy(a.seen));
    return varying.map(({ variable, seen }) => ({ variable, values: seen.size }));
  }
}
