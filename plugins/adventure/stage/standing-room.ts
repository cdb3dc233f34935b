import { type Facts, floorNow, reactingRegions, type SceneRules } from "../../../src/adventure/index.ts";
import { crossings, type Point, pathLength } from "../../../src/geometry/index.ts";
import { apart, wayTo } from "./places.ts";

/** How far feet keep from other feet, sideways and in depth, as shares of the view's width. */
const ROOM = [18 / 320, 10 / 320] as const;
/** The places that are tried around one that is taken, in rooms from it. Side by side, both can be seen. */
const SIDE_BY_SIDE = [0, 180];
const SLANTED = [30, 150, 210, 330];
const IN_DEPTH = [60, 90, 120, 240, 270, 300];
const RINGS = [1.05, 1.5, 2.1, 3.15];

export const roomIn = ([width]: Point): Point => [width * ROOM[0], width * ROOM[1]];

/** Whether someone who stands here stands on none of the others. */
export function isClear(at: Point, others: readonly Point[], [wide, deep]: Point): boolean {
  return others.every(([x, y]) => Math.hypot((at[0] - x) / wide, (at[1] - y) / deep) >= 1);
}

export type Ground = { readonly scene: SceneRules; readonly facts: Facts; readonly room: Point };

/**
 * The place nearest to `wanted` that is clear of the others, for one who comes `from` somewhere. The way there sets
 * off the same regions as the way to `wanted`. With no such place it is `wanted` itself.
 */
export function clearPlace(
  { scene, facts, room }: Ground,
  wanted: Point,
  from: Point,
  others: readonly Point[],
): Point {
  const floor = floorNow(scene, facts);
  if (!floor || isClear(wanted, others, room)) return wanted;
  const regionsTo = (goal: Point): string => {
    const way = wayTo(scene, facts, from, goal);
    return reactingRegions(scene)
      .filter(({ area }) => crossings(way, area).some(({ entering }) => entering))
      .map(({ id }) => id)
      .join();
  };
  const regions = regionsTo(wanted);
  const fits = (place: Point): boolean =>
    isClear(place, others, room) &&
    floor.connected(wanted, place) &&
    pathLength(floor.path(wanted, place)) <= 2 * apart(wanted, place) &&
    regionsTo(place) === regions;
  for (const ring of RINGS) {
    for (const angles of [SIDE_BY_SIDE, SLANTED, IN_DEPTH]) {
      const found = angles
        .map((degrees) => (degrees * Math.PI) / 180)
        .map(
          (turn): Point => [wanted[0] + ring * room[0] * Math.cos(turn), wanted[1] + ring * room[1] * Math.sin(turn)],
        )
        .map((place) => floor.nearest(place))
        .sort((a, b) => apart(a, from) - apart(b, from))
        .find(fits);
      if (found) return found;
    }
  }
  return wanted;
}
