import type { Model } from "../model/model.ts";
import { type Action, after, type Clause, type Rule, wanting } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { componentsOf } from "./components.ts";
import type { Folded } from "./folding.ts";

/** A rule that raises a counter by one, and can do so only once: it uses up `token`, a change that cannot be undone. */
export type Tally = { readonly clause: Clause; readonly token: number };

/** What can be read off a complete model's rules, with no search. A "fact" here is one value of one variable. */
export class Structure {
  readonly model: Model;
  readonly rules: readonly Rule[];
  readonly sizes: readonly number[];
  /** The number of each variable's first fact, and last the count of all. */
  readonly base: readonly number[];
  readonly clausesOn: Clause[][];
  readonly rulesWith: Rule[][];
  /** By rule: the variables that it tests only to choose a side effect. */
  readonly soft: ReadonlySet<number>[] = [];
  readonly tallies = new Map<Rule, Tally[]>();
  readonly tallied: Uint8Array;
  /** By fact: whether no rule changes the variable from that value. */
  readonly absorbing: Uint8Array;
  /** By fact: values with the same number can be changed into each other again and again. */
  #component: Int32Array;
  readonly #folded: Folded | undefined;
  readonly #singles: Clause[] = [];
  readonly #kin = new Map<string, Rule[]>();

  constructor(model: Model, folded?: Folded) {
    this.#folded = folded;
    this.model = model;
    this.rules = folded?.rules ?? [...model.rules];
    this.sizes = model.sizes;
    const base = [0];
    for (const size of this.sizes) base.push((base.at(-1) as number) + size);
    this.base = base;
    this.clausesOn = this.sizes.map(() => []);
    this.rulesWith = model.clauses.all.map(() => []);
    for (const rule of this.rules) {
      for (const clause of rule.clauses)
        if (this.rulesWith[clause.id]?.push(rule) === 1) this.clausesOn[clause.x]?.push(clause);
      const key = this.#kinKey(rule.action);
      const kin = this.#kin.get(key);
      if (kin) kin.push(rule);
      else this.#kin.set(key, [rule]);
    }
    const edges = this.#valueGraph(this.rules);
    this.absorbing = Uint8Array.from(edges, (next) => (next.length === 0 ? 1 : 0));
    this.#component = componentsOf(edges);
    this.tallied = new Uint8Array(this.sizes.length);
    this.#findTallies();
    // A rule that always makes a one-way change is on no cycle of play, so its other changes undo nothing either.
    for (let cyclic = this.rules, before = -1; before !== cyclic.length; ) {
      before = cyclic.length;
      cyclic = cyclic.filter(({ clauses }) => !clauses.some((clause) => this.alwaysOneWay(clause)));
      if (before !== cyclic.length) this.#component = componentsOf(this.#valueGraph(cyclic));
    }
    for (const action of new Set(this.rules.map((rule) => rule.action))) this.#findSoft(action);
  }

  fact(x: number, value: number): number {
    return (this.base[x] as number) + value;
  }

