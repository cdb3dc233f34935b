import type { Json } from "./json.ts";

export type Patch = {
  readonly op: "add" | "replace" | "remove";
  readonly path: readonly (string | number)[];
  readonly value?: Json;
};

type Branch = Record<string | number, Json>;

/** The tree after the patches. Only the branches on their paths are copied, and each of those once. */
export function applyPatches<Tree extends Json>(tree: Tree, patches: readonly Patch[]): Tree {
  const copies = new Set<Json | undefined>();
  const holder: Branch = { tree };

  function ownBranch(parent: Branch, key: string | number): Branch {
    const branch = parent[key];
    if (copies.has(branch)) return branch as Branch;
    const copy = Array.isArray(branch) ? branch.slice() : { ...(branch as Branch) };
    copies.add(copy);
    put(parent, key, copy);
    return copy as Branch;
  }

  for (const { op, path, value = null } of patches) {
    let branch = holder;
    let key: string | number = "tree";
    for (const next of path) {
      branch = ownBranch(branch, key);
      key = next;
    }
    if (op === "replace" || (op === "add" && !Array.isArray(branch))) put(branch, key, value);
    else if (!Array.isArray(branch)) delete branch[key];
    else if (op === "add") branch.splice(+key, 0, value);
    else branch.splice(+key, 1);
  }
  return holder.tree as Tree;
}

function put(branch: Branch, key: string | number, value: Json): void {
  if (key !== "__proto__") branch[key] = value;
  else Object.defineProperty(branch, key, { value, enumerable: true, writable: true, configurable: true });
}
