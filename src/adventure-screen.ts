export {
  type AdventureApp,
  type AdventureAppOptions,
  adventureScreen,
  createAdventureApp,
} from "../plugins/adventure-app.ts";
export * from "../plugins/hud/index.ts";
export * from "../plugins/stage/index.ts";
