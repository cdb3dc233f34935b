import { type Move, moveText } from "../../../src/adventure/index.ts";
import { type Chunk, type Entry, uniqueName } from "./format.ts";
import { joined } from "./saved-facts.ts";

/** About how many entries a save carries itself. Older ones lie in chunks of their own. */
const CHUNK_LENGTH = 64;

export const isWait = ({ kind, name }: Entry): boolean => kind === "move" && name === "wait";

/** Whether a player would call it a move. Time that passes is none, unless it ended the game. */
export function isMove(entry: Entry): boolean {
  if (isWait(entry)) return entry.changes?.some(({ group, id }) => group === "game" && id === "ending") === true;
  return entry.kind === "move" || entry.kind === "choice" || entry.kind === "answer";
}

export function countMoves(entries: readonly Entry[]): number {
  let count = 0;
  for (const entry of entries) if (isMove(entry)) count++;
  return count;
}

/** A turn runs from one safe point to the next. */
export function startsTurn(entry: Entry): boolean {
  return ["start", "move", "update"].includes(entry.kind) || (entry.kind === "edit" && entry.in === undefined);
}

/** The move that an entry stands for. An answer to a hand-written flow is none. */
export function entryMove({ kind, name = "", payload }: Entry): Move | undefined {
  return kind === "move" || kind === "choice" ? ({ intent: name, payload: Object(payload) } as Move) : undefined;
}

export function entryText(entry: Entry): string {
  const [move, { kind, name = "", payload = null }] = [entryMove(entry), entry];
  return move ? moveText(move) : [kind, name, payload === null ? "" : JSON.stringify(payload)].join(" ").trim();
}

/** A chunk that is in storage, or on its way there. */
type Seal = { readonly name: string; readonly length: number; readonly moves: number };
export type Keeper = { readonly keepMoves: number; store(name: string, chunk: Chunk): void };

/** The finished turns of a playthrough: the recent ones in memory, and the name of the chunk before them. */
export class Log {
  #before: string | null;
  readonly #entries: Entry[];
  readonly #seals: Seal[];
  /** Where the entries that are in no chunk yet begin. */
  #open: number;

  constructor(before: string | null = null, entries: Entry[] = [], seals: Seal[] = []) {
    this.#before = before;
    this.#entries = entries;
    this.#seals = seals;
    this.#open = seals.reduce((sum, { length }) => sum + length, 0);
  }

  /** A save's own entries, after the stored chunks that lead up to them, the oldest first. */
  static of(own: Chunk, stored: readonly (readonly [name: string, chunk: Chunk])[] = []): Log {
    return new Log(
      (stored[0]?.[1] ?? own).previous,
      [...stored.flatMap(([, { entries }]) => entries), ...own.entries],
      stored.map(([name, { entries }]) => ({ name, length: entries.length, moves: countMoves(entries) })),
    );
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** A log of the first `length` entries. A chunk that this cuts into is open again. */
  cut(length = this.#entries.length): Log {
    let end = 0;
    const whole = this.#seals.filter((seal) => {
      end += seal.length;
      return end < length;
    });
    return new Log(this.#before, this.#entries.slice(0, length), whole);
  }

  /** What a save carries. */
  tail(): Chunk {
    return { previous: this.#seals.at(-1)?.name ?? this.#before, entries: this.#entries.slice(this.#open) };
  }

  /** Waits in a row become one: time stops at each timer, so they come to the same state. */
  add(turn: readonly Entry[]): void {
    const entries = this.#entries;
    for (const [index, entry] of turn.entries()) {
      const last = entries.at(-1);
      const ms = index === 0 && last && entries.length > this.#open ? waited(last) + waited(entry) : Number.NaN;
      if (!Number.isSafeInteger(ms)) entries.push(entry);
      else
        entries[entries.length - 1] = {
          ...last,
          ...entry,
          payload: { ms },
          changes: joined(last?.changes, entry.changes),
        };
    }
  }

  /** Hands full chunks to storage, and forgets those that no rewind can reach. The last turn stays open. */
  settle({ keepMoves, store }: Keeper): void {
    const entries = this.#entries;
    const seals = this.#seals;
    const sealed = seals.length;
    for (let end = this.#open + CHUNK_LENGTH; end < entries.length; end++) {
      if (!startsTurn(entries[end] as Entry)) continue;
      const chunk = { previous: seals.at(-1)?.name ?? this.#before, entries: entries.slice(this.#open, end) };
      const name = uniqueName();
      seals.push({ name, length: chunk.entries.length, moves: countMoves(chunk.entries) });
      store(name, chunk);
      this.#open = end;
      end += CHUNK_LENGTH - 1;
    }
    if (seals.length === sealed) return;
    let first = seals.length - 1;
    for (let moves = seals[first]?.moves ?? 0; first > 0 && moves < keepMoves; ) moves += seals[--first]?.moves ?? 0;
    const forgotten = seals.splice(0, first);
    const length = forgotten.reduce((sum, seal) => sum + seal.length, 0);
    entries.splice(0, length);
    this.#open -= length;
    this.#before = forgotten.at(-1)?.name ?? this.#before;
  }
}

/** How long a plain wait was. Not a number for anything else. */
function waited(entry: Entry): number {
  return isWait(entry) && !entry.failed && !entry.luck ? Number((entry.payload as { ms?: number })?.ms) : Number.NaN;
}
