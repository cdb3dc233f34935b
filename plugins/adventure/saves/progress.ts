import { sameJson } from "../../../src/kernel/index.ts";
import type { Fitter } from "./fitting.ts";
import type { Save } from "./format.ts";

/** How many autosaves of a playthrough are kept for what they have achieved. */
const MOST_KEPT = 3;
/** The marks that stay once they are made. Ladders, timers and spots change with every look, second and step. */
const LASTING_MARK = /^(once|award|trigger):/;

/** How far a save has got. The number of moves says little, since a look is a move. */
export type Progress = { readonly score: number; readonly feats: ReadonlySet<string>; readonly moves: number };

export function progressOf({ state, pending, moves }: Save, fitter: Fitter): Progress {
  const feats = (["vars", "items", "marks"] as const).flatMap((group) => {
    const since = pending.flatMap(({ changes = [] }) => changes.filter((change) => change.group === group));
    return Object.entries({ ...state[group], ...Object.fromEntries(since.map(({ id, to }) => [id, to])) })
      .filter(([id]) => group !== "marks" || LASTING_MARK.test(id))
      .filter(([id, value]) => !sameJson(value, fitter.factOf(group, id)?.initial))
      .map(([id, value]) => `${group}.${id}=${value}`);
  });
  return { score: Number(state.game.score ?? 0), feats: new Set(feats), moves };
}

/** Above 0 if the first has got further. */
export function lead(a: Progress, b: Progress): number {
  return a.score - b.score || a.feats.size - b.feats.size || a.moves - b.moves;
}

/** The one that has got furthest, and the next few that have done something which none before them has. */
export function furthest<One>(all: readonly One[], progress: (one: One) => Progress): One[] {
  const kept: One[] = [];
  for (const one of all.toSorted((a, b) => lead(progress(b), progress(a)))) {
    const novel = [...progress(one).feats].some((feat) => !kept.some((other) => progress(other).feats.has(feat)));
    if (kept.length === 0 || (novel && kept.length < MOST_KEPT)) kept.push(one);
  }
  return kept;
}
