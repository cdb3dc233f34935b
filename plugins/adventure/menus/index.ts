import { createPlugin } from "../../../src/kernel/index.ts";
import { assetsPlugin } from "../../screen/assets/index.ts";
import { audioPlugin } from "../../screen/audio/index.ts";
import { rendererPlugin } from "../../screen/renderer/index.ts";
import { hudPlugin } from "../hud/index.ts";
import { savesPlugin } from "../saves/index.ts";
import { createMenus, type MenusLife } from "./api.ts";
import type { Api, Config, Events } from "./types.ts";

export type { HintQuestion } from "./advisor.ts";
export { defineScreen, MenuButton, MenuPanel } from "./frame.tsx";
export { menusMessages, TITLE_ID } from "./messages.ts";
export { walkLabel } from "./place-names.ts";
export type * as Menus from "./types.ts";

const config: Config = {
  start: "auto",
  titleImage: undefined,
  button: true,
  screens: {},
  files: undefined,
  hintWorker: undefined,
};

/** The title, the pause menu and all that opens from them, as a stack of screens over an adventure. */
export const menusPlugin = /* @__PURE__ */ createPlugin("menus", {
  config,
  depends: [audioPlugin, hudPlugin, savesPlugin],
  createState: (): { life?: MenusLife } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.life = createMenus(ctx);
    return ctx.state.life.api;
  },
  onInit({ config: { titleImage }, require }) {
    const assets = require(assetsPlugin);
    require(rendererPlugin).beforeStart(async () => {
      const { buttonImage, frameImage } = require(hudPlugin).look();
      for (const key of [titleImage, buttonImage, frameImage]) if (key && assets.has(key)) void assets.fetch(key);
    });
  },
  onStart: ({ state }) => state.life?.start(),
  onStop: ({ state }) => state.life?.stop(),
});
