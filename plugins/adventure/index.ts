export * from "./access/index.ts";
export { type AdventureApp, type AdventureAppOptions, adventureScreen, createAdventureApp } from "./adventure-app.ts";
export * from "./hud/index.ts";
export * from "./menus/index.ts";
export { readerPlugin, readerWords } from "./reader/index.ts";
export { SaveError, type Saves, savesPlugin } from "./saves/index.ts";
export { savesScreenPlugin } from "./saves-screen/index.ts";
export * from "./stage/index.ts";
