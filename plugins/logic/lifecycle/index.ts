import { createPlugin } from "../../../src/kernel/index.ts";
import { timePlugin } from "../time/index.ts";
import type { Api, Events, PauseReason } from "./types.ts";

export type * as Lifecycle from "./types.ts";

/** The stack of reasons why the game is paused. */
export const lifecyclePlugin = /* @__PURE__ */ createPlugin("lifecycle", {
  depends: [timePlugin],
  events: (register) => register.map<Events>(),
  api: (ctx): Api => {
    const time = ctx.require(timePlugin);
    let reasons: readonly PauseReason[] = Object.freeze([]);
    const change = (action: "push" | "pop", reason: PauseReason): void => {
      if (reasons.includes(reason) === (action === "push")) return;
      reasons = Object.freeze(action === "push" ? [...reasons, reason] : reasons.filter((other) => other !== reason));
      const paused = reasons.length > 0;
      if (paused) time.pause();
      else time.resume();
      ctx.emit("lifecycle:changed", { reason, action, reasons, paused, resumed: !paused });
    };
    return {
      push: (reason) => change("push", reason),
      pop: (reason) => change("pop", reason),
      reasons: () => reasons,
      isPaused: () => reasons.length > 0,
    };
  },
});
