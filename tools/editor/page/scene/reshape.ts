import type { PlanShape } from "../../../../doors/index.ts";
import { type Area, type Point, type Polygon, polygonOf, type Rect } from "../../../../src/geometry/index.ts";

// What gestures do to a shape's value. Numbers that a gesture does not move stay exactly as they are.

export type Value = PlanShape["value"];
export type Form = "y" | "point" | "rect" | "polygon";

export function formOf(value: Value): Form {
  if (typeof value === "number") return "y";
  return typeof value[0] !== "number" ? "polygon" : value.length === 2 ? "point" : "rect";
}

export const isArea = (value: Value): value is Area => formOf(value) === "rect" || formOf(value) === "polygon";

export function rounded<Given extends Value>(value: Given): Given {
  return (typeof value === "number" ? Math.round(value) : (value as readonly Value[]).map(rounded)) as Given;
}

/** A sum without the dust of binary fractions. */
const plus = (a: number, b: number): number => (b === 0 ? a : Number((a + b).toPrecision(12)));

export function shifted(kind: PlanShape["kind"], value: Value, [dx, dy]: Point): Value {
  if (typeof value === "number") return plus(value, dy);
  if (formOf(value) === "polygon") return (value as Polygon).map(([x, y]) => [plus(x, dx), plus(y, dy)] as const);
  const [first, second, ...size] = value as Rect;
  return kind === "scale" ? [plus(first, dy), second] : [plus(first, dx), plus(second, dy), ...size];
}

export function rectBetween([x1, y1]: Point, [x2, y2]: Point): Rect {
  const side = (a: number, b: number): number => Math.max(1, Math.abs(plus(a, -b)));
  return [Math.min(x1, x2), Math.min(y1, y2), side(x1, x2), side(y1, y2)];
}

/** A rectangle stays one: its opposite corner holds still. */
export function withCorner(area: Area, index: number, to: Point): Area {
  const corners = polygonOf(area);
  return formOf(area) === "rect" ? rectBetween(corners[(index + 2) % 4] as Point, to) : corners.with(index, to);
}

export function midpointsOf(area: Area): Point[] {
  return polygonOf(area).map(([x, y], index, all) => {
    const [nextX, nextY] = all[(index + 1) % all.length] as Point;
    return [(x + nextX) / 2, (y + nextY) / 2];
  });
}

/** A figure at scale 1 is drawn this share of the scene's height tall. */
export const FIGURE_SHARE = 0.25;
