import { argumentsOf, type Kind, type Ref, type Syntax, type Values } from "../../project/index.ts";

// Finds the calls of a conversation: `talk({ id: ask(text, ...steps).once() })`.

type Call = Ref<Kind<"CallExpression">>;

/** The call of a word, under any `.once()` or `.if(…)` that follows it. */
export function callUnder(values: Values, { module, node }: Ref, word: string): Call | undefined {
  if (node.type !== "CallExpression") return undefined;
  if (values.isCallOf({ module, node }, word)) return { module, node };
  const { callee } = node;
  return callee.type === "MemberExpression"
    ? callUnder(values, { module, node: callee.object as Syntax }, word)
    : undefined;
}

/** The table of a conversation's choices, if it is spelt out in the call. */
export function choicesOf(values: Values, ref: Ref): Ref | undefined {
  const talk = callUnder(values, ref, "talk");
  const [table] = talk ? argumentsOf(talk) : [];
  return table?.node.type === "ObjectExpression" ? table : undefined;
}

export function isChoices(module: Ref["module"], node: Syntax): boolean {
  const call = module.parentOf(node);
  return call?.type === "CallExpression" && module.codeOf(call.callee as Syntax) === "talk";
}
