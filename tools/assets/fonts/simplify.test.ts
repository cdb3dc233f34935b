import { expect, it } from "vitest";
import { simplify } from "./simplify.ts";

const [SIDE, RANGE] = [16, 12];
const level = (texels) => Math.max(0, Math.min(255, Math.round(127.5 + (texels * 255) / RANGE)));

it("keeps the three channels of a corner, and makes the rest grey", () => {
  // Inside is what lies left of x = 7.5 and above y = 7.5.
  const field = (x, y) => [level(7.5 - x), level(7.5 - y), level(Math.min(7.5 - x, 7.5 - y) - 3)];
  const exact = Uint8Array.from({ length: SIDE * SIDE * 3 }, (_, at) => {
    const index = Math.floor(at / 3);
    return field(index % SIDE, Math.floor(index / SIDE))[at % 3];
  });
  const plain = simplify(exact, SIDE, RANGE);
  const texel = (from, x, y) => [...from.subarray((y * SIDE + x) * 3, (y * SIDE + x + 1) * 3)];
  const near = (values) => values.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= 2));

  expect(texel(plain, 8, 7)).toEqual(near(texel(exact, 8, 7)));
  expect(texel(plain, 8, 2)).toEqual(near(Array(3).fill(level(-0.5))));
  expect(texel(plain, 2, 11)).toEqual(near(Array(3).fill(level(-3.5))));
});
