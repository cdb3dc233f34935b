import { didYouMean, frozenCopy, InkgateError, type Json } from "../kernel/index.ts";
import { flowsOf } from "./describe.ts";
import { type Link, LinkedFlow, type LinkedNode } from "./link.ts";
import type { Contribution, FlowDefinition, Graph, Result } from "./nodes.ts";
import { type Frame, Position } from "./position.ts";

/** How deep hand-written flows can nest. */
export const MAX_NESTING = 32;
/** How many compiled calls can wait for their return at once. */
export const MAX_CALLS = 1000;
/** How many edges the graph can take without resting. */
export const MAX_BEATS = 10_000;

/** What moving through a graph has to ask its owner. */
export type Steering = {
  /** Whether a contribution runs now. */
  admits(contribution: Contribution): boolean;
  /** A result to take in place of running this hand-written sub-flow or slot. */
  substitute(position: Position): Result | undefined;
};

/** Follows edges through sub-flows, slots and calls. It always stops on a node that can run. */
export class Navigator {
  readonly graph: Graph;
  readonly main: LinkedFlow;
  readonly #steering: Steering;
  readonly #linked = new Map<FlowDefinition, LinkedFlow>();
  /** Counts the calls to the steering and to mapped edges, whose answers can differ each time. */
  #asked = 0;
  #byId: Map<string, FlowDefinition> | undefined;

  constructor(graph: Graph, steering: Steering = { admits: () => true, substitute: () => undefined }) {
    this.graph = graph;
    this.#steering = steering;
    this.main = this.#link(graph.main);
  }

  start(): Position {
    return this.#travel(new Position(this.main.start, null, undefined), undefined, null);
  }

