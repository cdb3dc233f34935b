import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { modelPlugin } from "../../logic/model/index.ts";
import { createAdventure } from "./api.ts";
import type { Config, Events } from "./types.ts";

export { transcriptLine } from "./transcript.ts";
export type * as Adventure from "./types.ts";

const config: Config = { game: undefined, transcriptLimit: 1000 };

/** Compiles a game, and installs its graph and its first state. */
export const adventurePlugin = /* @__PURE__ */ createPlugin("adventure", {
  config,
  depends: [modelPlugin, flowPlugin],
  events: (register) => register.map<Events>(),
  api: (ctx) => createAdventure(ctx),
});
