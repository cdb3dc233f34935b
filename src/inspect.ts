export type { InputOf, InputSchema } from "./doors/door.ts";
export type { Cheat, Commit } from "./doors/records.ts";
export type { Path, PlanPicture, PlanShape, ScenePlan, ShapeKind, Slot } from "./doors/scene-plan.ts";
export { defineSource, read, type Source, watch } from "./doors/source.ts";
export { sources } from "./doors/sources.ts";
