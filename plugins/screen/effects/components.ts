import { component } from "../world/index.ts";
import type { DisplacementData, EmitterData } from "./types.ts";

/** Runs a particle effect at the entity. */
export const Emitter = /* @__PURE__ */ component<EmitterData>("Emitter", { effect: "", active: true });

/** A halo that reaches `distance` view units around the entity and all that is inside it. */
export const Glow = /* @__PURE__ */ component("Glow", {
  enabled: true,
  order: 0,
  strength: 2,
  distance: 10,
  color: 0xffffff,
  alpha: 1,
});

export const Outline = /* @__PURE__ */ component("Outline", {
  enabled: true,
  order: 0,
  thickness: 2,
  color: 0x000000,
  alpha: 1,
});

export const Blur = /* @__PURE__ */ component("Blur", { enabled: true, order: 0, strength: 8 });

/** The defaults change nothing. `hue` is in degrees, and `grayscale` goes from 0 to 1. */
export const ColorMatrix = /* @__PURE__ */ component("ColorMatrix", {
  enabled: true,
  order: 0,
  brightness: 1,
  contrast: 1,
  saturation: 1,
  hue: 0,
  grayscale: 0,
});

/** Grain. Another `seed` is another pattern. */
export const Noise = /* @__PURE__ */ component("Noise", { enabled: true, order: 0, amount: 0.5, seed: 0 });

export const Displacement = /* @__PURE__ */ component<DisplacementData>("Displacement", {
  enabled: true,
  order: 0,
  map: "",
  scaleX: 20,
  scaleY: 20,
  offsetX: 0,
  offsetY: 0,
});

/** Fades the entity as one picture, so that its parts do not show through each other. */
export const Alpha = /* @__PURE__ */ component("Alpha", { enabled: true, order: 0, alpha: 1 });
