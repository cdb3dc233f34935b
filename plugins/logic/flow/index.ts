import { createPlugin } from "../../../src/kernel/index.ts";
import { clockPlugin } from "../clock/index.ts";
import { lifecyclePlugin } from "../lifecycle/index.ts";
import { modelPlugin } from "../model/index.ts";
import { timePlugin } from "../time/index.ts";
import { createFlow } from "./api.ts";
import { createDeps } from "./deps.ts";
import type { Config, Events } from "./types.ts";

export { guide, hint, schedule } from "./descriptors.ts";
export type * as Flow from "./types.ts";
export { RefusedError } from "./walk.ts";

const config: Config = {
  mainFlow: undefined,
  safeNode: undefined,
  retries: 1,
  settleTimeoutMs: 2000,
  journalLimit: 500,
  inputLimit: 10_000,
};

/** The graph: its runner, gate, inbox, effects and features. */
export const flowPlugin = /* @__PURE__ */ createPlugin("flow", {
  config,
  depends: [timePlugin, lifecyclePlugin, modelPlugin, clockPlugin],
  createState: (): { stop?: () => Promise<void> } => ({}),
  events: (register) => register.map<Events>(),
  api: (ctx) => {
    const [time, clock, { store }] = [ctx.require(timePlugin), ctx.require(clockPlugin), ctx.require(modelPlugin)];
    const deps = createDeps({ config: ctx.config, core: ctx, store, clock, time });
    const { api, stop } = createFlow(deps);
    ctx.state.stop = stop;
    clock.onElapsed((payload) => deps.clock === clock && api.inbox.post({ type: "elapsed", payload }));
    time.onFrame("input", ({ delta }) => {
      deps.gate.startFrame();
      if (!deps.walking) deps.playClock?.pass(delta);
    });
    time.onFrame("signals", () => deps.gate.endFrame());
    return api;
  },
  hooks: (ctx) => ({
    "lifecycle:changed": ({ action, reason, resumed }) => {
      if (resumed) ctx.require(clockPlugin).poke();
      // A page in the background may be closed with no further warning.
      return action === "push" && reason === "background" && ctx.require(modelPlugin).store.flush();
    },
  }),
  onStop: ({ state }) => state.stop?.(),
});
