import { withMethods } from "./builders.ts";
import type { Counter, Enum, FreeText } from "./specs.ts";
import type { Amount, Condition, LineValues, Quantity, Step, Value } from "./steps.ts";

/** A counter, which is always between 0 and `max`. */
export function upTo(max: number, first?: number): Counter {
  return first === undefined ? { kind: "upTo", max } : { kind: "upTo", max, first };
}

/** A counter that can be negative. By default it starts as near to 0 as it can. */
export function between(min: number, max: number, first = Math.max(min, Math.min(max, 0))): Counter {
  return { kind: "upTo", min, max, first };
}

/** One of several texts, the first at first. */
export function oneOf<const Option extends string>(...options: Option[]): Enum<Option> {
  return { kind: "oneOf", options };
}

/** Any text of one line, which the player can type. `{id}` shows it in a line or a name. */
export function text(first = ""): FreeText {
  return { kind: "text", first };
}

/** `is` and `set` take a value, or another variable that holds such values. */
type Variable<Holds> = Quantity & {
  is(value: Holds | Variable<Holds>): Condition;
  set(value: Holds | Variable<Holds>): Step;
};
export type Count = Quantity & { is(n: Amount): Condition; below(n: Amount): Condition; atLeast(n: Amount): Condition };
export type Handle<Spec> =
  Spec extends Enum<infer Option>
    ? Variable<Option>
    : Spec extends Counter
      ? Count & { set(to: Amount): Step; add(by: Amount): Step; subtract(by: Amount): Step }
      : Spec extends FreeText
        ? Variable<string> & { ask(question: string, values?: LineValues): Step }
        : Variable<boolean> & { readonly kind: "var"; readonly flag: true };

export function count(of: Quantity, more: object = {}): Count {
  const compare =
    (kind: "is" | "below" | "atLeast") =>
    (value: Value | Quantity): Condition => ({ kind, of, value });
  return withMethods(of, { is: compare("is"), below: compare("below"), atLeast: compare("atLeast"), ...more });
}

export function variable(id: string): Count {
  const left: Quantity = { kind: "var", id };
  return count(left, {
    set: (value: Value | Quantity): Step => ({ kind: "set", id, value }),
    add: (by: Amount): Step => ({ kind: "add", id, by }),
    subtract: (right: Amount): Step => ({ kind: "calculate", id, left, operator: "-", right }),
    ask: (text: string, values?: LineValues): Step => ({ kind: "type", id, text, values }),
    flag: true,
  });
}
