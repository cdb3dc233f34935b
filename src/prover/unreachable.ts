import type { Program } from "../adventure/index.ts";
import type { Budget } from "./budget.ts";
import { Model, type Standing } from "./model/model.ts";
import type { State } from "./model/variables.ts";
import { Exploration } from "./search/exploration.ts";
import { relaxationOf } from "./search/solver.ts";

/** Content that no player can reach. Unless the list is `exact`, there may be more. */
export type Unreachable = {
  readonly scenes: readonly string[];
  readonly items: readonly string[];
  readonly choices: readonly string[];
  readonly handlers: readonly string[];
  readonly exact: boolean;
};

const EXACT_UP_TO = 20_000;
const EXACT_VARIABLES = 80;

export function findUnreachable(program: Program, standing: Standing, budget: Budget): Unreachable | undefined {
  const model = new Model(program, standing, budget, true);
  const root = model.stateOf(standing) as State;
  const shown = new Set<string>();
  const search = new Exploration(model, root, new Set(), budget);
  const { states } = budget;
  search.onRule = ({ shows }) => {
    for (const tag of shows) shown.add(tag);
  };
  const exact = search.run(root.length > EXACT_VARIABLES ? EXACT_UP_TO / 20 : EXACT_UP_TO);
  search.graph.release();
  budget.states = states;
  if (!exact) {
    const relaxation = relaxationOf(model, budget);
    if (!relaxation) return undefined;
    relaxation.run(root);
    model.rules.filter((rule) => relaxation.fires(rule)).forEach(search.onRule);
  }

  const { facts } = standing;
  const heroes = program.heroes.filter(
    ({ id, scene }) => id === facts.get(program.player) || facts.get(scene) !== null,
  );
  for (const { scene } of heroes) shown.add(`scene ${facts.get(scene)}`);
  const held = (place: unknown): boolean => program.heroes.some(({ id }) => id === place);
  const choices = [...program.lines.values()].filter(({ manner }) => manner === "choice").map(({ owner }) => owner);
  const scripts = [...program.sources].filter(
    ([id, where]) => id === `@${where}` && !/^replies\.|\.needs$/.test(where),
  );
  return {
    scenes: [...program.scenes.keys()].filter((id) => !shown.has(`scene ${id}`)),
    items: [...program.items.values()]
      .filter(({ id, place }) => !shown.has(`item ${id}`) && !held(facts.get(place)))
      .map(({ id }) => id),
    choices: choices.filter((owner) => !shown.has(`choice ${owner}`)),
    handlers: scripts.filter(([id]) => !shown.has(`flow ${id}`)).map(([, where]) => where),
    exact,
  };
}
