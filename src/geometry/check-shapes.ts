import { InkgateError } from "../kernel/index.ts";
import { type Area, isFlat, isRect, type Point, type Polygon, polygonOf } from "./shapes.ts";

/** Beyond this, rounding errors near the distance at which points count as touching. */
const FURTHEST = 1e7;
const MOST_POINTS = 5000;

function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) <= FURTHEST;
}

export function checkPoint(point: Point, place: string): void {
  if (Array.isArray(point) && point.length === 2 && isCoordinate(point[0]) && isCoordinate(point[1])) return;
  throw new InkgateError(`${place} is not a point.`, `Write [x, y], with two numbers within ±${FURTHEST}.`);
}

export function checkList<Item>(list: readonly Item[], place: string): readonly Item[] {
  if (Array.isArray(list)) return list;
  throw new InkgateError(`${place} is not a list.`, "Write a list of shapes, even for one: [[0, 0, 320, 200]].");
}

export function checkPointCount(count: number): void {
  if (count <= MOST_POINTS) return;
  throw new InkgateError(
    `walkable: the shapes have more than ${MOST_POINTS} points and crossings.`,
    "Trace the floor with fewer points.",
  );
}

/** The corners of an area that a maker wrote, or an error that says what is wrong with it. */
export function checkedPolygon(area: Area, place: string): Polygon {
  const fix = "Write [x, y, width, height] with a size above 0, or three or more [x, y] points that are not in line.";
  if (!Array.isArray(area as unknown)) throw new InkgateError(`${place} is not a shape.`, fix);
  if (isRect(area)) {
    if (area.length === 4 && area.every(isCoordinate) && area[2] > 0 && area[3] > 0) return polygonOf(area);
    throw new InkgateError(`${place} is not a rectangle.`, fix);
  }
  checkPointCount(area.length);
  for (const [index, point] of area.entries()) checkPoint(point, `${place}[${index}]`);
  if (isFlat(area)) throw new InkgateError(`${place} encloses nothing.`, fix);
  return area;
}
