import {
  type Calculation,
  clampedSum,
  type Fact,
  type Facts,
  folded,
  type Operand,
  operandsOf,
  type Program,
  resultOf,
  type Test,
  textBeside,
  type Value,
} from "../../adventure/index.ts";
import { TooLarge } from "../budget.ts";
import type { Keep, Slice } from "./slice.ts";

/** A fact that matters, with its values numbered. Values that no test tells apart share a number. */
export type Variable = {
  readonly x: number;
  readonly fact: Fact;
  /** One value for each number. */
  readonly values: readonly Value[];
  /** Set if scripts may give it values that are not listed. */
  readonly partial?: boolean;
  indexOf(value: Value): number | undefined;
};

/** A state of the model: a number for each variable. */
export type State = Int16Array;
/** Variable 0 says who is playing and which menu is open. The heroes' scenes follow it. */
export const CONTROL = 0;
export const MAX_VALUES = 32_000;

type Use = {
  values: Set<Value>;
  named: Set<Value>;
  adds: { by: number; max: number }[];
  /** The counter is the same at every value from this one up, as long as it never falls. */
  top: number;
  exact: boolean;
  /** How many values are listed at most. */
  most: number;
};

/** A counter with a wider range than this is given only the values that are nearest to those it starts with. */
const WIDE = 4096;
/** A calculation with more pairs of operands than this is taken to reach every value of its range. */
const MOST_PAIRS = 2_000_000;

export function variablesOf(program: Program, slice: Slice, root: Facts, keep: Keep): Map<Fact, Variable> {
  const steering = program.heroes.map(({ scene }) => scene);
  const others = [...slice.facts].filter((fact) => !steering.includes(fact) && fact !== program.ending);
  const uses = new Map<Fact, Use>();
  for (const fact of [...steering, ...others.sort((a, b) => a.index - b.index)]) {
    const whole = keep.facts?.includes(fact) === true;
    const exact = whole || steering.includes(fact) || isTimer(fact);
    const values = new Set([fact.initial, root.get(fact), ...(keep.values?.get(fact) ?? [])]);
    uses.set(fact, {
      values,
      named: new Set(),
      adds: [],
      top: !whole ? 0 : fact === program.score ? program.maxScore : Infinity,
      exact,
      most: Infinity,
    });
  }
  noteUses(program, slice, uses, keep);
  return new Map(
    [...uses].map(([fact, use], index) => [fact, (isText(program, fact) ? asText : numbered)(index + 1, fact, use)]),
  );
}

function noteUses(program: Program, slice: Slice, uses: ReadonlyMap<Fact, Use>, keep: Keep): void {
  const exact = (fact: Fact): void => void Object.assign(uses.get(fact) ?? {}, { exact: true });
  const whole = (fact: Fact): void => {
    const top = fact === program.score ? program.maxScore : Infinity;
    Object.assign(uses.get(fact) ?? {}, { exact: true, top: Math.max(top, uses.get(fact)?.top ?? 0) });
  };
  const name = (fact: Fact, value: Value): void => {
    const use = uses.get(fact);
    use?.named.add(value);
    if (use && typeof value === "number") use.top = Math.max(use.top, value + 1);
  };
  const read = (test: Test): void => {
    if (test.op === "not") read(test.test);
    else if ("tests" in test) test.tests.forEach(read);
    else if ("other" in test) [test.fact, test.other].forEach(whole);
    else name(test.fact, test.op === "atLeast" ? test.value - 1 : test.value);
    if (test.op === "atLeast") exact(test.fact);
  };
  slice.tests.forEach(read);
  for (const { op } of slice.kept)
    if (op.op === "branch") for (const fact of op.ofPlayer?.values() ?? [op.fact]) exact(fact);
  // Even where no test asks who holds an item, handing it over does, and so does the list of what can be reached.
  for (const { place } of program.heroes.length > 1 || keep.content ? program.items.values() : []) {
    for (const { id } of program.heroes) {
      uses.get(place)?.values.add(id);
      name(place, id);
    }
  }
  for (const write of slice.writes) {
    if (write.op === "set") uses.get(write.fact)?.values.add(write.value);
    if (write.op === "add") uses.get(write.fact)?.adds.push(write);
    if ("max" in write && write.max - (write.min ?? 0) > WIDE)
      Object.assign(uses.get(write.fact) ?? {}, { most: keep.most ?? Infinity });
  }
  const derived = slice.writes.filter((write) => write.op === "copy" || write.op === "calculate");
  for (const write of derived) {
    if (write.op === "copy") [write.fact, write.from].forEach(exact);
    else [write.fact, ...operandsOf(write)].forEach(whole);
  }
  // One fact can feed another, which feeds the first, so values are added until none is new.
  for (let known = -1, count = 0; count !== known; ) {
    known = count;
    for (const write of derived) {
      const { values, most } = uses.get(write.fact) as Use;
      const results =
        write.op === "copy" ? (write.among ?? uses.get(write.from)?.values ?? []) : resultsOf(write, uses);
      for (const value of results) if (values.size < most) values.add(value);
    }
    count = derived.reduce((sum, { fact }) => sum + (uses.get(fact) as Use).values.size, 0);
  }
}

