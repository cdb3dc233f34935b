import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import { i18nPlugin } from "../i18n/index.ts";
import { rendererPlugin } from "../renderer/index.ts";
import { worldPlugin } from "../world/index.ts";
import { drawTexts } from "./draw-text.ts";
import type { Config } from "./types.ts";
import { createTypesetter, type Typesetter } from "./typesetter.ts";

export { parseBitmapFont } from "./bmfont.ts";
export { graphemes } from "./cells.ts";
export { label, Text } from "./components.ts";
export { literal } from "./markup.ts";
export { defineTextStyles, TEXT_STYLE_KEYS } from "./styles.ts";
export type * as TextTypes from "./types.ts";

const config: Config = { fonts: {} };

/** Measures and draws text, from MSDF fonts and, for what those lack, through the browser. */
export const textPlugin = /* @__PURE__ */ createPlugin("text", {
  config,
  depends: [flowPlugin, worldPlugin, rendererPlugin, assetsPlugin, i18nPlugin],
  createState: (): { typesetter?: Typesetter } => ({}),
  api: ({ config, state, log, require }) => {
    const [assets, i18n, renderer] = [require(assetsPlugin), require(i18nPlugin), require(rendererPlugin)];
    state.typesetter = createTypesetter({ config, log, assets, i18n, renderer });
    return state.typesetter.api;
  },
  hooks: ({ state }) => ({ "i18n:locale-changed": () => state.typesetter?.invalidate() }),
  onStart: async ({ state: { typesetter }, log, require }) => {
    if (!typesetter) return;
    const { styles, fonts, breaks } = typesetter;
    for (const { description } of require(flowPlugin).features.all()) styles.set({ ...description.textStyles });
    // Headless there is no download to spare, so the tables for line breaks are there from the start.
    const drawn = require(rendererPlugin).canvas() !== undefined;
    await Promise.all([drawn ? fonts.allowDrawing() : breaks.load(), fonts.loadOwn(styles.fonts())]);
    typesetter.invalidate();
    drawTexts(typesetter, { world: require(worldPlugin), i18n: require(i18nPlugin), log });
  },
});
