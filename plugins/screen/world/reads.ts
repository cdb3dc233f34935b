import { isPlainData, type Plain, sameData } from "./plain-data.ts";

const READS = Symbol("reads");

/** What was read of one value, by path. It tells whether reading another value the same way would differ. */
export class Reads {
  #value: unknown;
  #proxy: unknown;
  #children: Map<PropertyKey, Reads> | undefined;
  #keys: PropertyKey[] | undefined;
  #owned: Map<PropertyKey, boolean> | undefined;
  /** The value itself was handed on, so any change to it counts. */
  #whole = false;

  constructor(value: unknown) {
    this.#value = value;
  }

  /** The value, behind a read-only proxy that records what is read. */
  get tracked(): unknown {
    const value = this.#value;
    if (!isPlainData(value)) return value;
    // State is frozen, and a proxy may not give its own answers for a frozen target, so it gets an empty one.
    this.#proxy ??= new Proxy(Array.isArray(value) ? [] : {}, {
      get: (_, key) => (key === READS ? this : this.#child(value, key).tracked),
      has: (_, key) => this.#owns(value, key) || key in value,
      ownKeys: () => {
        this.#keys = Reflect.ownKeys(value);
        return Reflect.ownKeys(value);
      },
      getOwnPropertyDescriptor: (_, key) => {
        if (!this.#owns(value, key)) return undefined;
        if (key === "length" && Array.isArray(value)) return { value: value.length, writable: true };
        return { get: () => this.#child(value, key).tracked, enumerable: true, configurable: true };
      },
      set: () => false,
      deleteProperty: () => false,
    });
    return this.#proxy;
  }

  /** The real value, on all of which the reader now depends. */
  take(): unknown {
    this.#whole = true;
    return this.#value;
  }

  /** Whether what was read is the same in `next`. If so, `next` is the one to compare with from now on. */
  holds(next: unknown): boolean {
    const value = this.#value;
    if (Object.is(value, next)) return true;
    if (this.#whole || !isPlainData(value) || !isPlainData(next)) return false;
    if (Array.isArray(value) !== Array.isArray(next)) return false;
    if (this.#keys && !sameData(this.#keys, Reflect.ownKeys(next))) return false;
    for (const [key, owned] of this.#owned ?? []) if (Object.hasOwn(next, key) !== owned) return false;
    for (const [key, child] of this.#children ?? []) if (!child.holds(next[key])) return false;
    this.#value = next;
    return true;
  }

  #child(value: Plain, key: PropertyKey): Reads {
    this.#children ??= new Map();
    const child = this.#children.get(key) ?? new Reads(value[key]);
    this.#children.set(key, child);
    return child;
  }

  #owns(value: Plain, key: PropertyKey): boolean {
    const owned = Object.hasOwn(value, key);
    this.#owned ??= new Map();
    this.#owned.set(key, owned);
    return owned;
  }
}

/** Nested objects that hold no proxy: the game's own tables, which are then walked only once. */
const clean = /* @__PURE__ */ new WeakSet<object>();

/** `result` with each proxy in it replaced by the real value, so that none reaches a view or the gate. */
export function untracked(result: unknown, depth = 0): unknown {
  if (!isPlainData(result)) return result;
  const reads = result[READS] as Reads | undefined;
  if (reads) return reads.take();
  if (depth > 1) {
    if (clean.has(result)) return result;
    clean.add(result);
  }
  let copy = result;
  for (const key of Object.keys(result)) {
    const value = untracked(result[key], depth + 1);
    if (Object.is(value, result[key])) continue;
    if (copy === result) copy = (Array.isArray(result) ? [...result] : { ...result }) as Plain;
    copy[key] = value;
  }
  if (copy !== result) clean.delete(result);
  return copy;
}
