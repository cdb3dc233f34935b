import type { AnyNode, FlowDefinition, Target } from "../../graph/index.ts";
import type { Op } from "../rules/ops.ts";
import type { Test } from "../rules/tests.ts";
import type { Write } from "../rules/writes.ts";

/** A node of a flow that is being built. */
export type Label = { readonly flow: FlowBuilder; readonly name: string };
/** An edge that has no target yet. */
export type LooseEnd = Label & { readonly outcome: string };

export const DONE: Target = { kind: "exit", outcome: "done" };
const OUTCOMES = { done: { kind: "type" } } as const;

export function dataNode(data: Op): AnyNode {
  if (data.op === "menu") return { kind: "data", data, rest: true };
  return data.op === "idle" || data.op === "ended"
    ? { kind: "data", data, rest: true, checkpoint: true }
    : { kind: "data", data };
}

export const jump = (flow: string): Target => ({ kind: "jump", flow });
export const testNode = (test: Test): AnyNode => dataNode({ op: "test", test });
export const passNode = (): AnyNode => dataNode({ op: "write", writes: [] });

/** A compiled flow. Its first node is its start, and its one outcome is `done`. */
export class FlowBuilder implements FlowDefinition {
  readonly kind = "flow";
  readonly compiled = true;
  readonly outcomes = OUTCOMES;
  readonly id: string;
  readonly nodes: Record<string, AnyNode> = Object.create(null);
  readonly edges: Record<string, Record<string, Target>> = Object.create(null);
  start = "";
  #count = 0;

  constructor(id: string) {
    this.id = id;
  }

  /** Adds a node under this very name. */
  put(name: string, node: AnyNode): Label {
    this.nodes[name] = node;
    this.edges[name] = Object.create(null);
    this.start ||= name;
    return { flow: this, name };
  }

  /** Adds a node, numbered in the order of writing. */
  add(kind: string, node: AnyNode): Label {
    return this.put(`${kind}${/\d$/.test(kind) ? "-" : ""}${++this.#count}`, node);
  }
}

export function link({ flow, name }: Label, outcome: string, to: Label | Target): void {
  const edges = flow.edges[name] as Record<string, Target>;
  if (typeof to === "string" || "kind" in to) edges[outcome] = to;
  else edges[outcome] = to.flow === flow ? to.name : { kind: "jump", flow: to.flow.id, node: to.name };
}

/** Writes nodes one after another. Each new node takes up the ends that were left loose. */
export class Cursor {
  flow: FlowBuilder;
  ends: LooseEnd[] = [];

  constructor(flow: FlowBuilder) {
    this.flow = flow;
  }

  /** Adds a node that has several outcomes. Go on from each with `from`. */
  node(kind: string, node: AnyNode): Label {
    const label = this.flow.add(kind, node);
    this.leadTo(label);
    return label;
  }

  from(label: Label, outcome: string): void {
    this.ends = [{ ...label, outcome }];
  }

  /** Adds a node with the one outcome `next`. */
  beat(op: Op, kind: string = op.op): Label {
    const label = this.node(kind, dataNode(op));
    this.from(label, "next");
    return label;
  }

  /** Writes that follow each other are one beat. */
  write(writes: readonly Write[]): void {
    if (writes.length === 0) return;
    const [end] = this.ends;
    const before = end?.outcome === "next" && this.ends.length === 1 ? end.flow.nodes[end.name] : undefined;
    const op = before?.kind === "data" ? (before.data as Op) : undefined;
    if (op?.op === "write") op.writes.push(...writes);
    else this.beat({ op: "write", writes: [...writes] });
  }

  call(flow: string): void {
    this.from(this.node("call", { kind: "call", flow }), "done");
  }

  /** Runs each arm from an outcome of its own, and goes on from wherever they end. */
  arms(label: Label, arms: Iterable<readonly [outcome: string, write: () => void]>): void {
    const ends: LooseEnd[] = [];
    for (const [outcome, write] of arms) {
      this.from(label, outcome);
      write();
      for (const end of this.ends) ends.push(end);
    }
    this.ends = ends;
  }

  leadTo(to: Label | Target): void {
    for (const end of this.ends) link(end, end.outcome, to);
    this.ends = [];
  }

  /** Makes sure that there is a node to go on from, before the ends are taken somewhere else. */
  anchor(): void {
    if (this.flow.start === "") this.from(this.node("pass", passNode()), "next");
  }

  /** Ends the flow. A call in last place becomes a jump, so that scenes can lead on to each other for ever. */
  finish(): void {
    this.anchor();
    for (const end of this.ends) {
      const node = end.flow.nodes[end.name];
      if (node?.kind === "call") {
        end.flow.nodes[end.name] = passNode();
        link(end, "next", jump(node.flow));
      } else link(end, end.outcome, DONE);
    }
    this.ends = [];
  }
}
