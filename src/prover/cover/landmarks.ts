import { after, type Clause, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "../search/structure.ts";
import type { Box } from "./box.ts";

/** That a variable has left some values, and can never have them again. */
type Mark = { readonly x: number; readonly left: ReadonlyMap<number, unknown> };

const MOST_MARKS_EACH = 12;

/**
 * Whoever is in the cellar came through the door, and a door that cannot be locked again is still unlocked. For each
 * fact this finds the marks that every route from the root passes before it.
 */
export class Landmarks {
  readonly #structure: Structure;
  readonly #marks: Mark[] = [];
  readonly #words: number;
  /** By fact, as bits. They start full, and only ever shrink. */
  readonly #labels: Int32Array;
  /** By fact: the marks that it is past by itself. */
  readonly #own: number[][] = [];

  /** `rules` are all that can fire, about in the order in which they can, and `all` has the values that they give. */
  constructor(structure: Structure, root: State, rules: readonly Rule[], all: Box, spend: (work: number) => void) {
    this.#structure = structure;
    for (let x = 0; x < root.length; x++) {
      const values = all.values(x);
      const byCycle = new Map(
        [root[x] as number, ...values].map((value) => [structure.loops[structure.fact(x, value)], value]),
      );
      for (const value of byCycle.size > 1 ? [...byCycle.values()].slice(0, MOST_MARKS_EACH) : []) {
        const left = structure.distancesTo(x, [value]);
        const past = values.filter((other) => !left.has(other)).map((other) => structure.fact(x, other));
        for (const fact of past) this.#own[fact] = [...(this.#own[fact] ?? []), this.#marks.length];
        if (past.length > 0) this.#marks.push({ x, left });
      }
    }
    const words = (this.#marks.length + 31) >> 5;
    this.#words = words;
    this.#labels = new Int32Array((structure.base.at(-1) as number) * words).fill(-1);
    const needed = new Int32Array(words);
    for (const [x, value] of root.entries()) this.#lower(structure.fact(x, value), needed);
    const tables = new Map<Clause, Int32Array>();
    for (let again = words > 0; again; ) {
      again = false;
      for (const { clauses } of rules) {
        spend(1 + (words >> 2));
        needed.fill(0);
        for (const { x, from, value } of clauses) {
          this.#addCommon(needed, x, from);
          if (value >= 0) this.#addOwn(needed, structure.fact(x, value));
        }
        for (const clause of clauses) {
          const { x, from, value, table } = clause;
          if (value >= 0) again = this.#lower(structure.fact(x, value), needed) || again;
          const given = table && tables.get(clause);
          if (!table || given?.every((bits, word) => (bits & ~(needed[word] as number)) === 0)) continue;
          tables.set(clause, given?.map((bits, word) => bits & (needed[word] as number)) ?? needed.slice());
          for (const old of from) again = this.#lower(structure.fact(x, after(clause, old)), needed) || again;
        }
      }
    }
  }

  /** Takes from a box what the values of one variable rule out. False if nothing is left. */
  apply(box: Box, x: number): boolean {
    const before = box.marks ?? new Int32Array(this.#words);
    const marks = before.slice();
    this.#addCommon(marks, x, box.values(x));
    box.marks = marks;
    for (let word = 0; word < marks.length; word++) {
      for (let bits = (marks[word] as number) & ~(before[word] as number); bits !== 0; bits &= bits - 1) {
        const mark = this.#marks[word * 32 + 31 - Math.clz32(bits & -bits)];
        const values = mark && box.values(mark.x).filter((value) => !mark.left.has(value));
        if (!values?.length) return false;
        box.set((mark as Mark).x, values);
      }
    }
    return true;
  }

  #addCommon(into: Int32Array, x: number, values: readonly number[]): void {
    const [labels, words, base] = [this.#labels, this.#words, this.#structure.fact(x, 0)];
    for (let word = 0; word < words; word++) {
      let bits = ~(into[word] as number);
      for (let at = 0; at < values.length && bits !== 0; at++)
        bits &= labels[(base + (values[at] as number)) * words + word] as number;
      into[word] = (into[word] as number) | bits;
    }
  }

  #addOwn(into: Int32Array, fact: number): void {
    for (const mark of this.#own[fact] ?? []) into[mark >> 5] = (into[mark >> 5] as number) | (1 << mark);
  }

  #lower(fact: number, needed: Int32Array): boolean {
    const [labels, start] = [this.#labels, fact * this.#words];
    const kept = this.#own[fact] ? needed.slice() : needed;
    this.#addOwn(kept, fact);
    let changed = false;
    for (let word = 0; word < kept.length; word++) {
      const bits = (labels[start + word] as number) & (kept[word] as number);
      changed ||= bits !== labels[start + word];
      labels[start + word] = bits;
    }
    return changed;
  }
}
