export { inkForBun, isInk, loadInk, loadStory, loadUsesOf } from "./plugins.ts";
export type { Use, usesOf } from "./uses.ts";
