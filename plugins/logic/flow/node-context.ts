import type { NodeDefinition, Result } from "../../../src/graph/index.ts";
import { frozenCopy, InkgateError, type Json } from "../../../src/kernel/index.ts";
import type { Model } from "../model/index.ts";
import type { Deps } from "./deps.ts";
import { createNodeFx } from "./node-effects.ts";
import type { Runner } from "./runner.ts";
import type { NodeContext, NodeFx } from "./types.ts";
import type { Visit } from "./visit.ts";

const outs = new WeakMap<NodeDefinition, NodeContext["out"]>();

const PARTS: readonly (string | symbol)[] = ["input", "now", "out", "player", "session", "rng", "signal", "fx"];

/** Shows the getters as the context's own keys, so that `{ ...ctx }` copies them. Defining them each time costs more. */
const SPREADABLE: ProxyHandler<NodeContext> = {
  get: (context, key) => context[key as keyof NodeContext],
  ownKeys: () => PARTS,
  getOwnPropertyDescriptor: (context, key) =>
    PARTS.includes(key)
      ? { get: () => context[key as keyof NodeContext], enumerable: true, configurable: true }
      : undefined,
};

/** What a hand-written node is given. Each part is made when it is first read. */
export function contextOf(deps: Deps, runner: Runner, visit: Visit, transaction: Model.Transaction): NodeContext {
  return new Proxy(new LazyContext(deps, runner, visit, transaction), SPREADABLE);
}

class LazyContext implements NodeContext {
  readonly input: Json;
  readonly now: number;
  readonly out: NodeContext["out"];
  readonly #deps: Deps;
  readonly #visit: Visit;
  readonly #transaction: Model.Transaction;
  readonly #runner: Runner;
  #fx: NodeFx | undefined;

  constructor(deps: Deps, runner: Runner, visit: Visit, transaction: Model.Transaction) {
    this.input = visit.position.input;
    this.now = visit.now;
    this.out = outOf(visit.position.node.definition as NodeDefinition);
    this.#deps = deps;
    this.#visit = visit;
    this.#transaction = transaction;
    this.#runner = runner;
  }

  get player(): Json {
    return this.#transaction.player;
  }

  get session(): Json {
    return this.#transaction.session;
  }

  get rng(): Model.RngView {
    return this.#transaction.rng;
  }

  get signal(): AbortSignal {
    return this.#visit.signal;
  }

  get fx(): NodeFx {
    this.#fx ??= createNodeFx(this.#deps, this.#runner, this.#visit);
    return this.#fx;
  }
}

function outOf(node: NodeDefinition): NodeContext["out"] {
  let out = outs.get(node);
  if (out) return out;
  const method = (outcome: string) => (payload: unknown) => ({
    outcome,
    payload: payload === undefined ? null : frozenCopy(payload, `The payload of "${outcome}"`),
  });
  out = Object.freeze(Object.fromEntries(Object.keys(node.outcomes).map((outcome) => [outcome, method(outcome)])));
  outs.set(node, out);
  return out;
}

export function checkedResult(result: unknown, { path, position }: Visit): Result {
  const { outcome, payload } = (result ?? {}) as Partial<Result>;
  if (outcome !== undefined && payload !== undefined && position.node.links.has(outcome)) {
    // A result that `out` did not make may hold a piece of a draft, which dies with its transaction.
    return Object.isFrozen(payload) ? (result as Result) : { outcome, payload: frozenCopy(payload, "The payload") };
  }
  const calls = [...position.node.links.keys()].map((name) => `out.${name}()`).join(" or ");
  throw new InkgateError(`${path} did not return one of its outcomes.`, `Return ${calls}.`);
}
