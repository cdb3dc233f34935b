import type { Budget } from "../budget.ts";

export const [EMPTY, FULL] = [0, 1];
const UNION = -1;
const MOST_MEMO = 1 << 24;

/**
 * Sets of states as decision diagrams. A node is an offset into `pool`, where it has a child for each value of its
 * level's variable. Level 1 is the lowest, and equal sets are one node.
 */
export class Forest {
  /** By level, from 1. */
  readonly sizes: readonly number[];
  pool = new Int32Array(64);
  #used = 2;
  #count = 0;
  #slots = new Int32Array(32);
  /** Results of operations, four numbers each. A newer one may push an older one out. */
  #memo = new Int32Array(256);
  #notes = 0;
  #bytes = 0;
  readonly #scratch: Int32Array[];
  readonly #budget: Budget;

  constructor(sizes: readonly number[], budget: Budget) {
    this.sizes = sizes;
    this.#budget = budget;
    this.#scratch = sizes.map((size) => new Int32Array(size));
  }

  child(node: number, value: number): number {
    return this.pool[node + value] as number;
  }

  node(level: number, children: Int32Array): number {
    const { length } = children;
    let any = 0;
    for (let at = 0; at < length; at++) any |= children[at] as number;
    if (any === 0) return EMPTY;
    const slot = this.#slotOf(level, children, 0);
    if (this.#slots[slot] !== 0) return this.#slots[slot] as number;
    if (this.#used + length + 1 > this.pool.length) {
      const old = this.pool;
      this.pool = this.#grown(old, 2 * (old.length + length));
      this.pool.set(old);
    }
    const node = this.#used + 1;
    this.pool[node - 1] = level;
    this.pool.set(children, node);
    this.#used += length + 1;
    this.#slots[slot] = node;
    if (++this.#count * 2 > this.#slots.length) {
      const old = this.#slots;
      this.#slots = this.#grown(old, 4 * old.length);
      for (const known of old) if (known) this.#slots[this.#slotOf(this.child(known, -1), this.pool, known)] = known;
    }
    return node;
  }

  union(level: number, a: number, b: number): number {
    if (a === EMPTY || a === b) return b;
    if (b === EMPTY) return a;
    if (a > b) return this.union(level, b, a);
    const known = this.recall(UNION, a, b);
    if (known >= 0) return known;
    const children = this.#scratch[level] as Int32Array;
    for (let value = 0; value < children.length; value++)
      children[value] = this.union(level - 1, this.child(a, value), this.child(b, value));
    return this.note(level, UNION, a, b, this.node(level, children));
  }

  /** The result of an operation, which is any number but 0, or -1. */
  recall(operation: number, a: number, b: number): number {
    const memo = this.#memo;
    const at = this.#memoAt(operation, a, b);
    return memo[at] === operation && memo[at + 1] === a && memo[at + 2] === b ? (memo[at + 3] as number) : -1;
  }

  note(level: number, operation: number, a: number, b: number, result: number): number {
    this.#budget.spend(2 + ((this.sizes[level] as number) >> 3));
    if (++this.#notes * 4 > this.#memo.length && this.#memo.length < MOST_MEMO)
      this.#memo = this.#grown(this.#memo, 4 * this.#memo.length);
    const memo = this.#memo;
    const at = this.#memoAt(operation, a, b);
    memo[at] = operation;
    memo[at + 1] = a;
    memo[at + 2] = b;
    memo[at + 3] = result;
    return result;
  }

  /** Gives back all but the nodes, which can still be read. */
  release(): void {
    this.#budget.allocate(-this.#bytes);
    this.#bytes = 0;
    this.#memo = this.#slots = new Int32Array(0);
  }

  #grown(old: Int32Array, length: number): Int32Array<ArrayBuffer> {
    this.#budget.allocate(4 * (length - old.length));
    this.#bytes += 4 * (length - old.length);
    return new Int32Array(length);
  }

  #memoAt(operation: number, a: number, b: number): number {
    const hash = Math.imul(operation, 0x9e3779b1) ^ Math.imul(a, 0x85ebca6b) ^ Math.imul(b, 0xc2b2ae35);
    return ((hash ^ (hash >>> 13)) << 2) & (this.#memo.length - 1);
  }

  /** The slot of the node with the children that lie at `start`, or the empty one where it belongs. */
  #slotOf(level: number, children: Int32Array, start: number): number {
    const { pool } = this;
    const size = this.sizes[level] as number;
    const mask = this.#slots.length - 1;
    let hash = level;
    for (let at = 0; at < size; at++)
      hash = Math.imul(hash ^ (children[start + at] as number), 0x9e3779b1) + (hash >>> 15);
    for (let slot = (hash ^ (hash >>> 16)) & mask; ; slot = (slot + 1) & mask) {
      const node = this.#slots[slot] as number;
      if (node === 0) return slot;
      let at = pool[node - 1] === level ? 0 : Infinity;
      while (at < size && pool[node + at] === children[start + at]) at++;
      if (at === size) return slot;
    }
  }
}
