import { type Corner, flank } from "./corner-graph.ts";
import { cut, distance, nearestOn, type Point, TOUCH, turn } from "./segments.ts";
import { type Polygon, polygonOf } from "./shapes.ts";
import { footingAt, nearestWall, type Wall } from "./walls.ts";

/** A corner that paths from a cell may bend around, and the only walls that can hide it from a point of the cell. */
export type Sight = {
  readonly corner: Corner;
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly walls: readonly Wall[];
};

/** A small square of the floor's bounds, with what holds for every point in it. */
export class Cell {
  /** The part that the whole cell lies on, if no wall comes near it. */
  readonly part: Wall | undefined;
  readonly #walls: readonly Wall[];
  readonly #square: Polygon;
  readonly #centre: Point;
  readonly #radius: number;
  #sights: Sight[] | undefined;

  constructor(walls: readonly Wall[], x: number, y: number, size: number) {
    this.#walls = walls;
    this.#square = polygonOf([x, y, size, size]);
    this.#centre = [x + size / 2, y + size / 2];
    this.#radius = size * Math.SQRT1_2 + 4 * TOUCH;
    const wall = nearestWall(walls, this.#centre);
    const footing = footingAt(walls, this.#centre);
    const roomy = wall && distance(wall.point, this.#centre) > this.#radius;
    this.part = roomy && footing?.point === this.#centre ? footing.part : undefined;
  }

  /** Wedges and shadows are convex, so what holds for the square's four corners holds for all of it. */
  sights(corners: readonly Corner[]): readonly Sight[] {
    const square = this.#square;
    this.#sights ??= corners.flatMap((corner) => {
      if (Math.abs(square.reduce((sum, point) => sum + flank(corner, point), 0)) === 4) return [];
      const from = corner.wall.b;
      const walls = this.#wallsTowards(from);
      return walls.some(({ a, b }) => square.every((point) => cut(from, point, a, b)))
        ? []
        : { corner, index: corner.index, x: from[0], y: from[1], walls };
    });
    return this.#sights;
  }

  /** The walls that can stop a line from a corner to the cell. The others are those that `isClear` would pass over. */
  #wallsTowards(from: Point): Wall[] {
    const square = this.#square;
    const reach = distance(from, this.#centre) + this.#radius;
    const margin = 2 * TOUCH * reach;
    const facing = (wall: Wall): boolean => square.every((point) => wall.side(point[0], point[1]) >= 0);
    return this.#walls.filter((wall) => {
      const { a, b, next, juts } = wall;
      if (b === from) return juts ? !facing(wall) && !facing(next) : true;
      if (square.every((point) => turn(from, point, b) < -margin)) return false;
      if (square.every((point) => turn(from, point, b) > margin && turn(from, point, a) >= 0)) return false;
      return !(facing(wall) && (juts || facing(next))) && distance(nearestOn(a, b, from), from) <= reach;
    });
  }
}
