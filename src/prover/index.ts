export type { Limits, Progress } from "./budget.ts";
export { type Chart, type Charts, chartsOf } from "./chart/charts.ts";
export { CHART_MARK, chartSvg } from "./chart/svg.ts";
export { type Advice, createHinter, type Hint, type Hinter, spellHint } from "./hint.ts";
export { NEW_GAME, type Standing } from "./model/model.ts";
export { type DeadEnd, type Failure, type Proof, type ProofOptions, proveProgram, type Verdict } from "./proof.ts";
export type { Race } from "./time/races.ts";
export type { Unreachable } from "./unreachable.ts";
export type { Method } from "./verdict.ts";
