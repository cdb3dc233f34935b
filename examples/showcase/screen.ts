import { defineFeature, effectsPlugin } from "inkgate";
import { Dials } from "./lock/dials.tsx";
import { strings } from "./lock/strings.ts";
import { emitters } from "./particles.ts";

export default {
  plugins: [effectsPlugin, defineFeature("showcase", { ui: [Dials], emitters, strings })],
  pluginConfigs: { menus: { titleImage: "title.roofs" } },
};
