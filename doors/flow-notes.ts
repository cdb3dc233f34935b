import type { Op, Test, Write } from "../src/adventure/index.ts";
import { type FlowDefinition, type FlowGraph, flowsOf } from "../src/graph/index.ts";
import { type DoorApp, known } from "./door.ts";

export type NotedFlow = FlowGraph["flows"][string] & {
  readonly id: string;
  /** The place in the maker's data that it was compiled from. */
  readonly source: string | null;
  /** What each compiled node says, tests or writes. */
  readonly notes: Readonly<Record<string, string>>;
};

type Flows = { described: Map<string, FlowGraph["flows"][string]>; compiled: Map<string, FlowDefinition> };
const ofApp = /* @__PURE__ */ new WeakMap<object, Flows>();

/** One flow of the graph. A graph cannot change once it runs, so it is described once. */
export function notedFlow(app: DoorApp, id: string): NotedFlow {
  const program = app.adventure?.program;
  const flows = ofApp.get(app.flow) ?? {
    described: new Map(Object.entries(app.flow.describe().flows)),
    compiled: new Map((program ? flowsOf(program) : []).map((flow) => [flow.id, flow])),
  };
  if (app.flow.started()) ofApp.set(app.flow, flows);
  const notes = Object.entries(flows.compiled.get(id)?.nodes ?? {}).flatMap(([name, node]) => {
    const note = node.kind === "data" ? noteOf(node.data as Op) : undefined;
    return note ? [[name, note]] : [];
  });
  const described = known("flow", id, flows.described, "See sources.graph.");
  return { ...described, id, source: program?.sources.get(id) ?? null, notes: Object.fromEntries(notes) };
}

function noteOf(op: Op): string | undefined {
  if (op.op === "write") return op.writes.map(writeText).join("; ");
  if (op.op === "test") return `${testText(op.test)}?`;
  if (op.op === "branch") return `by ${op.fact.id}`;
  if (op.op !== "cue") return undefined;
  const { cue } = op;
  if (cue.type === "line") return `“${cue.line.text}”`;
  return cue.type === "end" ? `end ${cue.ending}` : cue.type === "staging" ? cue.cue.type : cue.type;
}

function writeText(write: Write): string {
  if (write.op === "if") {
    const [yes, no] = [write.yes, write.no].map((writes) => writes.map(writeText).join(", ") || "nothing");
    return `${yes} if ${testText(write.test)}${write.no.length > 0 ? `, else ${no}` : ""}`;
  }
  if (write.op === "add") return `${write.fact.id} += ${write.by}`;
  if (write.op === "calculate") {
    const [left, right] = [write.left, write.right].map((one) => (typeof one === "number" ? one : one.id));
    return `${write.fact.id} = ${left} ${write.operator} ${right}`;
  }
  return `${write.fact.id} = ${write.op === "copy" ? write.from.id : write.value}`;
}

function testText(test: Test): string {
  if (test.op === "is") return test.value === true ? test.fact.id : `${test.fact.id} is ${test.value}`;
  if (test.op === "atLeast") return `${test.fact.id} ≥ ${test.value}`;
  if (test.op === "reads") return `${test.fact.id} is “${test.value}”`;
  if ("other" in test) return `${test.fact.id} ${test.op === "same" ? "is" : "≥"} ${test.other.id}`;
  if (test.op === "not") return `not ${testText(test.test)}`;
  if (test.tests.length === 0) return test.op === "all" ? "always" : "never";
  return `(${test.tests.map(testText).join(test.op === "all" ? " and " : " or ")})`;
}
