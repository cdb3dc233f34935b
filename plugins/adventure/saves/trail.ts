import { isRecord, type Json, sameJson } from "../../../src/kernel/index.ts";
import type { Edit, Parts, Save } from "./format.ts";

/** For how many of the last moves a save holds the parts. */
const SAVED = 100;
/** Values deeper than this are saved whole. */
const EDIT_DEPTH = 4;

/** The parts as they were when a move was made. A list of them, the oldest first, is a trail. */
export type Moment = { readonly move: number; readonly parts: Parts };

/** Each autosave would otherwise work out the same edits again. */
const known = new WeakMap<Moment, { from: Parts; edits: Edit[] }>();

function editsBetween(from: Json | undefined, to: Json | undefined, path: string[]): Edit[] {
  if (!isRecord(from) || !isRecord(to) || path.length === EDIT_DEPTH) {
    return sameJson(from, to) ? [] : [to === undefined ? [path] : [path, to]];
  }
  const own = (tree: Parts, key: string): Json | undefined => (Object.hasOwn(tree, key) ? tree[key] : undefined);
  return [...new Set([...Object.keys(from), ...Object.keys(to)])].flatMap((key) =>
    editsBetween(own(from as Parts, key), own(to as Parts, key), [...path, key]),
  );
}

function edited(tree: Json | undefined, [[key, ...rest], value]: Edit): Json | undefined {
  if (key === undefined) return value;
  const { [key]: old, ...others } = (isRecord(tree) ? tree : {}) as Parts;
  const next = edited(old, [rest, value] as Edit);
  return next === undefined ? others : { ...(isRecord(tree) && (tree as Parts)), [key]: next };
}

/** The end of a trail as a save holds it: the latest first, each as edits to the one before it in that list. */
export function savedTrail(trail: readonly Moment[], parts: Parts): NonNullable<Save["earlier"]> {
  return trail
    .slice(-SAVED)
    .reverse()
    .map((moment, at, moments) => {
      const from = moments[at - 1]?.parts ?? parts;
      let found = known.get(moment);
      if (found?.from !== from) found = { from, edits: editsBetween(from, moment.parts, []) };
      known.set(moment, found);
      return { move: moment.move, edits: found.edits };
    });
}

export function trailOf({ earlier = [], parts }: Save): Moment[] {
  let later: Parts = parts;
  return earlier
    .map(({ move, edits }) => {
      later = edits.reduce<Json | undefined>(edited, later) as Parts;
      return { move, parts: later };
    })
    .reverse();
}
