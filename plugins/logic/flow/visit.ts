import type { Position } from "../../../src/graph/index.ts";
import type { Descriptor, FxContext, Mode } from "./types.ts";

/** `listening` is a rest node that can take a world event now, and `leaving` one that such an event has claimed. */
type Phase = "running" | "listening" | "leaving" | "ended" | "aborted";

/** One stay at one node, from entering it until it is left or cut short. */
export class Visit {
  position: Position;
  now = 0;
  phase: Phase = "running";
  /** The kind of the effect that it awaits. */
  fx: string | undefined;
  hints: Descriptor[] | undefined;
  #watchers: { readonly onEnd: Set<() => void>; controller?: AbortController } | undefined;

  constructor(position: Position) {
    this.position = position;
  }

  /** Makes it the visit of the next node, which saves an edge a good part of its cost. Nothing may still hold it. */
  startAgainAt(position: Position): void {
    this.position = position;
    this.phase = "running";
  }

  get path(): string {
    return this.position.path;
  }

  get over(): boolean {
    return this.phase === "ended" || this.phase === "aborted";
  }

  get listening(): boolean {
    return this.phase === "listening";
  }

  /** Whether its node may still act: it is not over, and no world event has claimed it. */
  get active(): boolean {
    return this.phase === "running" || this.phase === "listening";
  }

  /** Aborts when the visit is cut short. Most nodes never ask for it, and so never pay for it. */
  get signal(): AbortSignal {
    this.#watchers ??= { onEnd: new Set() };
    this.#watchers.controller ??= new AbortController();
    if (this.phase === "aborted") this.#watchers.controller.abort();
    return this.#watchers.controller.signal;
  }

  /** Calls back when the visit ends in any way, and returns how to take that back. */
  onEnd(callback: () => void): () => void {
    this.#watchers ??= { onEnd: new Set() };
    const { onEnd } = this.#watchers;
    onEnd.add(callback);
    return () => void onEnd.delete(callback);
  }

  end(how: "ended" | "aborted"): void {
    if (this.over) return;
    this.phase = how;
    if (!this.#watchers) return;
    for (const callback of [...this.#watchers.onEnd]) callback();
    if (how === "aborted") this.#watchers.controller?.abort();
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
