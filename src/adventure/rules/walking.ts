import { contains, crossings, type Point, pathLength, type Walkable, walkable } from "../../geometry/index.ts";
import type { Facts } from "./facts.ts";
import type { Character, Floor, Program, Region, SceneRules, Spot } from "./program.ts";
import { holds } from "./tests.ts";

export type Ground = Pick<SceneRules, "floors" | "spots" | "regions">;

const built = new WeakMap<readonly Floor[], Map<string, Walkable>>();

/** The floor that the open parts make, less the blocked regions. Each mix is built once. */
export function floorOf(
  { floors }: Ground,
  isOpen: (floor: Floor) => boolean,
  blocked: readonly Region[] = [],
): Walkable | undefined {
  const open = floors.filter(isOpen);
  if (open.length === 0) return undefined;
  const key = `${open.map((floor) => floors.indexOf(floor))} ${blocked.map(({ id }) => id)}`;
  const known = built.get(floors) ?? new Map<string, Walkable>();
  built.set(floors, known);
  const floor =
    known.get(key) ??
    walkable(
      open.map(({ shape }) => shape),
      { blocked: blocked.map(({ area }) => area) },
    );
  known.set(key, floor);
  return floor;
}

/** The floor of a scene as it is now, or nothing while every part is switched off. */
export function floorNow(scene: Ground, facts: Facts): Walkable | undefined {
  return floorOf(scene, ({ open }) => holds(open, facts));
}

/** Where a spot is: on the floor with every part open. `null` is `start`. */
export function pointOf(scene: Ground, spot: string | null): Point {
  const { at } = (scene.spots.get(spot ?? "start") ?? scene.spots.get("start")) as Spot;
  return floorOf(scene, () => true)?.nearest(at) ?? at;
}

/** The spot where someone comes into a scene: one named for the scene they left, else the exit that leads there. */
export function entryOf(
  { spots, exits }: Pick<SceneRules, "spots" | "exits">,
  from: string | null,
  named?: string | null,
): string {
  if (named && spots.has(named)) return named;
  if (from !== null && spots.has(`from:${from}`)) return `from:${from}`;
  const ways = [...exits.values()];
  return (ways.find(({ to }) => to === from) ?? ways.find(({ to }) => to === "back"))?.spot ?? "start";
}

/** The key in a scene's `spots` that a script's name for a place means. A thing counts even with no stand point. */
export function spotNamed({ spots, targets }: Pick<SceneRules, "spots" | "targets">, name: string): string | undefined {
  return targets.has(name)
    ? name
    : [name, `from:${name}`, `region:${name}`, `exit:${name}`].find((key) => spots.has(key));
}

/** The first region that reacts on the shortest way between two spots, other than the regions of those two. */
export function firstRegionOn(
  scene: Ground,
  floor: Walkable,
  active: readonly Region[],
  from: string | null,
  to: string | null,
): Region | undefined {
  const path = floor.path(pointOf(scene, from), pointOf(scene, to));
  const hits = othersOf(active, from, to).flatMap((region) => {
    const entry = contains(region.area, path[0] as Point)
      ? undefined
      : crossings(path, region.area).find(({ entering }) => entering);
    return entry ? [{ region, distance: entry.distance }] : [];
  });
  return hits.sort((a, b) => a.distance - b.distance)[0]?.region;
}

export function othersOf(regions: readonly Region[], from: string | null, to: string | null): Region[] {
  return regions.filter(({ id }) => `region:${id}` !== from && `region:${id}` !== to);
}

export function reactingRegions({ regions }: Ground): Region[] {
  return [...regions.values()].filter(({ spec }) => spec.step !== undefined);
}

/** How long the shortest walk between two spots takes. */
export function walkingMs(
  scene: SceneRules,
  facts: Facts,
  { speed }: Character,
  from: string | null,
  to: string,
): number {
  const path = floorNow(scene, facts)?.path(pointOf(scene, from), pointOf(scene, to)) ?? [];
  return Math.ceil((pathLength(path) / speed) * 1000);
}

export function playerOf({ cast, player }: Program, facts: Facts): Character {
  return cast.get(facts.get(player) as string) as Character;
}

/** The spot where the rules have someone. Only heroes have one, and only in a game with zones. */
export function spotOf({ spot }: Pick<Character, "spot">, facts: Facts): string | null {
  return spot ? (facts.get(spot) as string | null) : null;
}
