import { checkKeys } from "../../../src/kernel/index.ts";
import type { Scene, SceneSpec } from "./types.ts";

const KEYS = ["bundle", "layers", "projections", "music"];

/** Declares what is on the screen from a node with `scene: id` on. List it in a feature's `scenes`. */
export function defineScene(id: string, spec: SceneSpec): Scene {
  checkKeys(`The scene "${id}"`, spec, KEYS);
  return Object.freeze({ ...spec, id });
}
