import type { DataNode, NodeDefinition } from "../../../src/graph/index.ts";
import { NO_CHANGES } from "../model/index.ts";
import { type Deps, logInput, modeOf } from "./deps.ts";
import { checkedResult, contextOf } from "./node-context.ts";
import { RestWaiter } from "./rest-waiter.ts";
import type { Next, Runner } from "./runner.ts";
import { enterStages } from "./stages.ts";
import type { Beat, Descriptor, Interpreter } from "./types.ts";
import { EffectScope, type Visit } from "./visit.ts";

/** Runs one node, from its entry to its outcome: a wait at the gate or the inbox, a body, or a compiled beat. */
export class Performer {
  /** Ends the cue that is playing. */
  finishCue: (() => void) | undefined;
  /** Whether the last visit was shown to a body, a callback or a cue's handler, any of which may keep it. */
  lentVisit = false;
  readonly #deps: Deps;
  readonly #runner: Runner;
  readonly #waiter: RestWaiter;

  constructor(deps: Deps, runner: Runner) {
    this.#deps = deps;
    this.#runner = runner;
    this.#waiter = new RestWaiter(deps, runner);
  }

  enter(visit: Visit): Next {
    const { gate, clock, stages } = this.#deps;
    const { node } = visit.position;
    const hasStages = stages.load.length > 0 || stages.scene.length > 0;
    this.lentVisit = node.kind === "node" || node.over || node.barrier || hasStages;
    if (node.over && gate.pointerDown) return this.#awaitPointer(visit);
    if (node.kind === "node") visit.now = clock.now();
    const loading = hasStages && enterStages(this.#deps, visit);
    return loading ? this.#performAfter(loading, visit) : this.#perform(visit);
  }

  /** Lets the rest node take a world event that was just posted. The gate closes at once, so the event wins. */
  offerInbox(): void {
    const runner = this.#runner;
    const { visit } = runner;
    const { gate } = this.#deps;
    if (!visit.listening || this.#eventFor(visit) === undefined) return;
    if (gate.taken && !(visit.position.node.definition as NodeDefinition).run) return;
    gate.waiter = gate.taken = undefined;
    visit.phase = "leaving";
    queueMicrotask(() => {
      if (visit.over) return;
      visit.phase = "running";
      runner.resume(visit, () => {
        runner.guard.reset();
        runner.recovery.heardEvent();
        return this.#deliver(visit);
      });
    });
  }

  // What waits has a method of its own: a closure costs its method an allocation, even on calls that never make it.
  #performAfter(loading: Promise<unknown>, visit: Visit): undefined {
    return this.#runner.wait(visit, loading, () => this.#perform(visit));
  }

  #awaitPointer(visit: Visit): undefined {
    const { gate } = this.#deps;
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
    const deps = this.#deps;
    const { node } = visit.position;
    const hasBody = node.kind === "node" && (node.definition as NodeDefinition).run !== undefined;
    const eventWaits = this.#eventFor(visit) !== undefined;
    deps.skipping = false;
    if (!eventWaits && visit.active) visit.phase = "listening";
    if (!hasBody && !eventWaits) {
      this.#runner.guard.reset();
      deps.gate.open(this.#waiter);
    }
    if (deps.core.listens("flow:rest")) {
      deps.core.emit("flow:rest", { path: visit.path, checkpoint: node.checkpoint });
    }
    if (eventWaits) return this.#deliver(visit);
    return hasBody && visit.listening ? this.#runBody(visit) : undefined;
  }

  #runBody(visit: Visit): Next {
    const runner = this.#runner;
    const { node } = visit.position;
    const transaction = this.#deps.store.begin();
    const context = contextOf(this.#deps, runner, visit, transaction);
    const finish = (returned: unknown): Next => {
      if (visit.phase === "leaving") return undefined;
      const { outcome, payload } = checkedResult(returned, visit);
      return runner.leave(visit, outcome, payload, transaction.commit());
    };
    const returned = (node.definition as NodeDefinition).run?.(context as never);
    if (!(returned instanceof Promise)) return finish(returned);
    if (node.rest) runner.guard.awaitsAtRest();
    return runner.wait(visit, returned, finish);
  }

  #beat(visit: Visit): Next {
    const deps = this.#deps;
    const { node, input } = visit.position;
    const interpreter = deps.program?.interpreter as Interpreter;
    const beat = interpreter.beat((node.definition as DataNode).data, input);
    const { cue, now } = beat;
    visit.now = now;
    this.#runner.guard.beatAt(now);
    if (!cue || !deps.effects.handlerOf(cue.kind, modeOf(deps))) return this.#commitBeat(visit, beat);
    return this.#playCue(visit, beat, cue);
  }

  #playCue(visit: Visit, beat: Beat, cue: Descriptor): Next {
    this.lentVisit = true;
    const playing = this.#deps.effects.attempt(cue, new EffectScope(visit, modeOf(this.#deps)));
    if (!playing) return this.#commitBeat(visit, beat);
    const step = (): Next => this.#commitBeat(visit, beat);
    visit.fx = cue.kind;
    this.finishCue = () => this.#runner.resume(visit, step);
    return this.#runner.wait(visit, playing, step);
  }

  #commitBeat(visit: Visit, { outcome, patches }: Beat): Next {
    this.finishCue = undefined;
    return this.#runner.leave(visit, outcome, null, patches ? this.#deps.store.apply(patches) : NO_CHANGES);
  }

  #eventFor({ position }: Visit): string | undefined {
    const { inbox } = this.#deps;
    if (inbox.size === 0 || position.node.kind !== "node") return undefined;
    const listed = (position.node.definition as NodeDefinition).inbox;
    for (const type of inbox.keys()) if (listed?.includes(type)) return type;
    return undefined;
  }

  #deliver(visit: Visit): Next {
    const { gate, inbox, playClock } = this.#deps;
    const type = this.#eventFor(visit) as string;
    const payload = inbox.get(type) ?? null;
    inbox.delete(type);
    gate.reset();
    visit.end("aborted");
    visit.hints = undefined;
    visit.now = logInput(this.#deps, "event", visit.path, type, payload);
    // A replay posts the event itself, and the alarm must not ring a second time.
    if (type === "elapsed" && (playClock?.dueAt() ?? Infinity) <= visit.now) playClock?.scheduleAt(undefined);
    return this.#runner.leave(visit, type, payload, NO_CHANGES);
  }
}
