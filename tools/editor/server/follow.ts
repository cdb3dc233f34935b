import type { Path } from "../../../doors/index.ts";
import {
  type ArrayNode,
  bare,
  keyOf,
  literalOf,
  membersOf,
  type ObjectNode,
  type Syntax,
} from "../../project/index.ts";

// Finds a shape's numbers where they are spelt out. Unlike the inspector's fields, it goes through no constant.

/** One step down a path: an object or a list, and the member that the step names. */
export type Hop = { readonly parent: ObjectNode | ArrayNode; readonly index: number };

export type Found = {
  /** The deepest expression on the path, and the steps that are left from there. */
  readonly node: Syntax;
  readonly rest: Path;
  readonly hops: readonly Hop[];
  /** A spread or a computed key that may decide the value. */
  readonly shadow?: Syntax | undefined;
};

export function follow(root: Syntax, path: Path): Found {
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

/** The code that keeps a place from being written, if there is any. A new key can go in beside a spread. */
export function computedAt({ node, rest, shadow }: Found, exists: boolean): Syntax | undefined {
  if (rest.length === 0) return literalOf(node) === undefined ? node : undefined;
  if (node.type === "ObjectExpression") return exists || rest.length > 1 ? shadow : undefined;
  return node.type === "ArrayExpression" ? shadow : node;
}
