import type { Budget } from "../budget.ts";
import type { Model } from "../model/model.ts";
import type { Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { Exploration } from "./exploration.ts";
import { foldConversations, unfolded } from "./folding.ts";
import { pursue } from "./pursuit.ts";
import { type Aims, ReducedSearch } from "./reduced-search.ts";
import { Relaxation } from "./relaxation.ts";
import { Structure } from "./structure.ts";

type Relaxations = { readonly plain: Relaxation; folded?: Relaxation };
const known = new WeakMap<Model, Relaxations>();

/** A model's relaxation, or nothing if its rules are not all listed. A search wants one-off conversations `folded`. */
export function relaxationOf(model: Model, budget: Budget, form: "plain" | "folded" = "plain"): Relaxation | undefined {
  if (!model.complete) return undefined;
  let both = known.get(model);
  if (
    both?.plain.structure.rules.length !== model.rules.length ||
    both.plain.structure.sizes[0] !== model.controls.length
  ) {
    both = { plain: new Relaxation(new Structure(model), budget) };
    known.set(model, both);
  }
  if (form === "folded" && !both.folded) {
    const folded = foldConversations(both.plain.structure);
    both.folded = folded ? new Relaxation(new Structure(model, folded), budget) : both.plain;
  }
  const relaxation = both[form] as Relaxation;
  relaxation.budget = budget;
  return relaxation;
}

/** Answers whether some endings can be reached from a state. */
export class Solver {
  readonly model: Model;
  readonly goals: ReadonlySet<string>;
  readonly budget: Budget;
  /** Nothing for a model that allows only plain search. */
  readonly aims: Aims | undefined;

  constructor(model: Model, goals: Iterable<string>, budget: Budget) {
    this.model = model;
    this.goals = new Set(goals);
    this.budget = budget;
    const relaxation = relaxationOf(model, budget, "folded");
    const goalRules = (relaxation?.structure.rules ?? []).filter(
      ({ ending }) => ending !== undefined && this.goals.has(ending),
    );
    const plain = relaxationOf(model, budget);
    this.aims = relaxation && plain && { relaxation, unfolded: plain.structure, goals: this.goals, goalRules, budget };
  }

  /** Whether the relaxation alone shows that the game is lost. */
  hopeless(state: State): boolean {
    if (!this.aims) return false;
    const { relaxation, goalRules } = this.aims;
    relaxation.run(state);
    return !goalRules.some((rule) => relaxation.fires(rule));
  }

  /** A route to a goal, or nothing if there is none. */
  win(state: State): Rule[] | undefined {
    const { aims } = this;
    if (this.hopeless(state)) return undefined;
    const direct = aims && pursue(aims.relaxation, state, aims.goalRules);
    if (direct) return unfolded([...direct.route, direct.aim]);
    const search = aims
      ? new ReducedSearch(aims, state, { achievability: undefined })
      : new Exploration(this.model, state, this.goals, this.budget);
    try {
      while (!search.finished && search.winners.length === 0) {
        if (search instanceof ReducedSearch) search.step();
        else search.expand(search.next());
      }
      return [...this.goals].map((goal) => search.routeToEnding(goal)).find((route) => route);
    } finally {
      search.graph.release();
    }
  }
}
