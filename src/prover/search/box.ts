import type { Clause, Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "./structure.ts";

/** In a state that stands for many: the variable has some value of its box. */
export const UNKNOWN = -1;

const [OUTSIDE, PARTLY, INSIDE] = [1, 2, 3];
type Certain = { readonly clauses: readonly number[]; readonly rules: readonly number[] };

/** For each variable, every value that it can take from some state on. It may hold more than can really be reached. */
export class Box {
  readonly #structure: Structure;
  readonly #order: Int32Array;
  readonly #missing: Int16Array;
  readonly #overlaps: Uint8Array;
  readonly #certain: (Certain | undefined)[] = [];
  readonly #values: (number[] | undefined)[] = [];

  constructor(structure: Structure, order: Int32Array, missing: Int16Array) {
    this.#structure = structure;
    this.#order = order;
    this.#missing = missing;
    this.#overlaps = new Uint8Array(structure.model.clauses.all.length);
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

  /** The numbers of all its facts, rising. */
  facts(): number[] {
    const facts: number[] = [];
    for (let fact = 0; fact < this.#order.length; fact++) if (this.#order[fact] !== 0) facts.push(fact);
    return facts;
  }

  /** Whether a rule that was not banned can fire in the box. */
  fires(rule: Rule): boolean {
    return this.#missing[rule.id] === 0;
  }

  touches(clause: Clause): boolean {
    return this.#overlap(clause) !== OUTSIDE;
  }

  inside(clause: Clause): boolean {
    return this.#overlap(clause) === INSIDE;
  }

  /** For a variable that is unknown: the clauses that are sure to be met, and the rules that do not mind its value. */
  certain(x: number): Certain {
    const { clausesOn, rulesWith, soft } = this.#structure;
    const clauses = clausesOn[x] as Clause[];
    this.#certain[x] ??= {
      clauses: clauses.filter((clause) => this.inside(clause)).map(({ id }) => id),
      rules: clauses
        .flatMap((clause) => (this.#overlap(clause) === PARTLY ? (rulesWith[clause.id] as Rule[]) : []))
        .map(({ id }) => id)
        .filter((id) => soft[id]?.has(x)),
    };
    return this.#certain[x];
  }

  #overlap({ id, x, ok }: Clause): number {
    const known = this.#overlaps[id];
    if (known) return known;
    const values = this.values(x);
    let allowed = 0;
    for (const value of values) if (ok[value] === 1) allowed++;
    const overlap = allowed === 0 ? OUTSIDE : allowed === values.length ? INSIDE : PARTLY;
    if (id >= 0) this.#overlaps[id] = overlap;
    return overlap;
  }

  /** The state that stands for the whole box. */
  belief(): State {
    const { base, sizes } = this.#structure;
    const belief = new Int16Array(sizes.length);
    for (let x = 0; x < belief.length; x++) {
      let count = 0;
      for (let fact = base[x] as number; fact < (base[x + 1] as number) && count < 2; fact++) {
        if (this.#order[fact] !== 0) belief[x] = count++ === 0 ? fact - (base[x] as number) : UNKNOWN;
      }
    }
    return belief;
  }
}
