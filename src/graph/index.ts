export { cyclesOf } from "./cycles.ts";
export { defineFlow } from "./define-flow.ts";
export { describeGraph, type FlowGraph, flowsOf } from "./describe.ts";
export type { LinkedNode } from "./link.ts";
export { MAX_BEATS, MAX_CALLS, Navigator, type Steering, unknownOutcome } from "./navigator.ts";
export * from "./nodes.ts";
export { type Frame, Position } from "./position.ts";
export { type GraphProblem, validateGraph } from "./validate.ts";
