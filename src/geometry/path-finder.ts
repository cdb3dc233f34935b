import type { Sight } from "./cell.ts";
import { type Corner, cornersOf, type Ways, waysFrom } from "./corner-graph.ts";
import { Grid } from "./grid.ts";
import { distance, lengthOf, type Point, TOUCH } from "./segments.ts";
import { type Footing, footingAt, isClear, type Wall } from "./walls.ts";

/** Answers queries on a floor's walls. Its indexes fill as queries need them, so a floor costs little to build. */
export class PathFinder {
  readonly #walls: readonly Wall[];
  readonly #corners: readonly Corner[];
  readonly #grid: Grid;
  /** For the query under way, by the index of a sight: the least that a path which bends there first can measure. */
  readonly #bounds: Float64Array;
  /** The same for last bends: the straight length to the goal. Both hold Infinity for a bend that is ruled out. */
  readonly #toGoal: Float64Array;

  constructor(walls: readonly Wall[]) {
    this.#walls = walls;
    this.#corners = cornersOf(walls);
    this.#grid = new Grid(walls);
    this.#bounds = new Float64Array(this.#corners.length);
    this.#toGoal = new Float64Array(this.#corners.length);
  }

  footingAt(point: Point): Footing | undefined {
    const part = this.#grid.cellAt(point)?.part;
    return part ? { point, part } : footingAt(this.#walls, point);
  }

  /**
   * The shortest path between two points of one part. First bends are tried from the most promising, and a line of
   * sight is tested only for a bend that could beat the best path so far.
   */
  path(from: Point, to: Point): Point[] {
    if (isClear(this.#grid.wallsBetween(from, to), from, to)) return [from, to];
    const firsts = this.#grid.cellAt(from)?.sights(this.#corners) ?? [];
    const lasts = this.#grid.cellAt(to)?.sights(this.#corners) ?? [];
    const bounds = this.#bounds;
    const toGoal = this.#toGoal;
    for (let i = 0; i < firsts.length; i++) {
      bounds[i] = gap(firsts[i] as Sight, from) + gap(firsts[i] as Sight, to);
    }
    for (let i = 0; i < lasts.length; i++) toGoal[i] = gap(lasts[i] as Sight, to);

    let shortest = Infinity;
    let bestWays: Ways | undefined;
    let bestLast: Corner | undefined;
    for (let first = this.#take(firsts, shortest); first; first = this.#take(firsts, shortest)) {
      const { corner } = first;
      if (!sees(first, from)) continue;
      corner.ways ??= waysFrom(corner, this.#corners, this.#walls);
      const { lengths } = corner.ways;
      const fromStart = gap(first, from);
      for (let i = 0; i < lasts.length; i++) {
        const last = lasts[i] as Sight;
        const length = fromStart + (lengths[last.index] as number) + (toGoal[i] as number);
        if (length >= shortest - TOUCH) continue;
        if (sees(last, to)) {
          shortest = length;
          bestWays = corner.ways;
          bestLast = last.corner;
        } else toGoal[i] = Infinity;
      }
    }
    return bestWays ? pointsOf(from, bestWays, bestLast, to) : [from];
  }

  /** The most promising first bend that has not been tried, if it could beat `limit`. */
  #take(firsts: readonly Sight[], limit: number): Sight | undefined {
    const bounds = this.#bounds;
    let best = -1;
    let least = limit - TOUCH;
    for (let i = 0; i < firsts.length; i++) {
      if ((bounds[i] as number) >= least) continue;
      best = i;
      least = bounds[i] as number;
    }
    if (best < 0) return undefined;
    bounds[best] = Infinity;
    return firsts[best];
  }
}

function gap({ x, y }: Sight, point: Point): number {
  return lengthOf(x - point[0], y - point[1]);
}

function sees({ walls, corner }: Sight, point: Point): boolean {
  return walls.length === 0 || isClear(walls, corner.wall.b, point);
}

function pointsOf(from: Point, { previous }: Ways, last: Corner | undefined, to: Point): Point[] {
  const points = [to];
  let after = to;
  for (let bend = last; bend; bend = previous[bend.index]) {
    const point = bend.wall.b;
    if (distance(point, after) > TOUCH && distance(point, from) > TOUCH) points.push(point);
    after = point;
  }
  points.push(from);
  return points.reverse();
}
