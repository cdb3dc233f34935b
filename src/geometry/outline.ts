import { checkPointCount } from "./check-shapes.ts";
import { between, cut, distance, legsOf, rayMeets, type Segment, sidesOf, stopsOn, TOUCH } from "./segments.ts";
import type { Point, Polygon } from "./shapes.ts";

/** Whether a place is floor, given a test of whether it lies in a polygon. */
export type FloorRule = (within: (polygon: Polygon) => boolean) => boolean;

/** A stretch of one or more sides that nothing crosses or meets, and the polygons that run along it. */
type Piece = { readonly a: Point; readonly b: Point; readonly owners: Polygon[] };

/** Every corner and crossing, once. */
function junctionsOf(sides: readonly Segment[]): Point[] {
  const points: Point[] = [];
  const add = (point: Point | undefined): void => {
    if (point && !points.some((known) => distance(known, point) <= TOUCH)) points.push([point[0], point[1]]);
    checkPointCount(points.length);
  };
  // Corners go first, so that the maker's own numbers win over computed ones.
  for (const [a] of sides) add(a);
  for (const [index, [a, b]] of sides.entries()) {
    for (const [c, d] of sides.slice(0, index)) add(cut(a, b, c, d));
  }
  return points;
}

/** Splits the sides at every junction. Sides that overlap share their pieces. */
function piecesOf(polygons: readonly Polygon[]): Piece[] {
  const sides = polygons.flatMap(sidesOf);
  checkPointCount(sides.length);
  const junctions = junctionsOf(sides);
  const startingAt = new Map<Point, Piece[]>(junctions.map((point) => [point, []]));
  for (const polygon of polygons) {
    for (const [from, to] of sidesOf(polygon)) {
      for (const [p, q] of legsOf(stopsOn(from, to, junctions))) {
        const [a, b] = (p[0] - q[0] || p[1] - q[1]) < 0 ? [p, q] : [q, p];
        const known = startingAt.get(a)?.find((piece) => piece.b === b);
        if (known) known.owners.push(polygon);
        else startingAt.get(a)?.push({ a, b, owners: [polygon] });
      }
    }
  }
  return [...startingAt.values()].flat();
}

function toggle(within: Set<Polygon>, piece: Piece): void {
  for (const owner of piece.owners) if (!within.delete(owner)) within.add(owner);
}

/**
 * The edges that have floor on one side only, each directed so that `turn` is positive on that side.
 * Sides are told apart by counting crossings, not by sampling beside the edge, so no sliver is too thin.
 */
export function edgesOf(polygons: readonly Polygon[], isFloor: FloorRule): Segment[] {
  const pieces = piecesOf(polygons);
  return pieces.flatMap((piece): Segment[] => {
    const { a, b } = piece;
    const axis = Math.abs(b[1] - a[1]) > b[0] - a[0] ? 0 : 1;
    const middle = between(a, b, 0.5);
    const within = new Set<Polygon>();
    const has = (polygon: Polygon): boolean => within.has(polygon);
    for (const other of pieces) if (other !== piece && rayMeets(other.a, other.b, middle, axis)) toggle(within, other);
    const floorBefore = isFloor(has);
    toggle(within, piece);
    if (floorBefore === isFloor(has)) return [];
    return [floorBefore === (axis === 0 && b[1] > a[1]) ? [a, b] : [b, a]];
  });
}
