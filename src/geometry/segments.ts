export type Point = readonly [x: number, y: number];
export type Segment = readonly [from: Point, to: Point];

/** Points closer than this are one point. It absorbs rounding, and is far below anything that a maker can draw. */
export const TOUCH = 1e-6;

/** Several times faster than `Math.hypot`. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(b[0] - a[0], b[1] - a[1]);
}

/** The point at a fraction of the way from `a` to `b`. */
export function between(a: Point, b: Point, fraction: number): Point {
  return [a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction];
}

/** Twice the signed area of a triangle. Its sign tells on which side of the line from `a` to `b` the point lies. */
export function turn(a: Point, b: Point, point: Point): number {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

/** The point of a segment that is nearest to `point`. */
export function nearestOn(a: Point, b: Point, point: Point): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const along = (point[0] - a[0]) * dx + (point[1] - a[1]) * dy;
  const whole = dx * dx + dy * dy;
  if (along <= 0) return a;
  return along >= whole ? b : [a[0] + (dx * along) / whole, a[1] + (dy * along) / whole];
}

export function touches(a: Point, b: Point, point: Point): boolean {
  return distance(nearestOn(a, b, point), point) <= TOUCH;
}

/** Where two segments cut through each other. Touching and running along each other do not count. */
export function cut(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const before = turn(c, d, a);
  const after = turn(c, d, b);
  if (before * after >= 0 || turn(a, b, c) * turn(a, b, d) >= 0) return undefined;
  if (touches(a, b, c) || touches(a, b, d) || touches(c, d, a) || touches(c, d, b)) return undefined;
  return between(a, b, before / (before - after));
}

/** Whether a ray from `point` towards lower x (axis 0) or lower y (axis 1) meets the segment. */
export function rayMeets(a: Point, b: Point, point: Point, axis: 0 | 1): boolean {
  const across = axis === 0 ? 1 : 0;
  if (a[across] > point[across] === b[across] > point[across]) return false;
  return a[axis] + ((b[axis] - a[axis]) * (point[across] - a[across])) / (b[across] - a[across]) < point[axis];
}

/** The sides of a polygon, the closing one included. */
export function sidesOf(polygon: readonly Point[]): Segment[] {
  return polygon.map((point, index) => [point, polygon[index + 1] ?? polygon[0] ?? point]);
}

/** The steps from each point to the next. */
export function legsOf(points: readonly Point[]): Segment[] {
  return sidesOf(points).slice(0, -1);
}

/** Those of `points` that lie on a segment, in order from its start. */
export function stopsOn(a: Point, b: Point, points: readonly Point[]): Point[] {
  return points.filter((point) => touches(a, b, point)).sort((p, q) => distance(a, p) - distance(a, q));
}
