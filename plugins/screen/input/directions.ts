import type { Renderer } from "../renderer/index.ts";
import type { Direction } from "./types.ts";

/** One step in each direction. They are also the names of the actions of the arrows. */
export const STEPS: Readonly<Record<Direction, Renderer.Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

export const stepOf = (name: string): Renderer.Point | undefined =>
  Object.hasOwn(STEPS, name) ? STEPS[name as Direction] : undefined;
