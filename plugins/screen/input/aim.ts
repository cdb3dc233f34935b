import { between, type Moment } from "./stopwatch.ts";
import type { Config } from "./types.ts";

/** Presses in one place, each soon after the last. `subject` is what the last was on, and `gaps` the latest pauses. */
type Run = {
  readonly subject: unknown;
  readonly changes: number;
  readonly at: Moment;
  readonly late: boolean;
  readonly gaps: readonly number[];
};

/** A reader clicks on at their own pace. Up to this many times `runMs`, and this much unevenness, it is still a pace. */
const [SLOWEST, UNEVEN] = [2, 1.3];

/**
 * Tells a press that was aimed from one that is late: decided on before what it lands on was there. It knows one hand
 * that rests, on a place or on a key. A hand that has moved has seen the screen, and starts afresh.
 */
export class Aim {
  /** Goes up each time that the screen comes to mean something else. */
  changes = 0;
  readonly #config: Config;
  #run: Run | undefined;
  #changedAt: Moment | undefined;

  constructor(config: Config) {
    this.#config = config;
  }

  /** Whether the hand is where it last pressed. */
  get still(): boolean {
    return this.#run !== undefined;
  }

  moved(): void {
    this.#run = this.#changedAt = undefined;
  }

  /** Something else has come under the hand. */
  swapped(at: Moment): void {
    this.#changedAt = at;
  }

  /** What is under the hand may look the same, but a press on it would do something else. */
  changed(at: Moment): void {
    this.changes += 1;
    this.swapped(at);
  }

  /** Whether it is late. Once a run is, it stays so until the hand pauses or moves. */
  press(subject: unknown, at: Moment): boolean {
    const [run, changedAt, { runMs, reactionMs }] = [this.#run, this.#changedAt, this.#config];
    const gap = run ? between(run.at, at) : Number.POSITIVE_INFINITY;
    const changed = run?.changes !== this.changes;
    const late =
      run && gap <= runMs
        ? run.late || run.subject !== subject || changed
        : changedAt !== undefined && between(changedAt, at) < reactionMs;
    // One who keeps a slower pace through a speech loses only the press that follows its end.
    const gaps = run && changed && gap <= SLOWEST * runMs ? [...run.gaps.slice(-2), gap] : [];
    const paced = gaps.length === 3 && Math.max(...gaps) <= UNEVEN * Math.min(...gaps);
    this.#run = { subject, at, late, gaps, changes: this.changes };
    return late || paced;
  }
}
