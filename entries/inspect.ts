export type {
  Cheat,
  Commit,
  InputOf,
  InputSchema,
  Path,
  PlanPicture,
  PlanShape,
  ScenePlan,
  ShapeKind,
  Slot,
} from "../doors/index.ts";
export { defineSource, read, type Source, sources, watch } from "../doors/index.ts";
