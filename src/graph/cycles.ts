import { flowsOf } from "./describe.ts";
import { type FlowDefinition, type Graph, nodeNameOf, type Target } from "./nodes.ts";

/**
 * A cycle of hand-written nodes that never rests, as paths, or nothing. A sub-flow counts as resting on the way to
 * an outcome only when every way there rests. So does a slot with a contribution that always runs and always rests.
 */
export function restlessCycle(graph: Graph): string[] | undefined {
  const known = new Map<FlowDefinition, Set<string>>();

  /** The targets that a node can reach without resting. */
  function onward(flow: FlowDefinition, name: string): Target[] {
    const node = flow.nodes[name];
    const row = Object.entries(flow.edges[name] ?? {});
    if (node?.kind === "flow") return row.filter(([outcome]) => restlessExits(node).has(outcome)).map(([, to]) => to);
    const rests =
      node?.kind === "slot"
        ? graph.slots?.get(node.name)?.some(({ flow, when }) => !when && restlessExits(flow).size === 0)
        : node?.kind === "node" && node.rest;
    return rests ? [] : row.map(([, target]) => target);
  }

  function restlessExits(flow: FlowDefinition): Set<string> {
    let exits = known.get(flow);
    if (exits) return exits;
    exits = new Set();
    known.set(flow, exits);
    const reached = new Set([flow.start]);
    for (const name of reached) {
      for (const target of onward(flow, name)) {
        reached.add(nodeNameOf(target) ?? name);
        if (typeof target === "object" && target.kind === "exit") exits.add(target.outcome);
      }
    }
    return exits;
  }

  for (const flow of flowsOf(graph).filter(({ compiled }) => !compiled)) {
    const next = (name: string): string[] => onward(flow, name).flatMap((target) => nodeNameOf(target) ?? []);
    const [cycle] = cyclesOf(Object.keys(flow.nodes), next);
    if (cycle) return cycle.map((name) => `${flow.id}/${name}`);
  }
  return undefined;
}

/** A cycle for each edge that closes one in a depth-first search. Each ends with the node that it starts with. */
export function cyclesOf<Node>(nodes: Iterable<Node>, next: (node: Node) => Iterable<Node>): Node[][] {
  const cycles: Node[][] = [];
  const depths = new Map<Node, number | "done">();
  const trail: { node: Node; rest: Iterator<Node> }[] = [];
  const visit = (node: Node): void => {
    const depth = depths.get(node);
    if (typeof depth === "number") cycles.push([...trail.slice(depth).map((step) => step.node), node]);
    if (depth !== undefined) return;
    depths.set(node, trail.length);
    trail.push({ node, rest: next(node)[Symbol.iterator]() });
  };
  for (const root of nodes) {
    visit(root);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const step = top.rest.next();
      if (step.done) {
        depths.set(top.node, "done");
        trail.pop();
      } else visit(step.value);
    }
  }
  return cycles;
}
