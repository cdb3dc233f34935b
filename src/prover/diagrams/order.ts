import { isNew } from "../collections.ts";
import type { Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Relaxation } from "../search/relaxation.ts";

/**
 * Each variable's place in a diagram, from the top down: a chain of puzzles together, and early ones first. The heroes'
 * scenes and the control come last, since nearly every rule has them.
 */
function placesOf(relaxation: Relaxation, root: State): Int32Array {
  const { sizes, model, writers } = relaxation.structure;
  relaxation.run(root, { may: true });
  const first = sizes.map((size, x) => {
    let soonest = Number.MAX_SAFE_INTEGER;
    for (let value = 0; value < size; value++) soonest = Math.min(soonest, relaxation.timeOf(x, value) || Infinity);
    return soonest;
  });
  const early = (a: number, b: number): number => (first[a] as number) - (first[b] as number);
  const rest = [...sizes.keys()].slice(model.steering).sort(early);
  const needs = sizes.map((_, x) => {
    const found = new Set<number>();
    for (const { clauses } of x < model.steering ? [] : (writers[x] as Rule[]))
      for (const { x: y } of clauses) if (y >= model.steering && y !== x && early(y, x) <= 0) found.add(y);
    return [...found].sort((a, b) => early(b, a));
  });
  const needed = new Set(needs.flat());
  const places = new Int32Array(sizes.length).fill(-1);
  const seen = new Set<number>();
  const todo = [...rest.filter((x) => !needed.has(x)), ...rest].reverse();
  let count = 0;
  for (let x = todo.pop(); x !== undefined; x = todo.pop()) {
    if (x < 0) places[~x] = count++;
    else if (isNew(seen, x)) todo.push(~x, ...(needs[x] as number[]));
  }
  for (let x = model.steering - 1; x >= 0; x--) places[x] = count++;
  return places;
}

/** Tries a diagram in several orders of its variables, since one can be a thousand times quicker than another. */
export class Orders {
  readonly #relaxation: Relaxation;
  readonly #places: Int32Array;
  /** The kind of order that did last comes first. */
  #kinds = [0, 1, 2];

  constructor(relaxation: Relaxation, root: State) {
    this.#relaxation = relaxation;
    this.#places = placesOf(relaxation, root);
  }

  /** What a job gives in the first order that it can be done in. Each gets a little of the work, and then half. */
  attempt<Result>(
    variables: readonly number[],
    work: number,
    job: (order: number[], renew: () => void) => Result,
  ): Result | undefined {
    const orders = this.#ordersOf(variables);
    const seen = new Set<string>();
    const kinds = this.#kinds.filter((kind) => isNew(seen, `${orders[kind]}`));
    for (const share of kinds.length > 1 ? [work / 8, work / 2] : [work]) {
      for (const kind of kinds) {
        const result = this.#relaxation.budget.attempt(share, (renew) => job(orders[kind] as number[], renew));
        if (result === undefined) continue;
        this.#kinds = [...new Set([kind, ...this.#kinds])];
        return result;
      }
    }
    return undefined;
  }

  /** The second has what goes with many others, such as money or the hour, at the bottom. The third also has the last puzzles on top. */
  #ordersOf(variables: readonly number[]): number[][] {
    const { structure, budget } = this.#relaxation;
    const { sizes, model, writers } = structure;
    const sorted = variables.toSorted((a, b) => (this.#places[a] as number) - (this.#places[b] as number));
    const rest = sorted.filter((x) => x >= model.steering);
    const partners = new Map(rest.map((x) => [x, new Set<number>()]));
    const rules = new Set(rest.flatMap((x) => writers[x] as Rule[]));
    for (const { clauses } of rules)
      for (const { x } of clauses)
        for (const { x: y } of (sizes[x] as number) > 2 ? clauses : []) if (partners.has(y)) partners.get(x)?.add(y);
    budget.spend(rules.size + rest.length);
    const isHub = (x: number): boolean => (partners.get(x)?.size ?? 0) > rest.length / 5;
    const lowered = (order: number[]): number[] => [
      ...order.filter((x) => !isHub(x)),
      ...order.filter(isHub),
      ...sorted.slice(rest.length),
    ];
    return [sorted, lowered(rest), lowered(rest.toReversed())];
  }
}
