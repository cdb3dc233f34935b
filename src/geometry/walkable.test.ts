import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contains, pathLength, pointAlong, polygonOf, walkable } from "./index.ts";

const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const ell = points("0,0 100,0 100,40 40,40 40,100 0,100");

describe("walkable", () => {
  it.each([1, 7, 50])("rounds the corner of an L, there and back, at %i px a frame", (speed) => {
    const floor = walkable([ell]);
    const there = floor.path([90, 20], [20, 90]);
    expect(there).toEqual(points("90,20 40,40 20,90"));
    expect(pathLength(there)).toBeCloseTo(107.7, 2);
    expect(floor.path([20, 90], [90, 20])).toEqual(there.toReversed());
    for (let walked = 0; walked < 160; walked += speed) {
      const here = pointAlong(there, walked);
      expect(contains(ell, here)).toBe(true);
      expect(pathLength(floor.path(here, [90, 20]))).toBeCloseTo(Math.min(walked, pathLength(there)), 6);
    }
  });

  it("sends a click off the floor to the nearest point, however thin that floor is", () => {
    const floor = walkable([
      [0, 52, 100, 1],
      [0, 80, 100, 20],
    ]);
    expect(floor.nearest([50, 48])).toEqual([50, 52]);
    expect(floor.path([10, 53], [50, 48])).toEqual(points("10,53 50,52"));
    expect(floor.contains([50, 48])).toBe(false);
    expect(floor.contains([100, 53])).toBe(true);
  });

  it("ends as near as it can to a goal that is cut off", () => {
    const floor = walkable([[0, 0, 100, 20]], { blocked: [[40, 0, 20, 20]] });
    expect(floor.connected([10, 10], [90, 10])).toBe(false);
    expect(floor.connected([10, 10], [45, 10])).toBe(true);
    expect(floor.path([10, 0], [90, 0])).toEqual(points("10,0 40,0"));
  });

  it("takes either winding, and repeated and collinear points", () => {
    const untidy = points("0,100 0,100 40,100 40,70 40,40 40,40 100,40 100,0 50,0 0,0 0,100");
    expect(walkable([untidy]).path([90, 20], [20, 90])).toEqual(points("90,20 40,40 20,90"));
    expect(walkable([ell, ell]).path([90, 20], [20, 90])).toEqual(points("90,20 40,40 20,90"));
  });

  it("joins floors at a T-junction on a slanted edge, and corner to corner", () => {
    const slanted = walkable([
      points("0,0 1,0 0,1"),
      [
        [1 / 3, 2 / 3],
        [0.9, 0.1],
        [2, 2],
      ],
    ]);
    expect(slanted.path([0.1, 0.1], [1.5, 1.5])).toHaveLength(2);
    const corners = walkable([
      [0, 0, 10, 10],
      [10, 10, 10, 10],
    ]);
    expect(corners.path([0, 9], [11, 20])).toEqual(points("0,9 10,10 11,20"));
  });

  it("goes around a hole, reaches an island in it only by a bridge, and lets a floor cover it", () => {
    const ring = { outline: [0, 0, 100, 100], holes: [[20, 20, 60, 60]] };
    const island = [40, 40, 20, 20];
    expect(walkable([ring]).path([10, 30], [90, 30])).toEqual(points("10,30 20,20 80,20 90,30"));
    expect(walkable([ring, island]).connected([5, 5], [50, 50])).toBe(false);
    expect(walkable([ring, island, [20, 45, 20, 10]]).path([10, 50], [50, 50])).toEqual(points("10,50 50,50"));
  });

  it("stays put when no floor is left", () => {
    for (const floor of [walkable([]), walkable([ell], { blocked: [ell] })]) {
      expect(floor.path([1, 2], [3, 4])).toEqual([[1, 2]]);
      expect([floor.contains([1, 2]), floor.connected([1, 2], [1, 2])]).toEqual([false, false]);
    }
  });

  it.each([
    [() => walkable(ell), "polygons[0] is not a rectangle"],
    [() => walkable([0, 0, 10, 10]), "polygons[0] is not a shape"],
    [() => walkable(undefined), "polygons is not a list"],
    [() => walkable([ell, [0, 0, -5, 5]]), "polygons[1] is not a rectangle"],
    [() => walkable([points("0,0 5,5 9,9")]), "polygons[0] encloses nothing"],
    [() => walkable([[]]), "polygons[0] encloses nothing"],
    [() => walkable([points("0,0 5,x 9,0")]), "polygons[0][1] is not a point"],
    [() => walkable([{ outline: ell, holes: [null] }]), "polygons[0].holes[0] is not a shape"],
    [() => walkable([ell], { blocked: [[1, 2, 3]] }), "blocked[0] is not a rectangle"],
    [() => walkable([ell]).path({ x: 1, y: 2 }, [0, 0]), "path: from is not a point"],
    [() => walkable(Array.from({ length: 2000 }, (_, x) => [x, 0, 1, 1])), "more than 5000 points"],
  ])("names what is wrong with bad input (%#)", (call, message) => {
    expect(call).toThrow(message);
  });
});

