import { isNew } from "../collections.ts";
import type { Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Relaxation } from "../search/relaxation.ts";

/**
 * Each variable's place in a diagram, from the top down: a chain of puzzles together, and early ones first. The heroes'
 * scenes and the control come last, since nearly every rule has them.
 */
export function placesOf(relaxation: Relaxation, root: State): Int32Array {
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
