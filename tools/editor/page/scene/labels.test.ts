import { expect, it } from "vitest";
import { labelsOf } from "./labels.ts";

it("keeps the labels of crowded shapes apart and in the scene, and names more of them as the maker zooms in", () => {
  const shapes = Array.from({ length: 12 }, (_, n) => ({
    text: `bottle${n}`,
    at: n % 3 === 0 ? [250 + n * 6, 40] : [250 + n * 6, 30, 5, 10],
  }));
  const [far, near] = [labelsOf(shapes, [], 320, 1), labelsOf(shapes, [], 320, 0.1)];
  expect([far[0].text, far.length < 12, near.length]).toEqual(["bottle0", true, 12]);
  for (const labels of [far, near]) {
    for (const [index, { box }] of labels.entries()) {
      const [x, y, wide, high] = box;
      expect(x + wide).toBeLessThanOrEqual(320.001);
      const covers = ({ box: [left, top, width, height] }) =>
        x < left + width && left < x + wide && y < top + height && top < y + high;
      expect(labels.slice(0, index).filter(covers)).toEqual([]);
    }
  }
});

it("lifts a label clear of the handles of its shape", () => {
  const key = { text: "key", at: [100, 50, 20, 10] };
  const bottomOf = ([{ box }]) => box[1] + box[3];
  expect(bottomOf(labelsOf([key], [], 320, 1))).toBe(50);
  expect(bottomOf(labelsOf([key], [[100, 50]], 320, 1))).toBeLessThan(44);
});
