export * from "../plugins/access/index.ts";
export {
  type AdventureApp,
  type AdventureAppOptions,
  adventureScreen,
  createAdventureApp,
} from "../plugins/adventure-app.ts";
export * from "../plugins/hud/index.ts";
export * from "../plugins/menus/index.ts";
export { SaveError, type Saves, savesPlugin } from "../plugins/saves/index.ts";
export { savesScreenPlugin } from "../plugins/saves-screen/index.ts";
export * from "../plugins/stage/index.ts";
