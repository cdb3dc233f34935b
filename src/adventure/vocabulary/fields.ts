import * as v from "valibot";

/** What a key of the maker's data may hold. */
export type Field = {
  /** Left out for scripts and tables, which the compiler checks as it reads them. */
  readonly schema?: v.GenericSchema;
  /** The shape in words, for the fix of a problem. */
  readonly expected: string;
  /** Marks a condition, or a list or table of objects with an `if`. `check` tests the ids in them. */
  readonly conditions?: true;
};
export type Fields<Spec> = { readonly [Key in keyof Spec]-?: Field };

export function field(schema: v.GenericSchema, expected: string): Field {
  return { schema, expected };
}

const LARGEST = 1_000_000;
const number = v.pipe(v.number(), v.minValue(-LARGEST), v.maxValue(LARGEST));
const positive = v.pipe(number, v.gtValue(0));
export const point = v.strictTuple([number, number]);
const rect = v.strictTuple([number, number, positive, positive]);
export const area = v.union([rect, v.pipe(v.array(point), v.minLength(3))]);
export const floorShape = v.union([area, v.strictObject({ outline: area, holes: v.optional(v.array(area)) })]);
export const DIRECTIONS = ["left", "right", "up", "down", "upLeft", "upRight", "downLeft", "downRight"] as const;

const AREA_WORDS = "[x, y, width, height], or a polygon of three or more [x, y] points, all within a million";

export const SCRIPT: Field = { expected: "a script" };
export const CONDITION: Field = { expected: "a condition" };
export const TABLE: Field = field(
  v.custom((value) => typeof value === "object" && value !== null && !Array.isArray(value)),
  "an object with one key for each id",
);
export const TEXT: Field = field(v.string(), "text");
export const IDS: Field = field(v.array(v.string()), "a list of ids");
export const BOOLEAN: Field = field(v.boolean(), "true or false");
export const POSITIVE: Field = field(positive, "a number above 0, up to a million");
export const MILLISECONDS: Field = field(
  v.pipe(v.number(), v.safeInteger(), v.gtValue(0)),
  "a whole number of milliseconds above 0",
);
export const POINT: Field = field(point, "[x, y], each within a million");
export const SIZE: Field = field(v.strictTuple([positive, positive]), "[width, height], each up to a million");
export const AREA: Field = field(area, AREA_WORDS);
export const POINT_OR_AREA: Field = field(v.union([point, area]), `[x, y], or ${AREA_WORDS}`);
export const DIRECTION: Field = field(v.picklist(DIRECTIONS), `one of: ${DIRECTIONS.join(", ")}`);
export const FLOOR_SHAPE: Field = field(floorShape, `${AREA_WORDS}, or { outline, holes }`);
export const FLOOR: Field = field(
  v.union([floorShape, v.array(floorShape)]),
  `${FLOOR_SHAPE.expected}, or a list of those`,
);
export const STAND: Field = field(v.union([point, v.literal(false)]), "[x, y], or false to use it from anywhere");
