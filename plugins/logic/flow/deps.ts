import { type Core, InkgateError } from "../../../src/kernel/index.ts";
import type { Clock } from "../clock/index.ts";
import type { Model } from "../model/index.ts";
import type { Time } from "../time/index.ts";
import { Effects } from "./effects.ts";
import { createFeatures, type Features } from "./features.ts";
import { Gate } from "./gate.ts";
import { Journal } from "./journal.ts";
import type { Config, EnterCallback, Events, Mode, Program, Stage } from "./types.ts";

type PluginDeps = {
  readonly config: Config;
  readonly core: Core<Events>;
  readonly store: Model.Store;
  readonly clock: Clock.Api;
  readonly time: Time.Api;
};

/** The parts of the flow plugin that the runner works with. They exist before the graph runs. */
export type Deps = PluginDeps & {
  readonly gate: Gate;
  readonly effects: Effects;
  readonly journal: Journal;
  readonly features: Features;
  /** The latest payload of each type of world event that waits. */
  readonly inbox: Map<string, Model.Json>;
  readonly stages: Record<Stage, readonly EnterCallback[]>;
  program: Program | undefined;
  mode: Mode;
  /** A walk, or a skip, plays fast whatever `mode` says. */
  walking: boolean;
  skipping: boolean;
};

export function createDeps(pluginDeps: PluginDeps): Deps {
  for (const key of ["retries", "settleTimeoutMs", "journalLimit", "inputLimit"] as const) {
    const value = pluginDeps.config[key];
    if (value >= 0 && Math.floor(value) === value) continue;
    throw new InkgateError(`pluginConfigs.flow.${key} is ${value}.`, "Pass a whole number that is 0 or more.");
  }
  const deps: Deps = {
    ...pluginDeps,
    gate: new Gate(() => modeOf(deps) === "live"),
    effects: new Effects(pluginDeps.core.log),
    journal: new Journal(pluginDeps.config, pluginDeps.core),
    features: createFeatures(),
    inbox: new Map(),
    stages: { load: [], scene: [] },
    program: undefined,
    mode: "live",
    walking: false,
    skipping: false,
  };
  return deps;
}

export function modeOf({ mode, walking, skipping }: Deps): Mode {
  return walking || skipping ? "fast" : mode;
}

/** A compiled game keeps its own time, in its state. */
export function nowOf({ program, clock, store }: Deps): number {
  return program ? program.interpreter.now(store.current()) : clock.now();
}
