import { animPlugin } from "./anim/index.ts";
import { assetsPlugin } from "./assets/index.ts";
import { i18nPlugin } from "./i18n/index.ts";
import { inputPlugin } from "./input/index.ts";
import { rendererPlugin } from "./renderer/index.ts";
import { scenesPlugin } from "./scenes/index.ts";
import { textPlugin } from "./text/index.ts";
import { uiPlugin } from "./ui/index.ts";
import { worldPlugin } from "./world/index.ts";

/** The plugins of a game with a screen, in their order: `createApp({ plugins: [...screen] })`. */
export const screen = [
  worldPlugin,
  rendererPlugin,
  inputPlugin,
  assetsPlugin,
  scenesPlugin,
  animPlugin,
  i18nPlugin,
  textPlugin,
  uiPlugin,
] as const;

export type ScreenPlugin = (typeof screen)[number];
