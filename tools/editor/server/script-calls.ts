import { argumentsOf, type Call, type Ref, type Syntax, type Values } from "../../project/index.ts";

// Finds the calls that scripts are made of: `talk({ id: ask(text, ...steps).once() })` and `when(…).else(…)`.

/** The call of one of these words, and then those of the methods that follow it. None for anything else. */
export function chainOf(values: Values, { module, node }: Ref, ...words: string[]): Call[] {
  if (node.type !== "CallExpression") return [];
  const call = { module, node };
  if (words.some((word) => values.isCallOf(call, word))) return [call];
  if (node.callee.type !== "MemberExpression") return [];
  const before = chainOf(values, { module, node: node.callee.object }, ...words);
  return before.length > 0 ? [...before, call] : [];
}

/** The table of a conversation's choices, if it is spelt out in the call. */
export function choicesOf(values: Values, ref: Ref): Ref | undefined {
  const [talk] = chainOf(values, ref, "talk");
  const [table] = talk ? argumentsOf(talk) : [];
  return table?.node.type === "ObjectExpression" ? table : undefined;
}

export function isChoices(module: Ref["module"], node: Syntax): boolean {
  const call = module.parentOf(node);
  return call?.type === "CallExpression" && module.codeOf(call.callee) === "talk";
}
