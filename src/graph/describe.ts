import type { AnyNode, FlowDefinition, Graph, NodeFlags, Target } from "./nodes.ts";

export type NodeDescription = NodeFlags & {
  readonly kind: AnyNode["kind"];
  readonly outcomes: readonly string[];
  readonly inbox?: readonly string[];
  /** The id of the flow that a sub-flow or call node runs. */
  readonly flow?: string;
  readonly slot?: string;
};

/** The graph as JSON. An edge is a node's name, or `exit:`, `map:`, `jump:` or `unwind:` and a name. */
export type FlowGraph = {
  readonly main: string;
  readonly flows: Record<
    string,
    { start: string; nodes: Record<string, NodeDescription>; edges: Record<string, Record<string, string>> }
  >;
  readonly slots: Record<string, { feature: string; flow: string; order: number }[]>;
};

/** Every flow of a graph, once each, the main flow first. */
export function flowsOf({ main, callable, slots, listed = [] }: Graph): FlowDefinition[] {
  const contributed = [...(slots?.values() ?? [])].flat().map(({ flow }) => flow);
  const flows = new Set([main, ...(callable?.values() ?? []), ...contributed, ...listed]);
  for (const flow of flows) {
    for (const node of Object.values(flow.nodes)) if (node?.kind === "flow") flows.add(node);
  }
  return [...flows];
}

export function describeGraph(graph: Graph): FlowGraph {
  const slots: FlowGraph["slots"] = {};
  const flows = flowsOf(graph).map((flow) => {
    const nodes = mapValues(flow.nodes, (node, name) => {
      if (node.kind === "slot") slots[node.name] = [];
      return describeNode(node, Object.keys("outcomes" in node ? node.outcomes : (flow.edges[name] ?? {})));
    });
    return [flow.id, { start: flow.start, nodes, edges: mapValues(flow.edges, (row) => mapValues(row, targetText)) }];
  });
  for (const [name, list] of graph.slots ?? []) {
    slots[name] = list.map(({ feature, flow, order }) => ({ feature, flow: flow.id, order }));
  }
  return { main: graph.main.id, flows: Object.fromEntries(flows), slots };
}

function describeNode(node: AnyNode, outcomes: string[]): NodeDescription {
  const { kind } = node;
  if (kind === "flow") return { kind, outcomes, flow: node.id };
  if (kind === "call") return { kind, outcomes, flow: node.flow };
  if (kind === "slot") return { kind, outcomes, slot: node.name };
  const { rest = false, over = false, checkpoint = false, barrier = false, scene } = node;
  const inbox = kind === "node" && node.inbox ? { inbox: [...node.inbox] } : {};
  return { kind, outcomes, rest, over, checkpoint, barrier, ...inbox, ...(scene === undefined ? {} : { scene }) };
}

function targetText(target: Target): string {
  if (typeof target === "string") return target;
  if (target.kind === "exit") return `exit:${target.outcome}`;
  if (target.kind !== "jump") return `${target.kind}:${target.target}`;
  return target.node === undefined ? `jump:${target.flow}` : `jump:${target.flow}/${target.node}`;
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
