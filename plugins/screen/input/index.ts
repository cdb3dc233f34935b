import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { rendererPlugin } from "../renderer/index.ts";
import { worldPlugin } from "../world/index.ts";
import { createInput, type InputLife } from "./api.ts";
import type { Api, Config, Events } from "./types.ts";

export * from "./components.ts";
export { STEPS, stepOf } from "./directions.ts";
export { usesKeys } from "./keys.ts";
export type * as Input from "./types.ts";

const config: Config = {
  actions: {},
  longPressMs: 500,
  doubleTapMs: 350,
  slopPx: 10,
  swipePx: 40,
  swipeMs: 400,
  runMs: 700,
  reactionMs: 250,
  fingerPx: 44,
};

/** Mouse, touch, keyboard and gamepad, turned into gestures, actions and gate answers. */
export const inputPlugin = /* @__PURE__ */ createPlugin("input", {
  config,
  depends: [timePlugin, flowPlugin, worldPlugin, rendererPlugin],
  createState: (): { life?: InputLife } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.life = createInput(ctx);
    return ctx.state.life.api;
  },
  onStart: ({ state }) => state.life?.start(),
  onStop: ({ state }) => state.life?.stop(),
});
