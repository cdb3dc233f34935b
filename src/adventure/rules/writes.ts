import type { Value } from "../vocabulary/steps.ts";
import type { Fact, WritableFacts } from "./facts.ts";
import { ALWAYS, holds, NEVER, type Test } from "./tests.ts";

/** A compiled change of state. */
export type Write =
  | { readonly op: "set"; readonly fact: Fact; readonly value: Value }
  /** The sum is clamped to 0…max. */
  | { readonly op: "add"; readonly fact: Fact; readonly by: number; readonly max: number }
  | { readonly op: "copy"; readonly fact: Fact; readonly from: Fact }
  | { readonly op: "if"; readonly test: Test; readonly yes: readonly Write[]; readonly no: readonly Write[] };

export const set = (fact: Fact, value: Value): Write => ({ op: "set", fact, value });

export function writesIf(test: Test, yes: readonly Write[], no: readonly Write[] = []): readonly Write[] {
  if (test === NEVER) return no;
  return test === ALWAYS || yes.length + no.length === 0 ? yes : [{ op: "if", test, yes, no }];
}

export function clampedSum(value: Value, { by, max }: { by: number; max: number }): number {
  return Math.max(0, Math.min(max, (value as number) + by));
}

export function applyWrites(writes: readonly Write[], facts: WritableFacts): void {
  for (const write of writes) {
    if (write.op === "if") applyWrites(holds(write.test, facts) ? write.yes : write.no, facts);
    else if (write.op === "set") facts.set(write.fact, write.value);
    else if (write.op === "copy") facts.set(write.fact, facts.get(write.from));
    else facts.set(write.fact, clampedSum(facts.get(write.fact), write));
  }
}
