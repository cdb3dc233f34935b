import { type Position, type Result, unknownOutcome } from "../../../src/graph/index.ts";
import { frozenCopy, InkgateError, isRecord } from "../../../src/kernel/index.ts";
import { systemSource } from "../clock/index.ts";
import type { Deps } from "./deps.ts";
import type { Runner } from "./runner.ts";
import type { RouteStep } from "./types.ts";

type ResultStep = Extract<RouteStep, { result: unknown }>;

/** Plays routes. It awaits only when the runner does, so most walks finish before they return. */
export class Walker {
  readonly #deps: Deps;
  #route: readonly RouteStep[] = [];
  #index = 0;
  /** Counts the walks that are over, so that one which was ended early can tell. */
  #turn = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** The route's next step, if it stands in for the sub-flow that the runner is about to enter. */
  substitute(position: Position): Result | undefined {
    if (this.#index >= this.#route.length) return undefined;
    const step = this.#route[this.#index];
    if (!isRecord(step) || !("result" in step) || step.at !== position.path) return undefined;
    if (!position.node.links.has(step.result.outcome)) return undefined;
    this.#index++;
    return resultOf(step);
  }

  /** `begin` runs first, already in fast mode. */
  walk(runner: Runner, route: readonly RouteStep[], begin?: () => void): Promise<void> | undefined {
    if (!Array.isArray(route)) throw new InkgateError("A route is a list of steps.", "Pass [{ at, intent, payload }].");
    if (this.#deps.walking) throw new InkgateError("A walk is under way already.", "Await each walk.");
    this.#deps.walking = true;
    this.#route = route;
    this.#index = 0;
    const turn = this.#turn;
    let waiting: Promise<void> | undefined;
    try {
      this.#deps.gate.forgetEarly();
      begin?.();
      if (!this.#advance(runner, turn)) waiting = this.#finish(runner, turn);
      return waiting;
    } finally {
      if (!waiting && turn === this.#turn) this.end();
    }
  }

  end(): void {
    this.#deps.walking = false;
    this.#index = this.#route.length;
    this.#turn++;
  }

  async #finish(runner: Runner, turn: number): Promise<void> {
    const { settleTimeoutMs } = this.#deps.config;
    // Each transit node gets its own time. Rest nodes can go round for ever, so those before one step share theirs.
    let resting: { index: number; until: number } | undefined;
    try {
      await undefined;
      while (!this.#advance(runner, turn)) {
        if (resting?.index !== this.#index) {
          resting = runner.visit.listening
            ? { index: this.#index, until: systemSource.now() + settleTimeoutMs }
            : undefined;
        } else if (systemSource.now() > resting.until) {
          throw this.#stuck(runner);
        }
        const mayRest = this.#mayRest(runner);
        if ((await moved(runner, mayRest ? 0 : settleTimeoutMs)) || turn !== this.#turn) continue;
        if (!mayRest) throw this.#stuck(runner);
        if (!this.#mayRest(runner)) continue;
        if (this.#index >= this.#route.length) return;
        this.#play(runner, this.#route[this.#index] as RouteStep);
      }
    } finally {
      if (turn === this.#turn) this.end();
    }
  }

  /** A rest node's body may wait for a world event alone. Once its microtasks have run, that is as far as it gets. */
  #mayRest({ visit }: Runner): boolean {
    const step = this.#route[this.#index];
    return visit.listening && !visit.fx && !(isRecord(step) && "intent" in step);
  }

  /** Plays steps for as long as the gate is open. True when the route is done and the graph waits again. */
  #advance(runner: Runner, turn: number): boolean {
    while (turn === this.#turn) {
      if (runner.halted) {
        if (runner.halted.fatal) throw runner.halted.error;
        throw new InkgateError("The game has stopped.", "Walk before you stop it.");
      }
      if (runner.busy) return false;
      runner.performer.finishCue?.();
      if (runner.halted || turn !== this.#turn) continue;
      if (!this.#deps.gate.waiter) return false;
      if (this.#index >= this.#route.length) return true;
      this.#play(runner, this.#route[this.#index] as RouteStep);
    }
    return true;
  }

  #play(runner: Runner, step: RouteStep): void {
    const { gate, clock, journal, program } = this.#deps;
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
    } else if ("wait" in step && runner.visit.position.node.kind !== "data") {
      const now = clock.now();
      clock.skip(step.wait);
      if (!program) journal.input("wait", path, "wait", step.wait, now);
    } else {
      const refusal = gate.pass("wait" in step ? { intent: "wait", payload: { ms: step.wait } } : step);
      if (refusal) throw new RefusedError(`Step ${number} was refused at "${path}": ${refusal.problem}.`, refusal);
    }
  }

  #misplaced(number: number, at: string, path: string): InkgateError {
    return new InkgateError(
      `Step ${number} is for "${at}", but the graph waits at "${path}".`,
      `The allowed answers there are: ${this.#deps.gate.allowed().join(", ") || "none"}.`,
    );
  }

  #stuck({ visit }: Runner): InkgateError {
    const { gate, config } = this.#deps;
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
  return !position || position.path === path ? position : around(position.caller, path);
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
