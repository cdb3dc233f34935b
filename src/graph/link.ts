import { InkgateError, type Json } from "../kernel/index.ts";
import type { AnyNode, FlowDefinition, NodeFlags, Target } from "./nodes.ts";
import type { Position } from "./position.ts";

/** An edge with its target looked up. Every edge has one shape, which keeps the runner's hot path fast. */
export type Link = {
  readonly kind: "node" | "exit" | "jump" | "unwind";
  /** The outcome of an exit, the flow of a jump, or the name of the target node. */
  readonly name: string;
  /** The node that a jump lands on, if not the flow's start. */
  readonly entry: string | undefined;
  readonly map: ((payload: never) => unknown) | undefined;
  /** Where it leads, once that has been looked up. */
  node: LinkedNode | undefined;
  /** Where it last led, if the same caller and payload must lead there again. */
  last: { readonly caller: Position | undefined; readonly payload: Json; readonly target: Position } | undefined;
};

/** A node in its flow, with its edges at hand. */
export class LinkedNode {
  readonly flow: LinkedFlow;
  readonly name: string;
  readonly definition: AnyNode;
  readonly kind: AnyNode["kind"];
  readonly rest: boolean;
  readonly over: boolean;
  readonly checkpoint: boolean;
  readonly barrier: boolean;
  /** The path of a node whose path does not depend on who called its flow. */
  readonly path: string | undefined;
  /** The outcomes that it declares. A compiled node declares none. */
  readonly outcomes: readonly string[];
  readonly links = new Map<string, Link>();
  /** Most transit nodes are left the same way each time, and a look-up is the dearest part of an edge. */
  #lastOutcome: string | undefined;
  #lastLink: Link | undefined;
  /** The first node of the flow that this one runs, once that has been looked up. */
  inner: LinkedNode | undefined;

  constructor(flow: LinkedFlow, name: string, definition: AnyNode) {
    const flags: NodeFlags = definition.kind === "node" || definition.kind === "data" ? definition : {};
    this.flow = flow;
    this.name = name;
    this.definition = definition;
    this.kind = definition.kind;
    this.rest = flags.rest === true;
    this.over = flags.over === true;
    this.checkpoint = flags.checkpoint === true;
    this.barrier = flags.barrier === true;
    this.path = flow.main ? name : flow.definition.compiled ? `${flow.id}/${name}` : undefined;
    this.outcomes = "outcomes" in definition ? Object.keys(definition.outcomes) : [];
    for (const [outcome, target] of Object.entries(flow.definition.edges[name] ?? {})) {
      this.links.set(outcome, linkOf(target));
    }
  }

  link(outcome: string): Link | undefined {
    if (this.rest) return this.links.get(outcome);
    if (outcome !== this.#lastOutcome) {
      this.#lastOutcome = outcome;
      this.#lastLink = this.links.get(outcome);
    }
    return this.#lastLink;
  }
}

/** A flow whose nodes are linked as they are first reached, so a large game starts as fast as a small one. */
export class LinkedFlow {
  readonly id: string;
  readonly definition: FlowDefinition;
  readonly main: boolean;
  readonly #nodes = new Map<string, LinkedNode>();

  constructor(definition: FlowDefinition, main: boolean) {
    this.id = definition.id;
    this.definition = definition;
    this.main = main;
  }

  get start(): LinkedNode {
    return this.node(this.definition.start);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.definition.nodes, name);
  }

  node(name: string): LinkedNode {
    let node = this.#nodes.get(name);
    if (node) return node;
    const definition = this.has(name) ? this.definition.nodes[name] : undefined;
    if (!definition) throw new InkgateError(`The flow "${this.id}" has no node "${name}".`, "See flow.describe().");
    node = new LinkedNode(this, name, definition);
    this.#nodes.set(name, node);
    return node;
  }
}

function linkOf(target: Target): Link {
  const link = (kind: Link["kind"], name: string, entry?: string, map?: Link["map"]): Link => ({
    kind,
    name,
    entry,
    map,
    node: undefined,
    last: undefined,
  });
  if (typeof target === "string") return link("node", target);
  if (target.kind === "map") return link("node", target.target, undefined, target.map);
  if (target.kind === "jump") return link("jump", target.flow, target.node);
  return link(target.kind, target.kind === "exit" ? target.outcome : target.target);
}
