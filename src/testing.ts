export { type FakeClock, fakeClock } from "../testing/fake-clock.ts";
export { createHeadless, type HeadlessGame, type Repro, runRepro, stepFrames } from "../testing/headless.ts";
export { type MemoryProvider, memory, type ProviderCall, saveOf } from "../testing/memory.ts";
export { hint, type ProveOptions, prove } from "../testing/prove.ts";
export type { DeadEnd, Hint, Proof, Verdict } from "./prover/index.ts";
export * from "./testing-browser.ts";
