import type { Program } from "../../../src/adventure/index.ts";
import { type Entry, type Parts, type Save, type Shown, uniqueName } from "./format.ts";
import { countMoves, isMove, Log, startsTurn } from "./log.ts";
import { copyOf, firstFacts, type SavedFacts, savedFactsOf, write } from "./saved-facts.ts";
import { type Told, toldIn } from "./story.ts";
import { type Moment, trailOf } from "./trail.ts";

/** A frame of a playthrough: the last safe point, the inputs since, and the cues since the last of those. */
export type Position = {
  readonly playthrough: string;
  readonly version: number;
  readonly savedFacts: SavedFacts;
  readonly log: Log;
  /** The moves up to the safe point. */
  readonly moves: number;
  readonly pending: readonly Entry[];
  readonly shown: Shown | null;
  /** The milliseconds that have passed towards an alarm since the last input. */
  readonly waited?: number | undefined;
  readonly parts: Parts;
  /** Nothing where they are not known, as in a save of an earlier release. */
  readonly story?: readonly Told[] | undefined;
  readonly trail?: readonly Moment[];
};

export const movesAt = ({ moves, pending }: Pick<Position, "moves" | "pending">): number => moves + countMoves(pending);

export const NOTHING_SHOWN: Shown = { count: 0, last: "" };

export function firstPosition(program: Program, version: number, seed: number): Position {
  return {
    playthrough: uniqueName(),
    version,
    savedFacts: firstFacts(program, seed),
    log: new Log(),
    moves: 0,
    pending: [{ kind: "start" }],
    shown: NOTHING_SHOWN,
    parts: {},
  };
}

export function positionOf(save: Save, log = Log.of(save.log)): Position {
  const { playthrough, version, pending, shown, waited, parts } = save;
  const moves = Math.max(0, save.moves - countMoves(pending));
  const [savedFacts, story, trail] = [savedFactsOf(save.state), save.story?.map(toldIn), trailOf(save)];
  return { playthrough, version, savedFacts, log, moves, pending, shown, waited, parts, story, trail };
}

/** The position just before an entry. `index` counts through the log and then on through what is pending. */
export function positionBefore(position: Position, index: number): Position {
  const before = undoneTo(position, index);
  const made = movesAt(before);
  const story = position.story?.filter(([move]) => move <= made);
  return { ...before, story, trail: position.trail?.filter(({ move }) => move <= made) ?? [] };
}

function undoneTo(position: Position, index: number): Position {
  const { entries } = position.log;
  const waiting = { ...position, shown: null, waited: 0, parts: {} };
  if (index >= entries.length) return { ...waiting, pending: position.pending.slice(0, index - entries.length) };
  let start = index;
  while (start > 0 && !startsTurn(entries[start] as Entry)) start--;
  const undone = entries.slice(start);
  const savedFacts = copyOf(position.savedFacts);
  for (const { changes = [] } of undone.toReversed())
    for (const change of changes) write(savedFacts, change, change.from);
  const update = undone.find(({ kind }) => kind === "update");
  return {
    ...waiting,
    version: update ? Number(update.payload) : position.version,
    savedFacts,
    log: position.log.cut(start),
    moves: Math.max(0, position.moves - countMoves(undone)),
    pending: entries.slice(start, index),
  };
}

/** The last moves, the latest first, with the index that `positionBefore` takes. With `edits`, those count too. */
export function lastMoves(
  { log, pending }: Pick<Position, "log" | "pending">,
  most: number,
  edits = false,
): { index: number; entry: Entry }[] {
  const { entries } = log;
  const found: { index: number; entry: Entry }[] = [];
  for (let index = entries.length + pending.length - 1; index >= 0 && found.length < most; index--) {
    const entry = (entries[index] ?? pending[index - entries.length]) as Entry;
    if (isMove(entry) || (edits && entry.kind === "edit")) found.push({ index, entry });
  }
  return found;
}
