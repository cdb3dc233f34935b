export { defineVisualTest, parseVisualArgv, runVisualTests } from "../testing/visual.ts";
export type {
  VisualOptions,
  VisualReport,
  VisualResult,
  VisualSetup,
  VisualStep,
  VisualTest,
} from "../testing/visual-types.ts";
