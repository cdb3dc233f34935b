import { distance, type Point, TOUCH } from "./segments.ts";
import { isClear, type Wall } from "./walls.ts";

/** A corner that juts into the floor. Shortest paths bend nowhere else. */
type Corner = {
  readonly index: number;
  readonly wall: Wall;
  /** The corners in sight of this one, found on first use. */
  neighbours: Corner[] | undefined;
  /** The shortest ways from this corner to all others, found on first use. */
  ways: Ways | undefined;
  /** For the query under way: the straight lengths from its start and to its goal, Infinity once ruled out. */
  fromStart: number;
  toGoal: number;
  /** The least that a path whose first bend is here can measure. */
  bound: number;
  seesGoal: boolean;
};
type Ways = { readonly lengths: Float64Array; readonly previous: (Corner | undefined)[] };

/** Whether a line from the point to the corner could go on around it, rather than run into it. */
function skirts({ wall }: Corner, point: Point): boolean {
  const before = wall.side(point[0], point[1]);
  const after = wall.next.side(point[0], point[1]);
  return (before <= TOUCH || after <= TOUCH) && (before >= -TOUCH || after >= -TOUCH);
}

/** Shortest paths over the corners of a floor. It learns the ways between corners as queries need them. */
export class CornerGraph {
  readonly #walls: readonly Wall[];
  readonly #corners: readonly Corner[];

  constructor(walls: readonly Wall[]) {
    this.#walls = walls;
    this.#corners = walls
      .filter((wall) => wall.juts)
      .map((wall, index) => ({
        index,
        wall,
        neighbours: undefined,
        ways: undefined,
        fromStart: 0,
        toGoal: 0,
        bound: 0,
        seesGoal: false,
      }));
  }

  /**
   * The shortest path between two points of one part. First bends are tried from the most promising, and lines of
   * sight, which cost the most, are tested only for a pair of first and last bends that would beat the best so far.
   */
  path(from: Point, to: Point): Point[] {
    if (isClear(this.#walls, from, to)) return [from, to];
    for (const corner of this.#corners) {
      const toGoal = distance(corner.wall.b, to);
      corner.fromStart = distance(from, corner.wall.b);
      corner.bound = skirts(corner, from) ? corner.fromStart + toGoal : Infinity;
      corner.toGoal = skirts(corner, to) ? toGoal : Infinity;
      corner.seesGoal = false;
    }
    let shortest = Infinity;
    let bestWays: Ways | undefined;
    let bestLast: Corner | undefined;
    for (let first = this.#takeFirstBend(shortest); first; first = this.#takeFirstBend(shortest)) {
      if (!isClear(this.#walls, from, first.wall.b)) continue;
      first.ways ??= this.#waysFrom(first);
      const last = this.#lastBend(first.ways, to, shortest - first.fromStart);
      if (!last) continue;
      shortest = first.fromStart + (first.ways.lengths[last.index] ?? Infinity) + last.toGoal;
      bestWays = first.ways;
      bestLast = last;
    }
    if (!bestLast) return [from];
    const points = [to];
    for (let bend: Corner | undefined = bestLast; bend; bend = bestWays?.previous[bend.index]) {
      const point = bend.wall.b;
      if (distance(point, points.at(-1) ?? to) > TOUCH && distance(point, from) > TOUCH) points.push(point);
    }
    points.push(from);
    return points.reverse();
  }

  #takeFirstBend(limit: number): Corner | undefined {
    let best: Corner | undefined;
    let least = limit;
    for (const corner of this.#corners) {
      if (corner.bound >= least) continue;
      best = corner;
      least = corner.bound;
    }
    if (best) best.bound = Infinity;
    return best;
  }

  /** The corner in sight of the goal that ends the shortest of these ways, if that is shorter than `limit`. */
  #lastBend({ lengths }: Ways, to: Point, limit: number): Corner | undefined {
    for (;;) {
      let best: Corner | undefined;
      let least = limit;
      for (const corner of this.#corners) {
        const length = (lengths[corner.index] ?? Infinity) + corner.toGoal;
        if (length >= least) continue;
        best = corner;
        least = length;
      }
      if (!best) return undefined;
      best.seesGoal ||= isClear(this.#walls, best.wall.b, to);
      if (best.seesGoal) return best;
      best.toGoal = Infinity;
    }
  }

  /** Dijkstra's search. */
  #waysFrom(start: Corner): Ways {
    const lengths = new Float64Array(this.#corners.length).fill(Infinity);
    const previous: Ways["previous"] = this.#corners.map(() => undefined);
    const lengthTo = (corner: Corner): number => lengths[corner.index] ?? Infinity;
    const open = new Set([start]);
    lengths[start.index] = 0;
    while (open.size > 0) {
      const near = [...open].reduce((a, b) => (lengthTo(b) < lengthTo(a) ? b : a));
      const here = near.wall.b;
      open.delete(near);
      near.neighbours ??= this.#corners.filter(
        (other) => skirts(near, other.wall.b) && skirts(other, here) && isClear(this.#walls, here, other.wall.b),
      );
      for (const other of near.neighbours) {
        const length = lengthTo(near) + distance(here, other.wall.b);
        if (length >= lengthTo(other) - TOUCH) continue;
        lengths[other.index] = length;
        previous[other.index] = near;
        open.add(other);
      }
    }
    return { lengths, previous };
  }
}
