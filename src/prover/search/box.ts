import type { Clause, Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "./structure.ts";

/** In a state that stands for many: the variable has some value of its box. */
export const UNKNOWN = -1;

/** For each variable, every value that it can take from some state on. It may hold more than can really be reached. */
export class Box {
  readonly #structure: Structure;
  readonly #order: Int32Array;
  readonly #missing: Int16Array;
  readonly #values: (number[] | undefined)[] = [];

  constructor(structure: Structure, order: Int32Array, missing: Int16Array) {
    this.#structure = structure;
    this.#order = order;
    this.#missing = missing;
  }

  has(x: number, value: number): boolean {
    return this.#order[this.#structure.fact(x, value)] !== 0;
  }

  /** Nearest first. */
  values(x: number): readonly number[] {
    let values = this.#values[x];
    if (values) return values;
    const base = this.#structure.fact(x, 0);
    values = [];
    for (let value = 0; value < (this.#structure.sizes[x] as number); value++)
      if (this.#order[base + value] !== 0) values.push(value);
    if (values.length > 1) values.sort((a, b) => (this.#order[base + a] as number) - (this.#order[base + b] as number));
    this.#values[x] = values;
    return values;
  }

  /** Whether a rule that was not banned can fire in the box. */
  fires(rule: Rule): boolean {
    return this.#missing[rule.id] === 0;
  }

  touches(clause: Clause): boolean {
    return clause.from.some((value) => this.has(clause.x, value));
  }

  inside({ x, from, ok }: Clause): boolean {
    const values = this.values(x);
    return values.length <= from.length && values.every((value) => ok[value] === 1);
  }

  /** The state that stands for the whole box. */
  belief(): State {
    return Int16Array.from(this.#structure.sizes, (_, x) =>
      this.values(x).length === 1 ? (this.values(x)[0] as number) : UNKNOWN,
    );
  }
}
