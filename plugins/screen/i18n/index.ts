import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { Catalogue } from "./catalogue.ts";
import { createTranslator, type Translator } from "./translator.ts";
import type { Config, Events, Source } from "./types.ts";

export { lineage, localeTag } from "./locale-tag.ts";
export { tr } from "./tr.ts";
export type * as I18n from "./types.ts";

const config: Config = { locale: "en", fallback: "en", locales: {} };

/** Strings as data: messages by key, in locales that load when they are needed. */
export const i18nPlugin = /* @__PURE__ */ createPlugin("i18n", {
  config,
  depends: [flowPlugin],
  createState: (): { catalogue: Catalogue; translator?: Translator } => ({ catalogue: new Catalogue() }),
  events: (register) => register.map<Events>(),
  api: (ctx) => {
    ctx.state.translator = createTranslator(ctx.state.catalogue, ctx.config, ctx);
    return ctx.state.translator.api;
  },
  onStart: ({ state, config, require }) => {
    const ofFeatures = require(flowPlugin)
      .features.all()
      .map(({ description }) => description.strings ?? {});
    for (const [locale, source] of [...ofFeatures, config.locales].flatMap((table) => Object.entries(table))) {
      state.catalogue.add(locale, source as Source);
    }
    return state.translator?.start();
  },
});
