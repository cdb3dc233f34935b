import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import { i18nPlugin } from "../i18n/index.ts";
import { inputPlugin } from "../input/index.ts";
import { rendererPlugin } from "../renderer/index.ts";
import { textPlugin } from "../text/index.ts";
import { worldPlugin } from "../world/index.ts";
import { createUi, type UiLife } from "./api.ts";
import type { Api, Config } from "./types.ts";

export { Box, LocalWrite } from "./components.ts";
export { defineComponent, popup } from "./define-component.ts";
export { createElement, Fragment, jsx } from "./jsx.ts";
export { type InterfaceKit, interfaceKit } from "./kit.ts";
export { atLeast, defineStyle, defineTokens, resolve } from "./style.ts";
export type * as Ui from "./types.ts";

const config: Config = {
  tapTargetPt: 44,
  breakpoints: { tall: 2, wide: 1.5 },
  backdrop: { fill: 0x000000, alpha: 0.55 },
  focusRing: 0xffd54a,
};

/** Screens written in JSX and laid out by Yoga, with their buttons, popups, lists, fields and focus. */
export const uiPlugin = /* @__PURE__ */ createPlugin("ui", {
  config,
  depends: [timePlugin, flowPlugin, worldPlugin, rendererPlugin, inputPlugin, assetsPlugin, i18nPlugin, textPlugin],
  createState: (): { life?: UiLife } => ({}),
  api: ({ config, state, log, require }): Api => {
    state.life = createUi({
      config,
      log,
      time: require(timePlugin),
      flow: require(flowPlugin),
      world: require(worldPlugin),
      renderer: require(rendererPlugin),
      input: require(inputPlugin),
      assets: require(assetsPlugin),
      i18n: require(i18nPlugin),
      text: require(textPlugin),
    });
    return state.life.api;
  },
  onStart: ({ state }) => state.life?.start(),
  onStop: ({ state }) => state.life?.stop(),
});
