import type { DataNode, NodeDefinition } from "../../src/graph/index.ts";
import { NO_CHANGES } from "../model/index.ts";
import { type Machinery, modeOf, nowOf } from "./machinery.ts";
import { checkedResult, LazyContext } from "./node-context.ts";
import { RestWaiter } from "./rest-waiter.ts";
import type { Next, Runner } from "./runner.ts";
import { enterStages } from "./stages.ts";
import type { Beat, Interpreter } from "./types.ts";
import { EffectScope, type Visit } from "./visit.ts";

/** Runs one node, from its entry to its outcome: a wait at the gate or the inbox, a body, or a compiled beat. */
export class Performer {
  /** Ends the cue that is playing. */
  finishCue: (() => void) | undefined;
  readonly #machinery: Machinery;
  readonly #runner: Runner;

  constructor(machinery: Machinery, runner: Runner) {
    this.#machinery = machinery;
    this.#runner = runner;
  }

  enter(visit: Visit): Next {
    const { gate } = this.#machinery;
    if (visit.position.node.over && gate.pointerDown) return this.#awaitPointer(visit);
    visit.now = nowOf(this.#machinery);
    const loading = enterStages(this.#machinery, visit);
    return loading ? this.#runner.wait(visit, loading, () => this.#perform(visit)) : this.#perform(visit);
  }

  /** Lets the rest node take a world event that was just posted. The gate closes at once, so the event wins. */
  offerInbox(): void {
    const runner = this.#runner;
    const { visit } = runner;
    const { gate } = this.#machinery;
    if (!visit.listening || this.#eventFor(visit) === undefined) return;
    if (gate.taken && !(visit.position.node.definition as NodeDefinition).run) return;
    gate.waiter = gate.taken = undefined;
    visit.listening = false;
    visit.leaving = true;
    queueMicrotask(() => {
      visit.leaving = false;
      runner.resume(visit, () => {
        runner.guard.reset();
        runner.recovery.heardEvent();
        return this.#deliver(visit);
      });
    });
  }

  #awaitPointer(visit: Visit): undefined {
    const { gate } = this.#machinery;
    const onPointerUp = (): void => {
      if (gate.onPointerUp !== onPointerUp) return;
      gate.onPointerUp = undefined;
      this.#runner.resume(visit, () => this.enter(visit));
    };
    gate.onPointerUp = onPointerUp;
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
      this.#runner.guard.reset();
      machinery.gate.open(new RestWaiter(machinery, this.#runner, visit));
    }
    if (machinery.core.listens("flow:rest")) {
      machinery.core.emit("flow:rest", { path: visit.path, checkpoint: node.checkpoint });
    }
    if (eventWaits) return this.#deliver(visit);
    return hasBody && visit.listening ? this.#runBody(visit) : undefined;
  }

  #runBody(visit: Visit): Next {
    const runner = this.#runner;
    const { node } = visit.position;
    const transaction = this.#machinery.store.begin();
    const context = new LazyContext(this.#machinery, runner, visit, transaction);
    const finish = (returned: unknown): Next => {
      if (visit.leaving) return undefined;
      const { outcome, payload } = checkedResult(returned, visit);
      return runner.leave(visit, outcome, payload, transaction.commit());
    };
    const returned = (node.definition as NodeDefinition).run?.(context as never);
    if (!(returned instanceof Promise)) return finish(returned);
    if (node.rest) runner.guard.awaitsAtRest();
    return runner.wait(visit, returned, finish);
  }

  #beat(visit: Visit): Next {
    const machinery = this.#machinery;
    const { node, input } = visit.position;
    const interpreter = machinery.program?.interpreter as Interpreter;
    const beat = interpreter.beat((node.definition as DataNode).data, machinery.store.current(), input);
    const mode = modeOf(machinery);
    if (beat.rested) this.#runner.guard.reset();
    if (!beat.cue || !machinery.effects.handlerOf(beat.cue.kind, mode)) return this.#commitBeat(visit, beat);

    const playing = machinery.effects.attempt(beat.cue, new EffectScope(visit, mode));
    if (!playing) return this.#commitBeat(visit, beat);
    const step = (): Next => this.#commitBeat(visit, beat);
    visit.fx = beat.cue.kind;
    this.finishCue = () => this.#runner.resume(visit, step);
    return this.#runner.wait(visit, playing, step);
  }

  #commitBeat(visit: Visit, { outcome, patches }: Beat): Next {
    this.finishCue = undefined;
    return this.#runner.leave(visit, outcome, null, patches ? this.#machinery.store.apply(patches) : NO_CHANGES);
  }

  #eventFor({ position }: Visit): string | undefined {
    const { inbox } = this.#machinery;
    if (inbox.size === 0 || position.node.kind !== "node") return undefined;
    const listed = (position.node.definition as NodeDefinition).inbox;
    return listed && [...inbox.keys()].find((type) => listed.includes(type));
  }

  #deliver(visit: Visit): Next {
    const { gate, inbox, journal } = this.#machinery;
    const type = this.#eventFor(visit) as string;
    const payload = inbox.get(type) ?? null;
    inbox.delete(type);
    gate.reset();
    visit.abort();
    visit.hints = undefined;
    visit.now = nowOf(this.#machinery);
    journal.input("event", visit.path, type, payload, visit.now);
    return this.#runner.leave(visit, type, payload, NO_CHANGES);
  }
}
