import { MAX_BEATS } from "../../../src/graph/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import { systemSource } from "../clock/index.ts";

export class LoopError extends InkgateError {}

/** Counts the nodes entered since the graph last waited for the world, and stops a loop that would freeze the page. */
export class LoopGuard {
  #beats = 0;
  #probing = false;
  #gameTime = 0;

  count(path: string, most = MAX_BEATS): void {
    if (++this.#beats <= most) return;
    throw new LoopError(`${path} is in a loop: ${most} beats ran with no rest.`, "Break the loop.");
  }

  reset(): void {
    this.#beats = 0;
  }

  /** Game time that has passed counts as a rest: a long wait is no endless loop. */
  beatAt(now: number): void {
    if (now !== this.#gameTime) this.reset();
    this.#gameTime = now;
  }

  /** A rest node's body awaits something. That is a rest only if the event loop gets a turn, which a timer tells. */
  awaitsAtRest(): void {
    if (this.#probing || this.#beats < MAX_BEATS / 2) return;
    this.#probing = true;
    systemSource.setTimer(() => {
      this.#probing = false;
      this.reset();
    }, 0);
  }
}
