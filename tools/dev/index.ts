export { openBrowser } from "./open-browser.ts";
export { DEFAULT_PORT, serveGame } from "./server.ts";
