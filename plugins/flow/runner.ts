import {
  type DataNode,
  MAX_BEATS,
  type Navigator,
  type NodeDefinition,
  type Position,
  pathOf,
  type Result,
} from "../../src/graph/index.ts";
import { InkgateError, type Json } from "../../src/kernel/index.ts";
import { type Model, NO_CHANGES } from "../model/index.ts";
import { type Machinery, modeOf, nowOf } from "./machinery.ts";
import { checkedResult, LazyContext } from "./node-context.ts";
import { Recovery } from "./recovery.ts";
import { RestWaiter } from "./rest-waiter.ts";
import { enterStages } from "./stages.ts";
import type { Beat, Interpreter } from "./types.ts";
import { EffectScope, Visit } from "./visit.ts";

/** The position to enter next, or nothing while the runner waits. */
type Next = Position | undefined;

/**
 * Runs one node at a time. It is a synchronous loop that stops only for what is really asynchronous; whatever it
 * waited for comes back through `resume`.
 */
export class Runner {
  visit: Visit;
  readonly recovery: Recovery;
  /** True while the loop is on the call stack, and so inside every hook that it sets off. */
  busy = false;
  halted: { error?: unknown; fatal: boolean } | undefined;
  /** A durable write that is under way. */
  writing: Promise<void> | undefined;
  /** Ends the cue that is playing. */
  finishCue: (() => void) | undefined;
  /** Called each time the runner stops to wait. */
  readonly watchers = new Set<() => void>();
  #end = (): void => {};
  /** Resolves when the runner halts. */
  readonly ended = new Promise<void>((resolve) => {
    this.#end = resolve;
  });
  readonly #machinery: Machinery;
  readonly #navigator: Navigator;
  #beats = 0;

  constructor(machinery: Machinery, navigator: Navigator) {
    const start = navigator.start();
    this.#machinery = machinery;
    this.#navigator = navigator;
    this.visit = new Visit(start);
    this.recovery = new Recovery(machinery, navigator, start);
  }

