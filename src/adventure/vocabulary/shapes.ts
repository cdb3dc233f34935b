import * as v from "valibot";
import { frozenCopy, isRecord } from "../../kernel/index.ts";
import { BOOLEAN, DIRECTION, type Field, field, point, TABLE, TEXT } from "./fields.ts";
import type { Condition, Staging, Step } from "./steps.ts";

// The shapes of steps and conditions, for games that no type checker has seen. Ids are left to the compiler, which
// can say more about a wrong one.

type Shape = Readonly<Record<string, Field>>;

const optional = ({ schema, expected }: Field): Field => field(v.optional(schema ?? v.unknown()), expected);
const LIST = field(v.custom(Array.isArray), "a list");
const AMOUNT = field(v.pipe(v.number(), v.finite(), v.minValue(0)), "a number, 0 or more");
const PLACE = field(v.union([v.string(), point]), "[x, y], or the name of a place");
const quantity = v.looseObject({ kind: v.string(), id: v.string() });
const VALUE = field(
  v.union([v.boolean(), v.number(), v.string(), quantity]),
  "true, false, a number, text or a counter",
);
function isJson(data: unknown): boolean {
  try {
    return frozenCopy(data, "data") !== undefined;
  } catch {
    return false;
  }
}
const KEY = optional(TEXT);
const COMPARISON = { of: field(quantity, "a variable"), value: VALUE };

const STAGINGS: Record<Staging["type"], Shape> = {
  walk: { to: PLACE },
  face: { towards: { ...PLACE, expected: `${PLACE.expected}, or ${DIRECTION.expected}` } },
  pose: { pose: TEXT, hold: BOOLEAN },
  animate: { clip: TEXT },
  wait: { ms: AMOUNT },
  sound: { key: TEXT },
  music: { key: field(v.nullable(v.string()), "an asset key, or null") },
  fade: { to: field(v.picklist(["out", "in"]), '"out" or "in"'), ms: AMOUNT },
  pan: { to: field(v.nullable(v.union([v.string(), point])), `${PLACE.expected}, or null`), ms: AMOUNT },
  shake: { ms: AMOUNT, strength: AMOUNT },
  theme: { theme: TEXT },
  video: { key: TEXT },
  signal: { name: TEXT, data: field(v.custom(isJson), "plain data that JSON can hold") },
};

const STEPS: Record<Step["kind"], Shape> = {
  line: {
    text: TEXT,
    feeling: optional(TEXT),
    manner: field(v.picklist(["say", "narrate", "flash"]), "say, narrate or flash"),
  },
  staging: { cue: field(v.looseObject({ type: v.picklist(Object.keys(STAGINGS)) }), "a cue") },
  set: { id: TEXT },
  add: { id: TEXT },
  calculate: {
    id: TEXT,
    operator: field(v.picklist(["+", "-", "*", "/", "//", "%", "min", "max"]), "+, -, *, /, //, %, min or max"),
  },
  type: { id: TEXT, text: TEXT },
  playAs: {},
  playable: { value: BOOLEAN },
  meanwhile: {},
  give: {},
  put: {},
  lose: {},
  moveTo: {},
  follow: {},
  timer: { start: BOOLEAN },
  award: { points: field(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), "a whole number, 0 or more"), key: KEY },
  go: { scene: TEXT },
  back: {},
  end: { text: optional(TEXT) },
  stop: {},
  run: { script: TEXT },
  knot: { knot: TEXT },
  when: {},
  ladder: { options: LIST, key: KEY },
  random: { options: LIST, key: KEY },
  parallel: { lanes: LIST },
  talk: { key: KEY },
  dialogue: { topics: TABLE },
  topic: { topic: TEXT },
  flow: { branches: TABLE },
  shared: {},
};

const CONDITIONS: Record<Condition["kind"], Shape> = {
  var: { id: TEXT },
  is: COMPARISON,
  below: COMPARISON,
  atLeast: COMPARISON,
  has: {},
  lies: {},
  playing: {},
  in: {},
  running: {},
  not: {},
  all: { conditions: LIST },
  any: { conditions: LIST },
};

/** A part of a step or condition that has the wrong shape. `name` is the call that the maker wrote. */
export type Misfit = {
  readonly name: string;
  readonly key: string;
  readonly value: unknown;
  readonly expected: string;
};

function hasKind(value: unknown, shapes: object): boolean {
  return isRecord(value) && typeof value.kind === "string" && Object.hasOwn(shapes, value.kind);
}

export const isStep = (value: unknown): value is Step => hasKind(value, STEPS);
export const isCondition = (value: unknown): value is Condition => hasKind(value, CONDITIONS);

function misfitOf(name: string, data: Readonly<Record<string, unknown>>, shape: Shape): Misfit | undefined {
  for (const [key, { schema, expected }] of Object.entries(shape)) {
    if (schema && !v.is(schema, data[key])) return { name, key, value: data[key], expected };
  }
  return undefined;
}

export function stepMisfit(step: Step): Misfit | undefined {
  const misfit = misfitOf(step.kind, step, STEPS[step.kind]);
  return misfit ?? (step.kind === "staging" ? misfitOf(step.cue.type, step.cue, STAGINGS[step.cue.type]) : undefined);
}

export function conditionMisfit(condition: Condition): Misfit | undefined {
  return misfitOf(condition.kind, condition, CONDITIONS[condition.kind]);
}
