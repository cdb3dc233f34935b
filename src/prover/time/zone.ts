/**
 * A set of readings of some clocks, in whole milliseconds, as the most by which each can exceed each other. Clock 0 is
 * always zero, and the others all count down. A zone never changes, and an empty one is nothing.
 */
export class Zone {
  readonly #size: number;
  readonly #most: number[];

  private constructor(size: number, most: number[]) {
    this.#size = size;
    this.#most = most;
  }

  /** One reading. A clock with `null` can read anything. */
  static at(readings: readonly (number | null)[]): Zone {
    const all = [0, ...readings];
    const most = all.flatMap((a, i) => all.map((b, j) => (i === j ? 0 : a === null || b === null ? Infinity : a - b)));
    return new Zone(all.length, most);
  }

  /** The most that clock `i` can exceed clock `j` by. */
  most(i: number, j = 0): number {
    return this.#most[i * this.#size + j] as number;
  }

  /** Keeps to where clock `i` exceeds clock `j` by `bound` at most. */
  below(i: number, j: number, bound: number): Zone | undefined {
    if (bound >= this.most(i, j)) return this;
    if (bound + this.most(j, i) < 0) return undefined;
    const [size, old] = [this.#size, this.#most];
    const most = old.slice();
    for (let a = 0; a < size; a++) {
      const through = this.most(a, i) + bound;
      for (let b = 0; b < size && through < Infinity; b++)
        most[a * size + b] = Math.min(old[a * size + b] as number, through + (old[j * size + b] as number));
    }
    return new Zone(size, most);
  }

  between(clock: number, least: number, most: number): Zone | undefined {
    return this.below(clock, 0, most)?.below(0, clock, -least);
  }

  /** Sets a clock, or with `null` lets it read anything. */
  set(clock: number, value: number | null): Zone {
    return this.#changed(
      clock,
      (b) => (value === null ? Infinity : value + this.most(0, b)),
      (a) => (value === null ? Infinity : this.most(a, 0) - value),
    );
  }

  /** Lets a clock read more, or less, than it does. Clock 0 reading more is time passing for the others. */
  loosen(clock: number, way: "up" | "down"): Zone {
    return this.#changed(
      clock,
      (b) => (way === "up" ? Infinity : this.most(clock, b)),
      (a) => (way === "down" ? Infinity : this.most(a, clock)),
    );
  }

  holds(other: Zone): boolean {
    const [own, others] = [this.#most, other.#most];
    for (let at = 0; at < own.length; at++) if ((own[at] as number) < (others[at] as number)) return false;
    return true;
  }

  meet(other: Zone): Zone | undefined {
    const size = this.#size;
    let zone: Zone | undefined = this;
    for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) if (this.#apart(other, i, j)) return undefined;
    for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) zone = zone?.below(i, j, other.most(i, j));
    return zone;
  }

  /** What is left of it outside some others. */
  without(others: readonly Zone[]): Zone[] {
    if (others.some((other) => other.holds(this))) return [];
    let parts: Zone[] = [this];
    for (const other of others) parts = parts.flatMap((part) => (part.meet(other) ? part.#outside(other) : part));
    return parts;
  }

  #apart(other: Zone, i: number, j: number): boolean {
    return this.most(i, j) + other.most(j, i) < 0 || this.most(j, i) + other.most(i, j) < 0;
  }

  #outside(other: Zone): Zone[] {
    const parts: Zone[] = [];
    let rest: Zone | undefined = this;
    for (let i = 0; i < this.#size; i++) {
      for (let j = 0; j < this.#size && rest; j++) {
        if (other.most(i, j) >= rest.most(i, j)) continue;
        const part: Zone | undefined = rest.below(j, i, -other.most(i, j) - 1);
        if (part) parts.push(part);
        rest = rest.below(i, j, other.most(i, j));
      }
    }
    return parts;
  }

  /** With new bounds on how far one clock can be above each other, and below it. */
  #changed(clock: number, above: (other: number) => number, below: (other: number) => number): Zone {
    const size = this.#size;
    const most = this.#most.slice();
    for (let other = 0; other < size; other++) {
      if (other === clock) continue;
      most[clock * size + other] = above(other);
      most[other * size + clock] = below(other);
    }
    return new Zone(size, most);
  }
}
