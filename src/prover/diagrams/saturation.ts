import type { Budget } from "../budget.ts";
import { getOrMake } from "../collections.ts";
import { after, type Clause, type Effect, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { EMPTY, Forest, FULL } from "./forest.ts";

/** Rules are a diagram too: a link has the clauses of one level, each with what follows it, and the rules that skip it. */
type Link = {
  readonly id: number;
  readonly level: number;
  readonly arcs: readonly Arc[];
  readonly skip?: Link | undefined;
};
type Arc = { readonly clause: Clause; readonly next: Link };

/** A firing that added an `image` to the child of a value, from the `source` that another value had then. */
type Growth = { readonly arc: Arc; readonly old: number; readonly source: number; readonly image: number };

const DONE: Link = { id: 1, level: 0, arcs: [] };
/** The recursion is as deep as the diagram. */
export const MOST_LEVELS = 1500;

/**
 * Fixpoints over some of a model's variables, by Ciardo's saturation: each node is closed under the rules that begin at
 * its level before the node above is. What rules ask of other variables is taken to hold.
 */
export class Saturation {
  readonly forest: Forest;
  /** The variable of each level, from 1. */
  readonly variables: readonly number[];
  readonly #levels: ReadonlyMap<number, number>;
  readonly #links = new Map<string, Link>();
  readonly #scratch: Int32Array[];
  readonly #budget: Budget;
  /** By level: the rules that begin there. */
  #top: (readonly Arc[] | undefined)[] = [];
  /** By level: what the root and the levels below it reach by themselves. */
  #closed: number[] = [];

  /** `order` goes from the top down. */
  constructor(sizes: readonly number[], order: readonly number[], budget: Budget) {
    this.variables = [-1, ...order.toReversed()];
    this.#levels = new Map(this.variables.map((x, level) => [x, level]));
    this.forest = new Forest(
      this.variables.map((x) => sizes[x] ?? 0),
      budget,
    );
    this.#scratch = this.forest.sizes.map((size) => new Int32Array(size));
    this.#budget = budget;
  }

  /** Every state that the rules lead to from one. */
  reachable(root: State, rules: readonly Effect[]): number {
    this.#use(rules);
    this.#closed = [FULL];
    for (let level = 1; level < this.variables.length; level++)
      this.#closed.push(this.#close(level, this.#seed(level, root)));
    return this.#closed.at(-1) as number;
  }

  /**
   * The states on a way from the root to one that is reachable, with both ends. It closes each node on the way once more,
   * and goes back through the firings that first brought the state in.
   */
  wayTo(root: State, rules: readonly Rule[], end: State): State[] {
    this.#use(rules);
    const [state, states] = [end.slice(), [end]];
    const has = (level: number, set: number): boolean => this.has(set, state, level);
    const unclose = (level: number, children: Int32Array): void => {
      const x = this.variables[level] as number;
      const growths: Growth[] = [];
      this.#close(level, children.slice(), growths);
      while (!has(level - 1, children[state[x] as number] as number)) {
        this.#budget.spend(growths.length + (state.length >> 3));
        const { arc, old, source } = growths.find(
          (own) => after(own.arc.clause, own.old) === state[x] && has(level - 1, own.image),
        ) as Growth;
        unfire(level - 1, arc.next, source);
        state[x] = old;
        states.push(state.slice());
      }
    };
    const unfire = (level: number, link: Link, set: number): void => {
      if (link === DONE) return;
      const x = this.variables[level] as number;
      unclose(level, this.#image(level, link, set).slice());
      const value = state[x] as number;
      const below = link.level === level ? link.skip : link;
      const ways = (link.level === level ? link.arcs : []).flatMap(({ clause, next }) =>
        clause.from.flatMap((old) => (after(clause, old) === value ? { old, next } : [])),
      );
      const { old, next } = [...(below ? [{ old: value, next: below }] : []), ...ways].find((way) =>
        has(level - 1, this.#fire(level - 1, way.next, this.forest.child(set, way.old))),
      ) as (typeof ways)[number];
      unfire(level - 1, next, this.forest.child(set, old));
      state[x] = old;
    };
    for (let level = this.variables.length - 1; level > 0; level--) unclose(level, this.#seed(level, root));
    return states.reverse();
  }

  /** Whether a set has a state. One of a lower level is asked only about the variables from there down. */
  has(set: number, state: State, level = this.variables.length - 1): boolean {
    let node = set;
    for (let at = level; at > 0 && node !== EMPTY; at--)
      node = this.forest.child(node, state[this.variables[at] as number] as number);
    return node !== EMPTY;
  }

  #seed(level: number, root: State): Int32Array {
    const children = new Int32Array(this.forest.sizes[level] as number);
    children[root[this.variables[level] as number] as number] = this.#closed[level - 1] as number;
    return children;
  }

  /** The states of `within` from which the rules lead to where one of `goals` can fire. It is asked once. */
  reaching(goals: readonly Effect[], rules: readonly Rule[], within: number): number {
    this.#use(rules);
    return goals.length === 0 ? EMPTY : this.#back(this.variables.length - 1, this.#linkOf(goals), within, within);
  }

  #use(rules: readonly Effect[]): void {
    this.#top = [];
    for (let link: Link | undefined = this.#linkOf(rules); link; link = link.skip) this.#top[link.level] = link.arcs;
  }

  #linkOf(rules: readonly Effect[]): Link {
    const levelOf = ({ x }: Clause): number => this.#levels.get(x) ?? 0;
    const link = (tails: readonly Clause[][]): Link => {
      const byLevel = new Map<number, Map<Clause, Clause[][]>>();
      for (const tail of tails) {
        const clause = tail.pop();
        if (!clause) continue;
        const groups = getOrMake(byLevel, levelOf(clause), () => new Map<Clause, Clause[][]>());
        getOrMake(groups, clause, () => []).push(tail);
      }
      this.#budget.spend(5 * tails.length);
      const ends = tails.length > [...byLevel.values()].flatMap((groups) => [...groups.values()].flat()).length;
      let skip = ends || byLevel.size === 0 ? DONE : undefined;
      for (const [level, groups] of [...byLevel].sort(([a], [b]) => a - b)) {
        const arcs = [...groups].map(([clause, rest]) => ({ clause, next: link(rest) }));
        const key = `${skip?.id} ${arcs.map(({ clause, next }) => `${clause.id < 0 ? `${clause.x}=${clause.from}>${clause.value}` : clause.id}:${next.id}`).sort()}`;
        skip = getOrMake(this.#links, key, () => ({ id: this.#links.size + 2, level, arcs, skip }));
      }
      return skip as Link;
    };
    return link(rules.map(({ clauses }) => clauses.filter(levelOf).sort((a, b) => levelOf(a) - levelOf(b))));
  }

  /** Fires a level's rules, from the values whose child has grown, until none adds anything. */
  #close(level: number, children: Int32Array, growths?: Growth[]): number {
    const arcs = this.#top[level];
    const grown = new Set<number>();
    for (let value = 0; arcs && value < children.length; value++) if (children[value] !== EMPTY) grown.add(value);
    for (const old of grown) {
      grown.delete(old);
      this.#budget.spend(1 + ((arcs as Arc[]).length >> 2));
      for (const arc of arcs as Arc[]) {
        if (arc.clause.ok[old] !== 1) continue;
        const [value, source] = [after(arc.clause, old), children[old] as number];
        const image = this.#fire(level - 1, arc.next, source);
        const all = this.forest.union(level - 1, children[value] as number, image);
        if (all === children[value]) continue;
        grown.add(value);
        growths?.push({ arc, old, source, image });
        children[value] = all;
      }
    }
    return this.forest.node(level, children);
  }

  #fire(level: number, link: Link, set: number): number {
    if (link === DONE || set === EMPTY) return set;
    const { forest } = this;
    const known = forest.recall(link.id, set, 0);
    if (known >= 0) return known;
    const children = this.#image(level, link, set);
    let same = true;
    for (let value = 0; same && value < children.length; value++) same = children[value] === forest.child(set, value);
    return forest.note(level, link.id, set, 0, same ? set : this.#close(level, children));
  }

  /** The children of what a link makes of a set, before their own level is closed. They last until the level is next used. */
  #image(level: number, link: Link, set: number): Int32Array {
    const { forest } = this;
    const children = (this.#scratch[level] as Int32Array).fill(EMPTY);
    const below = link.level === level ? link.skip : link;
    for (let value = 0; below && value < children.length; value++)
      children[value] = this.#fire(level - 1, below, forest.child(set, value));
    for (const { clause, next } of link.level === level ? link.arcs : []) {
      for (const old of clause.from) {
        if (forest.child(set, old) === EMPTY) continue;
        const image = this.#fire(level - 1, next, forest.child(set, old));
        const value = after(clause, old);
        children[value] = forest.union(level - 1, children[value] as number, image);
      }
    }
    return children;
  }

  /** The states of `within` that a link leads into `set` from, closed backwards. */
  #back(level: number, link: Link, set: number, within: number): number {
    if (set === EMPTY || within === EMPTY) return EMPTY;
    if (level === 0 || (link === DONE && set === within)) return set;
    const { forest } = this;
    const known = forest.recall(link.id, set, within);
    if (known >= 0) return known;
    const children = (this.#scratch[level] as Int32Array).fill(EMPTY);
    const below = link.level === level ? link.skip : link;
    for (let value = 0; below && value < children.length; value++)
      children[value] = this.#back(level - 1, below, forest.child(set, value), forest.child(within, value));
    if (link.level === level) this.#stepBack(level, link.arcs, children, (value) => forest.child(set, value), within);
    const arcs = children.some(Boolean) ? this.#top[level] : undefined;
    while (arcs && this.#stepBack(level, arcs, children, (value) => children[value] as number, within));
    return forest.note(level, link.id, set, within, forest.node(level, children));
  }

  #stepBack(
    level: number,
    arcs: readonly Arc[],
    children: Int32Array,
    targetAt: (value: number) => number,
    within: number,
  ): boolean {
    let grew = false;
    for (const { clause, next } of arcs) {
      this.#budget.spend(1 + (clause.from.length >> 3));
      // Going against the way that a counter moves takes all its values in one sweep.
      const rises = after(clause, clause.from[0] as number) > (clause.from[0] as number);
      for (let at = 0; at < clause.from.length; at++) {
        const old = clause.from[rises ? clause.from.length - 1 - at : at] as number;
        const bound = this.forest.child(within, old);
        if (children[old] === bound) continue;
        const sources = this.#back(level - 1, next, targetAt(after(clause, old)), bound);
        const all = this.forest.union(level - 1, children[old] as number, sources);
        grew ||= all !== children[old];
        children[old] = all;
      }
    }
    return grew;
  }

  /** A state of `set` that is not in `except` and has only allowed values. It keeps what it can of `state`, and overwrites it. */
  pick(state: State, set: number, except: number, allowed: (x: number, value: number) => boolean): boolean {
    const { forest, variables } = this;
    const barren = new Set<number>();
    const descend = (level: number, node: number, other: number): boolean => {
      if (node === EMPTY || node === other) return false;
      if (level === 0) return true;
      const key = other * 2 ** 26 + node;
      if (barren.has(key)) return false;
      const [x, size] = [variables[level] as number, forest.sizes[level] as number];
      for (let at = -1; at < size; at++) {
        const value = at < 0 ? (state[x] as number) : at;
        const child = forest.child(node, value);
        if (child === EMPTY || !allowed(x, value)) continue;
        if (!descend(level - 1, child, other === EMPTY ? EMPTY : forest.child(other, value))) continue;
        state[x] = value;
        return true;
      }
      barren.add(key);
      return false;
    };
    const found = descend(variables.length - 1, set, except);
    this.#budget.spend(barren.size + (variables.length >> 2));
    return found;
  }
}
