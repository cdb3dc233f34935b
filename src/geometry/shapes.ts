import { between, type Point, rayMeets, sidesOf, touches, turn } from "./segments.ts";

export type { Point };
export type Rect = readonly [x: number, y: number, width: number, height: number];
export type Polygon = readonly Point[];
export type Area = Rect | Polygon;

export function isRect(area: Area): area is Rect {
  return typeof area[0] === "number";
}

/** The corners of an area. */
export function polygonOf(area: Area): Polygon {
  if (!isRect(area)) return area;
  const [x, y, width, height] = area;
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** The smallest rectangle around an area. */
export function boundsOf(area: Area): Rect {
  if (isRect(area)) return area;
  const xs = area.map((point) => point[0]);
  const ys = area.map((point) => point[1]);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

/** Whether a point lies in an area or on its edge. */
export function contains(area: Area, point: Point): boolean {
  let inside = false;
  for (const [a, b] of sidesOf(polygonOf(area))) {
    if (touches(a, b, point)) return true;
    if (rayMeets(a, b, point, 0)) inside = !inside;
  }
  return inside;
}

/** The middle of an area, always inside it: the middle of its widest stretch, halfway down. */
export function centreOf(area: Area): Point {
  const [x, y, width, height] = boundsOf(area);
  const centre: Point = [x + width / 2, y + height / 2];
  if (isRect(area)) return centre;
  const level = centre[1];
  const xs = sidesOf(area)
    .filter(([a, b]) => a[1] > level !== b[1] > level)
    .map(([a, b]) => between(a, b, (level - a[1]) / (b[1] - a[1]))[0])
    .sort((a, b) => a - b);
  let best = centre;
  let widest = -1;
  for (let index = 0; index < xs.length; index += 2) {
    const [left = 0, right = 0] = xs.slice(index, index + 2);
    if (right - left > widest) [best, widest] = [[(left + right) / 2, level], right - left];
  }
  return best;
}

/** Whether the points enclose nothing, because they all lie on one line. */
export function isFlat(polygon: Polygon): boolean {
  const [first] = polygon;
  return !first || sidesOf(polygon).every(([a, b]) => turn(a, b, first) === 0);
}