  /** Drops the node that runs and goes on from another. `prepare` changes the state in between. */
  jump(position: Position, prepare?: () => void): void {
    this.#drive(this.visit, () => {
      prepare?.();
      this.#drop();
      this.#machinery.gate.forgetEarly();
      return this.#arrive(position);
    });
  }

  /** Ends the node that runs, or the sub-flow around it at `from`, with a result from outside. */
  conclude(result: Result, from: Position = this.visit.position): void {
    this.#drive(this.visit, () => {
      this.#drop();
      this.visit = new Visit(from);
      this.visit.now = nowOf(this.#machinery);
      return this.#leave(this.visit, result.outcome, result.payload, NO_CHANGES);
    });
  }

  /** Takes a gate answer at a rest node. */
  answer(visit: Visit, result: Result, intent: string): void {
    this.#drive(visit, () => {
      visit.now = nowOf(this.#machinery);
      this.recovery.answered();
      this.#machinery.journal.input("answer", visit.path, intent, result.payload, visit.now);
      return this.#leave(visit, result.outcome, result.payload, NO_CHANGES);
    });
  }

  /** Lets the rest node take a world event that was just posted. The gate closes at once, so the event wins. */
  offerInbox(): void {
    const { visit } = this;
    const { gate } = this.#machinery;
    if (visit.over || !visit.listening || this.#eventFor(visit) === undefined) return;
    if (gate.taken && !(visit.position.node.definition as NodeDefinition).run) return;
    gate.waiter = gate.taken = undefined;
    visit.listening = false;
    visit.leaving = true;
    queueMicrotask(() => this.resume(visit, () => this.#deliver(visit)));
  }

  halt(fatal: boolean, error?: unknown): void {
    if (this.halted) return;
    this.halted = { fatal, error };
    this.#drop();
    this.#end();
    this.notify();
  }

  readonly notify = (): void => {
    if (this.watchers.size > 0) for (const watcher of [...this.watchers]) watcher();
  };

  /** Goes on with a visit, unless it was cut short meanwhile. */
  resume(visit: Visit, step: () => Next): void {
    if (!visit.over) this.#drive(visit, step);
  }

  #drive(visit: Visit, step: () => Next): void {
    if (this.halted || visit !== this.visit) return;
    this.busy = true;
    let first: (() => Next) | undefined = step;
    let next: Next;
    while (!this.halted && (first || next)) {
      try {
        const run: (() => Next) | undefined = first;
        first = undefined;
        next = run ? run() : this.#enter(next as Position);
      } catch (error) {
        next = this.#fail(error);
      }
    }
    this.busy = false;
    this.#machinery.time.wake();
    this.notify();
  }

  #await(visit: Visit, promise: Promise<unknown>, step: (value: unknown) => Next): undefined {
    promise.then(
      (value) => this.resume(visit, () => step(value)),
      (error) => this.resume(visit, () => this.#fail(error)),
    );
  }

  #enter(position: Position): Next {
    const { gate } = this.#machinery;
    const visit = new Visit(position);
    this.visit = visit;
    if (++this.#beats > MAX_BEATS) {
      throw new InkgateError(`${visit.path} is in a loop: ${MAX_BEATS} beats ran with no rest.`, "Break the loop.");
    }
    if (!position.node.over || !gate.pointerDown) return this.#stage(visit);
    gate.onPointerUp = () => {
      if (!gate.onPointerUp || visit !== this.visit) return;
      gate.onPointerUp = undefined;
      this.resume(visit, () => this.#stage(visit));
    };
    return undefined;
  }

  #stage(visit: Visit): Next {
    visit.now = nowOf(this.#machinery);
    const loading = enterStages(this.#machinery, visit);
    return loading ? this.#await(visit, loading, () => this.#perform(visit)) : this.#perform(visit);
  }

  #perform(visit: Visit): Next {
    const { node } = visit.position;
    if (node.rest) return this.#rest(visit);
    return node.kind === "data" ? this.#beat(visit) : this.#runBody(visit);
  }

  #rest(visit: Visit): Next {
    const machinery = this.#machinery;
    const { node } = visit.position;
    const hasBody = node.kind === "node" && (node.definition as NodeDefinition).run !== undefined;
    const eventWaits = this.#eventFor(visit) !== undefined;
    machinery.skipping = false;
    visit.listening = !eventWaits;
    if (!hasBody && !eventWaits) {
      this.#beats = 0;
      machinery.gate.open(new RestWaiter(machinery, this, visit));
    }
    if (machinery.core.listens("flow:rest")) {
      machinery.core.emit("flow:rest", { path: visit.path, checkpoint: node.checkpoint });
    }
    if (eventWaits) return this.#deliver(visit);
    return hasBody && visit.listening && !visit.over ? this.#runBody(visit) : undefined;
  }

  #runBody(visit: Visit): Next {
    const { node } = visit.position;
    const transaction = this.#machinery.store.begin();
    const context = new LazyContext(this.#machinery, visit, transaction, this.#onGate);
    const finish = (returned: unknown): Next => {
      if (visit.leaving) return undefined;
      const { outcome, payload } = checkedResult(returned, visit);
      return this.#leave(visit, outcome, payload, transaction.commit());
    };
    const returned = (node.definition as NodeDefinition).run?.(context as never);
    if (!(returned instanceof Promise)) return finish(returned);
    if (node.rest) this.#beats = 0;
    return this.#await(visit, returned, finish);
  }

  readonly #onGate = (): void => {
    this.#beats = 0;
    this.#machinery.skipping = false;
    this.recovery.answered();
    if (!this.busy) this.notify();
  };

  #beat(visit: Visit): Next {
    const machinery = this.#machinery;
    const { node, input } = visit.position;
    const interpreter = machinery.program?.interpreter as Interpreter;
    const beat = interpreter.beat((node.definition as DataNode).data, machinery.store.current(), input);
    const mode = modeOf(machinery);
    if (!beat.cue || !machinery.effects.handlerOf(beat.cue.kind, mode)) return this.#commitBeat(visit, beat);

    const playing = machinery.effects.attempt(beat.cue, new EffectScope(visit, mode));
    if (!playing) return this.#commitBeat(visit, beat);
    const step = (): Next => this.#commitBeat(visit, beat);
    visit.fx = beat.cue.kind;
    this.finishCue = () => this.resume(visit, step);
    return this.#await(visit, playing, step);
  }

  #commitBeat(visit: Visit, { outcome, patches }: Beat): Next {
    this.finishCue = undefined;
    return this.#leave(visit, outcome, null, patches ? this.#machinery.store.apply(patches) : NO_CHANGES);
  }

  #eventFor({ position }: Visit): string | undefined {
    const { inbox } = this.#machinery;
    if (inbox.size === 0 || position.node.kind !== "node") return undefined;
    const listed = (position.node.definition as NodeDefinition).inbox;
    return listed && [...inbox.keys()].find((type) => listed.includes(type));
  }

  #deliver(visit: Visit): Next {
    const { inbox, journal } = this.#machinery;
    const type = this.#eventFor(visit) as string;
    const payload = inbox.get(type) ?? null;
    inbox.delete(type);
    visit.abort();
    visit.hints = undefined;
    visit.now = nowOf(this.#machinery);
    journal.input("event", visit.path, type, payload, visit.now);
    return this.#leave(visit, type, payload, NO_CHANGES);
  }

  /** The edge, once the node's changes are committed: hints, journal, `flow:edge`, save, move. */
  #leave(visit: Visit, outcome: string, payload: Json, patches: Model.Changes): Next {
    const { core, effects, gate, journal, store } = this.#machinery;
    const { position, path, now } = visit;
    const target = this.#navigator.follow(position, outcome, payload);
    gate.reset();
    visit.end();
    if (visit.hints) for (const hint of visit.hints) effects.dispatch(hint, modeOf(this.#machinery));

    const next = pathOf(target);
    const index = journal.edge(path, outcome, payload, next, now, patches);
    if (core.listens("flow:edge")) {
      const { flow, name } = position.node;
      core.emit("flow:edge", { flow: flow.id, node: name, outcome, payload, next, patches, index, now });
    }
    if (!position.node.barrier) return this.#arrive(target);
    this.recovery.rested(target);
    this.writing = store.markBarrier(`${path}#${index}@${now}`).then(
      () => {
        this.writing = undefined;
        this.#drive(visit, () => this.#arrive(target));
      },
      (error) => this.halt(true, error),
    );
    return undefined;
  }

  #arrive(position: Position): Next {
    if (!position.node.rest) return position;
    try {
      this.#machinery.store.markRest();
    } catch (error) {
      this.halt(true, error);
      return undefined;
    }
    if (position.node.checkpoint) this.#machinery.journal.checkpoint();
    this.recovery.rested(position);
    return position;
  }

  #drop(): void {
    this.finishCue = undefined;
    this.#beats = 0;
    this.#machinery.gate.reset();
    this.visit.abort();
  }

  #fail(error: unknown): Next {
    const { core, gate } = this.#machinery;
    const { path } = this.visit;
    this.#drop();
    gate.forgetEarly();
    const way = this.recovery.recover();
    if (!way) {
      this.halt(true, error);
      return undefined;
    }
    const { position, retry } = way;
    core.log.error("flow: a node failed", { path, error });
    core.emit("flow:error", { path, error, rolledBackTo: pathOf(position), retry });
    return retry ? position : this.#arrive(position);
  }
}
