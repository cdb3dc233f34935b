import type { Budget } from "../budget.ts";
import { after, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";

/** A growing list of 32-bit numbers whose memory counts against the budget. */
class Column {
  data = new Int32Array(0);
  length = 0;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  reserve(more: number): void {
    if (this.length + more > this.data.length) this.#grow(more);
  }

  #grow(more: number): void {
    const size = Math.max(256, this.length + more, Math.ceil(this.data.length * 1.6));
    this.#budget.allocate(size * 4);
    const data = new Int32Array(size);
    data.set(this.data);
    this.release();
    this.data = data;
  }

  push(value: number): void {
    this.reserve(1);
    this.data[this.length++] = value;
  }

  release(): void {
    this.#budget.allocate(-this.data.length * 4);
    this.data = new Int32Array(0);
  }
}

/** The states that a search has met, packed into bits, and the edges between them. States are expanded in order. */
export class StateGraph {
  size = 0;
  readonly #budget: Budget;
  readonly #words: number;
  readonly #word: Int32Array;
  readonly #shift: Int32Array;
  readonly #mask: Int32Array;
  readonly #packed: Column;
  readonly #parents: Column;
  /** The rule that first led to a state. */
  readonly #vias: Column;
  readonly #edges: Column;
  readonly #firstEdge: Column;
  readonly #table: Column;

  constructor(sizes: readonly number[], budget: Budget) {
    const column = (): Column => new Column(budget);
    this.#budget = budget;
    this.#word = new Int32Array(sizes.length);
    [this.#shift, this.#mask] = [this.#word.slice(), this.#word.slice()];
    let [word, used] = [0, 0];
    for (const [x, size] of sizes.entries()) {
      const bits = 32 - Math.clz32(size - 1);
      if (used + bits > 31) [word, used] = [word + 1, 0];
      [this.#word[x], this.#shift[x], this.#mask[x]] = [word, used, 2 ** bits - 1];
      used += bits;
    }
    this.#words = word + 1;
    [this.#packed, this.#parents, this.#vias] = [column(), column(), column()];
    [this.#edges, this.#firstEdge, this.#table] = [column(), column(), column()];
    this.#rehash(256);
  }

  read(id: number, into: State): State {
    const { data } = this.#packed;
    const at = id * this.#words;
    for (let x = 0; x < into.length; x++) {
      into[x] =
        ((data[at + (this.#word[x] as number)] as number) >> (this.#shift[x] as number)) & (this.#mask[x] as number);
    }
    return into;
  }

  /** Begins the edges of the next state. */
  open(): void {
    this.#firstEdge.push(this.#edges.length);
  }

  /** Adds the edge that one rule makes from the open state, whose values are `state`. */
  follow(from: number, state: State, rule: Rule): void {
    const at = this.#scratch();
    const { data } = this.#packed;
    const words = this.#words;
    for (let word = 0, source = from * words; word < words; word++) data[at + word] = data[source + word] as number;
    for (const clause of rule.clauses) {
      if (!clause.writes) continue;
      const { x } = clause;
      const old = state[x] as number;
      const word = at + (this.#word[x] as number);
      data[word] = (data[word] as number) ^ ((old ^ after(clause, old)) << (this.#shift[x] as number));
    }
    const id = this.#settle(at, from, rule.id);
    if (rule.sure && id !== from) this.#edges.push(id);
  }

  /** The number of a state, which is added if it is new. */
  add(state: State): number {
    const at = this.#scratch();
    const { data } = this.#packed;
    data.fill(0, at, at + this.#words);
    for (let x = 0; x < state.length; x++) {
      const word = at + (this.#word[x] as number);
      data[word] = (data[word] as number) | ((state[x] as number) << (this.#shift[x] as number));
    }
    return this.#settle(at, -1, -1);
  }

  /** The route by which a state was first met. */
  routeTo(id: number, rules: readonly Rule[]): Rule[] {
    const route: Rule[] = [];
    for (let at = id; at > 0; at = this.#parents.data[at] as number)
      route.push(rules[this.#vias.data[at] as number] as Rule);
    return route.reverse();
  }

  /** Flags the states from which one of `targets` can surely be reached. */
  reaching(targets: Iterable<number>): Uint8Array {
    const { size } = this;
    const { data: edges, length } = this.#edges;
    const bytes = (length + 2 * size) * 4;
    this.#budget.allocate(bytes);
    const ends = new Int32Array(size + 1);
    for (let edge = 0; edge < length; edge++) (ends[(edges[edge] as number) + 1] as number)++;
    for (let id = 0; id < size; id++) (ends[id + 1] as number) += ends[id] as number;
    const sources = new Int32Array(length);
    for (let from = 0, edge = 0; from < this.#firstEdge.length; from++) {
      const end = from + 1 < this.#firstEdge.length ? (this.#firstEdge.data[from + 1] as number) : length;
      for (; edge < end; edge++) sources[(ends[edges[edge] as number] as number)++] = from;
    }
    const reached = new Uint8Array(size);
    const queue = new Int32Array(size);
    let count = 0;
    const reach = (id: number): void => {
      if (reached[id] === 0) queue[count++] = id;
      reached[id] = 1;
    };
    for (const id of targets) reach(id);
    for (let next = 0; next < count; next++) {
      const id = queue[next] as number;
      for (let edge = id === 0 ? 0 : (ends[id - 1] as number); edge < (ends[id] as number); edge++)
        reach(sources[edge] as number);
    }
    this.#budget.allocate(-bytes);
    return reached;
  }

  release(): void {
    for (const column of [this.#packed, this.#parents, this.#vias, this.#edges, this.#firstEdge, this.#table])
      column.release();
  }

  /** Room for one state past the last. It becomes a state only if it is new. */
  #scratch(): number {
    this.#packed.reserve(this.#words);
    return this.#packed.length;
  }

  #settle(at: number, from: number, via: number): number {
    const slot = this.#slotOf(at);
    let id = (this.#table.data[slot] as number) - 1;
    if (id < 0) {
      id = this.size;
      this.#parents.push(from);
      this.#vias.push(via);
      this.#packed.length += this.#words;
      this.#table.data[slot] = ++this.size;
      this.#budget.states++;
      if (this.size * 2 > this.#table.data.length) this.#rehash(this.#table.data.length * 4);
    }
    return id;
  }

  /** The slot of the table that holds the state packed at `at`, or the empty one where it belongs. */
  #slotOf(at: number): number {
    const { data } = this.#packed;
    const table = this.#table.data;
    const words = this.#words;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ (data[at + word] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
      const other = ((table[slot] as number) - 1) * words;
      let word = 0;
      while (other >= 0 && word < words && data[at + word] === data[other + word]) word++;
      if (other < 0 || word === words) return slot;
    }
  }

  #rehash(slots: number): void {
    this.#table.release();
    this.#table.reserve(slots);
    for (let id = 0; id < this.size; id++) this.#table.data[this.#slotOf(id * this.#words)] = id + 1;
  }
}
