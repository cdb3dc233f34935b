import { createPlugin } from "../../../src/kernel/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { worldPlugin } from "../world/index.ts";
import { createRenderer, type RendererLife } from "./api.ts";
import type { Api, Config, Events } from "./types.ts";

export { clearOf } from "./clear-of.ts";
export * from "./components.ts";
export { boxAround, inRect, middleOf } from "./geometry.ts";
export type * as Renderer from "./types.ts";

const config: Config = {
  mount: undefined,
  view: undefined,
  pixelArt: false,
  background: 0x000000,
  bars: 0x000000,
  backend: "auto",
  maxPixelRatio: 2,
};

/** Draws the world through Pixi, which it loads only where there is a page. */
export const rendererPlugin = /* @__PURE__ */ createPlugin("renderer", {
  config,
  depends: [timePlugin, lifecyclePlugin, worldPlugin],
  createState: (): { life?: RendererLife } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.life = createRenderer(ctx);
    return ctx.state.life.api;
  },
  onStart: ({ state }) => state.life?.start(),
  onStop: ({ state }) => state.life?.stop(),
});
