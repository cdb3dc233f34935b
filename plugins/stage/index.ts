import { createPlugin } from "../../src/kernel/index.ts";
import { adventurePlugin } from "../adventure/index.ts";
import { animPlugin } from "../anim/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import { flowPlugin } from "../flow/index.ts";
import { i18nPlugin } from "../i18n/index.ts";
import { inputPlugin } from "../input/index.ts";
import { rendererPlugin } from "../renderer/index.ts";
import { textPlugin } from "../text/index.ts";
import { timePlugin } from "../time/index.ts";
import { worldPlugin } from "../world/index.ts";
import { createStage, type StageLife } from "./api.ts";
import type { Api, Config, Events } from "./types.ts";

export { nameId } from "./name-ids.ts";
export { StageShot } from "./picture.ts";
export * from "./resources.ts";
export type * as Stage from "./types.ts";

const config: Config = { textSpeed: 1, autoAdvance: true, reducedMotion: "auto", fadeMs: 220, hurry: 3 };

/** Shows an adventure's scene and cast, plays its cues, and turns clicks into walks and moves. */
export const stagePlugin = /* @__PURE__ */ createPlugin("stage", {
  config,
  depends: [
    timePlugin,
    flowPlugin,
    adventurePlugin,
    worldPlugin,
    rendererPlugin,
    inputPlugin,
    assetsPlugin,
    animPlugin,
    i18nPlugin,
    textPlugin,
  ],
  createState: (): { life?: StageLife } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.life = createStage(ctx);
    return ctx.state.life.api;
  },
  onStart: ({ state }) => state.life?.start(),
  onStop: ({ state }) => state.life?.stop(),
});
