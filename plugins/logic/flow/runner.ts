import type { Navigator, Position, Result } from "../../../src/graph/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import { type Model, NO_CHANGES } from "../model/index.ts";
import { type Deps, logInput, modeOf } from "./deps.ts";
import { LoopError, LoopGuard } from "./loop-guard.ts";
import { Performer } from "./performer.ts";
import { Recovery } from "./recovery.ts";
import { Visit } from "./visit.ts";

/** The position to enter next, or nothing while the runner waits. */
export type Next = Position | undefined;

/**
 * Moves from node to node, and has the performer run each. It is a synchronous loop that stops only for what is really
 * asynchronous; whatever it waited for comes back through `resume`. Hooks run inside the loop, so every call that can
 * move the graph reaches it in a later microtask, or waits while it is `busy`.
 */
export class Runner {
  visit: Visit;
  readonly recovery: Recovery;
  readonly performer: Performer;
  readonly guard = new LoopGuard();
  /** True while the loop is on the call stack, and so inside every hook that it sets off. */
  busy = false;
  halted: { error?: unknown; fatal: boolean } | undefined;
  /** A durable write that is under way. It rejects if the write fails. */
  writing: Promise<void> | undefined;
  /** Called each time the runner stops to wait. */
  readonly watchers = new Set<() => void>();
  #end = (): void => {};
  /** Resolves when the runner halts. */
  readonly ended = new Promise<void>((resolve) => {
    this.#end = resolve;
  });
  readonly #deps: Deps;
  readonly #navigator: Navigator;

  constructor(deps: Deps, navigator: Navigator) {
    const start = navigator.start();
    this.#deps = deps;
    this.#navigator = navigator;
    this.visit = new Visit(start);
    this.recovery = new Recovery(deps, navigator, start);
    this.performer = new Performer(deps, this);
  }

