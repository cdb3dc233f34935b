export { ink, inkForBun, isInk, loadStory } from "./plugins.ts";
