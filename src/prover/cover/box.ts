import type { Clause } from "../model/rules.ts";
import type { State } from "../model/variables.ts";

const MANY = -1;

/** Many states at once: a set of values for each variable, in every mix. */
export class Box {
  /** By variable: its value, if it has only one. */
  readonly only: State;
  /** The landmarks that have been applied to it, as bits. */
  marks: Int32Array | undefined;
  readonly #base: readonly number[];
  readonly #has: Uint8Array;

  private constructor(base: readonly number[], has: Uint8Array, only: State, marks?: Int32Array) {
    this.#base = base;
    this.#has = has;
    this.only = only;
    this.marks = marks;
  }

  /** `base` has the number of each variable's first fact, and last the count of all. */
  static of(base: readonly number[], state: State): Box {
    const has = new Uint8Array(base.at(-1) as number);
    for (let x = 0; x < state.length; x++) has[(base[x] as number) + (state[x] as number)] = 1;
    return new Box(base, has, state.slice());
  }

  clone(): Box {
    return new Box(this.#base, this.#has.slice(), this.only.slice(), this.marks);
  }

  has(x: number, value: number): boolean {
    return this.#has[(this.#base[x] as number) + value] === 1;
  }

  isKnown(x: number): boolean {
    return this.only[x] !== MANY;
  }

  values(x: number): number[] {
    if (this.isKnown(x)) return [this.only[x] as number];
    const values: number[] = [];
    const [has, first, end] = [this.#has, this.#base[x] as number, this.#base[x + 1] as number];
    for (let fact = first; fact < end; fact++) if (has[fact] === 1) values.push(fact - first);
    return values;
  }

  /** There must be at least one value, and none twice. */
  set(x: number, values: readonly number[]): void {
    const first = this.#base[x] as number;
    if (this.isKnown(x)) this.#has[first + (this.only[x] as number)] = 0;
    else this.#has.fill(0, first, this.#base[x + 1]);
    for (const value of values) this.#has[first + value] = 1;
    this.only[x] = values.length === 1 ? (values[0] as number) : MANY;
  }

  /** Whether a clause allows all its states. */
  inside(clause: Clause): boolean {
    return this.outside(clause) < 0;
  }

  /** The first of its values that a clause does not allow, or -1. */
  outside({ x, ok }: Clause): number {
    const [only, first, end] = [this.only[x] as number, this.#base[x] as number, this.#base[x + 1] as number];
    if (only !== MANY) return ok[only] === 1 ? -1 : only;
    for (let fact = first; fact < end; fact++) if (this.#has[fact] === 1 && ok[fact - first] !== 1) return fact - first;
    return -1;
  }

  touches({ x, ok, from }: Clause): boolean {
    return this.isKnown(x) ? ok[this.only[x] as number] === 1 : from.some((value) => this.has(x, value));
  }

  /** Some state of it, as like another as can be. */
  near(state: State): State {
    return state.map((value, x) => (this.has(x, value) ? value : (this.values(x)[0] as number)));
  }
}
