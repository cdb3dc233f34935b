import { argumentsOf, keyOf, literalOf, type Node, type Ref, type Syntax, type Values } from "../../project/index.ts";
import type { Field } from "../protocol.ts";
import { fieldOf } from "./fields.ts";
import { callUnder, choicesOf } from "./script-calls.ts";

/** What the inspector can show of a script piece by piece. A spread or a computed key leaves it as code. */
export function partsOf(values: Values, ref: Ref): Pick<Field, "line" | "steps" | "choices" | "marks"> {
  const { module, node } = ref;
  const whole = (part: Ref): Field => ({ ...fieldOf(values, part, false), ...partsOf(values, part) });
  const stepsOf = (nodes: readonly (Syntax | null)[]): Pick<Field, "steps"> =>
    nodes.every((one) => one && one.type !== "SpreadElement")
      ? { steps: nodes.map((one) => whole({ module, node: one as Syntax })) }
      : {};
  if (node.type === "ArrayExpression") return stepsOf(node.elements);

  const ask = callUnder(values, ref, "ask");
  if (ask) {
    const marks = module.text.slice(ask.node.end ?? 0, node.end ?? 0).trim();
    return { ...stepsOf(ask.node.arguments as Syntax[]), marks };
  }

  const table = choicesOf(values, ref)?.node;
  if (table?.type === "ObjectExpression") {
    const choices = table.properties.flatMap((one) => {
      const id = keyOf(one);
      return one.type === "ObjectProperty" && id !== undefined
        ? [{ id, ...whole({ module, node: one.value as Syntax }) }]
        : [];
    });
    return choices.length === table.properties.length ? { choices } : {};
  }

  const by = voiceOf(values, ref);
  const [said = ref, ...more] = by && node.type === "CallExpression" ? argumentsOf({ module, node }) : [];
  const text = literalOf(said.node as Node);
  const plain = typeof text === "string" && !text.includes("\n") && more.length === 0;
  // A comment inside the call would be lost in writing it again.
  return plain && !/\/[/*]/.test(module.codeOf(node).replace(module.codeOf(said.node), ""))
    ? { line: { text, by } }
    : {};
}

/** `narrate` or `cast.otto`, as the file spells it, if this is a call of one. */
function voiceOf(values: Values, { module, node }: Ref): string {
  if (node.type !== "CallExpression") return "";
  const callee = node.callee as Syntax;
  const speaks =
    values.isCallOf({ module, node }, "narrate") ||
    (callee.type === "MemberExpression" && values.wordOf({ module, node: callee.object as Syntax }) === "cast");
  return speaks ? module.codeOf(callee) : "";
}
