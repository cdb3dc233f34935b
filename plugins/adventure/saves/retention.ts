import { furthest, lead, type Progress } from "./progress.ts";
import type { Found } from "./stored-save.ts";

// Which autosaves are worth keeping. Each function takes all of a profile's saves, the newest first.

/** How many sittings keep their last autosave. */
const SITTINGS_KEPT = 10;

const progressOf = ({ digest }: Found): Progress => digest?.progress as Progress;
const isAutosave = ({ digest }: Found): boolean => digest?.progress !== undefined;

/** The later autosaves of its sitting that make one needless. After a rewind, more moves alone do not. */
export function passedBy(found: Found, all: readonly Found[]): Found[] {
  if (!isAutosave(found)) return [];
  const own = progressOf(found);
  const later = all.slice(0, all.indexOf(found)).filter(({ slot, writer }) => slot === "" && writer === found.writer);
  return later.filter(isAutosave).filter((other) => {
    const theirs = progressOf(other);
    return theirs.moves >= own.moves && (later.length === 1 || lead(theirs, own) >= 0);
  });
}

/** The autosaves that are neither the last two of a recent sitting nor the furthest of their playthrough. */
export function needless(all: readonly Found[]): Found[] {
  const autosaves = all.filter(isAutosave);
  const sittings = [...new Set(autosaves.map(({ writer }) => writer))].slice(0, SITTINGS_KEPT);
  const recent = sittings.flatMap((sitting) => autosaves.filter(({ writer }) => writer === sitting).slice(0, 2));
  const listed = autosaves.filter((found) => passedBy(found, all).length === 0);
  const playthroughOf = ({ digest }: Found): string | undefined => digest?.tail.playthrough;
  const best = [...new Set(listed.map(playthroughOf))].flatMap((playthrough) => {
    const own = listed.filter((found) => playthroughOf(found) === playthrough);
    return furthest(own, progressOf);
  });
  const kept = new Set([...recent, ...best]);
  return autosaves.filter((found) => !kept.has(found));
}
