import type { Model } from "../model/model.ts";
import { after, type Clause, type Rule, wanting } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { componentsOf } from "./components.ts";
import { isTally, type TallyEvent } from "./tallies.ts";

const FEWEST_WALKS = 20;

/** What can be read off a complete model's rules, with no search. A "fact" here is one value of one variable. */
export class Structure {
  readonly model: Model;
  readonly rules: readonly Rule[];
  readonly sizes: readonly number[];
  /** The number of each variable's first fact, and last the count of all. */
  readonly base: readonly number[];
  /** By variable: the rules that write it. */
  readonly writers: Rule[][];
  /** By fact: the facts that one rule can change it into. */
  readonly next: readonly (readonly number[])[];
  /** By fact: values with the same number can each be changed into the other, if only once. */
  readonly loops: Int32Array;
  /** By variable: those that are written together with it, leaving out the control and the heroes' scenes. */
  readonly family: (readonly number[])[];
  /** The same, by only those changes that can be undone. */
  readonly machine: (readonly number[])[];
  /** By variable: whether it is a counter of which more is never worse, such as money. A plan for the least does for the rest. */
  readonly goods: Uint8Array;
  /** By variable: whether it counts items that are taken and put down. */
  readonly loads: Uint8Array;
  /** By variable: whether it only counts events that each happen once or twice. By rule that raises one: its event. */
  readonly tallied: Uint8Array;
  readonly events: TallyEvent[] = [];
  /** By rule: -1 unless it makes a change that is always one-way. Rules that make the same one, for any hero, share a number. */
  readonly steps: Int32Array;
  /** By variable: whether it is the control or a hero's scene, remembers such a scene, or changes with most walks. */
  readonly companions: Uint8Array;
  /** By rule: whether it is sure to change only those. */
  readonly walks: Uint8Array;
  /** By fact: values with the same number can be changed into each other again and again. */
  #cycle: Int32Array;
  readonly #singles: Clause[] = [];
  #earlier: number[][] | undefined;

  constructor(model: Model) {
    this.model = model;
    this.rules = [...model.rules];
    this.sizes = model.sizes;
    const base = [0];
    for (const size of this.sizes) base.push((base.at(-1) as number) + size);
    this.base = base;
    this.writers = this.sizes.map(() => []);
    for (const rule of this.rules) for (const { x, writes } of rule.clauses) if (writes) this.writers[x]?.push(rule);
    const copies = model.slice.writes.flatMap((write) => (write.op === "copy" ? write.fact : []));
    const remembers = new Set(copies.map((fact) => model.variables.get(fact)?.x));
    this.companions = Uint8Array.from(this.writers, (rules, x) => {
      const { length } = rules.filter(({ action }) => action.move?.intent === "go");
      return Number(x < model.steering || remembers.has(x) || length >= Math.max(FEWEST_WALKS, rules.length / 2));
    });
    const isWalk = ({ sure, odds, ending, action, clauses }: Rule): boolean =>
      sure && odds === 1 && !ending && !action.timer && clauses.every(({ x, writes }) => !writes || this.companions[x]);
    this.walks = Uint8Array.from(this.rules, (rule) => Number(isWalk(rule)));
    this.next = this.#valueGraph(this.rules);
    this.#cycle = this.loops = componentsOf(this.next);
    this.tallied = Uint8Array.from(this.sizes, (_, x) => Number(isTally(this, x)));
    // A rule that always makes a one-way change is on no cycle of play, so its other changes undo nothing either.
    for (let cyclic = this.rules, before = -1; before !== cyclic.length; ) {
      before = cyclic.length;
      cyclic = cyclic.filter(({ clauses }) => !clauses.some((clause) => this.alwaysOneWay(clause)));
      if (before !== cyclic.length) this.#cycle = componentsOf(this.#valueGraph(cyclic));
    }
    const undoable = model.clauses.all.map((clause) =>
      clause.from.some((old) => after(clause, old) !== old && !this.oneWay(clause, old)),
    );
    // A count of how often something was done says nothing of the rest, and would join all that is ever said in one talk.
    this.family = this.#families(({ id, x, table }) => !table || undoable[id] === true || this.tallied[x] === 1);
    this.machine = this.#families(({ id }) => undoable[id] === true);
    const isItem = (x: number): boolean => model.byIndex[x - 1]?.fact.group === "items";
    this.goods = this.#goods();
    const packs = new Set(this.machine.filter((_, x) => isItem(x)));
    this.loads = Uint8Array.from(this.machine, (parts, x) =>
      Number(packs.has(parts) && !isItem(x) && !this.goods[x] && this.isCounter(x)),
    );
    const numbers = new Map<string, number>();
    const changes = model.clauses.all.map((clause) =>
      clause.x === CONTROL || remembers.has(clause.x) || !clause.writes || undoable[clause.id]
        ? ""
        : ` ${this.#cycle[this.fact(clause.x, after(clause, clause.from[0] as number))]}`,
    );
    this.steps = Int32Array.from(this.rules, ({ action, clauses }) => {
      const change = clauses.reduce((text, { id }) => text + changes[id], "");
      const key = `${action.move?.payload.target}${change}`;
      if (change !== "" && !numbers.has(key)) numbers.set(key, numbers.size);
      return change === "" ? -1 : (numbers.get(key) as number);
    });
  }

