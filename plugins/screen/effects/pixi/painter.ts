import type { Log } from "../../../../src/kernel/index.ts";
import type { Flow } from "../../../logic/flow/index.ts";
import type { Time } from "../../../logic/time/index.ts";
import type { Anim } from "../../anim/index.ts";
import type { Assets } from "../../assets/index.ts";
import type { Renderer } from "../../renderer/index.ts";
import type { World } from "../../world/index.ts";
import type { Catalogue } from "../catalogue.ts";
import { Displacement } from "../components.ts";
import type { Config, Stats } from "../types.ts";
import { builtInKinds } from "./built-in-filters.ts";
import { complaintOf, customKind } from "./custom-filter.ts";
import { Emitters } from "./emitters.ts";
import { FilterStacks } from "./filter-stacks.ts";

export type Deps = Catalogue & {
  config: Config;
  log: Log;
  time: Time.Api;
  flow: Flow.Api;
  world: World.Api;
  assets: Assets.Api;
  anim: Anim.Api;
  renderer: Renderer.Api;
  surface: Renderer.Surface;
};
export type Painter = { stats(): Stats; stop(): void };

/** The part of the plugin that needs a browser. */
export async function openPainter(deps: Deps): Promise<Painter> {
  const { config, log, time, flow, world, assets, anim, renderer, surface } = deps;
  const phone = config.phone === "auto" ? matchMedia("(pointer: coarse)").matches : config.phone;
  const { quality = 2, phoneResolution = 0.5 } = config.blur;
  const kinds = builtInKinds(assets, { quality, resolution: phone ? phoneResolution : 1 });
  for (const type of deps.filters) {
    const complaint = await complaintOf(type, surface.pixi);
    if (complaint === undefined) kinds.push(customKind(type));
    else log.error(`effects: the filter "${type.id}" does not compile, and is left out. ${complaint}`);
  }
  const stacks = new FilterStacks(world, surface, kinds);
  const emitters = new Emitters({ ...deps, definitions: deps.emitters });
  const over = { maxParticles: false, maxPasses: false };

  function stats(): Stats {
    let particles = 0;
    for (const { cloud } of emitters.running) particles += cloud.count;
    return { particles, emitters: emitters.running.size, filters: stacks.filters, renderPasses: stacks.passes };
  }
  function watch(budget: keyof typeof over, count: number, what: string): void {
    if (count > config[budget] && !over[budget]) log.warn(`effects: ${count} ${what}, above ${budget}.`);
    over[budget] = count > config[budget];
  }
  function redraw(): void {
    renderer.invalidate();
    const { particles, renderPasses } = stats();
    watch("maxParticles", particles, "particles are alive");
    watch("maxPasses", renderPasses, "filter passes run in a frame");
  }

  const fast = (): boolean => flow.state().mode === "fast";
  const removers = [
    time.onFrame("animate", ({ delta }) => {
      if (emitters.running.size === 0 || !emitters.step(fast() ? 0 : delta, anim.reducedMotion())) return;
      redraw();
      // A stream may run for ever, and does well enough at the idle rate.
      if ([...emitters.running].some(({ definition }) => definition.config.burst > 0)) time.wake();
    }),
    time.onFrame("signals", () => {
      const started = emitters.start(() => fast() || anim.reducedMotion());
      if (stacks.sync() || started) redraw();
    }),
    assets.keep(() => [...emitters.running].flatMap(({ definition }) => definition.config.textures)),
    assets.onChange((key) => {
      for (const [entity, { map }] of world.query(Displacement)) if (map === key) stacks.touch(entity);
    }),
  ];
  return {
    stats,
    stop() {
      for (const remove of removers) remove();
      emitters.dropAll();
    },
  };
}
