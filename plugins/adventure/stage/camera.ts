import { CAMERA_LIFT, CAMERA_SLACK, type SceneRules } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";

/** The camera closes all but a third of the way to its aim in this time. */
const LAG_MS = 180;

/** Which part of a scene shows. */
export class Camera {
  /** The scene's point at the top left of the picture. */
  at: Point = [0, 0];
  /** What a script has panned to. Without it the camera follows the hero. */
  focus: Point | null = null;
  /** Whether a pan is moving it. */
  steered = false;
  jolt: Point = [0, 0];
  readonly #view: Point;

  constructor(view: Point) {
    this.#view = view;
  }

  /** Where it stands with a point in the middle, or as near as the scene allows. A small scene is centred. */
  centredOn(scene: SceneRules, point: Point): Point {
    return both((axis) => this.#clamped(scene, axis, point[axis] - this.#view[axis] / 2));
  }

  /** The point to keep in the middle for someone who stands here. */
  above([x, y]: Point): Point {
    return [x, y - this.#view[1] * CAMERA_LIFT];
  }

  cut(scene: SceneRules, hero: Point): void {
    this.at = this.centredOn(scene, this.focus ?? this.above(hero));
  }

  /** Returns whether it moved. */
  follow(scene: SceneRules, hero: Point, ms: number): boolean {
    if (this.steered || ms === 0) return false;
    const [before, point] = [this.at, this.focus ?? this.above(hero)];
    const next = both((axis) => {
      const [slack, centred] = [this.focus ? 0 : this.#view[axis] * CAMERA_SLACK, point[axis] - this.#view[axis] / 2];
      const aim = this.#clamped(scene, axis, Math.min(centred + slack, Math.max(centred - slack, before[axis])));
      const rest = (before[axis] - aim) * Math.exp(-ms / LAG_MS);
      return Math.abs(rest) < 0.05 ? aim : aim + rest;
    });
    if (next[0] === before[0] && next[1] === before[1]) return false;
    this.at = next;
    return true;
  }

  #clamped({ size }: SceneRules, axis: 0 | 1, value: number): number {
    const spare = size[axis] - this.#view[axis];
    return spare <= 0 ? spare / 2 : Math.max(0, Math.min(spare, value));
  }
}

export function both(value: (axis: 0 | 1) => number): Point {
  return [value(0), value(1)];
}
