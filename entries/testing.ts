export { hint, type ProveOptions, prove } from "../plugins/adventure/proofs/index.ts";
export { createHeadless, type HeadlessGame, type Repro, runRepro, stepFrames } from "../plugins/logic/index.ts";
export type { DeadEnd, Failure, Hint, Proof, Race, Verdict } from "../src/prover/index.ts";
export type {
  VisualOptions,
  VisualReport,
  VisualResult,
  VisualSetup,
  VisualStep,
  VisualTest,
} from "../testing/index.ts";
export {
  defineVisualTest,
  type FakeClock,
  fakeClock,
  type MemoryProvider,
  memory,
  type ProviderCall,
  parseVisualArgv,
  runVisualTests,
  saveOf,
} from "../testing/index.ts";
