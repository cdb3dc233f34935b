import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { createLibrary, type Library } from "./library.ts";
import type { Api, Bundles, Config, Events } from "./types.ts";

export { type AsepriteFrame, readAseprite, SHEET_SUFFIX } from "./aseprite.ts";
export { filesOf, keysOf } from "./catalogue.ts";
export { defineBundles, load } from "./define.ts";
export { MOUTHS_SUFFIX, type MouthCue, readMouthCues } from "./mouth-cues.ts";
export { readSubtitles, SUBTITLES_SUFFIX, type Subtitle } from "./subtitles.ts";
export type * as Assets from "./types.ts";

const config: Config = { manifest: undefined, baseUrl: undefined, budgetMb: 256, read: undefined };

/** The game's files, by key: loaded in bundles or on first use, and unloaded to a budget. */
export const assetsPlugin = /* @__PURE__ */ createPlugin("assets", {
  config,
  depends: [timePlugin, flowPlugin],
  createState: (): { library?: Library } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.library = createLibrary(ctx.config, ctx, ctx.require(timePlugin).wake);
    const { api } = ctx.state.library;
    ctx.require(flowPlugin).fx.handle("load", async ({ payload }) => {
      await Promise.all((payload as { bundles: string[] }).bundles.map(api.load));
    });
    return api;
  },
  onStart: (ctx) => {
    const features = ctx.require(flowPlugin).features.all();
    return ctx.state.library?.start(features.map(({ description }) => (description.assets ?? {}) as Bundles));
  },
  onStop: ({ state }) => state.library?.stop(),
});
