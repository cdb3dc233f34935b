import {
  type AdventureApp,
  type AdventureAppOptions,
  createAdventureApp,
  TITLE_ID,
} from "../../plugins/adventure/index.ts";
import type { Game } from "../../src/adventure/index.ts";

import { bestLocale } from "./best-locale.ts";
import type { Content } from "./start-game.ts";

/** The app of an adventure with the assets of its folder, in the player's language. It runs in the browser. */
export function adventureApp(
  game: Game,
  screen: AdventureAppOptions | undefined,
  content: Content,
  hintWorker?: string,
): AdventureApp {
  const { assets, i18n = {}, ...configs } = screen?.pluginConfigs ?? {};
  const known = [i18n.fallback ?? "en", ...Object.keys({ ...i18n.locales, ...content.locales })];
  const asked = new URLSearchParams(location.search).getAll("lang");
  const locale =
    bestLocale(asked, known) ?? i18n.locale ?? bestLocale(navigator.languages, known) ?? i18n.fallback ?? "en";
  return createAdventureApp(game, {
    ...screen,
    pluginConfigs: {
      ...configs,
      menus: { hintWorker: hintWorker === undefined ? undefined : { url: hintWorker, game }, ...configs.menus },
      assets: { manifest: content.manifest, ...assets },
      i18n: { ...i18n, locale },
    },
    async onStart(app) {
      const { id, spec } = app.adventure.program;
      const markLanguage = (): void => {
        document.documentElement.lang = app.i18n.locale();
        document.title = app.stage.translate({ id: TITLE_ID, text: spec.title ?? id });
      };
      markLanguage();
      app.on("i18n:locale-changed", markLanguage);

      await screen?.onStart?.(app);
    },
  });
}
