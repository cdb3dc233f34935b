import type { Navigator, Position } from "../../src/graph/index.ts";
import type { Model } from "../model/index.ts";
import type { Machinery } from "./machinery.ts";

/** Remembers where the graph last rested, and decides where a failure leads. */
export class Recovery {
  /** Before the first rest node, the start of the graph. */
  rest: Position;
  /** The alarm as it stood at the rest point. */
  dueAt: number | undefined;
  readonly #machinery: Machinery;
  readonly #navigator: Navigator;
  #checkpoint: Position;
  #checkpointState: Model.Snapshot;
  #failures = 0;
  /** The safe node was entered, and the player has done nothing since. */
  #lastResort = false;

  constructor(machinery: Machinery, navigator: Navigator, start: Position) {
    this.#machinery = machinery;
    this.#navigator = navigator;
    this.rest = this.#checkpoint = start;
    this.#checkpointState = machinery.store.current();
  }

  /** A rest node was reached by an edge or a restore. */
  rested(position: Position): void {
    this.rest = position;
    this.dueAt = this.#machinery.clock.dueAt();
    this.#failures = 0;
    if (!position.node.checkpoint) return;
    this.#checkpoint = position;
    this.#checkpointState = this.#machinery.store.current();
  }

  answered(): void {
    this.#lastResort = false;
  }

  /** Rolls the state and the alarm back, and says where to go on. Nothing means that the failure is fatal. */
  recover(): { position: Position; retry: boolean } | undefined {
    const { store, clock, config, program } = this.#machinery;
    store.rollback();
    clock.scheduleAt(this.dueAt);
    if (this.#lastResort) return undefined;
    if (++this.#failures <= config.retries) return { position: this.rest, retry: true };

    this.#lastResort = true;
    if (config.safeNode !== undefined) {
      this.rest = this.#navigator.find(config.safeNode) as Position;
    } else if (program) {
      if (this.rest !== this.#checkpoint) store.restore(this.#checkpointState);
      this.rest = this.#checkpoint;
    } else {
      this.rest = this.#navigator.start();
    }
    return { position: this.rest, retry: false };
  }
}
