import {
  type Calculation,
  calculated,
  clampedSum,
  eachFactOf,
  type Fact,
  holds,
  operandsOf,
  type Program,
  type Test,
  type Value,
  type Write,
} from "../../adventure/index.ts";
import { getOrMake } from "../collections.ts";
import { ANY_ITEM } from "./offers.ts";
import { type Clause, type Clauses, KEEP } from "./rules.ts";
import type { Slice } from "./slice.ts";
import type { State, Variable } from "./variables.ts";

/** The values that a variable may have had when the move began, and what each has become. */
type Cell = { readonly from: readonly number[]; readonly to: number | Int16Array; readonly assumed?: true };

export type Setting = {
  readonly program: Program;
  readonly slice: Slice;
  readonly variables: ReadonlyMap<Fact, Variable>;
  /** Set to follow only the way that this state takes. */
  only: State | undefined;
};

const valueAt = ({ to }: Cell, old: number): number =>
  typeof to !== "number" ? (to[old] as number) : to === KEEP ? old : to;

const halves = new WeakMap<Variable, (readonly [yes: number[], no: number[]])[]>();
const wholes = new WeakMap<Variable, number[]>();

function everyValue(variable: Variable): number[] {
  return getOrMake(wholes, variable, () => [...variable.values.keys()]);
}

/** The values that a test compares a fact with, and nothing for each other question that it asks of it. */
function valuesNamed(test: Test, fact: Fact): (Value | undefined)[] {
  if (test.op === "not") return valuesNamed(test.test, fact);
  if ("tests" in test) return test.tests.flatMap((part) => valuesNamed(part, fact));
  if (test.fact !== fact && !("other" in test && test.other === fact)) return [];
  return [test.op === "is" ? test.value : undefined];
}

/** One way through a move, so far, for all the states that take it. It never changes: each step gives a new one. */
export class Path {
  readonly hero: string;
  /** Whether it has given a variable a value that is not listed, and so can be followed no further. */
  readonly overflows: boolean;
  readonly #setting: Setting;
  readonly #cells: ReadonlyMap<Variable, Cell>;

  constructor(setting: Setting, hero: string, cells: ReadonlyMap<Variable, Cell> = new Map(), overflows = false) {
    this.overflows = overflows;
    this.#setting = setting;
    this.hero = hero;
    this.#cells = cells;
  }

