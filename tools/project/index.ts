export { type Bundle, bundle } from "./bundle.ts";
export { jsConditions } from "./js-conditions.ts";
export {
  type ArrayNode,
  bare,
  computedAt,
  type Found,
  follow,
  type Hop,
  lineOf,
  literalOf,
  membersOf,
  type Node,
  type ObjectNode,
  printed,
  printedEntry,
  scenesIn,
} from "./literals.ts";
export { importGameFile, loadCheckedGame, loadGame } from "./load-game.ts";
export { ownSources } from "./own-sources.ts";
export { openProject, type Project } from "./project.ts";
export { readText } from "./read-text.ts";
export { readRoute } from "./route-file.ts";
export { slugOf } from "./slug.ts";
