import type { Value } from "../vocabulary/steps.ts";
import type { Fact, Facts } from "./facts.ts";
import { folded } from "./variables.ts";

/** A compiled condition. */
export type Test =
  | { readonly op: "is"; readonly fact: Fact; readonly value: Value }
  | { readonly op: "atLeast"; readonly fact: Fact; readonly value: number }
  | { readonly op: "same" | "notBelow"; readonly fact: Fact; readonly other: Fact }
  /** The fact's text is `value` once it is folded. */
  | { readonly op: "reads"; readonly fact: Fact; readonly value: string }
  | { readonly op: "not"; readonly test: Test }
  | { readonly op: "all" | "any"; readonly tests: readonly Test[] };

export const ALWAYS: Test = { op: "all", tests: [] };
export const NEVER: Test = { op: "any", tests: [] };

export const is = (fact: Fact, value: Value): Test => ({ op: "is", fact, value });

export function negated(test: Test): Test {
  if (test === ALWAYS || test === NEVER) return test === ALWAYS ? NEVER : ALWAYS;
  return test.op === "not" ? test.test : { op: "not", test };
}

export const allOf = (tests: readonly Test[]): Test => joined("all", tests, ALWAYS, NEVER);
export const anyOf = (tests: readonly Test[]): Test => joined("any", tests, NEVER, ALWAYS);

function joined(op: "all" | "any", given: readonly Test[], neutral: Test, decisive: Test): Test {
  if (given.includes(decisive)) return decisive;
  const tests = given.filter((test) => test !== neutral);
  return tests.length > 1 ? { op, tests } : (tests[0] ?? neutral);
}

export function holds(test: Test, facts: Facts): boolean {
  switch (test.op) {
    case "is":
      return facts.get(test.fact) === test.value;
    case "atLeast":
      return (facts.get(test.fact) as number) >= test.value;
    case "same":
      return facts.get(test.fact) === facts.get(test.other);
    case "notBelow":
      return (facts.get(test.fact) as number) >= (facts.get(test.other) as number);
    case "reads":
      return folded(facts.get(test.fact) as string) === test.value;
    case "not":
      return !holds(test.test, facts);
    default: {
      const decisive = test.op === "any";
      for (const part of test.tests) if (holds(part, facts) === decisive) return decisive;
      return !decisive;
    }
  }
}

/** Calls back with each fact that a test reads. */
export function eachFactOf(test: Test, visit: (fact: Fact) => void): void {
  if (test.op === "not") eachFactOf(test.test, visit);
  else if ("tests" in test) for (const part of test.tests) eachFactOf(part, visit);
  else visit(test.fact);
  if ("other" in test) visit(test.other);
}
