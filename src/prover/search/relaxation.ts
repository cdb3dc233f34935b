import type { Budget } from "../budget.ts";
import { getOrMake } from "../collections.ts";
import { after, allows, type Clause, type Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Structure } from "./structure.ts";
import type { TallyEvent } from "./tallies.ts";

export type Manner = {
  /** Whether rules that a player cannot count on are used too. */
  readonly may?: boolean | undefined;
  readonly ban?: ((rule: Rule) => boolean) | undefined;
  /** It stops when all of these are met, or when a rule that `until` accepts can fire. */
  readonly wanted?: readonly Clause[];
  readonly until?: (rule: Rule) => boolean;
};

/** Lists of numbers in two flat arrays, which the inner loop reads much faster than arrays of arrays. */
class Lists {
  readonly start: Int32Array;
  readonly items: Int32Array;

  constructor(lists: readonly (readonly number[])[]) {
    this.start = new Int32Array(lists.length + 1);
    for (const [index, list] of lists.entries()) this.start[index + 1] = (this.start[index] as number) + list.length;
    this.items = Int32Array.from(lists.flat());
  }
}

/** How late a rule is tried: what can be undone first, then one-way steps, and then waits and chance, the likeliest first. */
function delayOf({ steps, model }: Structure, { id, odds, action, clauses, sure, winds }: Rule): number {
  const isStep = steps[id] !== -1;
  // A race that can be started only once is best started when all else is ready.
  if (isStep && action.timer === undefined && winds.some(([, ms]) => ms !== null)) return 31;
  // Here a thing can be sold again and again, so honest work is tried before whatever counts by using something up.
  const counts = clauses.filter(({ table }) => table);
  const falls = (clause: Clause): boolean => clause.from.some((old) => after(clause, old) < old);
  const trades = !isStep && action.timer === undefined && counts.length > 1 && counts.some(falls);
  if (odds < 1 || trades) return Math.min(30, (trades ? 5 : 2) + Math.round(-Math.log2(odds)));
  if (action.timer !== undefined) return 2;
  const spends = ({ x, value, ok }: Clause): boolean => x >= model.steering && value >= 0 && ok[value] !== 1;
  return sure && !isStep && !(counts.length > 0 && clauses.some(spends)) ? 0 : 1;
}

/**
 * Reachability in which values pile up and none is ever lost. What it cannot reach, play cannot reach.
 * Its results last until it is run again.
 */
export class Relaxation {
  readonly structure: Structure;
  budget: Budget;
  /** The rule at which the last run stopped. */
  found: Rule | undefined;
  /** Each run counts on from the last, so that nothing has to be cleared: a mark past `#epoch` is this run's. */
  #epoch = 0;
  #clock = 0;
  /** By fact: when it was reached, by which rule, and from which value. */
  readonly #order: Float64Array;
  readonly #by: Int32Array;
  readonly #previous: Int32Array;
  readonly #variableOf: Int32Array;
  /** By fact: the clauses that allow it. By clause: the rules that are first looked at when it is met. */
  readonly #watchers: Lists;
  readonly #woken: Lists;
  /** By rule: its clauses, and those of them that write. */
  readonly #asks: Lists;
  readonly #writes: Lists;
  /** By clause, three numbers: its variable, and the least and the greatest value that it allows. */
  readonly #ranges: Int32Array;
  readonly #waking: readonly number[];
  /** By clause: when and by which value it was met, when a rule was last parked on it, and when its table was first used. */
  readonly #met: Float64Array;
  readonly #metBy: Int32Array;
  readonly #parkedAt: Float64Array;
  readonly #parked: Int32Array;
  readonly #activeAt: Float64Array;
  readonly #active: Int32Array;
  /** By rule: when it could fire, the next rule parked on the same clause, and how late it is tried. */
  readonly #fired: Float64Array;
  readonly #nextParked: Int32Array;
  readonly #delay: Uint8Array;
  #queue: number[] = [];
  #delayed: Rule[][] = [];
  readonly #tallies = new Map<number, Set<number>>();
  #state: State = new Int16Array();
  #may: Manner["may"];
  #ban: Manner["ban"];
  #until: Manner["until"];
  #missing: readonly Clause[] = [];
  #work = 0;

