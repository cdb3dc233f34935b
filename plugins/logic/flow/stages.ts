import type { NodeFlags } from "../../../src/graph/index.ts";
import { type Machinery, modeOf } from "./machinery.ts";
import type { EnterCallback, FxContext, NodeInfo } from "./types.ts";
import type { Visit } from "./visit.ts";

/** Runs the `load` callbacks, then the `scene` ones. It gives a promise only if one of them does. */
export function enterStages(machinery: Machinery, visit: Visit): Promise<unknown> | undefined {
  const { load, scene } = machinery.stages;
  return load.length === 0 && scene.length === 0 ? undefined : runStages(machinery, visit, [...load, ...scene]);
}

function runStages(machinery: Machinery, visit: Visit, all: readonly EnterCallback[]): Promise<unknown> | undefined {
  const { flow, name, rest, definition } = visit.position.node;
  const info: NodeInfo = { path: visit.path, flow: flow.id, node: name, rest, scene: (definition as NodeFlags).scene };
  const ctx: FxContext = {
    mode: modeOf(machinery),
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
  return runFrom(all);
}
