import { between, type Moment } from "./stopwatch.ts";
import type { Config } from "./types.ts";

/** Presses in one place, each soon after the last. `subject` is what the first was on. */
type Run = { readonly subject: unknown; readonly changes: number; readonly at: Moment; readonly late: boolean };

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
    const late =
      run && between(run.at, at) <= runMs
        ? run.late || run.subject !== subject || run.changes !== this.changes
        : changedAt !== undefined && between(changedAt, at) < reactionMs;
    this.#run = { subject, at, late, changes: this.changes };
    return late;
  }
}
