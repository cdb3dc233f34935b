import type { Condition, Operator } from "../../src/adventure/index.ts";
import { Fault, Refusal } from "./refusal.ts";

/** A `mixed` variable holds numbers, and true or false as 1 or 0. */
export type Type = "number" | "flag" | "text" | "mixed";
export type Variable = { readonly is: "variable"; readonly id: string; readonly type: Type };
/** What the game around the story decides. */
export type WorldTest = { readonly is: "world"; readonly condition: Condition };
export type Leaf = Variable | WorldTest;
export type Target = { readonly is: "target"; readonly pc: number; readonly name: string };
export type Constant = number | boolean | string | Target;

/** An ink value, as far as it is known before play. */
export type Value =
  | Constant
  | Leaf
  | { readonly is: "void" }
  /** A `ref` argument: a global variable, or a temporary one of the frame at that depth. */
  | { readonly is: "ref"; readonly name: string; readonly frame?: number }
  /** A text or a tag, with numbers in it that only play knows. */
  | { readonly is: "joined" | "tag"; readonly of: readonly Value[] }
  | { readonly is: "not" | "oneIf"; readonly of: readonly [Value] }
  | { readonly is: "all" | "any" | "equal" | "below" | Operator; readonly of: readonly [Value, Value] };

export const VOID: Value = { is: "void" };
export const keyOf = (value: unknown): string => JSON.stringify(value);
export const variable = (id: string, type: Type): Variable => ({ is: "variable", id, type });
export const isLeaf = (value: Value): value is Leaf =>
  typeof value === "object" && (value.is === "variable" || value.is === "world");
export const isConstant = (value: Value): value is Constant => typeof value !== "object" || value.is === "target";

export function typeOf(value: Value): Type | "target" | "void" | "ref" | "tag" {
  if (typeof value !== "object")
    return typeof value === "string" ? "text" : typeof value === "number" ? "number" : "flag";
  if (value.is === "variable") return value.type;
  if (value.is === "target" || value.is === "void" || value.is === "ref" || value.is === "tag") return value.is;
  if (value.is === "joined") return "text";
  return ["world", "not", "all", "any", "equal", "below"].includes(value.is) ? "flag" : "number";
}

export function leavesOf(value: Value): Leaf[] {
  return isLeaf(value) ? [value] : typeof value === "object" && "of" in value ? value.of.flatMap(leavesOf) : [];
}

export const idsOf = (value: Value): string[] => leavesOf(value).flatMap((leaf) => ("id" in leaf ? [leaf.id] : []));

/** The value with other leaves, worked out as far as that lets it be. */
export function replaced(value: Value, replace: (leaf: Leaf) => Value): Value {
  return replacedParts(value, isLeaf, (leaf) => replace(leaf as Leaf));
}

export function replacedParts(value: Value, isPart: (part: Value) => boolean, replace: (part: Value) => Value): Value {
  if (isPart(value)) return replace(value);
  if (typeof value !== "object" || !("of" in value)) return value;
  const of = value.of.map((part) => replacedParts(part, isPart, replace));
  if (of.every((part, index) => part === value.of[index])) return value;
  const [left = 0, right = 0] = of;
  switch (value.is) {
    case "joined":
    case "tag":
      return { is: value.is, of };
    case "not":
      return not(left);
    case "oneIf":
      return asNumber(left);
    case "all":
    case "any":
      return both(value.is, left, right);
    case "equal":
    case "below":
      return compared(value.is, left, right);
    default:
      return calculated(left, value.is, right);
  }
}

export function not(test: Value): Value {
  if (typeof test !== "object") return !test;
  return test.is === "not" ? test.of[0] : { is: "not", of: [test] };
}

export function both(is: "all" | "any", left: Value, right: Value): Value {
  const neutral = is === "all";
  if (left === !neutral || right === !neutral) return !neutral;
  return left === neutral ? right : right === neutral ? left : { is, of: [left, right] };
}

export function compared(is: "equal" | "below", left: Value, right: Value): Value {
  if (typeof left !== "object" && typeof right !== "object") return is === "equal" ? left === right : left < right;
  // A constant goes to the right, where the rules test for it.
  if (typeof left !== "object") {
    return is === "equal" ? compared(is, right, left) : not(compared(is, right, (left as number) + 1));
  }
  if (left.is === "oneIf" && typeof right === "number") {
    const [on, off] = [compared(is, 1, right), compared(is, 0, right)];
    return on === off ? on : on ? left.of[0] : not(left.of[0]);
  }
  if (left.is === "+" && typeof left.of[1] === "number" && typeof right === "number") {
    return compared(is, left.of[0], right - left.of[1]);
  }
  return { is, of: [left, right] };
}

const ARITHMETIC: Partial<Record<Operator, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "//": (left, right) => Math.floor(left / right),
  "%": (left, right) => left % right,
  min: Math.min,
  max: Math.max,
};

export function calculated(left: Value, is: Operator, right: Value): Value {
  if (typeof left === "number" && typeof right === "number") return whole(ARITHMETIC[is]?.(left, right) ?? 0);
  if (is === "-" && typeof right === "number") return calculated(left, "+", 0 - right);
  return is === "+" && typeof left === "number" ? { is, of: [right, left] } : { is, of: [left, right] };
}

export function whole(number: number): number {
  if (Number.isSafeInteger(number)) return number + 0;
  throw new Refusal(
    `this comes to ${number}, which is no whole number that a variable can hold.`,
    "Use smaller whole numbers.",
  );
}

export function asNumber(value: Value): Value {
  if (typeof value === "boolean") return Number(value);
  const type = typeOf(value);
  if (type === "flag") return { is: "oneIf", of: [value] };
  if (type === "number" || type === "mixed") return value;
  throw new Fault(
    type === "void" ? "a function that returns nothing is used as a value" : `a ${type} is used as a number`,
  );
}

export function truthOf(value: Value): Value {
  const type = typeOf(value);
  if (type === "flag") return value;
  if (type === "void") return false;
  if (typeof value === "object" && value.is === "joined") return true;
  return not(type === "text" ? compared("equal", value, "") : compared("equal", asNumber(value), 0));
}

/** The parts as one text. */
export function joined(parts: readonly Value[]): Value {
  const of: Value[] = [];
  for (const part of parts.flatMap((one) => (typeof one === "object" && one.is === "joined" ? one.of : [one]))) {
    const last = of.at(-1);
    if (typeof part === "object") of.push(part);
    else if (typeof last === "string") of[of.length - 1] = last + part;
    else if (part !== "") of.push(String(part));
  }
  const [only = ""] = of;
  return of.length <= 1 && typeOf(only) === "text" ? only : { is: "joined", of };
}
