import type { Json, Patch } from "./types.ts";

type Branch = Record<string | number, Json>;

/** The tree after the patches. Only the branches on their paths are copied. */
export function applyPatches<Tree extends Json>(tree: Tree, patches: readonly Patch[]): Tree {
  let result: Json = tree;
  for (let i = 0; i < patches.length; i++) result = patched(result, patches[i] as Patch, 0);
  return result as Tree;
}

function patched(branch: Json, patch: Patch, depth: number): Json {
  const key = patch.path[depth];
  if (key === undefined) return patch.value ?? null;
  const op = depth === patch.path.length - 1 ? patch.op : "replace";
  const child = patched((branch as Branch)[key] ?? null, patch, depth + 1);
  if (Array.isArray(branch)) {
    return op === "remove" ? branch.toSpliced(+key, 1) : branch.toSpliced(+key, op === "add" ? 0 : 1, child);
  }
  if (key === "__proto__") return { ...(branch as Branch), [key]: child };
  const copy = { ...(branch as Branch) };
  if (op === "remove") delete copy[key];
  else copy[key] = child;
  return copy;
}
