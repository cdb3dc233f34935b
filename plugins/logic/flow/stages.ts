import type { NodeFlags } from "../../../src/graph/index.ts";
import { type Deps, modeOf } from "./deps.ts";
import type { EnterCallback, FxContext, NodeInfo } from "./types.ts";
import type { Visit } from "./visit.ts";

/** Runs the `load` callbacks, then the `scene` ones. It gives a promise only if one of them does. */
export function enterStages(deps: Deps, visit: Visit): Promise<unknown> | undefined {
  const { flow, name, rest, definition } = visit.position.node;
  const info: NodeInfo = { path: visit.path, flow: flow.id, node: name, rest, scene: (definition as NodeFlags).scene };
  const ctx: FxContext = {
    mode: modeOf(deps),
    get signal() {
      return visit.signal;
    },
  };
  const runFrom = (callbacks: readonly EnterCallback[]): Promise<unknown> | undefined => {
    for (const [index, callback] of callbacks.entries()) {
      const result = visit.over ? undefined : callback(info, ctx);
      if (result instanceof Promise) return result.then(() => runFrom(callbacks.slice(index + 1)));
    }
    return undefined;
  };
  return runFrom([...deps.stages.load, ...deps.stages.scene]);
}
