import type { Json } from "../../../src/kernel/index.ts";
import type { Fitter } from "./fitting.ts";
import type { Save } from "./format.ts";

/** How many autosaves of a playthrough are kept for what they have achieved. */
const MOST_KEPT = 3;
/** The marks that stay once they are made. Ladders, timers and spots change with every look, second and step. */
const LASTING_MARK = /^(once|award|trigger):/;

/** How far a save has got. The number of moves says little, since a look is a move. */
export type Progress = { readonly score: number; readonly feats: ReadonlySet<string>; readonly moves: number };

export function progressOf({ state, pending, moves }: Save, fitter: Fitter): Progress {
  const feats = new Set<string>();
  for (const group of ["vars", "items", "marks"] as const) {
    const since = new Map<string, Json | undefined>();
    for (const { changes = [] } of pending)
      for (const change of changes) if (change.group === group) since.set(change.id, change.to);
    const note = (value: Json | undefined, id: string): void => {
      const lasting = group !== "marks" || LASTING_MARK.test(id);
      if (lasting && value !== fitter.factOf(group, id)?.initial) feats.add(`${group}.${id}=${value}`);
    };
    for (const id of Object.keys(state[group])) if (!since.has(id)) note(state[group][id], id);
    since.forEach(note);
  }
  return { score: Number(state.game.score ?? 0), feats, moves };
}

/** Above 0 if the first has got further. */
export function lead(a: Progress, b: Progress): number {
  return a.score - b.score || a.feats.size - b.feats.size || a.moves - b.moves;
}

/** The one that has got furthest, and the next few that have done something which none before them has. */
export function furthest<One>(all: readonly One[], progress: (one: One) => Progress): One[] {
  const kept: One[] = [];
  const done = new Set<string>();
  for (const one of all.toSorted((a, b) => lead(progress(b), progress(a)))) {
    const before = done.size;
    for (const feat of progress(one).feats) done.add(feat);
    if (kept.length === 0 || done.size > before) kept.push(one);
    if (kept.length === MOST_KEPT) break;
  }
  return kept;
}
