import { clampedSum, type Fact, type Facts, type Program, type Test, type Value } from "../../adventure/index.ts";
import type { Slice } from "./slice.ts";

/** A fact that matters, with its values numbered. Values that no test tells apart share a number. */
export type Variable = {
  readonly x: number;
  readonly fact: Fact;
  /** One value for each number. */
  readonly values: readonly Value[];
  indexOf(value: Value): number | undefined;
};

/** A state of the model: a number for each variable. */
export type State = Int16Array;
/** Variable 0 says who is playing and which menu is open. The heroes' scenes follow it. */
export const CONTROL = 0;
export const MAX_VALUES = 32_000;

/** A game that the model cannot hold. */
export class TooLarge extends Error {}

type Use = { values: Set<Value>; named: Set<Value>; adds: { by: number; max: number }[]; top: number; exact: boolean };

export function variablesOf(program: Program, slice: Slice, root: Facts): Map<Fact, Variable> {
  const steering = program.heroes.map(({ scene }) => scene);
  const others = [...slice.facts].filter((fact) => !steering.includes(fact) && fact !== program.ending);
  const uses = new Map<Fact, Use>();
  for (const fact of [...steering, ...others.sort((a, b) => a.index - b.index)]) {
    const values = new Set([fact.initial, root.get(fact)]);
    uses.set(fact, { values, named: new Set(), adds: [], top: 0, exact: steering.includes(fact) });
  }
  noteUses(program, slice, uses);
  return new Map([...uses].map(([fact, use], index) => [fact, numbered(index + 1, fact, use)]));
}

function noteUses(program: Program, slice: Slice, uses: ReadonlyMap<Fact, Use>): void {
  const exact = (fact: Fact): void => void Object.assign(uses.get(fact) ?? {}, { exact: true });
  const name = (fact: Fact, value: Value): void => {
    const use = uses.get(fact);
    use?.named.add(value);
    if (use && typeof value === "number") use.top = Math.max(use.top, value + 1);
  };
  const read = (test: Test): void => {
    if (test.op === "not") read(test.test);
    else if ("tests" in test) test.tests.forEach(read);
    else if (test.op === "same") [test.fact, test.other].forEach(exact);
    else name(test.fact, test.op === "is" ? test.value : test.value - 1);
    if (test.op === "atLeast") exact(test.fact);
  };
  slice.tests.forEach(read);
  for (const { op } of slice.kept)
    if (op.op === "branch") for (const fact of op.ofPlayer?.values() ?? [op.fact]) exact(fact);
  for (const { place } of program.heroes.length > 1 ? program.items.values() : []) {
    for (const { id } of program.heroes) {
      uses.get(place)?.values.add(id);
      name(place, id);
    }
  }
  for (const write of slice.writes) {
    if (write.op === "set") uses.get(write.fact)?.values.add(write.value);
    if (write.op === "add") uses.get(write.fact)?.adds.push(write);
  }
  for (const write of slice.writes) {
    if (write.op !== "copy") continue;
    [write.fact, write.from].forEach(exact);
    for (const value of uses.get(write.from)?.values ?? []) uses.get(write.fact)?.values.add(value);
  }
}

function numbered(x: number, fact: Fact, { values, named, adds, top, exact }: Use): Variable {
  const other = [...values].find((value) => !named.has(value));
  // A counter that never falls is the same at every value past the highest that is tested.
  const ceiling = adds.some(({ by }) => by < 0) ? Infinity : top;
  const classOf = (value: Value): Value | undefined =>
    adds.length > 0 ? Math.min(value as number, ceiling) : exact || named.has(value) ? value : other;
  const classes = new Set([...values].map((value) => classOf(value) as Value));
  const steps = [...new Map(adds.map((add) => [add.by, add])).values()];
  for (const value of classes) {
    for (const add of steps) classes.add(classOf(clampedSum(value, add)) as Value);
    if (classes.size > MAX_VALUES)
      throw new TooLarge(`"${fact.id}" can take more than ${MAX_VALUES} values that matter`);
  }
  const sorted = adds.length > 0 ? [...classes].sort((a, b) => (a as number) - (b as number)) : [...classes];
  const indexes = new Map<Value | undefined, number>(sorted.map((value, index) => [value, index]));
  return { x, fact, values: sorted, indexOf: (value) => indexes.get(classOf(value)) };
}
