import type { Log } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Lifecycle } from "../../logic/lifecycle/index.ts";
import type { Input } from "../input/index.ts";
import type { Ui } from "../ui/index.ts";
import type { Api, BackResult, Config, HapticKind, PlatformProvider } from "./types.ts";

type Deps = {
  config: Config;
  log: Log;
  flow: Flow.Api;
  lifecycle: Lifecycle.Api;
  input: Input.Api;
  ui(): Ui.Api | undefined;
};
export type Bridge = { readonly api: Api; start(): void; stop(): void };

/** Joins a provider to the game. Nothing that the provider throws gets past the log. */
export function createBridge({ config, log, flow, lifecycle, input, ui }: Deps): Bridge {
  const { provider } = config;
  const removers: (() => void)[] = [];

  function call<Result>(method: string, work: (provider: PlatformProvider) => Result): Result | undefined {
    const failed = (error: unknown): undefined =>
      void log.error(`platform: the provider's ${method} failed`, { error });
    try {
      const result = provider && work(provider);
      if (result instanceof Promise) result.catch(failed);
      return result;
    } catch (error) {
      return failed(error);
    }
  }
  function keepAwake(on: boolean): void {
    if (config.keepAwake) call("keepAwake", (device) => device.keepAwake(on));
  }
  function back(): BackResult {
    if (!provider) return "none";
    // Outside a popup, Escape would be spent on dropping a focus that a touch screen does not even show.
    if (ui()?.popups().length === 0) ui()?.focus();
    if (input.key("Escape")) return "popup";
    const { open, allowed } = flow.gate.state();
    if (allowed.includes("back") && flow.gate.answer({ intent: "back" })) return "intent";
    // In the middle of a move, or with a question open, a press of Back must not throw the player out.
    if (flow.state().running && (!open || flow.state().pending.fx !== undefined)) return "none";
    call("exit", (device) => device.exit());
    return "exit";
  }
  const listeners = {
    onBack: back,
    onPause(): void {
      lifecycle.push("background");
      keepAwake(false);
    },
    onResume(): void {
      lifecycle.pop("background");
      keepAwake(true);
    },
  };

  if (provider) {
    flow.fx.handle("haptic", ({ payload }) => {
      call("haptic", (device) => device.haptic((payload as { kind: HapticKind }).kind));
    });
  }
  return {
    api: { back },
    start() {
      for (const name of ["onPause", "onResume", "onBack"] as const) {
        const remove = call(name, (device) => device[name](listeners[name]));
        if (remove) removers.push(remove);
      }
      keepAwake(true);
    },
    stop() {
      for (const remove of removers.splice(0)) call("remover", remove);
      keepAwake(false);
    },
  };
}
