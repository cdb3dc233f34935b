import { between, cut, distance, legsOf, type Point, sidesOf, stopsOn, TOUCH } from "./segments.ts";
import { type Area, contains, polygonOf } from "./shapes.ts";

/** A place where a path enters or leaves an area, and how far along the path it is. */
export type Crossing = { distance: number; point: Point; entering: boolean };

export function pathLength(points: readonly Point[]): number {
  return legsOf(points).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

/** The point that lies `travelled` along a path. It stops at either end. */
export function pointAlong(points: readonly Point[], travelled: number): Point {
  let start = 0;
  for (const [a, b] of legsOf(points)) {
    if (travelled <= start) return a;
    const length = distance(a, b);
    if (travelled < start + length) return between(a, b, (travelled - start) / length);
    start += length;
  }
  return points.at(-1) ?? [0, 0];
}

/**
 * Where a path enters and leaves an area, in order. Edges are inside, so a path that stops on an edge has entered.
 * Starting inside is not an entry, and neither is brushing a single point on the way past.
 */
export function crossings(path: readonly Point[], area: Area): Crossing[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const polygon = polygonOf(area);
  const found: Crossing[] = [];
  let inside = contains(polygon, first);
  let travelled = 0;
  const pass = (point: Point, along: number, sample: Point): void => {
    if (contains(polygon, sample) === inside) return;
    inside = !inside;
    found.push({ distance: along, point, entering: inside });
  };
  for (const [a, b] of legsOf(path)) {
    const cuts = sidesOf(polygon).map(([c, d]) => cut(a, b, c, d) ?? c);
    for (const [from, to] of legsOf(stopsOn(a, b, [a, b, ...cuts]))) {
      if (distance(from, to) > TOUCH) pass(from, travelled + distance(a, from), between(from, to, 0.5));
    }
    travelled += distance(a, b);
  }
  pass(last, travelled, last);
  return found;
}
