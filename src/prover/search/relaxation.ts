import type { Budget } from "../budget.ts";
import { after, type Clause, type Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { Box, UNKNOWN } from "./box.ts";
import type { Structure, Tally } from "./structure.ts";

export type Manner = {
  /** Only changes that can be undone. */
  readonly free?: boolean;
  readonly ban?: Iterable<Rule>;
  /** Facts that count as reached from the start, beside those of the state. */
  readonly also?: readonly number[] | undefined;
  /** What an `UNKNOWN` variable can be. A clause on one is met only if it allows all of that. */
  readonly box?: Box;
  /** Variables whose every value counts as reached, though they are `UNKNOWN`. */
  readonly hope?: (x: number) => boolean;
  /** Every clause on an `UNKNOWN` variable counts as met, so that the result holds for any value of it. */
  readonly anything?: boolean;
};

const BANNED = 30_000;

/** Lists of numbers in two flat arrays, which the inner loop reads much faster than arrays of arrays. */
class Lists {
  readonly start: Int32Array;
  readonly items: Int32Array;

  constructor(lists: readonly (readonly number[])[]) {
    this.start = new Int32Array(lists.length + 1);
    for (const [index, list] of lists.entries()) this.start[index + 1] = (this.start[index] as number) + list.length;
    this.items = new Int32Array(this.start[lists.length] as number);
    for (const [index, list] of lists.entries()) this.items.set(list, this.start[index]);
  }
}

/**
 * Reachability in which values pile up and none is ever lost. What it cannot reach, play cannot reach. Its results
 * last until it is run again.
 */
export class Relaxation {
  readonly structure: Structure;
  /** How often it has been run: the measure of a search's effort. */
  runs = 0;
  /** By fact: when it was reached (0 for never), by which rule (-1 for at once), and from which value. */
  readonly order: Int32Array;
  readonly by: Int32Array;
  readonly previous: Int32Array;
  budget: Budget;
  readonly #variableOf: Int32Array;
  readonly #watchers: readonly [all: Lists, free: Lists];
  readonly #users: Lists;
  readonly #arity: Int16Array;
  readonly #missing: Int16Array;
  /** By clause: 0 until it is met, then 1, and once a rule with it has fired, that rule's id plus 2. */
  readonly #status: Int32Array;
  readonly #queue: Int32Array;
  readonly #needed: Uint8Array;
  /** By rule, three numbers for each clause that writes: its id, and if it allows one value only, the facts before and after. */
  readonly #writers: Lists;
  readonly #valueOf: Int32Array;
  readonly #tallies: readonly (readonly Tally[] | undefined)[];
  readonly #tokens = new Set<number>();
  #count = 0;
  #free = false;
  #state: State = new Int16Array();

  constructor(structure: Structure, budget: Budget) {
    const { rules, sizes, base, rulesWith, clausesOn, tallied } = structure;
    const facts = base.at(-1) as number;
    this.structure = structure;
    this.budget = budget;
    [this.order, this.by, this.previous, this.#queue] = [0, 0, 0, 0].map(() => new Int32Array(facts)) as [
      Int32Array,
      Int32Array,
      Int32Array,
      Int32Array,
    ];
    this.#variableOf = Int32Array.from(sizes.flatMap((size, x) => new Array<number>(size).fill(x)));
    const watchers = (free: boolean): Lists => {
      const lists = Array.from({ length: facts }, (): number[] => []);
      for (const clause of clausesOn.flat()) {
        for (const value of clause.from)
          if (!free || !this.#lasts(clause, value)) lists[structure.fact(clause.x, value)]?.push(clause.id);
      }
      return new Lists(lists);
    };
    this.#watchers = [watchers(false), watchers(true)];
    this.#users = new Lists(rulesWith.map((list) => list.map(({ id }) => id)));
    this.#arity = Int16Array.from(rules, ({ clauses }) => clauses.length);
    this.#missing = this.#arity.slice();
    this.#needed = new Uint8Array(facts);
    this.#status = new Int32Array(rulesWith.length);
    this.#valueOf = this.#variableOf.map((x, fact) => fact - (base[x] as number));
    const triple = ({ id, x, from, value }: Clause): number[] =>
      from.length === 1 ? [id, structure.fact(x, from[0] as number), structure.fact(x, value)] : [id, -1, -1];
    this.#writers = new Lists(
      rules.map(({ clauses }) => clauses.filter(({ writes, x }) => writes && !tallied[x]).flatMap(triple)),
    );
    this.#tallies = rules.map((rule) => structure.tallies.get(rule));
  }

  /** With `until`, it stops at the first value that this clause allows, and returns it. Otherwise -1. */
  run(state: State, manner: Manner = {}, until?: Clause): number {
    const { base, model } = this.structure;
    const { order, by } = this;
    const status = this.#status;
    const queue = this.#queue;
    this.runs++;
    this.budget.spend(10 + (this.#arity.length >> 4));
    this.#missing.set(this.#arity);
    order.fill(0);
    status.fill(0);
    if (this.#tokens.size > 0) this.#tokens.clear();
    this.#free = manner.free === true;
    this.#state = state;
    for (const { id } of manner.ban ?? []) this.#missing[id] = BANNED;
    let count = 0;
    for (let x = state.length - 1; x >= 0; x--) {
      if (state[x] === UNKNOWN) continue;
      const fact = (base[x] as number) + (state[x] as number);
      queue[count] = fact;
      order[fact] = ++count;
      by[fact] = -1;
    }
    this.#count = count;
    for (const fact of manner.also ?? []) if (order[fact] === 0) this.#reach(fact, -1, -1);
    if (manner.box || manner.anything) this.#seedUnknown(state, manner);

    const { start, items } = this.#watchers[this.#free ? 1 : 0];
    const clauses = model.clauses.all;
    const goal = until?.x ?? -1;
    for (let next = 0; next < this.#count; next++) {
      const fact = queue[next] as number;
      const x = this.#variableOf[fact] as number;
      const value = fact - (base[x] as number);
      if (x === goal && until?.ok[value] === 1) return value;
      for (let at = start[fact] as number, end = start[fact + 1] as number; at < end; at++) {
        const id = items[at] as number;
        const stage = status[id] as number;
        if (stage === 0) this.#meet(id);
        else if (stage > 1) this.#advance(clauses[id] as Clause, value, stage - 2);
      }
    }
    return -1;
  }

  /** Whether the last run could fire a rule. */
  fires(rule: Rule): boolean {
    return this.#missing[rule.id] === 0;
  }

  /** The value that the last run reached first among those that a clause allows, or -1. */
  nearest({ x, from }: Clause): number {
    const base = this.structure.fact(x, 0);
    let best = -1;
    for (const value of from) {
      const order = this.order[base + value] as number;
      if (order !== 0 && (best < 0 || order < (this.order[base + best] as number))) best = value;
    }
    return best;
  }

  /** When the last run had reached all that some clauses ask: `Infinity` for never. */
  distance(clauses: readonly Clause[]): number {
    let worst = 0;
    for (const clause of clauses) {
      const value = this.nearest(clause);
      if (value < 0) return Infinity;
      worst = Math.max(worst, this.order[this.structure.fact(clause.x, value)] as number);
    }
    return worst;
  }

  /** The rules by which the last run came to meet some clauses, the earliest first. */
  supporters(clauses: readonly Clause[]): Rule[] {
    const { rules, base } = this.structure;
    const needed = this.#needed.fill(0);
    const want = (asked: readonly Clause[]): void => {
      for (let at = 0; at < asked.length; at++) {
        const clause = asked[at] as Clause;
        const value = clause.from.length === 1 ? (clause.from[0] as number) : this.nearest(clause);
        if (value >= 0) needed[(base[clause.x] as number) + value] = 1;
      }
    };
    want(clauses);
    // What a rule asks for was reached before what it gives, so one pass backwards finds everything.
    const found: Rule[] = [];
    for (let at = this.#count - 1; at >= 0; at--) {
      const fact = this.#queue[at] as number;
      const rule = needed[fact] === 1 && (this.by[fact] as number) >= 0 ? rules[this.by[fact] as number] : undefined;
      if (!rule) continue;
      needed[fact - (this.#valueOf[fact] as number) + (this.previous[fact] as number)] = 1;
      want(rule.clauses);
      found.push(rule);
    }
    return [...new Set(found.reverse())];
  }

  /** Runs from a state, and keeps the result. */
  box(state: State, manner: Manner = {}): Box {
    this.run(state, manner);
    return new Box(this.structure, this.order.slice(), this.#missing.slice());
  }

  #lasts(clause: Clause, value: number): boolean {
    return clause.x !== CONTROL && this.structure.oneWay(clause, value);
  }

  #seedUnknown(state: State, { box, hope }: Manner): void {
    for (let x = 0; x < state.length; x++) {
      if (state[x] !== UNKNOWN) continue;
      if (!box || hope?.(x)) {
        for (const clause of this.structure.clausesOn[x] as Clause[])
          if (!box || box.touches(clause)) this.#meet(clause.id);
        continue;
      }
      const { clauses, rules } = box.certain(x);
      for (let at = 0; at < clauses.length; at++) this.#meet(clauses[at] as number);
      for (let at = 0; at < rules.length; at++) this.#countDown(rules[at] as number);
    }
  }

  #meet(clause: number): void {
    const { start, items } = this.#users;
    const missing = this.#missing;
    this.#status[clause] = 1;
    for (let at = start[clause] as number, end = start[clause + 1] as number; at < end; at++) {
      const rule = items[at] as number;
      const left = (missing[rule] as number) - 1;
      missing[rule] = left;
      if (left === 0) this.#fire(rule);
    }
  }

  #countDown(rule: number): void {
    this.#missing[rule] = (this.#missing[rule] as number) - 1;
    if (this.#missing[rule] === 0) this.#fire(rule);
  }

  #fire(rule: number): void {
    const { start, items } = this.#writers;
    const status = this.#status;
    for (let at = start[rule] as number, end = start[rule + 1] as number; at < end; at += 3) {
      const id = items[at] as number;
      const source = items[at + 1] as number;
      if (source >= 0) {
        // Most clauses change one value into one other. If this one cannot be undone, a free run never meets it.
        const target = items[at + 2] as number;
        if (this.order[target] === 0 && this.order[source] !== 0)
          this.#reach(target, this.#valueOf[source] as number, rule);
      } else if ((status[id] as number) < 2) this.#fireWide(this.structure.model.clauses.all[id] as Clause, rule);
    }
    const tallies = this.#tallies[rule];
    if (tallies) for (const tally of tallies) this.#raise(tally, rule);
  }

  #fireWide(clause: Clause, rule: number): void {
    if (this.#state[clause.x] === UNKNOWN) return;
    this.#status[clause.id] = rule + 2;
    const base = this.structure.base[clause.x] as number;
    for (const value of clause.from) if (this.order[base + value] !== 0) this.#advance(clause, value, rule);
  }

  #advance(clause: Clause, value: number, rule: number): void {
    const fact = (this.structure.base[clause.x] as number) + after(clause, value);
    if (this.order[fact] === 0 && !(this.#free && this.#lasts(clause, value))) this.#reach(fact, value, rule);
  }

  /** A counter of one-off events gets no higher than the events that are left. */
  #raise({ clause: { x }, token }: Tally, rule: number): void {
    const key = token * this.#state.length + x;
    let top = this.#state[x] as number;
    if (top === UNKNOWN || this.#tokens.has(key)) return;
    this.#tokens.add(key);
    const [base, size] = [this.structure.fact(x, 0), this.structure.sizes[x] as number];
    while (top + 1 < size && this.order[base + top + 1] !== 0) top++;
    if (top + 1 < size) this.#reach(base + top + 1, top, rule);
  }

  #reach(fact: number, previous: number, rule: number): void {
    this.#queue[this.#count] = fact;
    this.order[fact] = ++this.#count;
    this.by[fact] = rule;
    this.previous[fact] = previous;
  }
}
