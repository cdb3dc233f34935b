import { defineFeature, effectsPlugin } from "inkgate";
import { dashboard } from "./hud.ts";
import { emitters } from "./particles.ts";

export default {
  plugins: [effectsPlugin, defineFeature("showcase", { emitters })],
  pluginConfigs: { hud: { preset: dashboard }, menus: { titleImage: "title.roofs" } },
};
