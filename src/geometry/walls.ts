import { distance, nearestOn, type Point, type Segment, TOUCH } from "./segments.ts";

/** A directed edge of the floor. Its numbers are unpacked, because every query loops over every wall. */
export class Wall {
  readonly a: Point;
  readonly b: Point;
  readonly ax: number;
  readonly ay: number;
  readonly bx: number;
  readonly by: number;
  /** The direction from `a` to `b`, of length 1. */
  readonly ux: number;
  readonly uy: number;
  /** The wall that leaves `b` with no floor between the two. */
  next: Wall = this;
  /** Whether the wedge between this wall and the next juts into the floor, so that paths may bend around `b`. */
  juts = false;
  /** A wall of the same connected part. Following these links ends at the wall that stands for the part. */
  peer: Wall = this;

  constructor([a, b]: Segment) {
    this.a = a;
    this.b = b;
    [this.ax, this.ay] = a;
    [this.bx, this.by] = b;
    this.ux = (b[0] - a[0]) / distance(a, b);
    this.uy = (b[1] - a[1]) / distance(a, b);
  }

  /** How far a point is from the wall's line: above 0 on the side of the floor. */
  side(x: number, y: number): number {
    return this.ux * (y - this.ay) - this.uy * (x - this.ax);
  }
}

/** A point of the floor, and the connected part that it lies on. */
export type Footing = { readonly point: Point; readonly part: Wall };

function partOf(wall: Wall): Wall {
  let root = wall;
  while (root.peer !== root) root = root.peer;
  wall.peer = root;
  return root;
}

/** The nearest wall to the left of a point, if the floor reaches from there to the point. */
function wallLeftOf(walls: readonly Wall[], x: number, y: number): Wall | undefined {
  let nearest: Wall | undefined;
  let nearestX = -Infinity;
  let depth = 0;
  for (const wall of walls) {
    if (wall.ay > y === wall.by > y) continue;
    const wallX = wall.ax + (wall.ux * (y - wall.ay)) / wall.uy;
    if (wallX >= x - TOUCH / 2) continue;
    depth += wall.uy < 0 ? 1 : -1;
    if (wall.uy > 0 || wallX < nearestX) continue;
    nearest = wall;
    nearestX = wallX;
  }
  return depth > 0 ? nearest : undefined;
}

/** Links the edges of an outline into walls that know their neighbours and their part. */
export function wallsOf(outline: readonly Segment[]): Wall[] {
  const walls = outline.map((edge) => new Wall(edge));
  const join = (a: Wall, b: Wall | undefined): void => {
    if (b) partOf(a).peer = partOf(b);
  };
  for (const wall of walls) {
    let sharpest = Infinity;
    // Several walls leave a point where floors meet corner to corner.
    for (const other of walls) {
      if (other.a !== wall.b) continue;
      join(wall, other);
      const angle = Math.atan2(wall.ux * other.uy - wall.uy * other.ux, wall.ux * other.ux + wall.uy * other.uy);
      if (angle < sharpest) [wall.next, sharpest] = [other, angle];
    }
    wall.juts = sharpest < 0;
    // This ties each hole to the floor around it.
    join(wall, wallLeftOf(walls, wall.bx, wall.by));
  }
  return walls;
}

/** The nearest point on any wall, or on any wall of one part. */
export function nearestWall(walls: readonly Wall[], point: Point, part?: Wall): Footing | undefined {
  let best: Footing | undefined;
  let gap = Infinity;
  for (const wall of walls) {
    if (Math.abs(wall.side(point[0], point[1])) >= gap || (part && partOf(wall) !== part)) continue;
    const candidate = nearestOn(wall.a, wall.b, point);
    const apart = distance(candidate, point);
    if (apart >= gap) continue;
    if (apart <= TOUCH / 2) return { point, part: partOf(wall) };
    best = { point: candidate, part: partOf(wall) };
    gap = apart;
  }
  return best;
}

/** The point itself if it is on the floor, or else the nearest that is. Nothing if there is no floor. */
export function footingAt(walls: readonly Wall[], point: Point): Footing | undefined {
  const wall = wallLeftOf(walls, point[0], point[1]);
  return wall ? { point, part: partOf(wall) } : nearestWall(walls, point);
}

/** Whether the straight line from a point of the floor to another never steps off it. */
export function isClear(walls: readonly Wall[], from: Point, to: Point): boolean {
  const length = distance(from, to);
  if (length <= TOUCH) return true;
  const x = from[0];
  const y = from[1];
  const ux = (to[0] - x) / length;
  const uy = (to[1] - y) / length;
  for (const wall of walls) {
    const sideB = ux * (wall.by - y) - uy * (wall.bx - x);
    if (sideB < -TOUCH) continue;
    if (sideB > TOUCH) {
      // Out through the middle of the wall.
      if (ux * (wall.ay - y) - uy * (wall.ax - x) >= -TOUCH) continue;
      if (wall.side(to[0], to[1]) < -TOUCH && wall.side(x, y) >= -TOUCH) return false;
    } else {
      // Out through its end, into the wedge between it and the next wall.
      const along = ux * (wall.bx - x) + uy * (wall.by - y);
      if (along < -TOUCH || along > length - TOUCH) continue;
      const behindThis = wall.side(to[0], to[1]) < -TOUCH;
      const behindNext = wall.next.side(to[0], to[1]) < -TOUCH;
      if (wall.juts ? behindThis && behindNext : behindThis || behindNext) return false;
    }
  }
  return true;
}
