/** Thrown where a proof cannot go on. Its message says why, for the report. */
export class Stopped extends Error {}

export class TooLarge extends Stopped {
  constructor(why: string) {
    super(`The game is too large to search: ${why}.`);
  }
}

class OutOfMemory extends Stopped {}

/** Thrown inside an attempt that has had its share of work. */
class Spent extends Error {}

export type Progress = { readonly states: number; readonly ms: number };

export type Limits = {
  readonly seconds: number;
  readonly megabytes: number;
  /** Milliseconds from any fixed moment. Without it, time is estimated from the work done. */
  readonly now?: (() => number) | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
};

const PROGRESS_EVERY_MS = 500;

/** Counts what a proof uses, and stops it at its limits. */
export class Budget {
  /** How many states the searches have stored in all. */
  states = 0;
  /** Set once an attempt has been given up for want of memory. */
  cramped: Stopped | undefined;
  readonly #limits: Limits;
  readonly #start: number;
  #bytes = 0;
  #work = 0;
  #spent = 0;
  /** Where each attempt that is under way must end, and the least of those. */
  readonly #ceilings: number[] = [];
  #ceiling = Infinity;
  #estimate = 0;
  #reported = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#start = limits.now?.() ?? 0;
  }

  get ms(): number {
    return (this.#limits.now?.() ?? this.#estimate) - this.#start;
  }

  get spent(): number {
    return this.#spent;
  }

  /** Notes some work, in units of about a tenth of a microsecond. The clock is read only now and then. */
  spend(work: number): void {
    this.#work += work;
    this.#spent += work;
    if (this.#spent > this.#ceiling) throw new Spent();
    if (this.#work < 10_000) return;
    this.#estimate += this.#work / 10_000;
    this.#work = 0;
    const { ms, states } = this;
    if (ms > this.#limits.seconds * 1000) throw new Stopped("The time budget ran out.");
    if (ms - this.#reported < PROGRESS_EVERY_MS) return;
    this.#reported = ms;
    this.#limits.onProgress?.({ states, ms });
  }

  /** Notes memory that is about to be taken, or with a negative number, that was given back. */
  allocate(bytes: number): void {
    if (bytes > 0 && this.#bytes + bytes > this.#limits.megabytes * 2 ** 20)
      throw new OutOfMemory("The memory budget ran out.");
    this.#bytes += bytes;
  }

  /** Does work that is kept, and so need not count against the attempts that are under way. */
  apart<Result>(work: () => Result): Result {
    const [ceilings, before] = [this.#ceilings.splice(0), this.#spent];
    this.#ceiling = Infinity;
    try {
      return work();
    } finally {
      this.#ceilings.push(...ceilings.map((ceiling) => ceiling + this.#spent - before));
      this.#ceiling = Math.min(...this.#ceilings);
    }
  }

  /** Ends the attempt that is under way. */
  giveUp(): never {
    throw new Spent();
  }

  /**
   * The result of `work`, or nothing if it takes more than this many units, or more memory than there is. Work that is
   * getting somewhere can have its units counted anew.
   */
  attempt<Result>(units: number, work: (renew: () => void) => Result): Result | undefined {
    const [ceilings, bytes] = [this.#ceilings, this.#bytes];
    const depth = ceilings.length;
    const renew = (): void => {
      ceilings[depth] = this.#spent + units;
      this.#ceiling = Math.min(...ceilings);
    };
    renew();
    try {
      return work(renew);
    } catch (error) {
      const outer = Math.min(...ceilings.slice(0, depth));
      if (error instanceof OutOfMemory) this.cramped = error;
      else if (!(error instanceof Spent) || this.#spent > outer) throw error;
      this.#bytes = bytes;
      return undefined;
    } finally {
      ceilings.length = depth;
      this.#ceiling = Math.min(...ceilings);
    }
  }
}

/** The result of `work`, or nothing if it was stopped. */
export function within<Result>(work: () => Result, onStop?: (stop: Stopped) => void): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    onStop?.(error);
    return undefined;
  }
}
