import { type Chunk, decode, encode } from "./format.ts";
import { countMoves } from "./log.ts";
import { SaveError } from "./save-error.ts";
import type { Storage } from "./types.ts";

/** How many chunks wait in memory while storage takes none. */
const MOST_UNSENT = 200;

export type Named = readonly [name: string, chunk: Chunk];

/** The end of a playthrough's log, as a save or the running game has it. */
export type Tail = { readonly playthrough: string; readonly log: Chunk };

export type Deps = {
  /** With no storage, only the latest chunks are kept. */
  readonly storage: Storage | undefined;
  readonly rewindLimit: number;
  /** The logs that are in use. Nothing if a save is of a newer release, for then nobody knows. */
  tails(): Promise<Tail[] | undefined>;
  failed(error: unknown): void;
};

/** The older part of each playthrough's log. Chunks never change, so saves and tabs can share them. */
export class Archive {
  readonly #deps: Deps;
  readonly #storage: Storage | undefined;
  readonly #unsent = new Map<string, Chunk>();
  #sending: Promise<void> | undefined;
  #failing = false;
  /** Room was made, and no chunk has been stored since. */
  #trimmed = false;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#storage = deps.storage;
  }

  /** Makes a write. If storage is full, the history that only a bug report would hold makes room for it. */
  async withRoom(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (!(error instanceof SaveError && error.reason === "full") || this.#trimmed) throw error;
      this.#trimmed = true;
      await this.#trim();
      await write();
    }
  }

  store(playthrough: string, name: string, chunk: Chunk): void {
    const unsent = this.#unsent;
    unsent.set(`${playthrough}/${name}`, chunk);
    if (this.#failing || !this.#storage) {
      for (const key of unsent.keys()) if (unsent.size <= MOST_UNSENT || !unsent.delete(key)) break;
    }
    void this.send();
  }

  /** Never rejects: a save is worth more than its history. */
  async send(): Promise<void> {
    if (!this.#storage || this.#unsent.size === 0) return;
    this.#sending ??= this.#drain(this.#storage);
    await this.#sending;
  }

  async #drain(storage: Storage): Promise<void> {
    try {
      await undefined;
      for (const [key, chunk] of this.#unsent) {
        await this.withRoom(() => storage.set(`log/${key}`, encode("chunk", chunk)));
        this.#trimmed = false;
        this.#unsent.delete(key);
      }
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#deps.failed(error);
      this.#failing = true;
    } finally {
      this.#sending = undefined;
    }
  }

  /** The chunks before a tail that a rewind can reach, the oldest first. */
  rewindable(tail: Tail): Promise<Named[]> {
    const missing = this.#deps.rewindLimit - countMoves(tail.log.entries);
    return this.before(tail, missing, ({ entries }) => countMoves(entries));
  }

  /** The chunks before a tail, the oldest first: until they weigh `enough`, or as far as they can be read. */
  async before({ playthrough, log }: Tail, enough: number, weigh: (chunk: Chunk) => number): Promise<Named[]> {
    const found = new Map<string, Chunk>();
    let weight = 0;
    for (let name = log.previous; name !== null && weight < enough && !found.has(name); ) {
      const chunk = await this.#read(`${playthrough}/${name}`);
      if (!chunk) break;
      found.set(name, chunk);
      weight += weigh(chunk);
      name = chunk.previous;
    }
    return [...found].reverse();
  }

  async #read(key: string): Promise<Chunk | undefined> {
    try {
      const unsent = this.#unsent.get(key);
      const text = unsent ? undefined : await this.#storage?.get(`log/${key}`);
      return text === undefined ? unsent : decode("chunk", text);
    } catch (error) {
      if (error instanceof SaveError) return undefined;
      throw error;
    }
  }

  /** Deletes the logs of the playthroughs that have no save any more. */
  async sweep(): Promise<void> {
    const tails = await this.#deps.tails();
    if (tails) await this.#keepOnly((key) => tails.some(({ playthrough }) => key.startsWith(`log/${playthrough}/`)));
  }

  async #trim(): Promise<void> {
    const tails = await this.#deps.tails();
    if (!tails) return;
    const kept = new Set<string>();
    for (const tail of tails) {
      for (const [name] of await this.rewindable(tail)) kept.add(`log/${tail.playthrough}/${name}`);
    }
    await this.#keepOnly((key) => kept.has(key));
  }

  async #keepOnly(wanted: (key: string) => boolean): Promise<void> {
    for (const key of (await this.#storage?.keys("log/")) ?? []) if (!wanted(key)) await this.#storage?.delete(key);
  }
}