  /** Whether each value can lead to the other on a cycle of play. */
  linked(x: number, a: number, b: number): boolean {
    return this.#component[this.fact(x, a)] === this.#component[this.fact(x, b)];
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

  /** Another way through a rule's move, which this state takes, and which does the same to the variable `x`. */
  alike(rule: Rule, x: number, state: State, free = false): Rule | undefined {
    const soft = this.soft[rule.id];
    const possible = ({ clauses }: Rule): boolean =>
      clauses.every(({ x: y, ok }) => (state[y] as number) < 0 || ok[state[y] as number] === 1);
    if (!soft || possible(rule)) return undefined;
    const wanted = rule.clauses.find((clause) => clause.x === x);
    const lasts = ({ clauses }: Rule): boolean =>
      clauses.some(
        (clause) =>
          clause.x !== CONTROL && (state[clause.x] as number) >= 0 && this.oneWay(clause, state[clause.x] as number),
      );
    return this.waysOf(rule.action).find(
      (other) =>
        this.soft[other.id] === soft &&
        other.clauses.includes(wanted as Clause) &&
        possible(other) &&
        !(free && lasts(other)),
    );
  }

  /** Every way through an action. */
  waysOf(action: Action): readonly Rule[] {
    return this.#folded?.ways.get(action) ?? action.rules;
  }

  /** The rules of the same move by the same hero, of only walking up to its target, or of the same menu. */
  kinOf(rule: Rule): readonly Rule[] {
    const { control, move } = rule.action;
    const target = move?.payload.target;
    const keys = [this.#kinKey(rule.action), `${control} walk ${target}`, `${control} walk exit:${target}`];
    return keys.flatMap((key) => this.#kin.get(key) ?? []);
  }

  single(x: number, value: number): Clause {
    const fact = this.fact(x, value);
    this.#singles[fact] ??= wanting(x, [value]);
    return this.#singles[fact];
  }

  /** The clauses that ask for every known value of a state. */
  exactly(state: State): Clause[] {
    const clauses: Clause[] = [];
    for (let x = state.length - 1; x >= 0; x--)
      if ((state[x] as number) >= 0) clauses.push(this.single(x, state[x] as number));
    return clauses;
  }

  #kinKey({ control, text, timer }: Action): string {
    return this.model.controls[control]?.kind === "idle" ? `${control} ${text ?? timer}` : `${control}`;
  }

  #valueGraph(rules: readonly Rule[]): number[][] {
    const edges = Array.from({ length: this.base.at(-1) as number }, (): number[] => []);
    const seen = new Set<Clause>();
    for (const { clauses } of rules) {
      for (const clause of clauses) {
        if (!clause.writes || seen.has(clause)) continue;
        seen.add(clause);
        for (const old of clause.from) {
          if (after(clause, old) !== old)
            edges[this.fact(clause.x, old)]?.push(this.fact(clause.x, after(clause, old)));
        }
      }
    }
    return edges;
  }

  #findTallies(): void {
    const tokenOf = ({ clauses }: Rule, counter: number): number | undefined => {
      const spent = clauses.find(
        (clause) =>
          clause.x !== counter &&
          this.alwaysOneWay(clause) &&
          clause.from.every((old) => this.linked(clause.x, old, clause.from[0] as number)),
      );
      return spent && this.#component[this.fact(spent.x, spent.from[0] as number)];
    };
    for (let x = this.model.steering; x < this.sizes.length; x++) {
      const raises =
        (this.sizes[x] as number) > 2 ? (this.clausesOn[x] as Clause[]).filter(({ writes }) => writes) : [];
      if (!raises.every((clause) => clause.from.every((old) => [0, 1].includes(after(clause, old) - old)))) continue;
      const found = raises.flatMap((clause) =>
        (this.rulesWith[clause.id] as Rule[]).map((rule) => ({ rule, clause, token: tokenOf(rule, x) })),
      );
      if (found.length === 0 || found.some(({ token }) => token === undefined)) continue;
      this.tallied[x] = 1;
      for (const { rule, clause, token } of found)
        this.tallies.set(rule, [...(this.tallies.get(rule) ?? []), { clause, token: token as number }]);
    }
  }

  #findSoft(action: Action): void {
    const rules = this.waysOf(action);
    if (rules.length < 2) return;
    const alike = new Map<string, Rule[]>();
    for (const rule of rules.filter(({ id, ending }) => id >= 0 && ending === undefined)) {
      const lasting = (clause: Clause): boolean =>
        clause.x >= this.model.steering && clause.from.some((old) => this.oneWay(clause, old));
      const writes = rule.clauses.filter((clause) => clause.writes && !lasting(clause));
      const steers = writes.filter(({ x }) => x < this.model.steering);
      const key = (steers.length > 0 ? steers : writes).map(({ x, value }) => `${x}=${value}`).join();
      if (key !== "") alike.set(key, [...(alike.get(key) ?? []), rule]);
    }
    for (const group of [...alike.values()].filter(({ length }) => length > 1)) {
      const guards = new Map<number, Set<string>>();
      for (const { x, from } of group.flatMap(({ clauses }) => clauses))
        guards.set(x, (guards.get(x) ?? new Set<string>()).add(`${from}`));
      const varying = new Set([...guards].filter(([, kinds]) => kinds.size > 1).map(([x]) => x));
      for (const { id } of group) this.soft[id] = varying;
    }
  }
}
