import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import { worldPlugin } from "../world/index.ts";
import { createDirector, type Director } from "./director.ts";
import type { Api, Events } from "./types.ts";

export { defineScene } from "./define-scene.ts";
export type * as Scenes from "./types.ts";
export { type WorldKit, worldKit } from "./world-kit.ts";

/** Switches layers, projections and bundles as the graph enters nodes that name a scene. */
export const scenesPlugin = /* @__PURE__ */ createPlugin("scenes", {
  depends: [flowPlugin, worldPlugin, assetsPlugin],
  createState: (): { director?: Director } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.director = createDirector(ctx);
    return ctx.state.director.api;
  },
  onStart: ({ state }) => state.director?.start(),
});
