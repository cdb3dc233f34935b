import type { DataNode, LinkedNode, NodeDefinition, Result } from "../../src/graph/index.ts";
import type { Waiter } from "./gate.ts";
import { judgeByIntent } from "./intents.ts";
import type { Machinery } from "./machinery.ts";
import type { Runner } from "./runner.ts";
import type { Answer, Interpreter, Refusal } from "./types.ts";
import type { Visit } from "./visit.ts";

const intentsByNode = new WeakMap<LinkedNode, readonly string[]>();

/** A rest node with no body, at the gate. A compiled one asks the interpreter; a hand-written one takes its outcomes. */
export class RestWaiter implements Waiter {
  readonly #machinery: Machinery;
  readonly #runner: Runner;
  readonly #visit: Visit;

  constructor(machinery: Machinery, runner: Runner, visit: Visit) {
    this.#machinery = machinery;
    this.#runner = runner;
    this.#visit = visit;
  }

  intents(): readonly string[] {
    const { node } = this.#visit.position;
    if (node.kind === "node") return intentsOf(node);
    return this.#interpreter().intents((node.definition as DataNode).data, this.#machinery.store.current());
  }

  judge(answer: Answer): Result | Refusal {
    const { node } = this.#visit.position;
    if (node.kind === "node") return judgeByIntent(intentsOf(node), answer);
    return this.#interpreter().judge((node.definition as DataNode).data, this.#machinery.store.current(), answer);
  }

  take(result: Result, { intent }: Answer): void {
    this.#runner.answer(this.#visit, result, intent);
  }

  #interpreter(): Interpreter {
    return this.#machinery.program?.interpreter as Interpreter;
  }
}

function intentsOf(node: LinkedNode): readonly string[] {
  let intents = intentsByNode.get(node);
  if (!intents) {
    intents = Object.freeze(Object.keys((node.definition as NodeDefinition).outcomes));
    intentsByNode.set(node, intents);
  }
  return intents;
}
