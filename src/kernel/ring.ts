/** The most recent `limit` entries of a sequence. */
export class Ring<Entry> {
  readonly #limit: number;
  readonly #slots: Entry[] = [];
  #count = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  push(entry: Entry): void {
    if (this.#limit > 0) this.#slots[this.#count++ % this.#limit] = entry;
  }

  clear(): void {
    this.#count = 0;
  }

  /** Oldest first. */
  toArray(): Entry[] {
    if (this.#count <= this.#limit) return this.#slots.slice(0, this.#count);
    const oldest = this.#count % this.#limit;
    return [...this.#slots.slice(oldest), ...this.#slots.slice(0, oldest)];
  }
}
