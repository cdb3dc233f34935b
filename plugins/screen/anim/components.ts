import { component } from "../world/index.ts";
import type { FramesData } from "./types.ts";

/** On an entity while tweens run on it, with their number. The plugin writes it, for systems to read. */
export const Animation = /* @__PURE__ */ component("Animation", { playing: 0 });

/** Walks the entity's sprite through pictures. Other `keys` start it again. */
export const Frames = /* @__PURE__ */ component<FramesData>("Frames", {
  keys: [],
  fps: 12,
  durations: [],
  loop: true,
  playing: true,
  essential: false,
});
