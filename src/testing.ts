export { type FakeClock, fakeClock } from "../testing/fake-clock.ts";
export { createHeadless, type HeadlessGame, type Repro, runRepro, stepFrames } from "../testing/headless.ts";
export { type MemoryProvider, memory, type ProviderCall, saveOf } from "../testing/memory.ts";
export { hint, type ProveOptions, prove } from "../testing/prove.ts";
export { defineVisualTest, parseVisualArgv, runVisualTests } from "../testing/visual.ts";
export type {
  VisualOptions,
  VisualReport,
  VisualResult,
  VisualSetup,
  VisualStep,
  VisualTest,
} from "../testing/visual-types.ts";
export type { DeadEnd, Hint, Proof, Verdict } from "./prover/index.ts";
