import { parse } from "@babel/parser";
import type { Json } from "../../../src/kernel/index.ts";

// The parts of a file's syntax, and the data that they spell out.

type Statement = ReturnType<typeof parse>["program"]["body"][number];
type Of<Type extends Statement["type"]> = Extract<Statement, { type: Type }>;
type Expression = Of<"ExpressionStatement">["expression"];
type Member = Extract<Expression, { type: "ObjectExpression" }>["properties"][number];
export type Syntax =
  | Statement
  | Expression
  | Member
  | Extract<Member, { type: "ObjectProperty" }>["key" | "value"]
  | Extract<Expression, { type: "CallExpression" }>["callee"]
  | Extract<Expression, { type: "CallExpression" }>["arguments"][number]
  | ReturnType<typeof parse>["program"]
  | Of<"VariableDeclaration">["declarations"][number]
  | Of<"ImportDeclaration">["specifiers"][number]
  | Of<"ExportNamedDeclaration">["specifiers"][number];
export type Kind<Type extends Syntax["type"]> = Extract<Syntax, { type: Type }>;
export type Name = Kind<"Identifier">;
export type ObjectNode = Kind<"ObjectExpression">;
export type ArrayNode = Kind<"ArrayExpression">;

/** It throws if the text does not parse. The ending of the file's name says which language it is in. */
export function programOf(text: string, file: string): Kind<"Program"> {
  const types = /\.[cm]?tsx?$/i.test(file) ? (["typescript"] as const) : [];
  const jsx = /\.[cm]?ts$/i.test(file) ? [] : (["jsx"] as const);
  return parse(text, { sourceType: "module", plugins: [...types, ...jsx], attachComment: false }).program;
}

export function childrenOf(node: Syntax): [field: string, child: Syntax][] {
  const children: [string, Syntax][] = [];
  for (const [field, held] of Object.entries(node)) {
    for (const child of Array.isArray(held) ? held : [held]) if (child?.type) children.push([field, child]);
  }
  return children;
}

/** Where a part starts and ends in the text. */
export const spanOf = ({ start, end }: Syntax): [start: number, end: number] => [start ?? 0, end ?? 0];

/** An expression without `as const` and the like. */
export function bare(node: Syntax): Syntax {
  const typed = node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression";
  return typed || node.type === "TSTypeAssertion" || node.type === "TSNonNullExpression" ? bare(node.expression) : node;
}

export function keyOf(member: Syntax): string | undefined {
  if (member.type !== "ObjectProperty" && member.type !== "ObjectMethod") return undefined;
  if (member.key.type === "Identifier" && !member.computed) return member.key.name;
  return literalOf(member.key)?.toString();
}

/** The value that an expression spells out, or nothing if any of it is computed. */
export function literalOf(given: Syntax | null): Json | undefined {
  const node = given && bare(given);
  switch (node?.type) {
    case "NumericLiteral":
    case "StringLiteral":
    case "BooleanLiteral":
      return node.value;
    case "TemplateLiteral":
      return node.expressions.length === 0 ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
    case "UnaryExpression":
      if (node.argument.type !== "NumericLiteral" || !["+", "-"].includes(node.operator)) return undefined;
      return node.operator === "-" ? 0 - node.argument.value : node.argument.value;
    case "ArrayExpression": {
      const items = node.elements.map(literalOf);
      return items.includes(undefined) ? undefined : (items as Json[]);
    }
    case "ObjectExpression": {
      const entries = node.properties.map((one) => [keyOf(one), "value" in one ? literalOf(one.value) : undefined]);
      return entries.flat().includes(undefined) ? undefined : Object.fromEntries(entries);
    }
    default:
      return undefined;
  }
}

export function membersOf(node: ObjectNode | ArrayNode | Kind<"CallExpression">): Syntax[] {
  if (node.type === "CallExpression") return node.arguments;
  return node.type === "ObjectExpression" ? node.properties : (node.elements as Syntax[]);
}

export const lineOf = (node: Syntax): number => node.loc?.start.line ?? 1;
