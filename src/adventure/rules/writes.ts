import type { Operator, Value } from "../vocabulary/steps.ts";
import type { Fact, Facts, WritableFacts } from "./facts.ts";
import { ALWAYS, holds, NEVER, type Test } from "./tests.ts";

/** What a result is clamped to. By default `min` is 0. */
type Range = { readonly min?: number; readonly max: number };
export type Operand = Fact | number;
export type Calculation = Range & {
  readonly op: "calculate";
  readonly fact: Fact;
  readonly left: Operand;
  readonly operator: Operator;
  readonly right: Operand;
};

/** A compiled change of state. */
export type Write =
  | { readonly op: "set"; readonly fact: Fact; readonly value: Value }
  | ({ readonly op: "add"; readonly fact: Fact; readonly by: number } & Range)
  | Calculation
  /** `among` has the values that it can copy, where the tests around it leave only some. */
  | { readonly op: "copy"; readonly fact: Fact; readonly from: Fact; readonly among?: readonly Value[] }
  | { readonly op: "if"; readonly test: Test; readonly yes: readonly Write[]; readonly no: readonly Write[] };

export const set = (fact: Fact, value: Value): Write => ({ op: "set", fact, value });

export function writesIf(test: Test, yes: readonly Write[], no: readonly Write[] = []): readonly Write[] {
  if (test === NEVER) return no;
  return test === ALWAYS || yes.length + no.length === 0 ? yes : [{ op: "if", test, yes, no }];
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
export const clamped = (value: number, { min = 0, max }: Range): number => Math.max(min, Math.min(max, value)) + 0;

export function clampedSum(value: Value, add: Range & { readonly by: number }): number {
  return clamped((value as number) + add.by, add);
}

const OPERATORS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => (right === 0 ? 0 : Math.trunc(left / right)),
  "//": (left, right) => (right === 0 ? 0 : Math.floor(left / right)),
  min: Math.min,
  max: Math.max,
  "%": (left, right) => (right === 0 ? 0 : left % right),
};

/** The result of a calculation whose operands have these values. */
export function resultOf(write: Calculation, left: Value, right: Value): number {
  return clamped(OPERATORS[write.operator](left as number, right as number), write);
}

export function calculated(write: Calculation, facts: Facts): number {
  const read = (operand: Operand): Value => (typeof operand === "number" ? operand : facts.get(operand));
  return resultOf(write, read(write.left), read(write.right));
}

/** The facts that a calculation reads. */
export const operandsOf = ({ left, right }: Calculation): Fact[] =>
  [left, right].filter((one) => typeof one !== "number");

export function applyWrites(writes: readonly Write[], facts: WritableFacts): void {
  for (const write of writes) {
    if (write.op === "if") applyWrites(holds(write.test, facts) ? write.yes : write.no, facts);
    else if (write.op === "set") facts.set(write.fact, write.value);
    else if (write.op === "copy") facts.set(write.fact, facts.get(write.from));
    else if (write.op === "calculate") facts.set(write.fact, calculated(write, facts));
    else facts.set(write.fact, clampedSum(facts.get(write.fact), write));
  }
}
