export { inkForBun, loadStory } from "../tools/ink/index.ts";
