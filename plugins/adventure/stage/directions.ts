import type { Direction } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";

export type Hand = "left" | "right";

/** Clockwise on the screen, an eighth of a turn apart. */
export const COMPASS: readonly Direction[] = [
  "right",
  "downRight",
  "down",
  "downLeft",
  "left",
  "upLeft",
  "up",
  "upRight",
];

const at = (eighths: number): Direction => COMPASS[(eighths + 16) % 8] as Direction;

export const isDirection = (value: unknown): value is Direction => COMPASS.includes(value as Direction);
export const turned = (facing: Direction, eighths: number): Direction => at(COMPASS.indexOf(facing) + eighths);
export const mirrored = (facing: Direction): Direction => at(4 - COMPASS.indexOf(facing));

/** Nothing if the two are one point. */
export function heading([ax, ay]: Point, [bx, by]: Point): Direction | undefined {
  if (Math.hypot(bx - ax, by - ay) < 1e-6) return undefined;
  return at(Math.round(Math.atan2(by - ay, bx - ax) / (Math.PI / 4)));
}

export function handOf(facing: Direction): Hand | undefined {
  if (facing === "up" || facing === "down") return undefined;
  return facing === "left" || facing === "upLeft" || facing === "downLeft" ? "left" : "right";
}