  /** Drops the node that runs and goes on from another. `prepare` changes the state in between. */
  jump(position: Position, prepare?: () => void): void {
    this.#drive(this.visit, () => {
      this.#drop();
      prepare?.();
      this.#deps.gate.forgetEarly();
      return this.#arrive(position);
    });
  }

  /** Ends the node that runs, or the sub-flow around it at `from`, with a result from outside. */
  conclude(result: Result, from: Position = this.visit.position): void {
    this.#drive(this.visit, () => {
      this.#drop();
      this.recovery.answered();
      this.visit = new Visit(from);
      this.visit.now = this.#deps.clock.now();
      return this.leave(this.visit, result.outcome, result.payload, NO_CHANGES);
    });
  }

  /** Takes a gate answer at a rest node. Every move comes this way, so it does without the closure of `#drive`. */
  answer({ outcome, payload }: Result, intent: string): void {
    const { visit } = this;
    let next: Next;
    this.busy = true;
    try {
      this.recovery.answered();
      visit.now = logInput(this.#deps, "answer", visit.path, intent, payload);
      next = this.leave(visit, outcome, payload, NO_CHANGES);
    } catch (error) {
      next = this.#fail(error);
    }
    this.#loop(next);
  }

  halt(fatal: boolean, error?: unknown): undefined {
    if (this.halted) return;
    this.halted = { fatal, error };
    this.#drop();
    this.#end();
    this.notify();
  }

  notify(): void {
    if (this.watchers.size > 0 && !this.busy) for (const watcher of [...this.watchers]) watcher();
  }

  /** Goes on with a visit, unless it was cut short, or claimed by a world event, meanwhile. */
  resume(visit: Visit, step: () => Next): void {
    if (visit.active) this.#drive(visit, step);
  }

  /** Stops the loop until the promise settles. A rejection fails the node. */
  wait(visit: Visit, promise: Promise<unknown>, step: (value: unknown) => Next): undefined {
    promise.then(
      (value) => this.resume(visit, () => step(value)),
      (error) => this.resume(visit, () => this.#fail(error)),
    );
  }

  #drive(visit: Visit, step: () => Next): void {
    if (this.halted || visit !== this.visit) return;
    this.busy = true;
    let next: Next;
    try {
      next = step();
    } catch (error) {
      next = this.#fail(error);
    }
    this.#loop(next);
  }

  #loop(first: Next): void {
    for (let next = first; next && !this.halted; ) {
      try {
        next = this.#enter(next);
      } catch (error) {
        next = this.#fail(error);
      }
    }
    this.busy = false;
    this.#deps.time.wake();
    this.notify();
  }

  #enter(position: Position): Next {
    if (this.performer.lentVisit) this.visit = new Visit(position);
    else this.visit.startAgainAt(position);
    this.guard.count(position.path, this.#deps.program?.mostBeats);
    return this.performer.enter(this.visit);
  }

  /** The edge, once the node's changes are committed: hints, journal, `flow:edge`, save, move. */
  leave(visit: Visit, outcome: string, payload: Json, changes: Model.Changes): Next {
    const { core, effects, gate, journal } = this.#deps;
    const { position, path, now } = visit;
    const target = this.#navigator.follow(position, outcome, payload);
    const patches = position.node.kind === "data" ? changes : this.#withPlayTime(changes, target);
    gate.reset();
    visit.end("ended");
    if (visit.hints) for (const hint of visit.hints) effects.dispatch(hint, modeOf(this.#deps));

    const next = target.path;
    const index = journal.edge(path, outcome, payload, next, now, patches);
    if (core.listens("flow:edge")) {
      const { flow, name } = position.node;
      core.emit("flow:edge", { flow: flow.id, node: name, outcome, payload, next, patches, index, now });
    }
    return position.node.barrier ? this.#crossBarrier(visit, target, `${path}#${index}@${now}`) : this.#arrive(target);
  }

  /** A hand-written node of a compiled game commits the time that has passed. Its alarm ends with its flow. */
  #withPlayTime(changes: Model.Changes, target: Position): Model.Changes {
    const { playClock, store, inbox } = this.#deps;
    if (!playClock) return changes;
    const { doc } = store.apply(playClock.takePatches());
    if (target.node.kind === "data") {
      playClock.reset();
      playClock.scheduleAt(undefined);
      inbox.delete("elapsed");
    }
    return doc.length === 0 ? changes : { ...changes, doc: [...changes.doc, ...doc] };
  }

  #crossBarrier(visit: Visit, target: Position, txId: string): undefined {
    this.recovery.crossedBarrier(target);
    this.writing = this.#deps.store.markBarrier(txId);
    this.writing.then(
      () => {
        this.writing = undefined;
        this.#drive(visit, () => this.#arrive(target));
      },
      (error) => {
        this.writing = undefined;
        this.halt(true, error);
      },
    );
  }

  #arrive(position: Position): Next {
    if (!position.node.rest) return position;
    this.recovery.rested(position);
    try {
      this.#deps.store.markRest();
    } catch (error) {
      return this.halt(true, error);
    }
    if (position.node.checkpoint) this.#deps.journal.checkpoint();
    return position;
  }

  #drop(): void {
    this.performer.finishCue = undefined;
    this.guard.reset();
    this.#deps.gate.reset();
    this.visit.end("aborted");
  }

  #fail(error: unknown): Next {
    const { core, gate } = this.#deps;
    const { path } = this.visit;
    this.#drop();
    gate.forgetEarly();
    let way: ReturnType<Recovery["recover"]>;
    try {
      way = this.recovery.recover(error instanceof LoopError);
    } catch (second) {
      core.log.error("flow: the safe node cannot be reached", { error: second });
    }
    if (!way) return this.halt(true, error);
    const { position, retry } = way;
    core.log.error("flow: a node failed", { path, error });
    core.emit("flow:error", { path, error, rolledBackTo: position.path, retry });
    return retry ? position : this.#arrive(position);
  }
}
