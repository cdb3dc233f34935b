/** The most recent `limit` entries of a sequence. */
export class Ring<Entry> {
  readonly #limit: number;
  readonly #slots: Entry[] = [];
  /** The slot that the next entry takes. */
  #next = 0;
  #full = false;

  constructor(limit: number) {
    this.#limit = limit;
  }

  push(entry: Entry): void {
    if (this.#limit > 0) this.#slots[this.#advance()] = entry;
  }

  /** Adds an entry to be filled in: the one that it displaces, so that a busy ring makes no garbage, or else a blank. */
  reuse(blank: () => Entry): Entry {
    if (this.#limit === 0) return blank();
    const slot = this.#advance();
    this.#slots[slot] ??= blank();
    return this.#slots[slot];
  }

  clear(): void {
    this.#next = 0;
    this.#full = false;
  }

  /** Oldest first. */
  toArray(): Entry[] {
    return [...(this.#full ? this.#slots.slice(this.#next) : []), ...this.#slots.slice(0, this.#next)];
  }

  #advance(): number {
    const slot = this.#next++;
    if (this.#next >= this.#limit) {
      this.#next = 0;
      this.#full = true;
    }
    return slot;
  }
}
