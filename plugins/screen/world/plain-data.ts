export type Plain = Record<PropertyKey, unknown>;

/** Arrays and object literals. Anything else is opaque, and is compared by identity. */
export function isPlainData(value: unknown): value is Plain {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Array.isArray(value);
}

const MAX_DEPTH = 64;

/** Deep equality of plain data. What is nested too deep to tell, as a cycle is, counts as different. */
export function sameData(a: unknown, b: unknown, depth = 0): boolean {
  if (Object.is(a, b)) return true;
  if (depth > MAX_DEPTH || !isPlainData(a) || !isPlainData(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  for (const key of keys) if (!(key in b && sameData(a[key], b[key], depth + 1))) return false;
  return true;
}

/** Whether two lists hold the very same values, in one order. */
export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}

/** The fields of `after` that are not the same in `before`, if there are any. */
export function changedFields(
  before: Plain,
  after: Plain,
  same: (a: unknown, b: unknown) => boolean,
): Plain | undefined {
  let fields: Plain | undefined;
  for (const name in after) {
    if (same(before[name], after[name])) continue;
    fields ??= {};
    fields[name] = after[name];
  }
  return fields;
}
