import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { modelPlugin, readOnlyStore } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { i18nPlugin } from "../../screen/i18n/index.ts";
import { inputPlugin } from "../../screen/input/index.ts";
import { rendererPlugin } from "../../screen/renderer/index.ts";
import { textPlugin } from "../../screen/text/index.ts";
import { uiPlugin } from "../../screen/ui/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { savesPlugin } from "../saves/index.ts";
import { stagePlugin } from "../stage/index.ts";
import { audioOf } from "../voices/index.ts";
import { createHud, type HudLife } from "./api.ts";
import { configOf, NO_CONFIG } from "./layout.ts";
import type { Api } from "./types.ts";

export { Button, type ButtonProps } from "./controls.tsx";
export { viewFor } from "./layout.ts";
export { LetterKeys, lessOneLetter } from "./letter-keys.tsx";
export { compiledMessages, countedName, hudMessages, keyName, verbKey } from "./messages.ts";
export { defineWidget } from "./mount.tsx";
export { presets } from "./presets.ts";
export { CarriedOrder, HudLog, HudState } from "./resources.ts";
export { themes } from "./themes.ts";
export type * as Hud from "./types.ts";
export * from "./widgets/index.ts";

/** Verbs, inventory, speech, conversations and the rest of what stands around an adventure's scene. */
export const hudPlugin = /* @__PURE__ */ createPlugin("hud", {
  config: NO_CONFIG,
  depends: [timePlugin, modelPlugin, flowPlugin, adventurePlugin, worldPlugin, inputPlugin, uiPlugin, stagePlugin],
  createState: (): { life?: HudLife } => ({}),
  api: (ctx): Api => {
    ctx.state.life = createHud({
      config: configOf(ctx.require(adventurePlugin).program, ctx.config),
      core: ctx,
      time: ctx.require(timePlugin),
      store: readOnlyStore(ctx),
      flow: ctx.require(flowPlugin),
      adventure: ctx.require(adventurePlugin),
      world: ctx.require(worldPlugin),
      input: ctx.require(inputPlugin),
      i18n: ctx.require(i18nPlugin),
      renderer: ctx.require(rendererPlugin),
      text: ctx.require(textPlugin),
      ui: ctx.require(uiPlugin),
      stage: ctx.require(stagePlugin),
      audio: () => audioOf(ctx),
      settings: () => (ctx.has(savesPlugin) ? ctx.require(savesPlugin).settings : undefined),
      newGame: ctx.has(savesPlugin) ? () => ctx.require(savesPlugin).newGame() : undefined,
    });
    return ctx.state.life.api;
  },
  onInit: ({ state, require }) => require(textPlugin).preload(state.life?.api.look().type().font ?? "body"),
  onStart: ({ state }) => state.life?.start(),
});
