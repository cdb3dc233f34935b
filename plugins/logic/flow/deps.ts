import { type Core, checkCount, type Json } from "../../../src/kernel/index.ts";
import type { Model } from "../model/index.ts";
import type { Time } from "../time/index.ts";
import { Effects } from "./effects.ts";
import { createFeatures, type Features } from "./features.ts";
import { Gate } from "./gate.ts";
import { Journal } from "./journal.ts";
import type { AlarmClock, PlayClock } from "./play-clock.ts";
import type { Config, EnterCallback, Events, Mode, Program, Stage } from "./types.ts";

type PluginDeps = {
  readonly config: Config;
  readonly core: Core<Events>;
  readonly store: Model.Store;
  /** The app's clock, until a compiled game brings its `playClock`. */
  clock: AlarmClock;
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
  playClock: PlayClock | undefined;
  mode: Mode;
  /** A walk, or a skip, plays fast whatever `mode` says. */
  walking: boolean;
  skipping: boolean;
};

export function createDeps(pluginDeps: PluginDeps): Deps {
  for (const key of ["retries", "settleTimeoutMs", "journalLimit", "inputLimit"] as const) {
    checkCount(`pluginConfigs.flow.${key}`, pluginDeps.config[key]);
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
    playClock: undefined,
    mode: "live",
    walking: false,
    skipping: false,
  };
  return deps;
}

export function modeOf({ mode, walking, skipping }: Deps): Mode {
  return walking || skipping ? "fast" : mode;
}

/** Logs what the graph has waited for, and gives the time at which it came. */
export function logInput(deps: Deps, kind: "answer" | "event", at: string, name: string, payload: Json): number {
  const waited = deps.playClock?.takeWaited();
  const now = deps.clock.now();
  deps.journal.input(kind, at, name, payload, now, waited);
  return now;
}
