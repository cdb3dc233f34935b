export { adventureApp } from "./adventure-app.ts";
export { OLDEST_BROWSERS } from "./browsers.ts";
export { BACKGROUND, pageHtml, scriptJson } from "./html.ts";
export { CODE_SHARE } from "./loading-screen.ts";
export { type Content, type PageApp, startGame } from "./start-game.ts";
export { storyApp } from "./story-app.ts";
