import { argumentsOf, keyOf, literalOf, type Ref, type Values } from "../../project/index.ts";
import type { Field } from "../protocol.ts";
import { fieldOf } from "./fields.ts";
import { chainOf, choicesOf } from "./script-calls.ts";

/** What the inspector can show of a script piece by piece. A spread or a computed key leaves it as code. */
export function partsOf(values: Values, ref: Ref): Pick<Field, "line" | "steps" | "choices" | "calls"> {
  const { module, node } = ref;
  const whole = (part: Ref): Field => ({ ...fieldOf(values, part, false), ...partsOf(values, part) });
  const isSpelt = (one: { type: string } | null): boolean => one !== null && one.type !== "SpreadElement";
  if (node.type === "ArrayExpression")
    return node.elements.every(isSpelt) ? { steps: values.elements(ref).map(whole) } : {};

  const chain = chainOf(values, ref, "ask", "when");
  if (chain.length > 0 && chain.every((call) => call.node.arguments.every(isSpelt))) {
    const calls = chain.map((call, index) => {
      const callee = call.node.callee;
      const word = index > 0 && callee.type === "MemberExpression" ? module.codeOf(callee.property) : "";
      return {
        name: word || (values.wordOf({ module, node: callee }) ?? ""),
        code: module.text.slice(chain[index - 1]?.node.end ?? node.start ?? 0, call.node.end ?? 0),
        given: argumentsOf(call).map(whole),
      };
    });
    return { calls };
  }

  const table = choicesOf(values, ref)?.node;
  if (table?.type === "ObjectExpression") {
    const choices = table.properties.flatMap((one) => {
      const id = keyOf(one);
      return one.type === "ObjectProperty" && id !== undefined ? [{ id, ...whole({ module, node: one.value }) }] : [];
    });
    return choices.length === table.properties.length ? { choices } : {};
  }

  const by = voiceOf(values, ref);
  const [said = ref, ...more] = by && node.type === "CallExpression" ? argumentsOf({ module, node }) : [];
  const text = literalOf(said.node);
  const plain = typeof text === "string" && !text.includes("\n") && more.length === 0;
  // A comment inside the call would be lost in writing it again.
  return plain && !/\/[/*]/.test(module.codeOf(node).replace(module.codeOf(said.node), ""))
    ? { line: { text, by } }
    : {};
}

/** `narrate` or `cast.otto`, as the file spells it, if this is a call of one. */
function voiceOf(values: Values, { module, node }: Ref): string {
  if (node.type !== "CallExpression") return "";
  const callee = { module, node: node.callee };
  return values.wordOf(callee) === "narrate" || isActor(values, callee) ? module.codeOf(callee.node) : "";
}

/** `cast.otto`, a constant that holds it, or the `otto` of `const { otto } = cast`. */
function isActor(values: Values, given: Ref): boolean {
  const { module, node } = values.definition(given);
  const binding = node.type === "Identifier" && module.bindingOf(node);
  const unpacked = binding && module.parentOf(binding)?.type === "ObjectProperty";
  const declarator = unpacked ? module.around(binding, ({ type }) => type === "VariableDeclarator") : undefined;
  const table =
    node.type === "MemberExpression" ? node.object : declarator?.type === "VariableDeclarator" && declarator.init;
  return !!table && values.wordOf({ module, node: table }) === "cast";
}
