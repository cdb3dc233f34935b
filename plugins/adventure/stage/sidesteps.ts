import { floorNow, reactingRegions } from "../../../src/adventure/index.ts";
import { contains, type Point, pointAlong } from "../../../src/geometry/index.ts";
import type { Actor } from "./actor.ts";
import { both } from "./camera.ts";
import { apart } from "./places.ts";
import { clearPlace, type Ground, isClear } from "./standing-room.ts";

const NONE: Point = [0, 0];
/** How far a walker looks ahead, and how far they step aside at most, in rooms. */
const LOOKS_AHEAD = [0, 0.5, 1, 1.5];
const WIDEST = 3;
const STEPS_A_ROOM = 18;
const SQUEEZES = [1, 0.7, 0.45, 0.2];
/** Those who walk later in this list go round those before them. Whoever stands still comes first. */
const RIGHT_OF_WAY = [undefined, "errand", "cue", "stroll"];

const plus = (a: Point, b: Point): Point => both((axis) => a[axis] + b[axis]);
const isUnderWay = ({ walk }: Actor): boolean => walk !== undefined && walk.elapsed < walk.ms;

/**
 * Takes walkers round those in their way. Only the picture swerves: a walk keeps its path and its time, so a timed
 * puzzle and its proof do not depend on who is about.
 */
export function sidestep(ground: Ground, actors: readonly Actor[], ms: number): void {
  const rank = (actor: Actor): number => RIGHT_OF_WAY.indexOf(isUnderWay(actor) ? actor.walk?.kind : undefined);
  const taken: Point[] = [];
  for (const actor of actors.toSorted((a, b) => rank(a) - rank(b))) {
    const near = taken.filter((other) => apart(other, actor.at) < (WIDEST + 2) * ground.room[0]);
    if (isUnderWay(actor)) actor.aside = swerve(squeezed(ground, near), actor, near, ms);
    else {
      // Two can still meet at rest: a walk was broken off, or the maker gave both one place.
      const place = clearPlace(ground, actor.at, actor.at, near);
      actor.aside = both((axis) => place[axis] - actor.at[axis]);
    }
    taken.push(actor.shown);
  }
}

/** On a ledge or in a passage there is no going round someone. Walkers then pass as far off as the floor allows. */
function squeezed(ground: Ground, others: readonly Point[]): Ground {
  const floor = others.length > 0 ? floorNow(ground.scene, ground.facts) : undefined;
  if (!floor) return ground;
  const beside = (other: Point, axis: 0 | 1, by: number): Point => plus(other, axis === 0 ? [by, 0] : [0, by]);
  const room = both((axis) => {
    const hasSide = (length: number, other: Point): boolean =>
      !floor.contains(other) || [length, -length].some((by) => floor.contains(beside(other, axis, by)));
    const lengths = SQUEEZES.map((share) => share * ground.room[axis]);
    // A step is a whole number of units, so the floor must reach a little further than the room.
    return lengths.find((length) => others.every((other) => hasSide(length + 1, other))) ?? 0;
  });
  return { ...ground, room };
}

function swerve(ground: Ground, actor: Actor, others: readonly Point[], ms: number): Point {
  const { at, aside, walk, rules } = actor;
  if (!walk || (others.length === 0 && apart(aside, NONE) === 0)) return NONE;
  if (ground.room.includes(0)) return NONE;
  const travelled = (walk.elapsed * rules.speed) / 1000;
  const needed = (rooms: number): Point => {
    const along = travelled + rooms * ground.room[0];
    const [behind, here] = [pointAlong(walk.path, along - 0.01), pointAlong(walk.path, along + 0.01)];
    const length = apart(behind, here);
    if (length === 0 || isClear(here, others, ground.room)) return NONE;
    const across: Point = [(behind[1] - here[1]) / length, (here[0] - behind[0]) / length];
    for (const step of stepsAcross(across, ground.room, aside)) if (fits(ground, here, step, others)) return step;
    return NONE;
  };
  const aim = LOOKS_AHEAD.map(needed).reduce((a, b) => (apart(b, NONE) > apart(a, NONE) ? b : a));
  const share = Math.min(1, (rules.speed * ms) / 1000 / (apart(aim, aside) || 1));
  const eased = both((axis) => aside[axis] + (aim[axis] - aside[axis]) * share);
  if (fits(ground, at, eased, others)) return eased;
  // In a long frame there is no time to ease, and along a wall no room.
  const step = needed(0);
  if (fits(ground, at, step, others)) return step;
  const place = clearPlace(ground, at, actor.shown, others);
  return both((axis) => place[axis] - at[axis]);
}

/** The shortest first, and all on the side that the walker has taken before any on the other. */
function* stepsAcross(across: Point, room: Point, aside: Point): Generator<Point> {
  const side = Math.sign(across[0] * aside[0] + across[1] * aside[1]);
  for (const signs of side === 0 ? [[1, -1]] : [[side], [-side]]) {
    for (let steps = 1; steps <= WIDEST * STEPS_A_ROOM; steps++) {
      for (const sign of signs) yield both((axis) => (across[axis] * sign * steps * room[0]) / STEPS_A_ROOM);
    }
  }
}

/** Nobody is drawn off the floor, or in a trap that they have not set off. */
function fits({ scene, facts, room }: Ground, at: Point, step: Point, others: readonly Point[]): boolean {
  const place = plus(at, step);
  if (!isClear(place, others, room)) return false;
  return (
    apart(step, NONE) === 0 ||
    (floorNow(scene, facts)?.contains(place) === true &&
      reactingRegions(scene).every(({ area }) => contains(area, at) || !contains(area, place)))
  );
}