/** Every value that a calculation can give, from the values that its operands are known to take. */
function resultsOf(write: Calculation, uses: ReadonlyMap<Fact, Use>): Set<Value> {
  const { fact, min = 0, max } = write;
  const valuesOf = (operand: Operand): readonly Value[] =>
    typeof operand === "number" ? [operand] : numbered(0, operand, uses.get(operand) as Use).values;
  const [lefts, rights] = [valuesOf(write.left), valuesOf(write.right)];
  const results = new Set<Value>();
  const { most } = uses.get(fact) as Use;
  if (lefts.length * rights.length > MOST_PAIRS && most === Infinity) {
    if (max - min >= MAX_VALUES) throw tooMany(fact);
    for (let value = min; value <= max; value++) results.add(value);
    return results;
  }
  const own = write.left === fact ? new Set(lefts) : undefined;
  for (const left of own ?? lefts) {
    for (const right of rights) {
      const result = resultOf(write, left, right);
      results.add(result);
      own?.add(result);
    }
    if (results.size >= most) break;
    if (results.size > MAX_VALUES) throw tooMany(fact);
  }
  return results;
}

const tooMany = ({ id }: Fact): TooLarge =>
  new TooLarge(`"${id}" can take more than ${MAX_VALUES} values that matter. Give it the narrowest range that will do`);

const isTimer = ({ group, id }: Fact): boolean => group === "marks" && id.startsWith("timer:");

function isText({ vars }: Program, { group, id }: Fact): boolean {
  const spec = group === "vars" && vars.get(id)?.spec;
  return typeof spec === "object" && spec.kind === "text";
}

/** A text is one of those that are tested for, or any other. */
function asText(x: number, fact: Fact, { named }: Use): Variable {
  const other = textBeside(named);
  const values = [...named, other];
  const indexOf = (value: Value): number =>
    values.indexOf(named.has(folded(String(value))) ? folded(String(value)) : other);
  return { x, fact, values, indexOf };
}

function numbered(x: number, fact: Fact, { values, named, adds, top, exact, most }: Use): Variable {
  const other = [...values].find((value) => !named.has(value));
  // A counter that never falls is the same at every value past the highest that is tested.
  const ceiling = adds.some(({ by }) => by < 0) ? Infinity : top;
  const classOf = (value: Value): Value | undefined =>
    adds.length > 0 ? Math.min(value as number, ceiling) : exact || named.has(value) ? value : other;
  const classes = new Set([...values].map((value) => classOf(value) as Value));
  const steps = [...new Map(adds.map((add) => [add.by, add])).values()];
  for (const value of classes) {
    if (classes.size >= values.size + most) break;
    for (const add of steps) classes.add(classOf(clampedSum(value, add)) as Value);
    if (classes.size > MAX_VALUES) throw tooMany(fact);
  }
  const sorted =
    adds.length > 0 || (top === Infinity && typeof fact.initial === "number")
      ? [...classes].sort((a, b) => (a as number) - (b as number))
      : [...classes];
  const indexes = new Map<Value | undefined, number>(sorted.map((value, index) => [value, index]));
  // A timer's values are those that it is wound to. Rules ask only whether it runs, so any stands for a time between.
  const running = isTimer(fact) ? indexes.get(sorted.find((value) => value !== null)) : undefined;
  return {
    x,
    fact,
    values: sorted,
    partial: Math.max(values.size, classes.size) >= most,
    indexOf: (value) => indexes.get(classOf(value)) ?? (value === null ? undefined : running),
  };
}
