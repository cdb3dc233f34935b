import { type App, type AppOptions, assembleApp, type Plugin } from "../../src/kernel/index.ts";
import { clockPlugin } from "./clock/index.ts";
import { flowPlugin } from "./flow/index.ts";
import { lifecyclePlugin } from "./lifecycle/index.ts";
import { modelPlugin } from "./model/index.ts";
import { timePlugin } from "./time/index.ts";

const logic = [timePlugin, lifecyclePlugin, modelPlugin, clockPlugin, flowPlugin] as const;

/** The plugins that every app has. */
export type LogicPlugin = (typeof logic)[number];
/** An app with the logic plugins and `P`. */
export type GameApp<P extends Plugin = never> = App<LogicPlugin | P>;

/** Builds an app from the logic plugins and then the game's own. Nothing runs until `start()`. */
export function createApp<P extends Plugin = never>(
  options: { plugins?: readonly P[] } & NoInfer<AppOptions<LogicPlugin | P>> = {},
): GameApp<P> {
  return assembleApp<LogicPlugin | P>([...logic, ...(options.plugins ?? [])], options);
}
