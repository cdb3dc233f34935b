import type { DataNode, Result } from "../../../src/graph/index.ts";
import type { Deps } from "./deps.ts";
import type { Waiter } from "./gate.ts";
import { judgeByIntent } from "./intents.ts";
import type { Runner } from "./runner.ts";
import type { Answer, Interpreter, Refusal } from "./types.ts";

/** The rest node with no body that the runner is at. A compiled one asks the interpreter; a hand-written one takes its outcomes. */
export class RestWaiter implements Waiter {
  readonly #deps: Deps;
  readonly #runner: Runner;

  constructor(deps: Deps, runner: Runner) {
    this.#deps = deps;
    this.#runner = runner;
  }

  intents(): readonly string[] {
    const { node } = this.#runner.visit.position;
    if (node.kind === "node") return [...node.outcomes];
    return this.#interpreter().intents((node.definition as DataNode).data);
  }

  judge(answer: Answer): Result | Refusal {
    const { node } = this.#runner.visit.position;
    if (node.kind === "node") return judgeByIntent(node.outcomes, answer);
    return this.#interpreter().judge((node.definition as DataNode).data, answer);
  }

  take(result: Result, { intent }: Answer): void {
    this.#runner.answer(result, intent);
  }

  #interpreter(): Interpreter {
    return this.#deps.program?.interpreter as Interpreter;
  }
}
