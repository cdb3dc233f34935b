import { type Module, moduleOf, type Syntax } from "../../project/index.ts";
import { indentAt, lineBreakOf, unitOf } from "./members.ts";
import { isChoices } from "./script-calls.ts";

const WIDTH = 120;
const MOST_FOLDS = 200;

const isCrowded = (line: string): boolean => line.length > WIDTH || /\btalk\(\{./.test(line);
const skeletonOf = (line: string): string => line.replace(/[\p{L}\p{N}_"-]+/gu, "");

/** `after`, with each new line that is too long, and each new conversation, laid out one member a line. */
export function folded(path: string, before: string, after: string): string {
  // A line that the maker left long stays so when only its words change.
  const old = new Set(before.split(/\r?\n/).filter(isCrowded).map(skeletonOf));
  let text = after;
  for (let folds = 0; folds < MOST_FOLDS; folds++) {
    const next = foldOne(moduleOf(path, text), old);
    if (next === undefined) break;
    text = next;
  }
  return text;
}

function foldOne(module: Module, old: ReadonlySet<string>): string | undefined {
  const { text } = module;
  const lines = text.split(/\r?\n/);
  // The outer nodes come first.
  for (const node of module.nodes) {
    const [first, last] = [node.loc?.start.line ?? 0, node.loc?.end.line];
    const line = lines[first - 1] ?? "";
    if (first !== last || !isCrowded(line) || old.has(skeletonOf(line))) continue;
    const members = partsOf(node);
    const talks = /\btalk\(\{/.test(module.codeOf(node)) || isChoices(module, node);
    if (members.length === 0 || !(talks || (line.length > WIDTH && (node.loc?.end.column ?? 0) > WIDTH / 2))) continue;
    const close = (node.end ?? 0) - 1;
    const open = node.type === "CallExpression" ? text.indexOf("(", node.callee.end ?? 0) + 1 : (node.start ?? 0) + 1;
    const gaps = [...members, { start: close }].map(({ start }, at) =>
      text.slice(members[at - 1]?.end ?? open, start ?? 0),
    );
    // Comments and brackets between the members would be lost.
    if (!gaps.every((gap) => /^[\s,]*$/.test(gap))) continue;
    const outer = lineBreakOf(text) + indentAt(text, open);
    const inner = members.map((member) => `${outer}${unitOf(text)}${module.codeOf(member)},`);
    return text.slice(0, open) + inner.join("") + outer + text.slice(close);
  }
  return undefined;
}

/** Points and rectangles stay whole, and a call that ends in a table lets the table break. */
function partsOf(node: Syntax): Syntax[] {
  if (node.type === "ObjectExpression") return node.properties;
  if (node.type === "ArrayExpression")
    return node.elements.every((one) => /^(Numeric|Unary)/.test(one?.type ?? "Numeric"))
      ? []
      : (node.elements as Syntax[]);
  const breaks =
    node.type === "CallExpression" && node.arguments.length > 1 && node.arguments.at(-1)?.type !== "ObjectExpression";
  return breaks ? node.arguments : [];
}
