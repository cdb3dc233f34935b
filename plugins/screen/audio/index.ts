import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { modelPlugin, readOnlyStore } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import type { Scenes } from "../scenes/index.ts";
import { createSound, handleEffects, type Sound } from "./sound.ts";
import type { Api, Config, Events } from "./types.ts";

export { ambience, music, voice } from "./descriptors.ts";
export type * as Audio from "./types.ts";

const config: Config = {
  buses: {},
  musicFadeMs: 600,
  volumes: undefined,
  context: undefined,
  journal: 0,
  tracks: {},
  duck: 0.5,
  cacheMb: 64,
};

/** Effects, voices, music and ambience, mixed on buses. */
export const audioPlugin = /* @__PURE__ */ createPlugin("audio", {
  config,
  depends: [timePlugin, lifecyclePlugin, modelPlugin, flowPlugin, assetsPlugin],
  createState: (): { sound?: Sound } => ({}),
  events: (register) => register.map<Events & Scenes.Events>(),
  api: (ctx): Api => {
    const [time, assets, store] = [ctx.require(timePlugin), ctx.require(assetsPlugin), readOnlyStore(ctx)];
    const flow = ctx.require(flowPlugin);
    ctx.state.sound = createSound({ config: ctx.config, core: ctx, time, flow, assets, model: store });
    handleEffects(flow.fx, ctx.state.sound.api);
    return ctx.state.sound.api;
  },
  hooks: ({ state }) => ({
    "model:committed": ({ roots }) => roots.includes("player") && state.sound?.readVolumes(),
    "lifecycle:changed": ({ reasons }) => state.sound?.pause(reasons),
    "scenes:changed": ({ music }) => music !== undefined && state.sound?.api.music(music),
  }),
  onStart: ({ state }) => state.sound?.start(),
  onStop: ({ state }) => state.sound?.stop(),
});
