import * as v from "valibot";
import { type Area, boundsOf, centreOf, type FloorShape, type Point, type Rect } from "../../geometry/index.ts";
import type { Spot } from "../rules/program.ts";
import {
  AREA,
  area,
  CONDITION,
  DIRECTION,
  type Fields,
  field,
  floorShape,
  POINT_OR_AREA,
  SCRIPT,
  STAND,
  TABLE,
  TEXT,
} from "../vocabulary/fields.ts";
import { EXIT_LOOKS, THING_LOOKS } from "../vocabulary/looks.ts";
import type { ExitSpec, SceneSpec, Side, TargetBase } from "../vocabulary/specs.ts";
import type { Direction } from "../vocabulary/steps.ts";

// Where things are when the maker does not say, so that a game plays before any of it has been measured.

export const SIDES: readonly Side[] = ["left", "right", "far", "near", "back"];

export const TARGET_FIELDS: Fields<TargetBase & { with: unknown; give: unknown }> = {
  at: POINT_OR_AREA,
  name: TEXT,
  if: CONDITION,
  with: TABLE,
  give: SCRIPT,
  stand: STAND,
  face: DIRECTION,
  ...THING_LOOKS,
};
export const EXIT_FIELDS: Fields<ExitSpec> = {
  at: field(v.union([area, v.picklist(SIDES)]), `${AREA.expected}, or a side: left, right, far or near`),
  to: TEXT,
  entry: TEXT,
  name: TEXT,
  if: CONDITION,
  needs: CONDITION,
  else: SCRIPT,
  look: SCRIPT,
  take: SCRIPT,
  stand: STAND,
  face: DIRECTION,
  ...EXIT_LOOKS,
};

/** The maker's floor as a list of shapes. With none at all, it is the lower third of the scene. */
export function floorShapes({ floor, floors }: SceneSpec, [width, height]: Point): readonly FloorShape[] {
  if (floor !== undefined) return v.is(floorShape, floor) ? [floor as FloorShape] : (floor as readonly FloorShape[]);
  return Object.keys(floors ?? {}).length > 0 ? [] : [[width * 0.03, height * 0.68, width * 0.94, height * 0.28]];
}

/** The strip of an edge exit. Exits that share a side divide it. */
export function stripOf(side: Side, [width, height]: Point, index: number, count: number): Rect {
  if (side === "left" || side === "right") {
    const share = (height * 0.66) / count;
    return [side === "left" ? 0 : width * 0.93, height * 0.3 + share * index, width * 0.07, share];
  }
  const share = (width * 0.7) / count;
  const wide = Math.min(share * 0.9, width * (side === "near" ? 0.4 : 0.13));
  const left = width * 0.15 + share * index + (share - wide) / 2;
  return side === "near" ? [left, height * 0.91, wide, height * 0.09] : [left, height * 0.3, wide, height * 0.38];
}

export function isPoint(at: Point | Area): at is Point {
  return at.length === 2;
}

/** A thing's area. One with only a point, or with nothing, gets a small box. */
export function areaOf(at: Point | Area | undefined, [width, height]: Point, index: number, count: number): Area {
  if (at && !isPoint(at)) return at;
  const side = width / 16;
  const [x, y] = at ?? [(width * (index + 1)) / (count + 1), height * 0.62];
  return [x - side / 2, y - side, side, side];
}

/** Where a person's feet are. */
export function feetOf(at: Point | Area | undefined, [width, height]: Point, index: number, count: number): Point {
  return at ? (isPoint(at) ? at : footOf(at)) : [(width * (index + 1)) / (count + 1), height * 0.76];
}

export function footOf(shape: Area): Point {
  const [, top, , height] = boundsOf(shape);
  return [centreOf(shape)[0], top + height];
}

/** A place to talk from: beside them, on the side of the scene's middle. */
export function beside([x, y]: Point, [width]: Point, [viewWidth]: Point): Spot {
  const side = x > width / 2 ? -1 : 1;
  return { at: [x + (side * viewWidth) / 11, y], face: side < 0 ? "right" : "left" };
}

export function facingOf(side: Side): Direction {
  return side === "near" ? "down" : side === "far" || side === "back" ? "up" : side;
}
