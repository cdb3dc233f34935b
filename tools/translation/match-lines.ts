import leven from "leven";
import { type Entry, noteOf } from "./po-file.ts";
import { wordsOf } from "./same-words.ts";

type Known = Pick<Entry, "id" | "source" | "notes">;

/** Below this likeness, two lines are paired only if one took the other's place. */
const ALIKE = 0.5;
/** Likeness is judged by this many first characters, which bounds its cost. */
const COMPARED = 300;
/** A line is compared with this many unpaired ones to either side of its place, which keeps a long script linear. */
const REACH = 15;

/** A line's id is its owner's path and a hash of its text. A name or an engine message is its own owner. */
const ownerOf = ({ id }: Known): string => id.replace(/:[^:]*$/, "");
const speakerOf = (entry: Known): string => noteOf(entry, "Speaker") ?? "";

/** Whether another speaker has the line now. An id that is the same means that only their name changed. */
export function isRecast(old: Known, line: Known): boolean {
  // gettext drops the notes of a retired message.
  return old.id !== line.id && old.notes.length > 0 && speakerOf(old) !== speakerOf(line);
}

function likeness(a: Known, b: Known): number {
  const [one, other] = [a.source.slice(0, COMPARED), b.source.slice(0, COMPARED)];
  return 1 - leven(one, other) / Math.max(one.length, other.length, 1);
}

function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * Finds what each of today's lines was before, each earlier line at most once. In order of trust: the same id, the
 * same words in another place, like words under the same owner, the line that stood between the same neighbours, and
 * the same words from another speaker.
 * A retired line comes back only word for word.
 */
export function matchLines<Old extends Known>(
  lines: readonly Known[],
  before: readonly Old[],
  retired: readonly Old[],
): Map<Known, Old> {
  const matches = new Map<Known, Old>();
  const taken = new Set<Known>();
  const free = (entry: Known): boolean => !taken.has(entry);
  const pair = (line: Known, old: Old | undefined): void => {
    if (!old || !free(line) || !free(old)) return;
    matches.set(line, old);
    taken.add(line).add(old);
  };
  const pairBy = (keyOf: (entry: Known) => string, olds: readonly Old[]): void => {
    const groups = grouped(olds.filter(free).reverse(), keyOf);
    for (const line of lines.filter(free)) pair(line, groups.get(keyOf(line))?.pop());
  };

  pairBy(({ id, source }) => `${id}\n${source}`, [...before, ...retired]);
  pairBy(({ id }) => id, before);
  pairBy((entry) => `${ownerOf(entry)}\n${entry.source}`, before);
  pairBy((entry) => `${speakerOf(entry)}\n${entry.source}`, [...before, ...retired]);
  pairBy((entry) => `${ownerOf(entry)}\n${wordsOf(entry.source)}`, before);
  pairBy((entry) => `${speakerOf(entry)}\n${wordsOf(entry.source) || entry.id}`, before);

  const olds = grouped(before, ownerOf);
  for (const [owner, news] of grouped(lines, ownerOf)) {
    const earlier = olds.get(owner) ?? [];
    const unpaired = earlier.filter(free);
    /** For each earlier line, how many unpaired ones stand before it. */
    const ranks = new Map<Known | undefined, number>();
    let rank = 0;
    for (const old of earlier) ranks.set(old, free(old) ? rank++ : rank);
    rank = 0;
    const candidates = news.flatMap((line) => {
      rank = free(line) ? rank + 1 : (ranks.get(matches.get(line)) ?? rank);
      const middle = Math.min(rank, unpaired.length - REACH);
      const near = free(line) ? unpaired.slice(Math.max(0, middle - REACH), Math.max(middle, REACH) + REACH) : [];
      return near.map((old) => ({ line, old, score: likeness(line, old) }));
    });
    for (const { line, old, score } of candidates.sort((a, b) => b.score - a.score))
      if (score >= ALIKE) pair(line, old);
    const places = new Map(earlier.map((old, place) => [old, place]));
    let next = 0;
    for (const line of news) {
      const standing = earlier[next];
      if (standing && speakerOf(standing) === speakerOf(line)) pair(line, standing);
      const old = matches.get(line);
      if (old && ownerOf(old) === owner) next = (places.get(old) ?? 0) + 1;
    }
  }
  pairBy(({ source }) => source, [...before, ...retired.filter(({ notes }) => notes.length === 0)]);
  return matches;
}
