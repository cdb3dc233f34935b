import { createPlugin } from "../../../src/kernel/index.ts";
import { createAlarmClock } from "./alarm-clock.ts";
import { systemSource } from "./system-source.ts";
import type { Config } from "./types.ts";

export { checkMoment } from "./alarm-clock.ts";
export type * as Clock from "./types.ts";
export { systemSource };

const config: Config = { source: undefined };

/** Time as an input: a `now` that never goes back, and one alarm. */
export const clockPlugin = /* @__PURE__ */ createPlugin("clock", {
  config,
  createState: ({ config }) => createAlarmClock(config.source ?? systemSource),
  api: ({ state }) => state,
  onStop: ({ state }) => state.scheduleAt(undefined),
});
