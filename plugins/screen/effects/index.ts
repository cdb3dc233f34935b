import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { animPlugin } from "../anim/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import { rendererPlugin } from "../renderer/index.ts";
import { worldPlugin } from "../world/index.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Painter } from "./pixi/painter.ts";
import type { Api, Config } from "./types.ts";

export * from "./components.ts";
export { defineEmitter } from "./define-emitter.ts";
export { defineFilter } from "./define-filter.ts";
export type * as Effects from "./types.ts";

const config: Config = { maxParticles: 3000, maxPasses: 24, phone: "auto", blur: { quality: 2, phoneResolution: 0.5 } };

/** Particles and filters, as components. None of it touches the game's state. */
export const effectsPlugin = /* @__PURE__ */ createPlugin("effects", {
  config,
  depends: [flowPlugin, worldPlugin, rendererPlugin, assetsPlugin, animPlugin],
  createState: (): { painter?: Painter } => ({}),
  api: ({ state }): Api => ({
    stats: () => state.painter?.stats() ?? { particles: 0, emitters: 0, filters: 0, renderPasses: 0 },
  }),
  onInit: ({ require }) =>
    require(rendererPlugin).beforeStart(() =>
      Promise.all([import("./pixi/extensions.ts"), import("./pixi/painter.ts")]),
    ),
  async onStart({ config, state, log, require }) {
    const [flow, renderer] = [require(flowPlugin), require(rendererPlugin)];
    const catalogue = catalogueOf(flow.features);
    const surface = renderer.surface();
    if (!surface) return;
    const { openPainter } = await import("./pixi/painter.ts");
    const [time, world, assets, anim] = [
      require(timePlugin),
      require(worldPlugin),
      require(assetsPlugin),
      require(animPlugin),
    ];
    state.painter = await openPainter({
      ...catalogue,
      config,
      log,
      time,
      flow,
      world,
      assets,
      anim,
      renderer,
      surface,
    });
  },
  onStop: ({ state }) => state.painter?.stop(),
});
