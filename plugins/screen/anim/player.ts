import { type Core, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Time } from "../../logic/time/index.ts";
import type { Assets } from "../assets/index.ts";
import { type Renderer, Transform } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import { checkSlots } from "./define-animation.ts";
import { createFlipbooks } from "./flipbooks.ts";
import { scheduleOf } from "./schedule.ts";
import { tween } from "./steps.ts";
import { find, type Listener, type Shared, Timeline } from "./timeline.ts";
import { Tweens } from "./tweens.ts";
import type { AnyAnimation, Api, Config, Events, Pose, Step, Target, Tools, TweenOptions } from "./types.ts";

type Deps = {
  config: Config;
  core: Core<Events>;
  time: Time.Api;
  flow: Flow.Api;
  world: World.Api;
  assets: Assets.Api;
  renderer: Renderer.Geometry;
};
type Play = { id?: string; throughPause: boolean; atOnce?: boolean };

/** Runs the timelines of nodes, of the api and of motion hooks, and the `Frames` components. */
export function createPlayer({ config, core, time, flow, world, assets, renderer }: Deps): Api {
  const shared: Shared = { world, assets, tweens: new Tweens(world), dispatch: (effect) => flow.fx.dispatch(effect) };
  const stepFlipbooks = createFlipbooks(world, assets);
  const animations = new Map<string, AnyAnimation>();
  const playing = new Map<Timeline, Play>();
  const system = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
  let reduced = config.reducedMotion;
  let crowded = false;

  function poseOf(entity: World.Entity | undefined): Pose {
    if (entity === undefined) return { x: 0, y: 0, rotation: 0, scale: 1 };
    const { pivotX: x, pivotY: y } = world.get(entity, Transform) ?? Transform.defaults;
    const [origin, beside] = [renderer.toView(entity, { x, y }), renderer.toView(entity, { x: x + 1, y })];
    const [dx, dy] = [beside.x - origin.x, beside.y - origin.y];
    return { ...origin, rotation: Math.atan2(dy, dx), scale: Math.hypot(dx, dy) };
  }

  function start(build: (tools: Tools) => Step, play: Play): Timeline {
    const { id } = play;
    const name = id === undefined ? "An animation" : `The animation "${id}"`;
    let warned = play.atOnce;
    const listener: Listener = {
      marked: (mark) => core.emit("anim:mark", { animation: id ?? "", mark }),
      lost(target) {
        if (!warned) core.log.warn(`anim: ${name} found nothing at ${JSON.stringify(target)}.`);
        warned = true;
      },
      ended(timeline, finished) {
        playing.delete(timeline);
        if (finished && id !== undefined) core.emit("anim:finished", { animation: id });
      },
    };
    const at = (target: Target): Pose => {
      const entity = find(world, target);
      if (entity === undefined) listener.lost(target);
      return poseOf(entity);
    };
    const tools = { at, reduced: api.reducedMotion() };
    const timeline = new Timeline(shared, scheduleOf(name, build(tools), tools), listener, tools.reduced);
    playing.set(timeline, play);
    time.wake();
    guarded(timeline, play.atOnce ? undefined : 0);
    return timeline;
  }

  /** Moves a timeline on, or with no time finishes it. One that fails ends, so that no node waits for it for ever. */
  function guarded(timeline: Timeline, deltaMs: number | undefined): void {
    try {
      if (deltaMs === undefined) timeline.finish();
      else timeline.advance(deltaMs);
    } catch (error) {
      core.log.error("anim: an animation failed", { animation: playing.get(timeline)?.id, error });
      timeline.cancel();
    }
  }

  function named(id: string): AnyAnimation {
    const animation = animations.get(id);
    if (animation) return animation;
    const fix = `${didYouMean(id, animations.keys())}List it in a feature: defineFeature(name, { animations }).`;
    throw new InkgateError(`No feature lists the animation "${id}".`, fix);
  }

  const api: Api = {
    play(animation, slots) {
      checkSlots(animation, slots);
      world.flush();
      return start((tools) => animation.build(slots, tools), { id: animation.id, throughPause: time.isPaused() });
    },
    run: (step) => start(() => step, { throughPause: time.isPaused() }),
    add(animation) {
      if ((animations.get(animation.id) ?? animation) !== animation) {
        throw new InkgateError(`Two animations are named "${animation.id}".`, "Rename one of them.");
      }
      animations.set(animation.id, animation);
    },
    finishAll() {
      for (const timeline of [...playing.keys()]) guarded(timeline, undefined);
    },
    active: () => playing.size,
    reducedMotion: () => (reduced === "auto" ? (system?.matches ?? false) : reduced),
    setReducedMotion(on) {
      reduced = on;
    },
  };

  world.setTweenDriver((entity, type, to, options) =>
    api.run(tween(entity, type as World.Component, to, options as TweenOptions)),
  );
  flow.fx.handle(
    "play",
    ({ payload }, { mode, signal }) => {
      const { animation: id, slots } = payload as { animation: string; slots: never };
      // A feature's `logicOnly` twin lists no animations.
      if (mode === "fast" && !animations.has(id)) return undefined;
      const animation = named(id);
      // What the last edge committed may not have been projected yet.
      world.flush();
      const play = { id, throughPause: false, atOnce: mode === "fast" };
      const timeline = start((tools) => animation.build(slots, tools), play);
      if (!timeline.active()) return undefined;
      const skip = (): void => guarded(timeline, undefined);
      signal.addEventListener("abort", skip);
      return timeline.done.then(() => signal.removeEventListener("abort", skip));
    },
    { runInFast: true },
  );
  time.onFrame("animate", ({ delta }, realMs) => {
    stepFlipbooks(delta, api.reducedMotion);
    if (playing.size === 0) return;
    if (flow.state().mode === "fast") return api.finishAll();
    for (const [timeline, { throughPause }] of [...playing]) {
      const ms = throughPause && time.isPaused() ? realMs : delta;
      if (ms === 0) continue;
      guarded(timeline, ms);
      time.wake();
    }
    const { count } = shared.tweens;
    if (count > config.maxTracks && !crowded) core.log.warn(`anim: ${count} tweens run at once, above maxTracks.`);
    crowded = count > config.maxTracks;
  });
  return api;
}