  fact(x: number, value: number): number {
    return (this.base[x] as number) + value;
  }

  /** Whether each value can lead to the other on a cycle of play. */
  linked(x: number, a: number, b: number): boolean {
    return this.#cycle[this.fact(x, a)] === this.#cycle[this.fact(x, b)];
  }

  /** Whether no play takes back a change from any of some values to any of some others. */
  lasts(x: number, from: readonly number[], to: readonly number[]): boolean {
    return to.every((value) => from.every((old) => !this.linked(x, old, value)));
  }

  /** Whether this change lies on no cycle of play. */
  oneWay(clause: Clause, old: number): boolean {
    return clause.writes && !this.linked(clause.x, old, after(clause, old));
  }

  alwaysOneWay(clause: Clause): boolean {
    return clause.writes && clause.from.every((old) => this.oneWay(clause, old));
  }

  /** Whether firing a rule here makes a one-way change, other than to which menu is open. */
  commits({ clauses }: Rule, state: State): boolean {
    return clauses.some((clause) => clause.x !== CONTROL && this.oneWay(clause, state[clause.x] as number));
  }

  /** For each value that can be changed into one of `goals`: in how few changes. */
  distancesTo(x: number, goals: readonly number[]): Map<number, number> {
    if (!this.#earlier) {
      const earlier = this.next.map((): number[] => []);
      for (const [fact, later] of this.next.entries()) for (const other of later) earlier[other]?.push(fact);
      this.#earlier = earlier;
    }
    const base = this.fact(x, 0);
    const distances = new Map(goals.map((value) => [value, 0]));
    for (const [value, distance] of distances) {
      for (const fact of this.#earlier[base + value] ?? [])
        if (!distances.has(fact - base)) distances.set(fact - base, distance + 1);
    }
    return distances;
  }

  /** Whether any changes lead from the values of one clause to those of another. */
  leads({ x, from }: Clause, { ok }: Clause): boolean {
    const base = this.fact(x, 0);
    const reached = new Set(from.map((value) => base + value));
    for (const fact of reached) {
      for (const next of this.next[fact] as number[]) {
        if (ok[next - base] === 1) return true;
        reached.add(next);
      }
    }
    return false;
  }

  #goods(): Uint8Array {
    const goods = Uint8Array.from(this.sizes, (_, x) => Number(this.isCounter(x) && this.linked(x, 0, 1)));
    for (const { clauses, ending } of this.rules) {
      const changes = clauses.filter(({ x, writes }) => writes && !this.companions[x]);
      for (const { x, ok } of clauses)
        if (ok[(this.sizes[x] as number) - 1] !== 1 && (ending || changes.some((own) => own.x !== x))) goods[x] = 0;
    }
    return goods;
  }

  isCounter(x: number): boolean {
    return (this.writers[x] as Rule[]).some(({ clauses }) => clauses.some((own) => own.x === x && own.table));
  }

  single(x: number, value: number): Clause {
    const fact = this.fact(x, value);
    this.#singles[fact] ??= wanting(x, [value]);
    return this.#singles[fact];
  }

  #families(joins: (clause: Clause) => boolean): number[][] {
    const families = this.sizes.map((_, x) => [x]);
    for (const { clauses } of this.rules) {
      let joined: number[] | undefined;
      for (const clause of clauses) {
        const own = families[clause.x] as number[];
        if (!clause.writes || clause.x < this.model.steering || own === joined || !joins(clause)) continue;
        const [large, small] = !joined ? [own, []] : joined.length >= own.length ? [joined, own] : [own, joined];
        for (const y of small) families[y] = large;
        for (const y of small) large.push(y);
        joined = large;
      }
    }
    return families;
  }

  #valueGraph(rules: readonly Rule[]): number[][] {
    const edges = Array.from({ length: this.base.at(-1) as number }, (): number[] => []);
    const seen = new Uint8Array(this.model.clauses.all.length);
    for (const { clauses } of rules) {
      for (const clause of clauses) {
        if (!clause.writes || seen[clause.id]) continue;
        seen[clause.id] = 1;
        for (const old of clause.from) {
          if (after(clause, old) !== old)
            edges[this.fact(clause.x, old)]?.push(this.fact(clause.x, after(clause, old)));
        }
      }
    }
    return edges;
  }
}
