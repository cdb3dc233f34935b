import { defineFlow } from "../src/graph/index.ts";
import { defineFeature } from "./define-feature.ts";
import { type DefineNode, nodeDefiner } from "./define-node.ts";
import type { Flow } from "./flow/index.ts";

export type GameKit<Types extends Flow.GameTypes> = {
  defineNode: DefineNode<Types>;
  defineFlow: typeof defineFlow;
  defineFeature: typeof defineFeature;
};

/** The authoring helpers, typed by a game's state, assets and strings. */
export function defineGame<Types extends Flow.GameTypes>(): GameKit<Types> {
  return { defineNode: nodeDefiner<Types>(), defineFlow, defineFeature };
}
