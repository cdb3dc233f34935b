export { cyclesOf } from "./cycles.ts";
export { defineFlow } from "./define-flow.ts";
export { describeGraph, type FlowGraph, flowsOf } from "./describe.ts";
export type { LinkedNode } from "./link.ts";
export type { Frame, Position, Steering } from "./navigator.ts";
export { framesOf, MAX_BEATS, MAX_CALLS, Navigator, pathOf, unknownOutcome } from "./navigator.ts";
export * from "./nodes.ts";
export { type GraphProblem, validateGraph } from "./validate.ts";
