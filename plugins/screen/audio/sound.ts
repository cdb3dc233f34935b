import type { Core } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Lifecycle } from "../../logic/lifecycle/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Time } from "../../logic/time/index.ts";
import type { Assets } from "../assets/index.ts";
import { AudioOutput } from "./audio-output.ts";
import { Clips } from "./clips.ts";
import { keyList, type LoopRequest, type SoundRequest } from "./descriptors.ts";
import { Device } from "./device.ts";
import { Loops } from "./loops.ts";
import { OneShots } from "./one-shots.ts";
import type { Api, Config, Events } from "./types.ts";

type Deps = {
  config: Config;
  core: Core<Events>;
  time: Time.Api;
  flow: Flow.Api;
  model: Model.ReadOnlyStore;
  assets: Assets.Api;
};

export type Sound = {
  readonly api: Api;
  start(): void;
  /** Takes up the volumes of the committed player. */
  readVolumes(): void;
  pause(reasons: readonly Lifecycle.PauseReason[]): void;
  stop(): Promise<void> | undefined;
};

export function createSound({ config, core, time, flow, model, assets }: Deps): Sound {
  const output = new AudioOutput(config, new Clips(assets, config.cacheMb), time, core.log);
  const { mixer, clips } = output;
  const shots = new OneShots(output, (key, ending) => core.emit("audio:voice-ended", { key, ending }));
  const [music, ambience] = [new Loops(output, "music", "music"), new Loops(output, "ambience", "sfx")];
  const saved = new Map<string, number>();
  let hidden = false;

  function sync(): void {
    for (const part of [shots, music, ambience]) part.sync();
  }
  time.onFrame("signals", (_, realMs) => {
    output.device?.poll();
    // A skip or a walk does not wait for a line to be spoken.
    if (shots.speaking() !== null && flow.state().mode === "fast") shots.hush();
    shots.tick(realMs);
  });

  const api: Api = {
    setVolume: (bus, value) => mixer.setVolume(bus, value),
    volume: (bus) => mixer.strip(bus).volume,
    mute: (bus, on) => mixer.mute(bus, on),
    muted: (bus) => mixer.strip(bus).muted,
    unlocked: () => output.device?.running ?? false,
    journal: () => output.journal.toArray(),
    play: (key, options = {}) => shots.play(key, "sfx", options),
    voice: (key, options = {}) => shots.play(key, "voice", options),
    music: (key, options) => music.want(keyList(key), options),
    ambience: (keys, options) => ambience.want(keyList(keys), options),
    current: () => ({ music: music.keys()[0] ?? null, ambience: ambience.keys(), voice: shots.speaking() }),
    addSound: (key, samples) => clips.add(key, samples),
    removeSound: (key) => clips.remove(key),
  };
  return {
    api,
    start() {
      output.device = Device.open(config.context, sync);
      clips.context = output.device?.context;
      if (clips.context) mixer.connect(clips.context);
      if (hidden) output.device?.hide(true);
      sync();
    },
    readVolumes() {
      for (const [bus, value] of Object.entries(config.volumes?.(model.current().player) ?? {})) {
        // Only a change is taken up, so an unrelated commit does not undo a slider that is being dragged.
        if (typeof value !== "number" || !mixer.has(bus) || saved.get(bus) === value) continue;
        saved.set(bus, value);
        mixer.setVolume(bus, value);
      }
    },
    pause(reasons) {
      shots.pause(reasons.length > 0);
      if (hidden === reasons.includes("background")) return;
      hidden = !hidden;
      output.device?.hide(hidden);
      music.hold(hidden);
      ambience.hold(hidden);
    },
    stop() {
      shots.stopAll();
      for (const loops of [music, ambience]) loops.want([], { fadeMs: 0 });
      const { device } = output;
      output.device = undefined;
      return device?.close();
    },
  };
}

/** Loops change in fast mode too, so that the right ones play after a skip or a load. */
export function handleEffects(fx: Flow.FxApi, api: Api): void {
  fx.handle("sfx", async ({ payload }) => {
    const { key, ...options } = payload as SoundRequest;
    await api.play(key, options).started;
  });
  fx.handle("voice", async ({ payload }, { signal }) => {
    const { key, ...options } = payload as SoundRequest;
    const { done, stop } = api.voice(key, options);
    signal.addEventListener("abort", stop);
    await done;
    signal.removeEventListener("abort", stop);
  });
  const loops =
    (want: (keys: readonly string[], options: Omit<LoopRequest, "keys">) => void): Flow.FxHandler =>
    ({ payload }) => {
      const { keys, ...options } = payload as LoopRequest;
      want(keys, options);
    };
  const setMusic = loops(([key = null], options) => api.music(key, options));
  fx.handle("music", setMusic, { runInFast: true });
  fx.handle("ambience", loops(api.ambience), { runInFast: true });
}
