import type { Operator } from "../../src/adventure/index.ts";
import { Fault, Refusal } from "./refusal.ts";
import {
  asNumber,
  both,
  calculated,
  compared,
  idsOf,
  isConstant,
  joined,
  keyOf,
  not,
  truthOf,
  typeOf,
  type Value,
  whole,
} from "./values.ts";

const ARITHMETIC = new Map<string, Operator>([
  ["+", "+"],
  ["-", "-"],
  ["*", "*"],
  ["/", "//"],
  ["%", "%"],
  ["MIN", "min"],
  ["MAX", "max"],
]);

/** One of ink's operators, by its name in compiled ink. */
export function operate(name: string, operands: readonly Value[]): Value {
  const types = operands.map(typeOf);
  const [first = 0, second = 0] = operands;
  if (types.includes("target") && (name === "==" || name === "!=")) {
    if (types[0] !== types[1]) throw new Fault("a divert is compared with something else");
    return (keyOf(first) === keyOf(second)) === (name === "==");
  }
  if (types.includes("text") && !types.includes("void") && !types.includes("target"))
    return onTexts(name, first, second);
  const [left, right] = [asNumber(first), asNumber(second)];
  const operator = ARITHMETIC.get(name);
  if (operator) return calculated(left, operator, right);
  switch (name) {
    case "==":
      return compared("equal", left, right);
    case "!=":
      return not(compared("equal", left, right));
    case "<":
      return compared("below", left, right);
    case ">":
      return compared("below", right, left);
    case ">=":
      return not(compared("below", left, right));
    case "<=":
      return not(compared("below", right, left));
    case "!":
      return not(truthOf(left));
    case "&&":
    case "||":
      return both(name === "&&" ? "all" : "any", truthOf(left), truthOf(right));
    case "_":
      return calculated(0, "-", left);
    case "INT":
    case "FLOOR":
    case "CEILING":
      return left;
    case "POW":
      if (typeof left === "number" && typeof right === "number") return whole(left ** right);
      throw new Refusal("POW() of a variable cannot be played.", "Multiply it out: x * x.");
    default:
      throw new Fault(`${name} is used on numbers`);
  }
}

function onTexts(name: string, first: Value, second: Value): Value {
  const [left, right] = [joined([printable(first)]), joined([printable(second)])];
  if (name === "+") return joined([left, right]);
  if (!["==", "!=", "?", "!?"].includes(name)) throw new Fault(`${name} is used on a text`);
  const wanted = name === "==" || name === "?";
  if (typeof left === "string" && typeof right === "string") {
    return (name.endsWith("?") ? left.includes(right) : left === right) === wanted;
  }
  const plain = [left, right].every(
    (one) => typeof one === "string" || (typeof one === "object" && one.is === "variable"),
  );
  if (plain && name.endsWith("=") && (isConstant(left) || isConstant(right))) {
    return wanted ? compared("equal", left, right) : not(compared("equal", left, right));
  }
  const fix = 'Compare numbers with numbers, and a text variable with a text in quotes: name == "Sam".';
  throw new Refusal("this compares a text that is only known in play.", fix, [left, right].flatMap(idsOf));
}

export function printable(value: Value): Value {
  if (typeOf(value) !== "mixed") return value;
  const fix = "Give it only numbers, or only true and false.";
  throw new Refusal("this shows a variable that holds a number at times, and true or false at others.", fix);
}
