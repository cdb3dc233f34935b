import type { Budget } from "../budget.ts";
import { getOrMake } from "../collections.ts";
import type { Model } from "../model/model.ts";
import { type Rule, stateAfter } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { StateGraph } from "./state-graph.ts";

export const MOST_DEAD_ENDS = 20;

/** What tells one dead end from another: the script that loses, or for a move that has none, the move. */
export function losingKey({ where, action: { text, timer, move } }: Rule): string {
  if (where === undefined) return `${text ?? timer}`;
  return move === undefined || move.intent === "choose" ? `${where} ${text}` : where;
}

/** Plain breadth-first search, state by state, with time left free. */
export class Exploration {
  readonly model: Model;
  readonly graph: StateGraph;
  /** Each rule that ends the game or fails, with the states in which it can. */
  readonly endings = new Map<Rule, number[]>();
  /** Whether a rule that is not sure has fired. */
  guessed = false;
  /** Set to hear of each rule that fires. */
  onRule: ((rule: Rule) => void) | undefined;
  readonly #may: boolean;
  readonly #budget: Budget;
  readonly #state: State;
  #done = 0;

  /** Without `may`, only what is sure is followed. */
  constructor(model: Model, root: State, may: boolean, budget: Budget) {
    this.model = model;
    this.graph = new StateGraph(model.sizes, budget);
    this.#may = may;
    this.#budget = budget;
    this.#state = root.slice();
    this.graph.add(root);
  }

  /** Expands states in order until `enough` says so. True if none is left. */
  run(enough: () => boolean = () => false): boolean {
    const { graph, model } = this;
    while (this.#done < graph.size && !enough()) {
      const from = this.#done++;
      graph.open();
      const state = graph.read(from, this.#state);
      const rules = model.rulesAt(state);
      this.#budget.spend(10 + 2 * rules.length + (state.length >> 2));
      for (const rule of rules) {
        if (!rule.sure && !this.#may) continue;
        this.guessed ||= !rule.sure;
        this.onRule?.(rule);
        if (rule.ending === undefined) graph.follow(from, state, rule);
        else getOrMake(this.endings, rule, () => []).push(from);
      }
    }
    return this.#done === graph.size;
  }

  /** The shortest route that ends with a rule which `accepts` takes. */
  routeTo(accepts: (rule: Rule) => boolean): Rule[] | undefined {
    const [rule, [from = 0] = []] = [...this.endings].find(([own]) => accepts(own)) ?? [];
    return rule && [...this.graph.routeTo(from, this.model.rules), rule];
  }

  #alive(goals: ReadonlySet<string>): Uint8Array {
    return this.graph.reaching(
      [...this.endings].flatMap(([{ sure, ending }, ids]) => (sure && goals.has(ending as string) ? ids : [])),
    );
  }

  /** The shortest route to a lost state that `counts`, once every state has been met. */
  routeToLoss(goals: ReadonlySet<string>, counts: (state: State) => boolean): Rule[] | undefined {
    const id = this.#alive(goals).findIndex((alive, own) => alive === 0 && counts(this.graph.read(own, this.#state)));
    return id < 0 ? undefined : this.graph.routeTo(id, this.model.rules);
  }

  /** The shortest route to each distinct losing move, once every state has been met. */
  losingMoves(goals: ReadonlySet<string>): Rule[][] {
    const { graph, model } = this;
    const alive = this.#alive(goals);
    const found = new Map<string, Rule[]>();
    for (let id = 0; id < alive.length && found.size < MOST_DEAD_ENDS && (id > 0 || alive.includes(0)); id++) {
      if (alive[id] === 0) continue;
      const state = graph.read(id, this.#state);
      for (const rule of model.rulesAt(state)) {
        if (rule.ending !== undefined || alive[graph.add(stateAfter(state, [rule]))] === 1) continue;
        if (!found.has(losingKey(rule))) found.set(losingKey(rule), [...graph.routeTo(id, model.rules), rule]);
      }
    }
    return [...found.values()].slice(0, MOST_DEAD_ENDS);
  }

  /** How much each variable differs among the stored states. */
  busiest(): Map<number, number> {
    const { size } = this.graph;
    const samples = Math.min(size, 2000);
    const counts = Array.from(this.#state, () => new Map<number, number>());
    for (let sample = 0; sample < samples; sample++) {
      const state = this.graph.read(Math.floor((sample * size) / samples), this.#state);
      for (const [x, seen] of counts.entries()) seen.set(state[x] as number, (seen.get(state[x] as number) ?? 0) + 1);
    }
    const entropy = (seen: Map<number, number>): number =>
      [...seen.values()].reduce((sum, n) => sum - n * Math.log(n / samples), 0);
    return new Map(counts.flatMap((seen, x) => (seen.size > 1 ? [[x, entropy(seen)] as const] : [])));
  }
}
