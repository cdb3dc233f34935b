import { distance, type Point, TOUCH } from "./segments.ts";
import { isClear, type Wall } from "./walls.ts";

/** The shortest ways from one corner to each other, by the other's index. */
export type Ways = { readonly lengths: Float64Array; readonly previous: (Corner | undefined)[] };

/** A corner that juts into the floor, at the end of `wall`. Shortest paths bend nowhere else. */
export type Corner = {
  readonly index: number;
  readonly wall: Wall;
  /** The corners that a path can go on to from this one, found on first use. */
  neighbours: Corner[] | undefined;
  /** Found on first use. */
  ways: Ways | undefined;
};

export function cornersOf(walls: readonly Wall[]): Corner[] {
  return walls
    .filter((wall) => wall.juts)
    .map((wall, index) => ({ index, wall, neighbours: undefined, ways: undefined }));
}

/** 0 if a line from the point could go on around the corner. 1 if the point faces it head on, -1 if it is behind it. */
export function flank({ wall }: Corner, point: Point): number {
  const before = wall.side(point[0], point[1]);
  const after = wall.next.side(point[0], point[1]);
  return before > TOUCH && after > TOUCH ? 1 : before < -TOUCH && after < -TOUCH ? -1 : 0;
}

/** Dijkstra's search. */
export function waysFrom(start: Corner, corners: readonly Corner[], walls: readonly Wall[]): Ways {
  const lengths = new Float64Array(corners.length).fill(Infinity);
  const previous: Ways["previous"] = corners.map(() => undefined);
  const lengthTo = (corner: Corner): number => lengths[corner.index] ?? Infinity;
  const open = new Set([start]);
  lengths[start.index] = 0;
  while (open.size > 0) {
    const near = [...open].reduce((a, b) => (lengthTo(b) < lengthTo(a) ? b : a));
    const here = near.wall.b;
    open.delete(near);
    near.neighbours ??= corners.filter(
      (other) => flank(near, other.wall.b) === 0 && flank(other, here) === 0 && isClear(walls, here, other.wall.b),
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
