export { inkForBun, isInk, loadInk, loadStory } from "./plugins.ts";
