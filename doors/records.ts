import type { Model } from "../plugins/logic/model/index.ts";
import { isRecord, type Json, Ring } from "../src/kernel/index.ts";
import type { DoorApp } from "./door.ts";

const COMMITS_KEPT = 200;

/** A run of a `cheat` or `raw` command. */
export type Cheat = { readonly id: string; readonly input: Json; readonly frame: number };
/** Its path starts at `player`, `session` or `rng`. */
export type Patch = Model.Patch & { readonly previous?: Json };
export type Commit = { readonly index: number; readonly cause: Model.Cause; readonly patches: readonly Patch[] };

/** What the doors note of an app, from the first time that one is used on it. */
export type Records = {
  readonly cheats: Cheat[];
  readonly commits: Ring<Commit>;
  /** Rises whenever the graph moves or the state changes. */
  steps: number;
};

// Keyed by the flow's api, which an app shares with the context that its callbacks get.
const known = new WeakMap<object, Records>();

export function recordsOf(app: DoorApp): Records {
  const found = known.get(app.flow);
  if (found) return found;
  const records: Records = { cheats: [], commits: new Ring(COMMITS_KEPT), steps: 0 };
  known.set(app.flow, records);
  let before = app.model.store.current();
  let index = 0;
  app.on("model:committed", ({ cause }) => {
    const after = app.model.store.current();
    const patches = patchesBetween(before, after, []);
    before = after;
    records.steps++;
    if (patches.length > 0) records.commits.push({ index: index++, cause, patches });
  });
  for (const event of ["flow:edge", "flow:rest"] as const) app.on(event, () => records.steps++);
  return records;
}

/** Branches that two states share are skipped, so this costs what the commit wrote. */
function patchesBetween(previous: Json | undefined, value: Json | undefined, path: Patch["path"]): Patch[] {
  if (previous === value) return [];
  if (previous === undefined) return [{ op: "add", path, value: value as Json }];
  if (value === undefined) return [{ op: "remove", path, previous }];
  if (Array.isArray(previous) && Array.isArray(value) && previous.length === value.length) {
    return value.flatMap((item, at) => patchesBetween(previous[at], item, [...path, at]));
  }
  if (!isRecord(previous) || !isRecord(value)) return [{ op: "replace", path, value, previous }];
  const own = (tree: object, key: string): Json | undefined =>
    Object.hasOwn(tree, key) ? Reflect.get(tree, key) : undefined;
  return Object.keys({ ...previous, ...value }).flatMap((key) =>
    previous[key] === value[key] ? [] : patchesBetween(own(previous, key), own(value, key), [...path, key]),
  );
}
