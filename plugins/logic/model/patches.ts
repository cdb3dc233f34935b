import type { Json, Patch } from "./types.ts";

type Branch = Record<string | number, Json>;

/** The tree after the patches. Only the branches on their paths are copied. */
export function applyPatches<Tree extends Json>(tree: Tree, patches: readonly Patch[]): Tree {
  return patched(tree, patches, 0, patches.length, 0) as Tree;
}

/** Applies the patches from `first` up to `end`, whose paths agree as far as `depth`. Neighbours share one copy. */
function patched(branch: Json, patches: readonly Patch[], first: number, end: number, depth: number): Json {
  let result = branch;
  let copied = false;
  for (let index = first; index < end; ) {
    const { op, path, value = null } = patches[index++] as Patch;
    const key = path[depth];
    if (key === undefined) {
      result = value;
      copied = false;
      continue;
    }
    if (!copied) result = Array.isArray(result) ? result.slice() : { ...(result as Branch) };
    copied = true;
    const copy = result as Branch;
    if (path.length > depth + 1) {
      const from = index - 1;
      while (index < end && leadsThrough(patches[index] as Patch, key, depth)) index++;
      put(copy, key, patched(copy[key] ?? null, patches, from, index, depth + 1));
    } else if (op === "replace" || (op === "add" && !Array.isArray(copy))) put(copy, key, value);
    else if (!Array.isArray(copy)) delete copy[key];
    else if (op === "add") copy.splice(+key, 0, value);
    else copy.splice(+key, 1);
  }
  return result;
}

function leadsThrough({ path }: Patch, key: string | number, depth: number): boolean {
  return path.length > depth + 1 && path[depth] === key;
}

function put(branch: Branch, key: string | number, value: Json): void {
  if (key !== "__proto__") branch[key] = value;
  else Object.defineProperty(branch, key, { value, enumerable: true, writable: true, configurable: true });
}
