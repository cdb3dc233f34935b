export { type Command, controlRefused, defineCommand, type Ran, run } from "./command.ts";
export { commands } from "./commands.ts";
export { connect, type Doors, type Reading, type SourceInput, type SourceKey } from "./connect.ts";
export type { DoorApp, InputOf, InputSchema } from "./door.ts";
export { type Place, placeOf, returnTo } from "./place.ts";
export type { Cheat, Commit } from "./records.ts";
export type { Path, PlanPicture, PlanShape, ScenePlan, ShapeKind, Slot } from "./scene-plan.ts";
export { defineSource, read, type Source, watch } from "./source.ts";
export { sources } from "./sources.ts";
