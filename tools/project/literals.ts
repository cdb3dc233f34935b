import { parse } from "@babel/parser";
import type { Path } from "../../doors/index.ts";
import type { Json } from "../../src/kernel/index.ts";

// Reads the maker's data out of source text, without running it.

export type Statement = ReturnType<typeof parse>["program"]["body"][number];
type Expression = Extract<Statement, { type: "ExpressionStatement" }>["expression"];
export type ObjectNode = Extract<Expression, { type: "ObjectExpression" }>;
export type ArrayNode = Extract<Expression, { type: "ArrayExpression" }>;
type Member = ObjectNode["properties"][number];
export type Node = Expression | Member | Extract<Member, { type: "ObjectProperty" }>["value"];

/** Every part of a file's syntax, the outer ones first. */
export function nodesIn(text: string, file: string): (Node | Statement)[] {
  const types = /\.[cm]?tsx?$/i.test(file) ? (["typescript"] as const) : [];
  const jsx = /\.[cm]?ts$/i.test(file) ? [] : (["jsx"] as const);
  const { program } = parse(text, { sourceType: "module", plugins: [...types, ...jsx], attachComment: false });
  const open: object[] = [program];
  for (const next of open) {
    for (const [key, child] of Object.entries(next)) if (key !== "loc" && child instanceof Object) open.push(child);
  }
  return open as (Node | Statement)[];
}

/** The second argument of each `scene("id", …)` call. */
export function scenesIn(
  text: string,
  file: string,
  nodes: readonly (Node | Statement)[] = nodesIn(text, file),
): Map<string, Node[]> {
  const scenes = new Map<string, Node[]>();
  for (const node of nodes) {
    if (node.type !== "CallExpression") continue;
    const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
    const [first, spec] = node.arguments as Node[];
    const id = first && literalOf(first);
    if (callee.type !== "Identifier" || callee.name !== "scene" || typeof id !== "string" || !spec) continue;
    scenes.set(id, [...(scenes.get(id) ?? []), bare(spec)]);
  }
  return scenes;
}

/** An expression without `as const` and the like. */
export function bare(node: Node): Node {
  const typed = node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression";
  return typed || node.type === "TSTypeAssertion" || node.type === "TSNonNullExpression" ? bare(node.expression) : node;
}

export function keyOf(member: Node): string | undefined {
  if (member.type !== "ObjectProperty" && member.type !== "ObjectMethod") return undefined;
  if (member.key.type === "Identifier" && !member.computed) return member.key.name;
  return literalOf(member.key as Node)?.toString();
}

/** The value that an expression spells out, or nothing if any of it is computed. */
export function literalOf(given: Node | null): Json | undefined {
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

/** One step down a path: an object or a list, and the member that the step names. */
export type Hop = { readonly parent: ObjectNode | ArrayNode; readonly index: number };

export type Found = {
  /** The deepest expression on the path, and the steps that are left from there. */
  readonly node: Node;
  readonly rest: Path;
  readonly hops: readonly Hop[];
  /** A spread or a computed key that may decide the value. */
  readonly shadow?: Node | undefined;
};

export function follow(root: Node, path: Path): Found {
  const hops: Hop[] = [];
  let node = root;
  for (const [depth, key] of path.entries()) {
    const rest = path.slice(depth);
    if (node.type !== "ObjectExpression" && node.type !== "ArrayExpression") return { node, rest, hops };
    const members = membersOf(node);
    const listed = node.type === "ArrayExpression";
    const index = listed
      ? members[Number(key)]
        ? Number(key)
        : -1
      : members.findLastIndex((one) => keyOf(one) === key);
    const shadow = listed
      ? members.slice(0, index < 0 ? undefined : index + 1).find((one) => one?.type === "SpreadElement")
      : members.slice(index + 1).find((one) => keyOf(one) === undefined);
    const member = members[index];
    if (!member || shadow) return { node, rest, hops, shadow };
    hops.push({ parent: node, index });
    node = bare(member.type === "ObjectProperty" ? member.value : member);
  }
  return { node, rest: [], hops };
}

export function membersOf(node: ObjectNode | ArrayNode | Extract<Expression, { type: "CallExpression" }>): Node[] {
  if (node.type === "CallExpression") return node.arguments as Node[];
  return node.type === "ObjectExpression" ? node.properties : (node.elements as Node[]);
}

/** The code that keeps a place from being written, if there is any. A new key can go in beside a spread. */
export function computedAt({ node, rest, shadow }: Found, exists: boolean): Node | undefined {
  if (rest.length === 0) return literalOf(node) === undefined ? node : undefined;
  if (node.type === "ObjectExpression") return exists || rest.length > 1 ? shadow : undefined;
  return node.type === "ArrayExpression" ? shadow : node;
}

export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;
