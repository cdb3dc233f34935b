import { checkCount } from "../../../src/kernel/index.ts";
import { type Clock, checkMoment } from "../clock/index.ts";
import type { Model } from "../model/index.ts";
import type { Interpreter } from "./types.ts";

/** What the graph needs of a clock. */
export type AlarmClock = Pick<Clock.Api, "now" | "scheduleAt" | "dueAt" | "skip">;

/**
 * The clock of a compiled game, which keeps its time in its state. In a hand-written flow that time runs while an alarm
 * is set. What has passed is logged with the next input, so a replay sees the same `now` at each node.
 */
export class PlayClock implements AlarmClock {
  /** Milliseconds that have passed since the last input. No node has seen them. */
  waited = 0;
  /** Milliseconds that inputs have brought, and that the state does not hold yet. */
  #ahead = 0;
  #due: number | undefined;
  readonly #interpreter: Interpreter;
  readonly #ring: (elapsed: Clock.Elapsed) => void;

  constructor(interpreter: Interpreter, ring: (elapsed: Clock.Elapsed) => void) {
    this.#interpreter = interpreter;
    this.#ring = ring;
  }

  now(): number {
    return this.#interpreter.now() + this.#ahead;
  }

  dueAt(): number | undefined {
    return this.#due;
  }

  scheduleAt(moment: number | undefined): void {
    checkMoment(moment);
    this.#due = moment;
  }

  skip(ms: number): void {
    checkCount("The time to wait", ms);
    this.pass(ms);
  }

  pass(ms: number): void {
    if (this.#due === undefined) return;
    this.waited += ms;
    const now = this.now() + Math.floor(this.waited);
    if (now < this.#due) return;
    this.#due = undefined;
    this.#ring({ now });
  }

  /** An input has come. Gives the whole milliseconds that it brings. */
  takeWaited(): number {
    const ms = Math.floor(this.waited);
    this.waited -= ms;
    this.#ahead += ms;
    return ms;
  }

  /** The patches that put the time which inputs have brought into the state. They must be committed at once. */
  takePatches(): readonly Model.Patch[] {
    if (this.#ahead === 0) return [];
    const patch = this.#interpreter.patchOfNow(this.now());
    this.#ahead = 0;
    return [patch];
  }

  /** Forgets the time that the state does not hold. */
  reset(): void {
    this.waited = this.#ahead = 0;
  }
}
