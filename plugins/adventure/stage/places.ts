import {
  beside,
  type Direction,
  type Facts,
  floorNow,
  type Place,
  pointOf,
  type SceneRules,
  type Spot,
  spotNamed,
} from "../../../src/adventure/index.ts";
import { centreOf, type Point } from "../../../src/geometry/index.ts";
import { turned } from "./directions.ts";

/** Where to stand for something, and what to look at. */
export type Destination = Spot & { readonly towards: Point | undefined };
/** Where someone stands in the scene, if they do. */
export type Locate = (who: string) => Point | undefined;

export const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

const inwards = ({ size }: SceneRules, [x]: Point): Direction => (x > size[0] / 2 ? "left" : "right");

/** Where someone is put at a spot, and how they face. Whoever comes in by an exit has their back to it. */
export function arrivalAt(scene: SceneRules, key: string): { at: Point; face: Direction } {
  const spot = scene.spots.get(key);
  const person = key.startsWith("person:") ? scene.targets.get(key.slice("person:".length)) : undefined;
  if (spot && person) return { at: spot.at, face: person.spec.facing ?? inwards(scene, spot.at) };
  const at = pointOf(scene, key);
  if (key.startsWith("exit:")) return { at, face: spot?.face ? turned(spot.face, 4) : inwards(scene, at) };
  return { at, face: spot?.face ?? (key === "start" ? "down" : inwards(scene, at)) };
}

/** The place of a spot. That of a person moves with them, unless the rules or the maker have fixed it. */
export function destinationOf(scene: SceneRules, key: string, view: Point, locate: Locate): Destination {
  const target = key.startsWith("exit:") ? scene.exits.get(key.slice("exit:".length)) : scene.targets.get(key);
  const feet = target?.kind === "person" ? locate(key) : undefined;
  const towards = feet ?? (target?.area && centreOf(target.area)) ?? scene.spots.get(`person:${key}`)?.at;
  if (feet && !scene.zones && !target?.spec.stand) return { ...beside(feet, scene.size, view), towards };
  if (!scene.spots.has(key) && towards) return { at: towards, face: undefined, towards };
  return { at: pointOf(scene, key), face: scene.spots.get(key)?.face, towards };
}

/** What a script's place means in a scene. Nothing if the scene has no such name. */
export function findPlace(scene: SceneRules, place: Place, view: Point, locate: Locate): Destination | undefined {
  if (typeof place !== "string") return { at: place, face: undefined, towards: undefined };
  const key = spotNamed(scene, place);
  if (key !== undefined) return destinationOf(scene, key, view, locate);
  const feet = locate(place);
  return feet && { ...beside(feet, scene.size, view), towards: feet };
}

/** The shortest way over the floor as it is now. Someone who stands off the floor steps onto it first. */
export function wayTo(scene: SceneRules, facts: Facts, from: Point, to: Point): Point[] {
  const path = floorNow(scene, facts)?.path(from, to) ?? [from];
  return apart(path[0] ?? from, from) > 1e-6 ? [from, ...path] : path;
}
