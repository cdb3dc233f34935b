import { createPlugin } from "../../../src/kernel/index.ts";
import { createFrameLoop, type FrameLoop } from "./frame-loop.ts";
import type { Config } from "./types.ts";

export type * as Time from "./types.ts";

const config: Config = { maxFps: 60, maxDeltaMs: 50, idleFps: 30, idleAfterMs: 2000, frames: "auto" };

/** The one frame loop, with its six phases. */
export const timePlugin = /* @__PURE__ */ createPlugin("time", {
  config,
  createState: (): { loop?: FrameLoop } => ({}),
  api: ({ config, state, log }) => {
    state.loop = createFrameLoop(config, log);
    return state.loop.api;
  },
  onStart: ({ state }) => state.loop?.start(),
  onStop: ({ state }) => state.loop?.stop(),
});
