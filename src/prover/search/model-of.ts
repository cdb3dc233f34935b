import type { Program } from "../../adventure/index.ts";
import type { Budget } from "../budget.ts";
import { Model, type Standing } from "../model/model.ts";
import { OVERFLOWS, type Rule } from "../model/rules.ts";
import type { Keep } from "../model/slice.ts";
import type { State } from "../model/variables.ts";
import { FIRST_EFFORT, Solver } from "./solver.ts";

/** How many values a very wide counter gets, in turn. */
const WIDTHS = [256, 4096];
const MOST_WORK = 10_000_000;

/** Whether play from a state is sure to keep to the values that its model lists. */
export function keepsWithin(model: Model, root: State, budget: Budget): boolean {
  const overflows = ({ ending }: Rule): boolean => ending === OVERFLOWS;
  if (model.byIndex.every(({ partial }) => !partial)) return true;
  const reach = (): unknown => new Solver(model, [], budget).reach(root, overflows, true, 4 * FIRST_EFFORT);
  return budget.attempt(MOST_WORK, reach) === null;
}

/** The first of ever wider models that play keeps within. A purse that could hold a million may reach only a few sums. */
export function narrowest<Made extends { readonly model: Model; readonly root: State }>(
  budget: Budget,
  make: (most?: number) => Made,
): Made {
  for (const most of WIDTHS) {
    const made = make(most);
    if (keepsWithin(made.model, made.root, budget)) return made;
  }
  return make();
}

export function modelOf(program: Program, standing: Standing, budget: Budget, keep: Keep = {}): Model {
  return narrowest(budget, (most) => {
    const model = new Model(program, standing, budget, { ...keep, most });
    return { model, root: model.stateOf(standing) as State };
  }).model;
}
