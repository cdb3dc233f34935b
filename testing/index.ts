export { type FakeClock, fakeClock } from "./fake-clock.ts";
export { type MemoryProvider, memory, type ProviderCall, saveOf } from "./memory.ts";
export { defineVisualTest, parseVisualArgv, runVisualTests } from "./visual.ts";
export type { VisualOptions, VisualReport, VisualResult, VisualSetup, VisualStep, VisualTest } from "./visual-types.ts";
