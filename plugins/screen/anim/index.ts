import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import { rendererPlugin } from "../renderer/index.ts";
import { worldPlugin } from "../world/index.ts";
import { createPlayer } from "./player.ts";
import type { AnyAnimation, Api, Config, Events } from "./types.ts";

export { Animation, Frames } from "./components.ts";
export { defineAnimation, play, use } from "./define-animation.ts";
export { defineMotion } from "./define-motion.ts";
export * from "./steps.ts";
export type * as Anim from "./types.ts";

const config: Config = { maxTracks: 2000, reducedMotion: "auto" };

/** Choreographies as data, the tweens of motion hooks, and frame animation. */
export const animPlugin = /* @__PURE__ */ createPlugin("anim", {
  config,
  depends: [timePlugin, flowPlugin, worldPlugin, rendererPlugin, assetsPlugin],
  createState: (): { api?: Api } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.api = createPlayer({
      config: ctx.config,
      core: ctx,
      time: ctx.require(timePlugin),
      flow: ctx.require(flowPlugin),
      world: ctx.require(worldPlugin),
      assets: ctx.require(assetsPlugin),
      renderer: ctx.require(rendererPlugin),
    });
    return ctx.state.api;
  },
  onStart: ({ state, require }) => {
    for (const { description } of require(flowPlugin).features.all()) {
      for (const animation of description.animations ?? []) state.api?.add(animation as AnyAnimation);
    }
  },
  onStop: ({ state }) => state.api?.finishAll(),
});
