import type { FlowRules, Op, Program } from "../../adventure/index.ts";
import type { FlowDefinition, Frame, Target } from "../../graph/index.ts";
import { getOrMake } from "../collections.ts";

export type NodeOp =
  | Op
  | { readonly op: "call"; readonly flow: string }
  | { readonly op: "flow"; readonly rules: FlowRules }
  /** The end of a flow. With no call to return to, the triggers come next, and then `idle`. */
  | { readonly op: "return" };

/** A node of the compiled graph, with its edges followed through jumps. */
export class Node {
  readonly id: number;
  readonly flow: FlowDefinition;
  readonly name: string;
  readonly op: NodeOp;
  readonly #graph: ScriptGraph;
  readonly #next = new Map<string, Node>();

  constructor(graph: ScriptGraph, id: number, flow: FlowDefinition, name: string, op: NodeOp) {
    this.#graph = graph;
    this.id = id;
    this.flow = flow;
    this.name = name;
    this.op = op;
  }

  get outcomes(): string[] {
    return Object.keys(this.flow.edges[this.name] ?? {});
  }

  next(outcome: string): Node {
    return getOrMake(this.#next, outcome, () => this.#graph.target(this.flow, this.flow.edges[this.name]?.[outcome]));
  }
}

/** Where each waiting call goes on, the innermost first. */
export type Stack = { readonly node: Node; readonly below: Stack | undefined; readonly depth: number };

export function pushed(node: Node, below: Stack | undefined): Stack {
  return { node, below, depth: (below?.depth ?? 0) + 1 };
}

/** The compiled graph as the prover walks it. */
export class ScriptGraph {
  readonly program: Program;
  readonly return: Node;
  readonly #nodes = new Map<FlowDefinition, Map<string, Node>>();
  #count = 1;

  constructor(program: Program) {
    this.program = program;
    this.return = new Node(this, 0, program.main, "return", { op: "return" });
  }

  get start(): Node {
    return this.node(this.program.main, this.program.main.start);
  }

  /** A node of a flow named by id: by default its first. */
  entry(id: string, name?: string): Node {
    const flow = id === this.program.main.id ? this.program.main : (this.program.callable.get(id) as FlowDefinition);
    return this.node(flow, name ?? flow.start);
  }

  target(flow: FlowDefinition, target: Target | undefined): Node {
    if (typeof target === "string") return this.node(flow, target);
    return target?.kind === "jump" ? this.entry(target.flow, target.node) : this.return;
  }

  node(flow: FlowDefinition, name: string): Node {
    const nodes = getOrMake(this.#nodes, flow, () => new Map<string, Node>());
    return getOrMake(nodes, name, () => {
      const op = this.#opOf(flow, name);
      // The main flow's branch on the scene is what a return with no call leads to.
      return flow === this.program.main && op.op === "branch"
        ? this.return
        : new Node(this, this.#count++, flow, name, op);
    });
  }

  /** The node and the calls that a runner's frames stand for. A hand-written flow counts as not yet begun. */
  locate(frames: readonly Frame[]): { node: Node; stack: Stack | undefined } {
    let stack: Stack | undefined;
    for (const { flow, node: name } of frames) {
      if (flow === this.program.main.id && this.program.scenes.has(name)) continue;
      const node = this.entry(flow, name);
      if (node.op.op !== "call") return { node, stack };
      stack = pushed(node.next("done"), stack);
    }
    return { node: this.start, stack: undefined };
  }

  #opOf(flow: FlowDefinition, name: string): NodeOp {
    const node = flow.nodes[name];
    if (node?.kind === "data") return node.data as Op;
    if (node?.kind === "call") return { op: "call", flow: node.flow };
    return { op: "flow", rules: [...this.program.flows.values()].find((rules) => rules.flow === node) as FlowRules };
  }
}
