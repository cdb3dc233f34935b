import { walkable } from "inkgate/adventure";
import { expect, it } from "vitest";

it("goes round the corner", () => {
  const floor = walkable([
    [
      [0, 0],
      [100, 0],
      [100, 40],
      [40, 40],
      [40, 100],
      [0, 100],
    ],
  ]);

  expect(floor.path([90, 20], [20, 90])).toEqual([
    [90, 20],
    [40, 40],
    [20, 90],
  ]);
  expect(floor.nearest([120, 20])).toEqual([100, 20]);
});
