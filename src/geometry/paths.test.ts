import { describe, expect, it } from "vitest";
import { boundsOf, centreOf, contains, crossings, pathLength, pointAlong } from "./index.ts";

const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const cup = points("0,0 10,0 10,30 20,30 20,0 40,0 40,40 0,40");

describe("areas", () => {
  it("have bounds, and a centre that lies inside even when they are hollow", () => {
    expect(boundsOf(cup)).toEqual([0, 0, 40, 40]);
    expect(centreOf([10, 20, 30, 40])).toEqual([25, 40]);
    expect(centreOf(cup)).toEqual([30, 20]);
  });

  it("contain their edges and corners", () => {
    expect(points("0,0 15,30 40,40 5,30 15,29 41,0").map((point) => contains(cup, point))).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

describe("paths", () => {
  const path = points("0,0 30,40 30,40 30,50");

  it("have a length, and a point at each distance that stops at the ends", () => {
    expect([pathLength(path), pathLength([[1, 1]]), pathLength([])]).toEqual([60, 0, 0]);
    expect([-5, 25, 50, 55, 99].map((distance) => pointAlong(path, distance))).toEqual(
      points("0,0 15,20 30,40 30,45 30,50"),
    );
  });

  it.each([
    ["through both arms", "-10,10 50,10", "+10 -20 +30 -50"],
    ["from inside, around a bend", "5,5 5,35 5,55", "-35"],
    ["in at a bend that lies on the edge", "-10,0 0,0 5,5", "+10"],
    ["stopping on the edge", "-10,10 0,10", "+10"],
    ["leaving from the edge", "0,10 -10,10", "-0"],
    ["along an edge", "-10,40 50,40", "+10 -50"],
    ["brushing a corner", "-10,10 10,-10", ""],
    ["standing still", "5,5 5,5", ""],
  ])("cross an area: %s", (_, route, expected) => {
    const found = crossings(points(route), cup);
    expect(found.map(({ entering, distance }) => `${entering ? "+" : "-"}${Math.round(distance)}`).join(" ")).toBe(
      expected,
    );
    for (const { point, distance } of found)
      expect(pathLength([point, pointAlong(points(route), distance)])).toBeCloseTo(0);
  });
});
