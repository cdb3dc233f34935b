import { InkgateError, type Log } from "../../../src/kernel/index.ts";
import { startFrames } from "./frame-source.ts";
import type { Api, Config, FrameCallback, Phase, Time } from "./types.ts";

const PHASES: readonly Phase[] = ["input", "animate", "layout", "sync", "signals", "render"];
/** Displays tick a little early or late. Without slack, a 60 fps cap would drop frames of a 60 Hz display. */
const SLACK_MS = 1.5;

export type FrameLoop = { api: Api; start(): void; stop(): void };

export function createFrameLoop(config: Config, log: Log): FrameLoop {
  const callbacks = new Map<Phase, readonly FrameCallback[]>(PHASES.map((phase) => [phase, []]));
  const failed = new WeakSet<FrameCallback>();
  const time: Time = { delta: 0, elapsed: 0, scale: 1, frame: 0, idle: false };
  let paused = false;
  let quietMs = 0;
  let last: number | undefined;
  let due = 0;
  let stopFrames: (() => void) | undefined;

  function frame(gameMs: number, realMs: number): void {
    quietMs += realMs;
    time.idle = config.idleFps > 0 && quietMs >= config.idleAfterMs;
    time.delta = gameMs * time.scale;
    time.elapsed += time.delta;
    time.frame += 1;
    for (const [phase, list] of callbacks) {
      for (const callback of list) {
        try {
          callback(time, realMs);
        } catch (error) {
          if (!failed.has(callback)) log.error("time: a frame callback failed", { phase, error });
          failed.add(callback);
        }
      }
    }
  }

  function tick(timestamp: number): void {
    if (timestamp < due - SLACK_MS) return;
    const interval = 1000 / (time.idle ? config.idleFps : config.maxFps);
    due = (timestamp - due > interval ? timestamp : due) + interval;
    const realMs = Math.min(timestamp - (last ?? timestamp), config.maxDeltaMs);
    last = timestamp;
    frame(paused ? 0 : realMs, realMs);
  }

  const api: Api = {
    onFrame(phase, callback) {
      const list = callbacks.get(phase);
      if (!list) throw new InkgateError(`There is no phase "${phase}".`, `The phases are: ${PHASES.join(", ")}.`);
      callbacks.set(phase, [...list, callback]);
      return () => void callbacks.set(phase, callbacks.get(phase)?.filter((other) => other !== callback) ?? []);
    },
    snapshot: () => ({ ...time }),
    setScale(scale) {
      time.scale = notNegative("time.setScale", scale);
    },
    pause() {
      paused = true;
    },
    resume() {
      paused = false;
      api.wake();
    },
    isPaused: () => paused,
    isRunning: () => stopFrames !== undefined,
    step: (deltaMs) => frame(notNegative("time.step", deltaMs), deltaMs),
    wake() {
      if (time.idle) due = 0;
      quietMs = 0;
      time.idle = false;
    },
  };
  return {
    api,
    start() {
      if (config.frames === "auto") stopFrames = startFrames(tick);
    },
    stop() {
      stopFrames?.();
      stopFrames = undefined;
    },
  };
}

function notNegative(where: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw new InkgateError(`${where} got ${value}.`, "Pass a number that is 0 or more.");
}
