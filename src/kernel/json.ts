import { InkgateError } from "./errors.ts";

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

const MAX_DEPTH = 200;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A frozen deep copy. What JSON cannot hold is an error that names its place under `where`. */
export function frozenCopy(value: unknown, where: string, depth = 0): Json {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (depth > MAX_DEPTH) {
    const place = where.slice(0, 60);
    throw new InkgateError(`${place}… is nested more than ${MAX_DEPTH} deep.`, "Flatten it, or break the cycle in it.");
  }
  if (Array.isArray(value)) {
    return Object.freeze(Array.from(value, (item, index) => frozenCopy(item, `${where}[${index}]`, depth + 1)));
  }
  if (!isRecord(value) || !isPlain(value)) {
    const found = isRecord(value) ? `a ${value.constructor.name}` : typeof value === "function" ? "a function" : value;
    throw new InkgateError(
      `${where} is ${String(found)}, which cannot be saved.`,
      "Use plain JSON: objects, arrays, strings, finite numbers, booleans and null.",
    );
  }
  const entries: [string, Json][] = [];
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined) entries.push([key, frozenCopy(value[key], `${where}.${key}`, depth + 1)]);
  }
  return Object.freeze(Object.fromEntries(entries));
}

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Freezes in place, skipping branches that are frozen already, so it costs only what changed. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) deepFreeze(child);
  }
  return value;
}

/** Equality of plain data, whatever the order of keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}
