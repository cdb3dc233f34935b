import { type Chunk, decode, encode } from "./format.ts";
import { SaveError } from "./save-error.ts";
import type { Storage } from "./types.ts";

/** How many chunks wait in memory while storage takes none. */
const MOST_UNSENT = 200;

export type Named = readonly [name: string, chunk: Chunk];

/** The older part of each playthrough's log. Chunks never change, so saves and tabs can share them. */
export class Archive {
  readonly #storage: Storage | undefined;
  readonly #report: (error: unknown) => void;
  readonly #unsent = new Map<string, Chunk>();
  #sending: Promise<void> | undefined;
  #failing = false;

  /** With no storage, it keeps only the latest chunks. */
  constructor(storage: Storage | undefined, report: (error: unknown) => void) {
    this.#storage = storage;
    this.#report = report;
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
        await storage.set(`log/${key}`, encode("chunk", chunk));
        this.#unsent.delete(key);
      }
      this.#failing = false;
    } catch (error) {
      this.#failing = true;
      this.#report(error);
    } finally {
      this.#sending = undefined;
    }
  }

  /** The chunks before one, the oldest first: until they weigh `enough`, or as far as they can be read. */
  async before(
    playthrough: string,
    { previous }: Chunk,
    enough: number,
    weigh: (chunk: Chunk) => number,
  ): Promise<Named[]> {
    const found = new Map<string, Chunk>();
    let weight = 0;
    for (let name = previous; name !== null && weight < enough && !found.has(name); ) {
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

  /** Deletes the logs of all other playthroughs. */
  async keepOnly(playthroughs: ReadonlySet<string>): Promise<void> {
    for (const key of (await this.#storage?.keys("log/")) ?? []) {
      if (!playthroughs.has(key.split("/")[1] ?? "")) await this.#storage?.delete(key);
    }
  }
}
