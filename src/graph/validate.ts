import { didYouMean } from "../kernel/index.ts";
import { restlessCycle } from "./cycles.ts";
import { flowsOf } from "./describe.ts";
import { MAX_NESTING } from "./navigator.ts";
import {
  type AnyNode,
  type FlowDefinition,
  type Graph,
  type NodeDefinition,
  nodeNameOf,
  type SlotNode,
} from "./nodes.ts";

export type GraphProblem = { readonly severity: "error" | "warning"; readonly problem: string; readonly fix: string };
type Report = (problem: string, fix: string) => void;

const LARGE_FLOW = 15;

/** Every broken graph rule at once. Compiled flows were checked by their compiler, and only need a unique id. */
export function validateGraph(graph: Graph, features: readonly string[] = []): GraphProblem[] {
  const problems: GraphProblem[] = [];
  const report: Report = (problem, fix) => problems.push({ severity: "error", problem, fix });
  const ids = new Set<string>();
  const slots = new Set<string>();
  for (const flow of flowsOf(graph)) {
    if (ids.has(flow.id)) report(`Two different flows have the id "${flow.id}".`, "Rename one of them.");
    ids.add(flow.id);
    if (flow.compiled) continue;
    for (const node of Object.values(flow.nodes)) if (node?.kind === "slot") slots.add(node.name);
    if (features.includes(flow.id)) report(`"${flow.id}" is both a feature and a flow.`, "Rename one of them.");
    checkFlow(flow, report);
    const size = Object.keys(flow.nodes).length;
    if (size > LARGE_FLOW) {
      const fix = `Split it into sub-flows of 7 to ${LARGE_FLOW} nodes.`;
      problems.push({ severity: "warning", problem: `The flow "${flow.id}" has ${size} nodes.`, fix });
    }
  }
  checkSlots(graph, report);
  for (const [name, [first]] of graph.slots ?? []) {
    if (slots.has(name)) continue;
    const problem = `"${first?.feature}" adds to the slot "${name}", which no flow has.`;
    problems.push({ severity: "warning", problem, fix: `${didYouMean(name, slots)}Put slot("${name}") in a flow.` });
  }
  if (problems.some(({ severity }) => severity === "error")) return problems;

  const cycle = restlessCycle(graph);
  if (cycle) report(`The cycle ${cycle.join(" → ")} has no rest node.`, "Mark one of its nodes rest: true.");
  if (nestingOf(graph.main, new Map()) > MAX_NESTING) {
    report(`Sub-flows of "${graph.main.id}" nest more than ${MAX_NESTING} deep.`, "Flatten some of them.");
  }
  return problems;
}

function checkFlow(flow: FlowDefinition, report: Report): void {
  const names = Object.keys(flow.nodes);
  if (!names.includes(flow.start)) {
    report(
      `The flow "${flow.id}" starts at "${flow.start}", which is not one of its nodes.`,
      nodesHint(flow.start, names),
    );
  }
  for (const name of Object.keys(flow.edges)) {
    if (!names.includes(name))
      report(`${flow.id}: there are edges for "${name}", but no such node.`, nodesHint(name, names));
  }
  for (const [name, node] of Object.entries(flow.nodes)) {
    const where = `${flow.id}/${name}`;
    if (!node?.kind || !("outcomes" in node) || !node.outcomes) {
      report(`${where} is not a node.`, "Use what defineNode, defineFlow or slot returns, and give it outcomes.");
      continue;
    }
    if (name.includes("/")) report(`${where}: a node's name cannot hold "/".`, "Rename it.");
    if (node.kind === "node") checkNode(node, where, report);
    checkEdges(flow, name, node, report);
  }
  if (!names.includes(flow.start)) return;
  const reached = new Set([flow.start]);
  for (const name of reached) {
    for (const target of Object.values(flow.edges[name] ?? {})) reached.add(nodeNameOf(target) ?? name);
  }
  for (const name of names.filter((name) => !reached.has(name))) {
    report(`${flow.id}/${name} is not reachable from "${flow.start}".`, "Lead an edge to it, or remove it.");
  }
}

function checkEdges(
  flow: FlowDefinition,
  name: string,
  node: NodeDefinition | FlowDefinition | SlotNode,
  report: Report,
): void {
  const [where, names] = [`${flow.id}/${name}`, Object.keys(flow.nodes)];
  const outcomes = Object.keys(node.outcomes);
  const row = flow.edges[name] ?? {};
  for (const outcome of outcomes.filter((outcome) => !Object.hasOwn(row, outcome))) {
    report(`${where}: the outcome "${outcome}" has no edge.`, `Add edges: { ${name}: { ${outcome}: … } }.`);
  }
  for (const [outcome, target] of Object.entries(row)) {
    const edge = `${where}: the edge "${outcome}"`;
    const next = nodeNameOf(target);
    if (!outcomes.includes(outcome)) {
      report(`${edge} is not an outcome of the node.`, `${didYouMean(outcome, outcomes)}Declare it or remove it.`);
    } else if (typeof target === "object" && target?.kind === "exit") {
      if (!Object.hasOwn(flow.outcomes, target.outcome)) {
        report(`${edge} exits with "${target.outcome}", which the flow lacks.`, "Add it to the flow's outcomes.");
      }
    } else if (next === undefined || !names.includes(next)) {
      report(`${edge} leads to "${next}", which is not a node of the flow.`, nodesHint(String(next), names));
      continue;
    }
    if (node.kind === "node" && node.barrier && !rests(flow.nodes[next ?? ""])) {
      report(`${edge} leaves a barrier for a node that is no rest node.`, "Lead it to a rest node of the same flow.");
    }
  }
}

function nodesHint(name: string, names: readonly string[]): string {
  return `${didYouMean(name, names)}Its nodes are: ${names.join(", ")}.`;
}

function checkNode(node: NodeDefinition, where: string, report: Report): void {
  if (!node.rest && !node.run) report(`${where} is a transit node with no run.`, "Give it a run, or rest: true.");
  if (!node.rest && node.checkpoint) report(`${where} is a checkpoint but no rest node.`, "Add rest: true.");
  if (!node.rest && node.inbox?.length) report(`${where} has an inbox but is no rest node.`, "Add rest: true.");
  if (node.rest && !node.run && Object.keys(node.outcomes).length === 0) {
    report(`${where} is a rest node with no outcomes and no run.`, "Give it an outcome to wait for.");
  }
  for (const event of node.inbox?.filter((event) => !Object.hasOwn(node.outcomes, event)) ?? []) {
    report(`${where}: the inbox type "${event}" is not an outcome of the node.`, "Add it to the node's outcomes.");
  }
}

function checkSlots({ slots }: Graph, report: Report): void {
  for (const [name, list] of slots ?? []) {
    for (const [index, { feature, order }] of list.entries()) {
      const before = list[index - 1];
      if (!Number.isFinite(order))
        report(`"${feature}" adds to the slot "${name}" with no order.`, "Give it a number.");
      if (before && before.order === order) {
        report(`"${before.feature}" and "${feature}" both have order ${order} in the slot "${name}".`, "Change one.");
      }
    }
  }
}

function nestingOf(flow: FlowDefinition, known: Map<FlowDefinition, number>): number {
  let depth = known.get(flow);
  if (depth !== undefined) return depth;
  depth = 1;
  for (const node of Object.values(flow.nodes)) {
    if (node.kind === "flow") depth = Math.max(depth, 1 + nestingOf(node, known));
  }
  known.set(flow, depth);
  return depth;
}

function rests(node: AnyNode | undefined): boolean {
  return node?.kind === "node" && node.rest === true;
}
