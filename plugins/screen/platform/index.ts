import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { inputPlugin } from "../input/index.ts";
import type { Ui, uiPlugin } from "../ui/index.ts";
import { type Bridge, createBridge } from "./bridge.ts";
import type { Api, Config } from "./types.ts";

export type * as Platform from "./types.ts";
export type { BackResult, HapticKind, PlatformProvider } from "./types.ts";
export { webProvider } from "./web-provider.ts";

const config: Config = { provider: undefined, keepAwake: false };

/** The device, through a provider: the Back button, going to the background, haptics and keeping awake. */
export const platformPlugin = /* @__PURE__ */ createPlugin("platform", {
  config,
  depends: [lifecyclePlugin, flowPlugin, inputPlugin],
  createState: (): { bridge?: Bridge } => ({}),
  api: ({ config, state, log, has, require }): Api => {
    const [flow, lifecycle, input] = [require(flowPlugin), require(lifecyclePlugin), require(inputPlugin)];
    // By name, so that a game with no interface does not bundle one.
    const ui = (): Ui.Api | undefined => (has("ui") ? require({ name: "ui" } as typeof uiPlugin) : undefined);
    state.bridge = createBridge({ config, log, flow, lifecycle, input, ui });
    return state.bridge.api;
  },
  onStart: ({ state }) => state.bridge?.start(),
  onStop: ({ state }) => state.bridge?.stop(),
});
