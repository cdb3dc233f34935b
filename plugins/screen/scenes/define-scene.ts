import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Scene, SceneSpec } from "./types.ts";

const KEYS = ["bundle", "layers", "projections", "music"];

/** Declares what is on the screen from a node with `scene: id` on. List it in a feature's `scenes`. */
export function defineScene(id: string, spec: SceneSpec): Scene {
  const stray = Object.keys(spec).find((key) => !KEYS.includes(key));
  if (stray === undefined) return Object.freeze({ ...spec, id });
  const fix = `${didYouMean(stray, KEYS)}A scene's keys are: ${KEYS.join(", ")}.`;
  throw new InkgateError(`The scene "${id}" has no key "${stray}".`, fix);
}
