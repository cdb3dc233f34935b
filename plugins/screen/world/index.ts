import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { modelPlugin, readOnlyStore } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { createWorld, startFeatures } from "./api.ts";
import type { Api, Config } from "./types.ts";

export { Exiting, Layer, Order, Parent, Sort, Tree } from "./components.ts";
export { component, mut, projection, resource, system, tag } from "./define.ts";
export { listen } from "./listeners.ts";
export { sameData, sameItems } from "./plain-data.ts";
export type * as World from "./types.ts";

const config: Config = { layers: {} };

/** Entities, and the projections that keep them in step with committed state. */
export const worldPlugin = /* @__PURE__ */ createPlugin("world", {
  config,
  depends: [timePlugin, modelPlugin, flowPlugin],
  createState: (): { start?: () => void } => ({}),
  api: (ctx): Api => {
    const [time, flow, store] = [ctx.require(timePlugin), ctx.require(flowPlugin), readOnlyStore(ctx)];
    const world = createWorld({ config: ctx.config, log: ctx.log, time, flow, model: store });
    ctx.state.start = () => startFeatures(world, flow);
    return world;
  },
  onStart: ({ state }) => state.start?.(),
});
