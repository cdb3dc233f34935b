import {
  type Amount,
  type Condition,
  PLACEHOLDER,
  type Quantity,
  type Step,
  type StoryText,
  words,
} from "../../src/adventure/index.ts";
import { type Action, countedBy, type Wording } from "./graph.ts";
import { unused } from "./names.ts";
import { idsOf, typeOf, type Value } from "./values.ts";

// Flat values as the conditions, steps and lines of the rules.

const quantityOf = (value: Value): Quantity => ({ kind: "var", id: idsOf(value)[0] as string });
const amountOf = (value: Value): Amount => (typeof value === "number" ? value : quantityOf(value));

export function conditionOf(test: Value): Condition {
  if (typeof test !== "object") return test ? words.all() : words.any();
  switch (test.is) {
    case "world":
      return test.condition;
    case "not":
      return words.not(conditionOf(test.of[0]));
    case "all":
    case "any":
      return { kind: test.is, conditions: operandsOf(test, test.is).map(conditionOf) };
    case "equal":
    case "below": {
      const [left, right] = test.of;
      const value = typeof right === "object" ? quantityOf(right) : right;
      return { kind: test.is === "equal" ? "is" : "below", of: quantityOf(left), value };
    }
    default:
      return { kind: "var", id: quantityOf(test).id, flag: true };
  }
}

function operandsOf(test: Value, is: "all" | "any"): Value[] {
  return typeof test === "object" && test.is === is ? test.of.flatMap((part) => operandsOf(part, is)) : [test];
}

export function stepOf(action: Action & { op: "set" }): Step {
  const { id, value } = action;
  const set = (to: boolean | number | string | Quantity): Step => ({ kind: "set", id, value: to });
  const when = (test: Value, script: Step, otherwise: Step | []): Step => ({
    kind: "when",
    condition: conditionOf(test),
    script,
    otherwise,
  });
  const by = countedBy(action);
  if (typeof by === "number") return { kind: "add", id, by };
  if (typeof by === "object" && by.is === "oneIf") return when(by.of[0], { kind: "add", id, by: 1 }, []);
  if (typeof value !== "object") return set(value);
  if (typeOf(value) === "flag") return when(value, set(true), set(false));
  if (value.is === "oneIf") return when(value.of[0], set(1), set(0));
  if (!("of" in value)) return set(quantityOf(value));
  const [left = 0, right = 0] = value.of;
  return { kind: "calculate", id, left: amountOf(left), operator: value.is as "+", right: amountOf(right) };
}

/** A line with a placeholder for each value, named after its variable. */
export function textOf({ parts, tags }: Wording): StoryText {
  const written = [...parts, ...tags.flat()].filter((part) => typeof part === "string").join("");
  const taken = new Set(Array.from(written.matchAll(PLACEHOLDER), ([, name = ""]) => name));
  const names = new Map<string, string>();
  const fill = (part: Value): string => {
    if (typeof part !== "object") return String(part);
    const { id } = quantityOf(part);
    const own = id.startsWith("calc:")
      ? undefined
      : /(?:^|[:.@])([A-Za-z_]\w*)$/.exec(id.replace(/@[\da-f]{8}/g, ""))?.[1];
    let name = own ?? "n";
    for (let count = 2; !names.has(id) && taken.has(name); count++) name = `${own ?? "n"}${count}`;
    if (!names.has(id)) names.set(id, unused(name, taken));
    return `{${names.get(id)}}`;
  };
  const text = parts.map(fill).join("");
  const filled = tags.map((tag) => tag.map(fill).join(""));
  return {
    text,
    ...(names.size > 0 && { values: Object.fromEntries([...names].map(([id, name]) => [name, id])) }),
    ...(filled.length > 0 && { tags: filled }),
  };
}
