export { type FakeClock, fakeClock } from "../testing/fake-clock.ts";
export { createHeadless, type HeadlessGame, type Repro, runRepro, stepFrames } from "../testing/headless.ts";
export { type MemoryProvider, memory, type ProviderCall, saveOf } from "../testing/memory.ts";