  as(hero: string): Path {
    return new Path(this.#setting, hero, this.#cells);
  }

  /** Takes a value for granted, because the control state implies it. The rule will not ask for it. */
  assume(fact: Fact, value: Value): Path {
    const variable = this.#variable(fact);
    return this.#with(variable, { from: [variable.indexOf(value) as number], to: KEEP, assumed: true });
  }

  /** Keeps to the states in which a fact has one of these values. */
  within(fact: Fact, values: readonly Value[]): Path {
    const variable = this.#variable(fact);
    const from = values.flatMap((value) => variable.indexOf(value) ?? []).sort((a, b) => a - b);
    return this.#with(variable, { from, to: KEEP });
  }

  /** The fact's value, if it has only one here. */
  known(fact: Fact): Value | undefined {
    if (fact === this.#setting.program.player || fact === ANY_ITEM) return this.hero;
    const variable = this.#variable(fact);
    const cell = this.#cells.get(variable);
    if (cell && typeof cell.to === "number" && cell.to !== KEEP) return variable.values[cell.to];
    if (!cell) return variable.values.length === 1 ? variable.values[0] : undefined;
    const first = valueAt(cell, cell.from[0] as number);
    return cell.from.every((old) => valueAt(cell, old) === first) ? variable.values[first] : undefined;
  }

  wrote(fact: Fact): boolean {
    const variable = this.#setting.variables.get(fact);
    return variable !== undefined && (this.#cells.get(variable)?.to ?? KEEP) !== KEEP;
  }

  /** Splits by what `keyOf` makes of a fact's value. */
  splitBy<Key>(fact: Fact, keyOf: (value: Value) => Key): [Key, Path][] {
    const value = this.known(fact);
    if (value !== undefined) return [[keyOf(value), this]];
    const variable = this.#variable(fact);
    const cell = this.#cell(variable);
    const groups = new Map<Key, number[]>();
    for (const old of cell.from) {
      const key = keyOf(variable.values[valueAt(cell, old)] as Value);
      getOrMake(groups, key, () => []).push(old);
    }
    const only = this.#setting.only?.[variable.x];
    const taken = [...groups].filter(([, from]) => only === undefined || from.includes(only));
    return taken.map(([key, from]) => [key, groups.size === 1 ? this : this.#with(variable, { from, to: cell.to })]);
  }

  /** The ways on which a test holds, and those on which it does not. */
  split(test: Test): [yes: Path[], no: Path[]] {
    if (test.op === "not") return this.split(test.test).reverse() as [Path[], Path[]];
    if ("other" in test) {
      const { op, fact, other } = test;
      const parts = this.splitBy(other, (value) => value).map(([value, path]) =>
        path.split(op === "same" ? { op: "is", fact, value } : { op: "atLeast", fact, value: value as number }),
      );
      return [parts.flatMap(([yes]) => yes), parts.flatMap(([, no]) => no)];
    }
    const unknown = new Set<Fact>();
    eachFactOf(test, (fact) => this.known(fact) === undefined && unknown.add(fact));
    if (unknown.size <= 1 || !("tests" in test)) {
      const [only = this.#setting.program.player] = unknown;
      const keyOf = (value: Value): boolean =>
        holds(test, { get: (fact) => (fact === only ? value : (this.known(fact) as Value)) });
      const parts = this.#halve(only, valuesNamed(test, only), keyOf) ?? this.splitBy(only, keyOf);
      return [
        parts.filter(([key]) => key).map(([, path]) => path),
        parts.filter(([key]) => !key).map(([, path]) => path),
      ];
    }
    const decisive = test.op === "any";
    // A part that decides by itself must not leave the other parts' variables in the rule.
    if (test.tests.some((part) => this.#settles(part) === decisive)) return decisive ? [[this], []] : [[], [this]];
    let open: Path[] = [this];
    const decided: Path[] = [];
    for (const part of test.tests) {
      open = open.flatMap((path) => {
        const [yes, no] = path.split(part);
        decided.push(...(decisive ? yes : no));
        return decisive ? no : yes;
      });
      checkCount(open.length + decided.length);
    }
    return decisive ? [decided, open] : [open, decided];
  }

  /** The ways through some writes. Writes that do not matter are left out. */
  write(writes: readonly Write[]): Path[] {
    let paths: Path[] = [this];
    for (const write of writes) {
      if (this.#setting.slice.matters(write))
        paths = paths.flatMap((path) => (path.overflows ? path : path.#writeOne(write)));
      checkCount(paths.length);
    }
    return paths;
  }

  /** Without `writes`, only what the way asks. */
  clauses(clauses: Clauses, writes: boolean): Clause[] {
    const list: Clause[] = [];
    for (const [variable, { from, to, assumed }] of this.#cells) {
      const { x, values } = variable;
      const asked = assumed ? everyValue(variable) : from;
      const clause = clauses.of(x, asked, writes ? to : KEEP);
      if (clause.writes || asked.length < values.length) list.push(clause);
    }
    return list.sort((a, b) => b.x - a.x);
  }

  /** Asking where a hero is splits a value for every scene in two, in rule after rule, so each split is made once. */
  #halve(
    fact: Fact,
    named: readonly (Value | undefined)[],
    keyOf: (value: Value) => boolean,
  ): [boolean, Path][] | undefined {
    const variable = this.#setting.only ? undefined : this.#setting.variables.get(fact);
    const [value] = named;
    const index = value === undefined || named.some((other) => other !== value) ? undefined : variable?.indexOf(value);
    if (
      !variable ||
      index === undefined ||
      variable.values[index] !== value ||
      this.#cells.has(variable) ||
      variable.values.length < 2
    )
      return undefined;
    const known = getOrMake(halves, variable, () => []);
    known[index] ??= [[index], everyValue(variable).filter((other) => other !== index)];
    const keys = known[index].map(([first]) => keyOf(variable.values[first as number] as Value));
    if (keys[0] === keys[1]) return [[keys[0] as boolean, this]];
    return known[index].map((from, half) => [keys[half] as boolean, this.#with(variable, { from, to: KEEP })]);
  }

  #writeOne(write: Write): Path[] {
    if (write.op === "if") {
      const [yes, no] = this.split(write.test);
      return [...yes.flatMap((path) => path.write(write.yes)), ...no.flatMap((path) => path.write(write.no))];
    }
    if (write.op === "copy") {
      return this.splitBy(write.from, (value) => value).flatMap(([value, path]) =>
        path.write([{ op: "set", fact: write.fact, value }]),
      );
    }
    if (write.op === "set" && write.fact === this.#setting.program.player) return [this.as(write.value as string)];
    if (write.op === "calculate") return this.#calculate(write);
    if (write.op === "add") return this.#change(write.fact, (value) => clampedSum(value, write));
    const variable = this.#variable(write.fact);
    const to = variable.indexOf(write.value);
    return to === undefined
      ? this.#change(write.fact, () => write.value)
      : [this.#with(variable, { ...this.#cell(variable), to })];
  }

  /** Gives a fact a value that follows from its last one. */
  #change(fact: Fact, resultOf: (value: Value) => Value): Path[] {
    const variable = this.#variable(fact);
    const cell = this.#cell(variable);
    const to = new Int16Array(variable.values.length);
    for (const old of cell.from)
      to[old] = variable.indexOf(resultOf(variable.values[valueAt(cell, old)] as Value)) ?? -1;
    if (!to.includes(-1)) return [this.#with(variable, { ...cell, to })];
    const only = this.#setting.only?.[variable.x];
    return [false, true].flatMap((overflows) => {
      const from = cell.from.filter((old) => (to[old] === -1) === overflows);
      if (from.length === 0 || (only !== undefined && !from.includes(only))) return [];
      return new Path(
        this.#setting,
        this.hero,
        new Map(this.#cells).set(variable, { from, to: overflows ? KEEP : to }),
        overflows,
      );
    });
  }

  /** One way for each value of the other operands. The counter's own old value needs only a table. */
  #calculate(write: Calculation): Path[] {
    const { fact } = write;
    const other = operandsOf(write).find((operand) => operand !== fact && this.known(operand) === undefined);
    if (other) {
      const ways = this.splitBy(other, (value) => value);
      checkCount(ways.length);
      return ways.flatMap(([, path]) => path.#calculate(write));
    }
    const others = new Map(operandsOf(write).map((operand) => [operand, this.known(operand) as Value]));
    return this.#change(fact, (value) =>
      calculated(write, { get: (operand) => (operand === fact ? value : (others.get(operand) as Value)) }),
    );
  }

  #settles(test: Test): boolean | undefined {
    if ("other" in test) return undefined;
    if (test.op === "not") {
      const inner = this.#settles(test.test);
      return inner === undefined ? undefined : !inner;
    }
    if ("tests" in test) {
      const parts = test.tests.map((part) => this.#settles(part));
      const decisive = test.op === "any";
      return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
    }
    const value = this.known(test.fact);
    return value === undefined ? undefined : holds(test, { get: () => value });
  }

  #variable(fact: Fact): Variable {
    return this.#setting.variables.get(fact) as Variable;
  }

  #cell(variable: Variable): Cell {
    return this.#cells.get(variable) ?? { from: everyValue(variable), to: KEEP };
  }

  #with(variable: Variable, cell: Cell): Path {
    return new Path(this.#setting, this.hero, new Map(this.#cells).set(variable, cell));
  }
}

const MAX_WAYS = 4096;

/** A move with too many ways to list. Its ways are then found one at a time, as a search meets them. */
export class TooManyWays extends Error {}

export function checkCount(ways: number): void {
  if (ways > MAX_WAYS) throw new TooManyWays();
}
