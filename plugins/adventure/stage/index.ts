import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { animPlugin } from "../../screen/anim/index.ts";
import { assetsPlugin } from "../../screen/assets/index.ts";
import { i18nPlugin } from "../../screen/i18n/index.ts";
import { inputPlugin } from "../../screen/input/index.ts";
import { rendererPlugin } from "../../screen/renderer/index.ts";
import { textPlugin } from "../../screen/text/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { createStage, type StageLife } from "./api.ts";
import type { Api, Config, Events } from "./types.ts";

export { nameId } from "../../../src/adventure/index.ts";
export { standsIn } from "./cast-on-stage.ts";
export { isPlainWayBack, portraitNow, scaleAt, stateOf } from "./looks.ts";
export { StageShot } from "./picture.ts";
export * from "./resources.ts";
export { type Cel, clipKey, type Sheet, Sheets } from "./sheets.ts";
export { handlersNow } from "./targets.ts";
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