  constructor(structure: Structure, budget: Budget) {
    const { rules, sizes, base, model } = structure;
    const [facts, clauses] = [base.at(-1) as number, model.clauses.all.length];
    this.structure = structure;
    this.budget = budget;
    this.#order = new Float64Array(facts);
    [this.#by, this.#previous, this.#variableOf] = [
      new Int32Array(facts),
      new Int32Array(facts),
      new Int32Array(facts),
    ];
    for (const x of sizes.keys()) this.#variableOf.fill(x, base[x], base[x + 1]);
    [this.#met, this.#metBy] = [new Float64Array(clauses), new Int32Array(clauses)];
    [this.#parkedAt, this.#parked] = [new Float64Array(clauses), new Int32Array(clauses)];
    [this.#activeAt, this.#active] = [new Float64Array(clauses), new Int32Array(clauses)];
    [this.#fired, this.#nextParked] = [new Float64Array(rules.length), new Int32Array(rules.length)];
    const watchers = Array.from({ length: facts }, (): number[] => []);
    const woken = model.clauses.all.map((): number[] => []);
    this.#asks = new Lists(rules.map((rule) => rule.clauses.map(({ id }) => id)));
    this.#writes = new Lists(rules.map((rule) => rule.clauses.filter(({ writes }) => writes).map(({ id }) => id)));
    this.#ranges = Int32Array.from(model.clauses.all.flatMap(({ x, from }) => [x, from[0] ?? 0, from.at(-1) ?? -1]));
    const watched = new Set<Clause>();
    const waking = new Set<number>();
    this.#delay = Uint8Array.from(rules, (rule) => {
      for (const clause of rule.clauses) {
        if (watched.has(clause)) continue;
        watched.add(clause);
        for (const value of clause.from) watchers[structure.fact(clause.x, value)]?.push(clause.id);
      }
      const idle = model.controlOf(rule).kind === "idle";
      const place = rule.clauses.find(({ x, from }) => x !== CONTROL && x < model.steering && from.length === 1);
      const first = (idle ? (place ?? rule.clauses[0]) : rule.clauses.at(-1)) as Clause;
      woken[first.id]?.push(rule.id);
      waking.add(first.x);
      return delayOf(structure, rule);
    });
    [this.#watchers, this.#woken] = [new Lists(watchers), new Lists(woken)];
    this.#waking = [...waking].sort((a, b) => a - b);
  }

  /** Whether it stopped at what the manner asks for. */
  run(state: State, manner: Manner = {}): boolean {
    const { base } = this.structure;
    this.#epoch = this.#clock++;
    [this.#state, this.found, this.#queue, this.#delayed] = [state, undefined, [], []];
    [this.#may, this.#ban, this.#until] = [manner.may, manner.ban, manner.until];
    if (this.#tallies.size > 0) this.#tallies.clear();
    this.#missing = manner.wanted?.filter((clause) => !allows([clause], state)) ?? [];
    let done = manner.wanted !== undefined && this.#missing.length === 0;
    for (const x of done ? [] : this.#waking) this.#visit((base[x] as number) + (state[x] as number));
    for (let next = 0; !done && !this.found; ) {
      if (next === this.#queue.length) {
        const rules = this.#delayed.find((list) => list?.length > 0)?.splice(0);
        if (!rules) break;
        for (const rule of rules) this.#fire(rule);
      } else {
        const fact = this.#queue[next++] as number;
        done = this.#missing.length > 0 && this.#satisfies(fact);
        this.#visit(fact);
      }
    }
    this.budget.spend(10 + (this.#work >> 2));
    this.#work = 0;
    return done || this.found !== undefined;
  }

  /** Whether the last run could fire a rule. */
  fires({ id }: Rule): boolean {
    return (this.#fired[id] as number) > this.#epoch;
  }

  /** The rules that the last run could fire, in that order. */
  fired(): Rule[] {
    const times = this.#fired;
    return this.structure.rules
      .filter((rule) => this.fires(rule))
      .sort((a, b) => (times[a.id] as number) - (times[b.id] as number));
  }

  /** When the last run reached a value: 0 for at once, and `Infinity` for never. */
  timeOf(x: number, value: number): number {
    if (this.#state[x] === value) return 0;
    const time = (this.#order[this.structure.fact(x, value)] as number) - this.#epoch;
    return time > 0 ? time : Infinity;
  }

  /** The value that the last run reached first among those that a clause allows, or -1. */
  nearest({ id, x, from, ok }: Clause): number {
    if (id >= 0 && this.#isMet(id)) return this.#metBy[id] as number;
    if (ok[this.#state[x] as number] === 1) return this.#state[x] as number;
    let [best, soonest] = [-1, Infinity];
    for (const value of from) if (this.timeOf(x, value) < soonest) [best, soonest] = [value, this.timeOf(x, value)];
    return best;
  }

  /** The rules by which the last run came to meet some clauses. Each follows those that it needs, and walks come last. */
  supporters(clauses: readonly Clause[]): Rule[] {
    const { rules, base } = this.structure;
    const found: Rule[] = [];
    const seen = new Set<number>();
    const todo: number[] = [];
    const want = (x: number, value: number): void => {
      if (value >= 0 && value !== this.#state[x]) todo.push((base[x] as number) + value);
    };
    for (const clause of clauses.toSorted((a, b) => a.x - b.x)) want(clause.x, this.nearest(clause));
    for (let fact = todo.pop(); fact !== undefined; fact = todo.pop()) {
      if (fact < 0) found.push(rules[~fact] as Rule);
      if (fact < 0 || seen.has(fact)) continue;
      seen.add(fact);
      const { id, clauses: asked } = rules[this.#by[fact] as number] as Rule;
      const x = this.#variableOf[fact] as number;
      const previous = this.#previous[fact] as number;
      todo.push(~id);
      for (let at = asked.length - 1; at >= 0; at--) {
        const clause = asked[at] as Clause;
        want(clause.x, clause.x === x ? previous : this.nearest(clause));
      }
    }
    this.budget.spend(found.length);
    return found;
  }

  /** For a clause that the state itself meets, it notes by which value. */
  #isMet(id: number): boolean {
    if ((this.#met[id] as number) > this.#epoch) return true;
    const ranges = this.#ranges;
    const value = this.#state[ranges[3 * id] as number] as number;
    const least = ranges[3 * id + 1] as number;
    const greatest = ranges[3 * id + 2] as number;
    if (value < least || value > greatest) return false;
    if (value > least && value < greatest && this.structure.model.clauses.all[id]?.ok[value] !== 1) return false;
    this.#metBy[id] = value;
    return true;
  }

  #satisfies(fact: number): boolean {
    const x = this.#variableOf[fact] as number;
    const value = fact - (this.structure.base[x] as number);
    for (const clause of this.#missing) {
      if (clause.x === x && clause.ok[value] === 1) this.#missing = this.#missing.filter((other) => other !== clause);
    }
    return this.#missing.length === 0;
  }

  #visit(fact: number): void {
    const epoch = this.#epoch;
    const x = this.#variableOf[fact] as number;
    const value = fact - (this.structure.base[x] as number);
    const { start, items } = this.#watchers;
    const woken = this.#woken;
    for (let at = start[fact] as number, end = start[fact + 1] as number; at < end; at++) {
      const id = items[at] as number;
      this.#work++;
      if ((this.#activeAt[id] as number) > epoch)
        this.#reach(x, after(this.structure.model.clauses.all[id] as Clause, value), value, this.#active[id] as number);
      if ((this.#met[id] as number) > epoch) continue;
      if (!this.#isMet(id)) this.#metBy[id] = value;
      this.#met[id] = this.#clock;
      for (let own = woken.start[id] as number; own < (woken.start[id + 1] as number); own++)
        this.#examine(woken.items[own] as number);
      for (let next = (this.#parkedAt[id] as number) > epoch ? (this.#parked[id] as number) : -1; next >= 0; ) {
        const rule = next;
        next = this.#nextParked[rule] as number;
        this.#examine(rule);
      }
    }
  }

  /** A rule that cannot fire yet waits on one clause, so that a run costs what it reaches and not the size of the game. */
  #examine(id: number): void {
    const { start, items } = this.#asks;
    this.#work += 2;
    for (let at = start[id] as number, end = start[id + 1] as number; at < end; at++) {
      const clause = items[at] as number;
      if (this.#isMet(clause)) continue;
      this.#nextParked[id] = (this.#parkedAt[clause] as number) > this.#epoch ? (this.#parked[clause] as number) : -1;
      this.#parked[clause] = id;
      this.#parkedAt[clause] = this.#clock;
      return;
    }
    const rule = this.structure.rules[id] as Rule;
    const delay = this.#delay[id] as number;
    if ((delay > 0 && !rule.sure && !this.#may) || this.#ban?.(rule)) return;
    if (delay === 0 || (delay === 1 && (this.#until?.(rule) || this.#gives(rule)))) this.#fire(rule);
    else {
      this.#delayed[delay] ??= [];
      this.#delayed[delay].push(rule);
    }
  }

  #gives({ clauses }: Rule): boolean {
    return this.#missing.some(({ x, ok }) => clauses.some((clause) => clause.x === x && ok[clause.value] === 1));
  }

  #fire(rule: Rule): void {
    this.#fired[rule.id] = this.#clock;
    if (this.#until?.(rule)) this.found ??= rule;
    const { start, items } = this.#writes;
    for (let at = start[rule.id] as number, end = start[rule.id + 1] as number; at < end; at++) {
      const id = items[at] as number;
      const clause = this.structure.model.clauses.all[id] as Clause;
      const { x } = clause;
      if (!clause.table) this.#reach(x, clause.value, this.#metBy[id] as number, rule.id);
      else if (this.structure.tallied[x]) this.#raise(x, rule.id);
      else if ((this.#activeAt[id] as number) <= this.#epoch) {
        this.#activeAt[id] = this.#clock;
        this.#active[id] = rule.id;
        this.#work += clause.from.length;
        const reached = clause.from.filter((value) => this.timeOf(x, value) < Infinity);
        for (const value of reached) this.#reach(x, after(clause, value), value, rule.id);
      }
    }
  }

  /** A counter of one-off events gets no higher than the events that are left. */
  #raise(x: number, rule: number): void {
    const used = getOrMake(this.#tallies, x, () => new Set<number>());
    const { id, twice } = this.structure.events[rule] as TallyEvent;
    for (const token of twice && allows(twice, this.#state) ? [id, ~id] : [id]) {
      const top = (this.#state[x] as number) + used.add(token).size;
      if (top < (this.structure.sizes[x] as number)) this.#reach(x, top, top - 1, rule);
    }
  }

  #reach(x: number, value: number, previous: number, rule: number): void {
    const fact = (this.structure.base[x] as number) + value;
    if ((this.#order[fact] as number) > this.#epoch || this.#state[x] === value) return;
    this.#queue.push(fact);
    this.#order[fact] = ++this.#clock;
    this.#by[fact] = rule;
    this.#previous[fact] = previous;
  }
}
