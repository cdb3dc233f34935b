import type { Navigator, Position } from "../../../src/graph/index.ts";
import type { Clock } from "../clock/index.ts";
import type { Model } from "../model/index.ts";
import type { Deps } from "./deps.ts";

/** Remembers where the graph last rested, and decides where a failure leads. */
export class Recovery {
  /** Before the first rest node, the start of the graph. */
  rest: Position;
  /** The alarm as it stood at the rest point. */
  dueAt: number | undefined;
  readonly #deps: Deps;
  readonly #navigator: Navigator;
  #checkpoint: Position;
  #atCheckpoint: Pick<Model.Revision, "state">;
  #failures = 0;
  /** The safe node was entered, and the player has done nothing since. */
  #lastResort = false;
  /** A world event came since, so the next rest node that is reached shows that the game goes on. */
  #heardEvent = false;

  constructor(deps: Deps, navigator: Navigator, start: Position) {
    this.#deps = deps;
    this.#navigator = navigator;
    this.rest = this.#checkpoint = start;
    this.dueAt = deps.clock.dueAt();
    this.#atCheckpoint = deps.store.revision();
  }

  /** A rest node was reached by an edge or a restore. */
  rested(position: Position): void {
    this.rest = position;
    this.dueAt = this.#deps.clock.dueAt() ?? this.#unheardAlarm();
    // A compiled game starts outside its hand-written flows, and their alarms end with them.
    if (!this.#deps.program) this.#deps.store.keepAlarm(this.dueAt);
    this.#failures = 0;
    if (this.#heardEvent) this.#lastResort = this.#heardEvent = false;
    if (!position.node.checkpoint) return;
    this.#checkpoint = position;
    this.#atCheckpoint = this.#deps.store.revision();
  }

  /** Not even the safe node goes back past a barrier. */
  crossedBarrier(position: Position): void {
    this.rested(position);
    this.#atCheckpoint = this.#deps.store.revision();
  }

  /** A bookmark is being restored. Nothing from before it can be returned to. */
  restart(position: Position, state: Model.Snapshot, dueAt: number | undefined): void {
    this.rest = this.#checkpoint = position;
    this.#atCheckpoint = { state };
    this.dueAt = dueAt;
    this.#lastResort = false;
  }

  heardEvent(): void {
    this.#heardEvent = true;
  }

  answered(): void {
    this.#lastResort = false;
  }

  /** Rolls the state and the alarm back, and says where to go on. Nothing means that the failure is fatal. */
  recover(looping: boolean): { position: Position; retry: boolean } | undefined {
    const { store, clock, config, program, playClock } = this.#deps;
    playClock?.reset();
    store.rollback();
    clock.scheduleAt(this.dueAt);
    this.#heardEvent = false;
    if (this.#lastResort) return undefined;
    // A loop can run through hand-written rest nodes, each of which resets the count, so it would be retried for ever.
    const endless = looping && this.rest.node.kind === "node";
    if (!endless && ++this.#failures <= config.retries) return { position: this.rest, retry: true };

    this.#lastResort = true;
    // An alarm that has rung may be what fails. Ringing it again would fail the safe node too.
    if (this.dueAt !== undefined && this.dueAt <= clock.now()) {
      this.dueAt = undefined;
      clock.scheduleAt(undefined);
    }
    if (config.safeNode !== undefined) {
      this.rest = this.#navigator.find(config.safeNode) as Position;
    } else if (program) {
      const { state } = this.#atCheckpoint;
      if (store.current() !== state) store.restore(state);
      if (this.#checkpoint !== this.rest) clock.scheduleAt(undefined);
      this.rest = this.#checkpoint;
    } else {
      this.rest = this.#navigator.start();
    }
    return { position: this.rest, retry: false };
  }

  /** An alarm that has rung but still waits in the inbox belongs to the rest point, or a rollback would lose it. */
  #unheardAlarm(): number | undefined {
    const { inbox } = this.#deps;
    return inbox.size === 0 ? undefined : (inbox.get("elapsed") as Clock.Elapsed | null | undefined)?.now;
  }
}
