import type { DataNode, Result } from "../../../src/graph/index.ts";
import type { Deps } from "./deps.ts";
import type { Waiter } from "./gate.ts";
import { judgeByIntent } from "./intents.ts";
import type { Runner } from "./runner.ts";
import type { Answer, Interpreter, Refusal } from "./types.ts";
import type { Visit } from "./visit.ts";

/** A rest node with no body, at the gate. A compiled one asks the interpreter; a hand-written one takes its outcomes. */
export class RestWaiter implements Waiter {
  readonly #deps: Deps;
  readonly #runner: Runner;
  readonly #visit: Visit;

  constructor(deps: Deps, runner: Runner, visit: Visit) {
    this.#deps = deps;
    this.#runner = runner;
    this.#visit = visit;
  }

  intents(): readonly string[] {
    const { node } = this.#visit.position;
    if (node.kind === "node") return [...node.outcomes];
    return this.#interpreter().intents((node.definition as DataNode).data);
  }

  judge(answer: Answer): Result | Refusal {
    const { node } = this.#visit.position;
    if (node.kind === "node") return judgeByIntent(node.outcomes, answer);
    return this.#interpreter().judge((node.definition as DataNode).data, answer);
  }

  take(result: Result, { intent }: Answer): void {
    this.#runner.answer(this.#visit, result, intent);
  }

  #interpreter(): Interpreter {
    return this.#deps.program?.interpreter as Interpreter;
  }
}
