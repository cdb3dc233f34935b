import { createPlugin } from "../../../src/kernel/index.ts";
import { hudPlugin } from "../hud/index.ts";
import { menusPlugin } from "../menus/index.ts";
import { savesPlugin } from "../saves/index.ts";
import { type AccessLife, createAccess } from "./api.ts";
import type { Api, Config, Events } from "./types.ts";

export { accessMessages } from "./messages.ts";
export type * as Access from "./types.ts";

const config: Config = { mirror: true };

/** Play by keyboard, by gamepad, by screen reader, or with the game read aloud. */
export const accessPlugin = /* @__PURE__ */ createPlugin("access", {
  config,
  depends: [hudPlugin, savesPlugin, menusPlugin],
  createState: (): { life?: AccessLife } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.life = createAccess(ctx);
    return ctx.state.life.api;
  },
  onStart: ({ state }) => state.life?.start(),
  onStop: ({ state }) => state.life?.stop(),
});
