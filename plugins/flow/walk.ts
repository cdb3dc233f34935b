import { type Position, pathOf, type Result, unknownOutcome } from "../../src/graph/index.ts";
import { frozenCopy, InkgateError } from "../../src/kernel/index.ts";
import { systemSource } from "../clock/index.ts";
import { type Machinery, nowOf } from "./machinery.ts";
import type { Runner } from "./runner.ts";
import type { RouteStep } from "./types.ts";

type ResultStep = Extract<RouteStep, { result: unknown }>;

/** Plays routes. It awaits only when the runner does, so most walks finish before they return. */
export class Walker {
  readonly #machinery: Machinery;
  #route: readonly RouteStep[] = [];
  #index = 0;

  constructor(machinery: Machinery) {
    this.#machinery = machinery;
  }

  /** The route's next step, if it stands in for the sub-flow that the runner is about to enter. */
  substitute(position: Position): Result | undefined {
    const step = this.#route[this.#index];
    if (!step || !("result" in step) || step.at !== pathOf(position)) return undefined;
    if (!position.node.links.has(step.result.outcome)) return undefined;
    this.#index++;
    return resultOf(step);
  }

  walk(runner: Runner, route: readonly RouteStep[]): Promise<void> | undefined {
    if (this.#machinery.walking) throw new InkgateError("A walk is under way already.", "Await each walk.");
    this.#machinery.walking = true;
    this.#route = route;
    this.#index = 0;
    let waiting: Promise<void> | undefined;
    try {
      if (!this.#advance(runner)) waiting = this.#finish(runner);
      return waiting;
    } finally {
      if (!waiting) this.#end();
    }
  }

  #end(): void {
    this.#machinery.walking = false;
    this.#index = this.#route.length;
  }

  async #finish(runner: Runner): Promise<void> {
    try {
      await undefined;
      while (!this.#advance(runner)) {
        // A rest node's body may wait for a world event alone. Once its microtasks have run, that is as far as it gets.
        const step = this.#route[this.#index];
        const mayRest = runner.visit.listening && !runner.visit.fx && !(step && "intent" in step);
        if (await moved(runner, mayRest ? 0 : this.#machinery.config.settleTimeoutMs)) continue;
        if (!mayRest) throw this.#stuck(runner);
        if (!step) return;
        this.#play(runner, step);
      }
    } finally {
      this.#end();
    }
  }

  /** Plays steps for as long as the gate is open. True when the route is done and the graph waits again. */
  #advance(runner: Runner): boolean {
    for (;;) {
      if (runner.halted) {
        if (runner.halted.fatal) throw runner.halted.error;
        throw new InkgateError("The game has stopped.", "Walk before you stop it.");
      }
      if (runner.busy) return false;
      runner.finishCue?.();
      if (runner.halted) continue;
      if (!this.#machinery.gate.waiter) return false;
      const step = this.#route[this.#index];
      if (this.#index >= this.#route.length) return true;
      this.#play(runner, step as RouteStep);
    }
  }

  #play(runner: Runner, step: RouteStep): void {
    const { gate, clock, journal, program } = this.#machinery;
    const { path } = runner.visit;
    const number = ++this.#index;
    if (typeof step !== "object" || step === null) {
      throw new InkgateError(`Step ${number} of the route is not an object.`, "A step is { at, intent, payload }.");
    }
    if ("result" in step) {
      const from = around(runner.visit.position, step.at);
      if (!from) throw this.#misplaced(number, step.at, path);
      if (!from.node.links.has(step.result.outcome)) throw unknownOutcome(from, step.result.outcome);
      runner.conclude(resultOf(step), from);
    } else if (step.at !== undefined && step.at !== path) {
      throw this.#misplaced(number, step.at, path);
    } else if ("wait" in step && !program) {
      journal.input("wait", path, "wait", step.wait, nowOf(this.#machinery));
      clock.skip(step.wait);
    } else {
      const refusal = gate.pass("wait" in step ? { intent: "wait", payload: { ms: step.wait } } : step);
      if (refusal) throw new RefusedError(`Step ${number} was refused at "${path}": ${refusal.problem}.`, refusal);
    }
  }

  #misplaced(number: number, at: string, path: string): InkgateError {
    return new InkgateError(
      `Step ${number} is for "${at}", but the graph waits at "${path}".`,
      `The allowed answers there are: ${this.#machinery.gate.allowed().join(", ") || "none"}.`,
    );
  }

  #stuck({ visit }: Runner): InkgateError {
    const { gate, config } = this.#machinery;
    const cause = gate.onPointerUp
      ? "a pointer is down"
      : visit.fx
        ? `it awaits the effect "${visit.fx}"`
        : "it is busy";
    return new InkgateError(
      `"${visit.path}" took no answer within ${config.settleTimeoutMs} ms: ${cause}.`,
      "Let the node finish, or raise pluginConfigs.flow.settleTimeoutMs.",
    );
  }
}

/** The gate turned down a step of a route. */
export class RefusedError extends InkgateError {
  /** The cause alone, without the step and the path. */
  readonly reason: string;

  constructor(message: string, { problem, fix }: { problem: string; fix: string }) {
    super(message, fix);
    this.reason = problem;
  }
}

function resultOf({ result }: ResultStep): Result {
  return { outcome: result.outcome, payload: frozenCopy(result.payload ?? null, "The result's payload") };
}

function around(position: Position | undefined, path: string): Position | undefined {
  return !position || pathOf(position) === path ? position : around(position.caller, path);
}

/** Whether the runner moves on within so much real time. */
function moved({ watchers }: Runner, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (result: boolean): void => {
      systemSource.clearTimer(timer);
      watchers.delete(watcher);
      resolve(result);
    };
    const watcher = (): void => settle(true);
    const timer = systemSource.setTimer(() => settle(false), ms);
    watchers.add(watcher);
  });
}