  /** Where an outcome leads. A chain of exits and entries is one step. */
  follow(from: Position, outcome: string, payload: Json = null): Position {
    const link = from.node.link(outcome);
    const { caller } = from;
    if (link?.last && link.last.caller === caller && link.last.payload === payload) return link.last.target;
    const asked = this.#asked;
    const target = this.#travel(from, outcome, payload);
    if (link && this.#asked === asked) link.last = { caller, payload, target };
    return target;
  }

  /** The position of a path, with no inputs. A node of a called flow has no path from the main flow. */
  find(path: string): Position | undefined {
    const search = (flow: LinkedFlow, [name = "", ...rest]: string[], caller?: Position): Position | undefined => {
      if (!flow.has(name)) return undefined;
      const node = flow.node(name);
      const { definition } = node;
      if (rest.length === 0) return new Position(node, null, caller);
      if (definition.kind === "flow") return search(this.#link(definition), rest, new Position(node, null, caller));
      for (const { flow, order } of this.#contributions(node)) {
        const found = search(this.#link(flow), rest, new Position(node, null, caller, order));
        if (found) return found;
      }
      return undefined;
    };
    return search(this.main, path.split("/"));
  }

  /** The position that has these frames, if its nodes still lie inside each other. */
  rebuild(frames: readonly Frame[]): Position | undefined {
    this.#byId ??= new Map(flowsOf(this.graph).map((flow) => [flow.id, flow]));
    let position: Position | undefined;
    for (const { flow, node, input, order } of frames) {
      const definition = this.#byId.get(flow);
      if (!definition || !this.#link(definition).has(node)) return undefined;
      if (position?.node.kind === "slot") {
        // The slot's contributions may have been given other orders since.
        const { node: slot, input: given, caller, order: before } = position;
        const entries = this.#contributions(slot).filter((entry) => entry.flow === definition);
        const entry = entries.find((one) => one.order === before) ?? entries[0];
        if (!entry) return undefined;
        position = new Position(slot, given, caller, entry.order);
      } else if (!definition.compiled && position?.node.kind !== "call") {
        const expected = position?.node.definition ?? this.graph.main;
        if (expected !== definition && !(expected.kind === "flow" && expected.compiled)) return undefined;
      }
      position = new Position(this.#link(definition).node(node), input, position, order);
    }
    return position;
  }

  /** Leaves `at` by `outcome`, or enters it when there is none, until a node that can run is reached. */
  #travel(from: Position, first: string | undefined, given: Json): Position {
    let at = from;
    let outcome = first;
    let payload = given;
    for (let hops = 0; hops < MAX_BEATS; hops++) {
      const { node, caller } = at;
      if (outcome !== undefined) {
        const link = node.link(outcome);
        if (!link) throw unknownOutcome(at, outcome);
        if (link.kind === "exit") {
          if (!caller) throw new InkgateError(`${at.path} exits the main flow.`, "Lead that edge to a node.");
          at = caller;
          outcome = caller.node.kind === "slot" ? undefined : link.name;
          continue;
        }
        if (link.map) {
          this.#asked++;
          payload = frozenCopy(link.map(payload as never) ?? null, `The payload from ${at.path}`);
        }
        link.node ??= this.#targetOf(link, node.flow);
        at = new Position(link.node, payload, link.kind === "unwind" ? undefined : caller);
        outcome = undefined;
        continue;
      }
      if (node.kind === "data" || node.kind === "node") return at;

      if (node.kind !== "slot") node.inner ??= this.#innerFlow(node).start;
      const result = node.inner?.flow.definition.compiled ? undefined : this.#substitute(at);
      if (result) {
        ({ outcome, payload } = result);
      } else if (node.kind === "slot") {
        const { order, input } = at;
        const next = this.#contributions(node).find((entry) => entry.order > order && this.#steering.admits(entry));
        if (next) at = descend(this.#link(next.flow).start, new Position(node, input, caller, next.order));
        else [outcome, payload] = ["done", null];
      } else {
        at = descend(node.inner as LinkedNode, at);
      }
    }
    throw new InkgateError(`The edges after ${from.path} loop without running a node.`, "Break the cycle.");
  }

  #targetOf({ kind, name, entry }: Link, own: LinkedFlow): LinkedNode {
    if (kind !== "jump") return (kind === "unwind" ? this.main : own).node(name);
    const flow = this.#callable(name);
    return entry === undefined ? flow.start : flow.node(entry);
  }

  #substitute(position: Position): Result | undefined {
    this.#asked++;
    return this.#steering.substitute(position);
  }

  #innerFlow({ definition }: LinkedNode): LinkedFlow {
    return definition.kind === "call" ? this.#callable(definition.flow) : this.#link(definition as FlowDefinition);
  }

  #contributions({ definition }: LinkedNode): readonly Contribution[] {
    return (definition.kind === "slot" && this.graph.slots?.get(definition.name)) || [];
  }

  #callable(id: string): LinkedFlow {
    const flow = this.graph.callable?.get(id);
    if (!flow) throw new InkgateError(`There is no flow "${id}" to call.`, "See flow.describe().");
    return this.#link(flow);
  }

  #link(definition: FlowDefinition): LinkedFlow {
    let flow = this.#linked.get(definition);
    if (!flow) {
      flow = new LinkedFlow(definition, definition === this.graph.main);
      this.#linked.set(definition, flow);
    }
    return flow;
  }
}

function descend(start: LinkedNode, caller: Position): Position {
  const position = new Position(start, caller.input, caller);
  if (position.depth < MAX_NESTING) return position;
  let written = 0;
  for (let at: Position | undefined = position; at; at = at.caller) if (!at.node.flow.definition.compiled) written++;
  if (position.depth < MAX_CALLS && written <= MAX_NESTING) return position;
  throw new InkgateError(
    `${caller.node.flow.id}/${caller.node.name} nests more than ${written > MAX_NESTING ? MAX_NESTING : MAX_CALLS} deep.`,
    "Let each flow or script finish before it is started again.",
  );
}

export function unknownOutcome(at: Position, outcome: string): InkgateError {
  const outcomes = [...at.node.links.keys()];
  const fix = `${didYouMean(outcome, outcomes)}Its outcomes are: ${outcomes.join(", ")}.`;
  return new InkgateError(`${at.path} has no outcome "${outcome}".`, fix);
}
