export { buildGame } from "./build-game.ts";
export { readContent } from "./content.ts";
