import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { modelPlugin } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { createSaves, type SavesLife } from "./api.ts";
import type { Api, Config, Events } from "./types.ts";

const config: Config = { storage: undefined, autosave: true, rewindLimit: 1000, clock: undefined };

/** Saves an adventure on any frame, and loads, rewinds and replays it. */
export const savesPlugin = /* @__PURE__ */ createPlugin("saves", {
  config,
  depends: [timePlugin, lifecyclePlugin, modelPlugin, flowPlugin, adventurePlugin],
  createState: (): { life?: SavesLife } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    ctx.state.life = createSaves(ctx);
    return ctx.state.life.api;
  },
  hooks: ({ state }) => ({
    // A page in the background may be closed with no further warning, and the game may go on in another.
    "lifecycle:changed": ({ action, reason }) =>
      reason === "background" && (action === "push" ? state.life?.api.flush() : state.life?.lookAround()),
  }),
  onStart: ({ state }) => state.life?.start(),
  onStop: ({ state }) => state.life?.stop(),
});
