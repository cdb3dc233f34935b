import { contains, type Point, type Polygon } from "../../../src/geometry/index.ts";
import { inRect, type Renderer } from "../../screen/renderer/index.ts";
import type { World } from "../../screen/world/index.ts";
import { StageTarget } from "./picture.ts";
import { StageTargets, StageView } from "./resources.ts";
import type { Target } from "./types.ts";

// A proof takes every move on offer to be playable, so no target may hide another from the pointer.

/** How many points across and down show how much of a target is its own. */
const SAMPLES = 12;
/** With less of itself free than this, a target is offered beside those that cover it. */
const FREE_SHARE = 0.2;

/**
 * The targets that a pointer at `at` means, the likeliest first. `front` is the entity that input found there. The
 * smallest wins, and one that has next to no room of its own is offered with it.
 */
export function targetsAt(world: World.Api, front: World.Entity | undefined, at: Renderer.Point): Target[] {
  const key = front === undefined ? undefined : world.get(front, StageTarget)?.key;
  if (key === undefined) return [];
  const { all } = world.resource(StageTargets);
  const here = all.filter((target) => target.key === key || covers(target, [at.x, at.y]));
  const [smallest, ...larger] = here.sort((a, b) => sizeOf(a) - sizeOf(b));
  if (!smallest) return [];
  const offered = [smallest, ...larger.filter((target) => isBuried(target, all, world.resource(StageView).rect))];
  // They share the room from left to right, so that each is named as the pointer passes over.
  const across = (at.x - smallest.rect.x) / smallest.rect.width;
  const share = Math.max(0, Math.min(offered.length - 1, Math.floor(across * offered.length)));
  return [...offered.splice(share, 1), ...offered];
}

function covers({ rect, points }: Target, [x, y]: Point): boolean {
  return inRect(rect, { x, y }) && contains(points, [x, y]);
}

/** Rounded, so that shapes of one size tie wherever the camera stands. */
function sizeOf({ points }: Target): number {
  return Math.fround(areaOf(points));
}

function areaOf(corners: Polygon): number {
  const twice = corners.reduce((sum, [x, y], at) => {
    const [nextX, nextY] = corners[(at + 1) % corners.length] as Point;
    return sum + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** Whether others that are no larger cover nearly all that shows of a target. */
function isBuried(target: Target, all: readonly Target[], frame: Renderer.Rect): boolean {
  const { rect } = target;
  const [left, top] = [Math.max(rect.x, frame.x), Math.max(rect.y, frame.y)];
  const width = Math.min(rect.x + rect.width, frame.x + frame.width) - left;
  const height = Math.min(rect.y + rect.height, frame.y + frame.height) - top;
  const size = sizeOf(target);
  const rivals = all.filter((other) => other !== target && sizeOf(other) <= size);
  const own = Array.from({ length: SAMPLES ** 2 }, (_, n): Point => {
    return [
      left + (width * ((n % SAMPLES) + 0.5)) / SAMPLES,
      top + (height * (Math.floor(n / SAMPLES) + 0.5)) / SAMPLES,
    ];
  }).filter((point) => covers(target, point));
  const free = own.filter((point) => !rivals.some((other) => covers(other, point)));
  return free.length <= own.length * FREE_SHARE;
}
