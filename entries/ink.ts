export { ink, inkForBun, loadStory } from "../tools/ink/index.ts";
