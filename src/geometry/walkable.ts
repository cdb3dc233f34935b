import { checkedPolygon, checkList, checkPoint } from "./check-shapes.ts";
import { edgesOf } from "./outline.ts";
import { PathFinder } from "./path-finder.ts";
import type { Area, Point, Polygon } from "./shapes.ts";
import { type Footing, nearestWall, wallsOf } from "./walls.ts";

/** A piece of floor. Its holes are its own: another piece laid over a hole covers it. */
export type FloorShape = Area | { readonly outline: Area; readonly holes?: readonly Area[] | undefined };

export const outlineOf = (shape: FloorShape): Area => ("outline" in shape ? shape.outline : shape);

export type WalkableOptions = {
  /** Areas cut out of every piece. Their edges can be walked wherever floor lies beside them. */
  readonly blocked?: readonly Area[] | undefined;
};

/** A floor to find paths on. With no floor left at all, nothing is connected and every path stays at its start. */
export type Walkable = {
  /** Whether the point is on the floor or its edge. */
  contains(point: Point): boolean;
  /** The point itself if it is on the floor, or else the nearest that is. */
  nearest(point: Point): Point;
  /** Whether one can walk between the floor points nearest to these two. */
  connected(a: Point, b: Point): boolean;
  /**
   * The shortest path at any angle, first point to last. A point off the floor goes to the nearest one on it.
   * If the goal is cut off, the path ends as near to it as one can get.
   */
  path(from: Point, to: Point): Point[];
};

function checkedPolygons(areas: readonly Area[] | undefined, place: string): Polygon[] {
  // Each is copied, since the outline tells polygons apart by identity and one array may be given twice.
  return checkList(areas ?? [], place).map((area, index) => [...checkedPolygon(area, `${place}[${index}]`)]);
}

function checkedPiece(shape: FloorShape, index: number): { outline: Polygon; holes: Polygon[] } {
  const place = `walkable: polygons[${index}]`;
  const holed = typeof shape === "object" && shape !== null && "outline" in shape;
  return {
    outline: [...(holed ? checkedPolygon(shape.outline, `${place}.outline`) : checkedPolygon(shape, place))],
    holes: holed ? checkedPolygons(shape.holes, `${place}.holes`) : [],
  };
}

/** Joins shapes into a floor. Those that overlap or touch, even at one point, can be walked between. */
export function walkable(polygons: readonly FloorShape[], options: WalkableOptions = {}): Walkable {
  const pieces = checkList(polygons, "walkable: polygons").map(checkedPiece);
  const blocked = checkedPolygons(options.blocked, "walkable: blocked");
  const walls = wallsOf(
    edgesOf(
      [...pieces.flatMap(({ outline, holes }) => [outline, ...holes]), ...blocked],
      (within) => !blocked.some(within) && pieces.some(({ outline, holes }) => within(outline) && !holes.some(within)),
    ),
  );
  const finder = new PathFinder(walls);
  const footing = (point: Point, place: string): Footing | undefined => {
    checkPoint(point, place);
    return finder.footingAt(point);
  };
  return {
    contains: (point: Point): boolean => footing(point, "contains: the argument")?.point === point,
    nearest: (point: Point): Point => footing(point, "nearest: the argument")?.point ?? point,
    connected(a: Point, b: Point): boolean {
      const part = footing(a, "connected: the first argument")?.part;
      return part === footing(b, "connected: the second argument")?.part && part !== undefined;
    },
    path(from: Point, to: Point): Point[] {
      const start = footing(from, "path: from");
      let goal = footing(to, "path: to");
      if (goal?.part !== start?.part) goal = nearestWall(walls, to, start?.part);
      return start && goal ? finder.path(start.point, goal.point) : [from];
    },
  };
}
