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
    if (isUnderWay(actor)) actor.aside = swerve(ground, actor, near, ms);
    else {
      // Two can still meet at rest: a walk was broken off, or the maker gave both one place.
      const place = clearPlace(ground, actor.at, actor.at, near);
      actor.aside = both((axis) => place[axis] - actor.at[axis]);
    }
    taken.push(actor.shown);
  }
}

function swerve(ground: Ground, actor: Actor, others: readonly Point[], ms: number): Point {
  const { at, aside, walk, rules } = actor;
  if (!walk || (others.length === 0 && apart(aside, NONE) === 0)) return NONE;
  const travelled = (walk.elapsed * rules.speed) / 1000;
  const needed = (rooms: number): Point => {
    const along = travelled + rooms * ground.room[0];
    const [behind, here] = [pointAlong(walk.path, along - 0.01), pointAlong(walk.path, along + 0.01)];
    const length = apart(behind, here);
    if (length === 0 || isClear(here, others, ground.room)) return NONE;
    const across: Point = [(behind[1] - here[1]) / length, (here[0] - behind[0]) / length];
    return stepsAcross(across, ground.room, aside).find((step) => fits(ground, here, step, others)) ?? NONE;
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
function stepsAcross(across: Point, room: Point, aside: Point): Point[] {
  const side = Math.sign(across[0] * aside[0] + across[1] * aside[1]);
  const lengths = Array.from({ length: WIDEST * STEPS_A_ROOM }, (_, at) => ((at + 1) * room[0]) / STEPS_A_ROOM);
  const signed =
    side === 0
      ? lengths.flatMap((length) => [length, -length])
      : [side, -side].flatMap((sign) => lengths.map((length) => sign * length));
  return signed.map((length) => both((axis) => across[axis] * length));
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
