export { compileInk } from "./compile-ink.ts";
export { loadStory, readInk } from "./load.ts";