/** A search that shares nothing with the engine's: it samples the shapes as given, between all corners and crossings. */
function bruteForce(floors, blocked, ends) {
  const sidesOf = (polygon) => polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length]]);
  const within = (area, [x, y]) =>
    sidesOf(polygonOf(area)).filter(
      ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay),
    ).length %
      2 ===
    1;
  const isFloor = (point) =>
    floors.some(({ outline, holes }) => within(outline, point) && !holes.some((hole) => within(hole, point))) &&
    !blocked.some((area) => within(area, point));
  const areas = [...floors.flatMap(({ outline, holes }) => [outline, ...holes]), ...blocked];
  const sides = areas.map(polygonOf).flatMap(sidesOf);
  const at = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
  const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const cuts = (a, b) =>
    sides.flatMap(([c, d]) => {
      const det = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
      const t = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / det;
      const u = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / det;
      return Math.abs(det) > 1e-9 && t > 0 && t < 1 && u > -1e-9 && u < 1 + 1e-9 ? [t] : [];
    });
  const clear = (a, b) => {
    const stops = [0, ...cuts(a, b).sort((s, t) => s - t), 1];
    const [nx, ny] = [(a[1] - b[1]) / gap(a, b) / 1e8, (b[0] - a[0]) / gap(a, b) / 1e8];
    return stops.slice(1).every((t, index) => {
      const [x, y] = at(a, b, (t + stops[index]) / 2);
      return (t - stops[index]) * gap(a, b) < 1e-7 || isFloor([x + nx, y + ny]) || isFloor([x - nx, y - ny]);
    });
  };
  const open = [...ends, ...sides.flatMap(([a, b]) => [a, ...cuts(a, b).map((t) => at(a, b, t))])]
    .filter((point, index, all) => index < ends.length || all.findIndex((other) => gap(point, other) < 1e-9) === index)
    .map((point, index) => ({ point, length: index === 0 ? 0 : Infinity }));
  const nodes = [...open];
  while (open.sort((a, b) => b.length - a.length || 0).at(-1)?.length < Infinity) {
    const near = open.pop();
    for (const other of open) {
      const length = near.length + gap(near.point, other.point);
      if (length < other.length - 1e-9 && clear(near.point, other.point)) other.length = length;
    }
  }
  return { nodes, clear, gap, isFloor };
}

describe("walkable against a brute-force search", () => {
  // A small grid makes shared edges, T-junctions and corners that touch the common case.
  const coordinate = fc.integer({ min: 0, max: 8 });
  const point = fc.tuple(coordinate, coordinate);
  const size = (max) => fc.integer({ min: 1, max });
  const polygon = fc
    .array(point, { minLength: 3, maxLength: 5 })
    .filter(([a, b, c]) => (b[0] - a[0]) * (c[1] - a[1]) !== (b[1] - a[1]) * (c[0] - a[0]));
  const area = (max) => fc.oneof(fc.tuple(coordinate, coordinate, size(max), size(max)), polygon);
  const floors = fc.array(fc.record({ outline: area(8), holes: fc.array(area(2), { maxLength: 1 }) }), {
    minLength: 1,
    maxLength: 4,
  });
  const click = fc
    .tuple(fc.integer({ min: -2, max: 24 }), fc.integer({ min: -2, max: 24 }))
    .map(([x, y]) => [x / 2, y / 2]);
  const games = fc.noBias(fc.tuple(floors, fc.array(area(3), { maxLength: 2 }), click, click));

  it("finds the same lengths, parts and nearest points", () => {
    const seen = { bent: 0, cutOff: 0 };
    fc.assert(
      fc.property(games, ([shapes, blocked, from, to]) => {
        const floor = walkable(shapes, { blocked });
        const path = floor.path(from, to);
        fc.pre(floor.contains(path[0]));
        const { nodes, clear, gap, isFloor } = bruteForce(shapes, blocked, [path[0], path.at(-1), floor.nearest(to)]);
        expect(pathLength(path)).toBeCloseTo(nodes[1].length, 5);
        expect(path.slice(1).every((next, index) => clear(path[index], next))).toBe(true);
        expect(floor.connected(from, to)).toBe(nodes[2].length < Infinity);
        const reached = nodes.filter(({ length }) => length < Infinity);
        expect(Math.min(...reached.map((node) => gap(node.point, to)))).toBeCloseTo(gap(path.at(-1), to), 5);
        const offGrid = [from[0] + 0.01234, from[1] + 0.00567];
        expect(floor.contains(offGrid)).toBe(isFloor(offGrid));
        if (path.length > 2) seen.bent++;
        if (!floor.connected(from, to)) seen.cutOff++;
      }),
      { seed: 5, numRuns: 600 },
    );
    expect(Math.min(seen.bent, seen.cutOff)).toBeGreaterThan(50);
  });

  it("gives the same answers when the floor is turned, scaled and moved, so that nothing is exact", () => {
    fc.assert(
      fc.property(games, size(359), ([shapes, blocked, a, b], degrees) => {
        const [cos, sin] = [Math.cos, Math.sin].map((ratio) => 100 * ratio((degrees * Math.PI) / 180));
        const move = ([x, y]) => [x * cos - y * sin + 5000.1, x * sin + y * cos - 0.3];
        const moveArea = (one) => polygonOf(one).map(move);
        const plain = walkable(shapes, { blocked });
        const moved = walkable(
          shapes.map(({ outline, holes }) => ({ outline: moveArea(outline), holes: holes.map(moveArea) })),
          { blocked: blocked.map(moveArea) },
        );
        const [from, to] = [plain.nearest(a), plain.nearest(b)];
        expect(moved.connected(move(from), move(to))).toBe(plain.connected(from, to));
        if (!plain.connected(from, to)) return;
        expect(pathLength(moved.path(move(from), move(to))) / 100).toBeCloseTo(pathLength(plain.path(from, to)), 5);
      }),
      { seed: 6, numRuns: 600 },
    );
  });
});
