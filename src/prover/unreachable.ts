import type { Program } from "../adventure/index.ts";
import type { Budget } from "./budget.ts";
import type { Standing } from "./model/model.ts";
import type { State } from "./model/variables.ts";
import { Exploration } from "./search/exploration.ts";
import { modelOf } from "./search/model-of.ts";
import { Solver } from "./search/solver.ts";

/** Content that no player can reach. Unless the list is `exact`, there may be more. */
export type Unreachable = {
  readonly scenes: readonly string[];
  readonly items: readonly string[];
  readonly choices: readonly string[];
  readonly handlers: readonly string[];
  readonly exact: boolean;
};

const EXACT_UP_TO = 10_000;
const EXACT_VARIABLES = 80;

type Kind = Exclude<keyof Unreachable, "exact">;

export function findUnreachable(program: Program, standing: Standing, budget: Budget): Unreachable | undefined {
  const model = modelOf(program, standing, budget, { content: true });
  const root = model.stateOf(standing) as State;
  const unseen = contentOf(program, standing);
  const search = new Exploration(model, root, true, budget);
  const { states } = budget;
  search.onRule = ({ shows }) => {
    for (const tag of shows) unseen.delete(tag);
  };
  const limit = root.length > EXACT_VARIABLES ? EXACT_UP_TO / 20 : EXACT_UP_TO;
  const exact = search.run(() => unseen.size === 0 || search.graph.size > limit) || unseen.size === 0;
  search.graph.release();
  budget.states = states;
  if (!exact) {
    if (!model.complete) return undefined;
    const { relaxation } = new Solver(model, [], budget);
    relaxation.run(root, { may: true });
    model.rules.filter((rule) => relaxation.fires(rule)).forEach(search.onRule);
  }
  const left = (kind: Kind): string[] => [...unseen.values()].flatMap(([its, name]) => (its === kind ? name : []));
  return { scenes: left("scenes"), items: left("items"), choices: left("choices"), handlers: left("handlers"), exact };
}

/** What the player has yet to meet, by the tag of the rules that show it. */
function contentOf(program: Program, { facts }: Standing): Map<string, readonly [kind: Kind, name: string]> {
  const content = new Map<string, readonly [Kind, string]>();
  for (const id of program.scenes.keys()) content.set(`scene ${id}`, ["scenes", id]);
  for (const { scene } of program.heroes) content.delete(`scene ${facts.get(scene)}`);
  for (const { id, place } of program.items.values()) {
    if (!program.heroes.some((hero) => hero.id === facts.get(place))) content.set(`item ${id}`, ["items", id]);
  }
  for (const { manner, owner } of program.lines.values()) {
    if (manner === "choice") content.set(`choice ${owner}`, ["choices", owner]);
  }
  for (const [id, where] of program.sources) {
    if (id === `@${where}` && !/^replies\.|\.needs$/.test(where)) content.set(`flow ${id}`, ["handlers", where]);
  }
  return content;
}
