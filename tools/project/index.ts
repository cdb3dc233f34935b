export { readText } from "../files/index.ts";
export { type Bundle, bundle } from "./bundle.ts";
export { jsConditions, refuseJsConditions } from "./js-conditions.ts";
export { importGameFile, loadCheckedGame, loadGame, sourcesOf } from "./load-game.ts";
export { fixForMisplacedWord } from "./misplaced-word.ts";
export { ownSources } from "./own-sources.ts";
export { openProject, type Project } from "./project.ts";
export { readRoute } from "./route-file.ts";
export { slugOf } from "./slug.ts";
export { codeIn, GameSource, moduleOf, type ReadCode, type Ref } from "./source/game-source.ts";
export {
  locate,
  type Placed,
  type PlacedProof,
  placedText,
  type Sought,
  withPaths,
  withSources,
} from "./source/locate.ts";
export { ARGUMENTS, type IdKind, type Mention, Mentions, type Role, wordCalled } from "./source/mentions.ts";
export type { Module } from "./source/module.ts";
export {
  type ArrayNode,
  bare,
  type Kind,
  keyOf,
  lineOf,
  literalOf,
  membersOf,
  type Name,
  type ObjectNode,
  programOf,
  type Syntax,
  spanOf,
} from "./source/syntax.ts";
export { argumentsOf, type Call, type Entry, Values } from "./source/values.ts";
