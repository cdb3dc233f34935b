import {
  ALWAYS,
  type Facts,
  floorNow,
  floorOf,
  type Move,
  moveOf,
  pointOf,
  type SceneRules,
  spotOf,
} from "../../../src/adventure/index.ts";
import type { Point, Walkable } from "../../../src/geometry/index.ts";
import type { Actor } from "./actor.ts";
import type { Deps } from "./deps.ts";
import { apart } from "./places.ts";

// The rules know a hero's last spot, and the stage their pixels. These keep the two on one side of a floor that can close.

/** The move that tells the rules of a hero who has crossed a switched floor, if they have. */
export function spotMove({ adventure }: Deps, hero: Actor, scene: SceneRules): Move | undefined {
  const facts = adventure.facts();
  const fixed = scene.zones && floorOf(scene, ({ open }) => open === ALWAYS);
  if (!scene.zones || fixed === floorOf(scene, () => true)) return undefined;
  const piece = fixed?.contains(hero.at) ? fixed : firstUnder(scene, hero.at);
  const shares = (spot: string | null): boolean =>
    piece?.contains(pointOf(scene, spot)) === true && piece.connected(hero.at, pointOf(scene, spot));
  if (shares(spotOf(hero.rules, facts))) return undefined;
  return [...scene.spots.keys()]
    .filter(shares)
    .sort((a, b) => apart(hero.at, pointOf(scene, a)) - apart(hero.at, pointOf(scene, b)))
    .map((spot) => moveOf("walk", spot))
    .find((move) => adventure.referee.caseOf(scene.id, facts, move));
}

function firstUnder(scene: SceneRules, point: Point): Walkable | undefined {
  return scene.floors.map((own) => floorOf(scene, (floor) => floor === own)).find((floor) => floor?.contains(point));
}

/** Moves a hero whom a closing floor has cut off from their spot to the nearest point on its side. */
export function keepOnFloor(hero: Actor, scene: SceneRules, facts: Facts): void {
  const floor = scene.zones && floorNow(scene, facts);
  if (!floor) return;
  const spot = pointOf(scene, spotOf(hero.rules, facts));
  const fell = !floor.contains(hero.at) && floorOf(scene, () => true)?.contains(hero.at);
  if (fell || !floor.connected(spot, hero.at))
    hero.put(scene.id, floor.path(spot, hero.at).at(-1) ?? spot, hero.facing);
}
