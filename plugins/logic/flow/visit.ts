import type { Position } from "../../../src/graph/index.ts";
import type { Descriptor, FxContext, Mode } from "./types.ts";

/** One stay at one node, from entering it until it is left or cut short. */
export class Visit {
  readonly position: Position;
  readonly path: string;
  now = 0;
  over = false;
  /** A rest node that can take a world event now. */
  listening = false;
  /** A world event has claimed it, and is on its way. */
  leaving = false;
  /** The kind of the effect that it awaits. */
  fx: string | undefined;
  hints: Descriptor[] | undefined;
  #aborted = false;
  #controller: AbortController | undefined;
  #onEnd: Set<() => void> | undefined;

  constructor(position: Position) {
    this.position = position;
    this.path = position.path;
  }

  /** Aborts when the visit is cut short. Most nodes never ask for it, and so never pay for it. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#aborted) this.#controller.abort();
    return this.#controller.signal;
  }

  /** Calls back when the visit ends in any way, and returns how to take that back. */
  onEnd(callback: () => void): () => void {
    this.#onEnd ??= new Set();
    this.#onEnd.add(callback);
    return () => void this.#onEnd?.delete(callback);
  }

  end(): void {
    this.over = true;
    this.listening = false;
    const callbacks = this.#onEnd;
    this.#onEnd = undefined;
    if (callbacks) for (const callback of callbacks) callback();
  }

  abort(): void {
    if (this.over) return;
    this.#aborted = true;
    this.end();
    this.#controller?.abort();
  }
}

/** A handler's context. Its signal aborts on `close`, and at the latest when the visit ends. */
export class EffectScope implements FxContext {
  readonly mode: Mode;
  readonly #visit: Visit;
  #controller: AbortController | undefined;
  #closed = false;
  #forget: (() => void) | undefined;

  constructor(visit: Visit, mode: Mode) {
    this.#visit = visit;
    this.mode = mode;
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#closed || this.#visit.over) this.#controller.abort();
      else this.#forget = this.#visit.onEnd(() => this.close());
    }
    return this.#controller.signal;
  }

  close(): void {
    this.#closed = true;
    this.#forget?.();
    this.#controller?.abort();
  }
}
