/// <reference path="./ink-files.d.ts" preserve="true" />
export { type Adventure, adventurePlugin } from "../plugins/adventure/rules/index.ts";
export type {
  Art,
  CastLooks,
  Choice,
  Condition,
  Cue,
  Direction,
  Game,
  GameSpec,
  LayerSpec,
  Problem,
  Scene,
  SceneSpec,
  Script,
  Situation,
  Step,
  Story,
} from "../src/adventure/index.ts";
export { check, GameError } from "../src/adventure/index.ts";
export * from "../src/adventure/vocabulary/index.ts";
export { type Area, type FloorShape, type Point, type Walkable, walkable } from "../src/geometry/index.ts";
