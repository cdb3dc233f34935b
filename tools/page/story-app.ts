import { readerPlugin } from "../../plugins/adventure/reader/index.ts";
import { adventurePlugin } from "../../plugins/adventure/rules/index.ts";
import { savesPlugin } from "../../plugins/adventure/saves/index.ts";
import { createApp } from "../../plugins/logic/index.ts";
import { assetsPlugin } from "../../plugins/screen/assets/index.ts";
import { audioPlugin } from "../../plugins/screen/audio/index.ts";
import { i18nPlugin } from "../../plugins/screen/i18n/index.ts";
import { type Story, storyGame } from "../../src/adventure/index.ts";
import { bestLocale } from "./best-locale.ts";
import type { Content, PageApp } from "./start-game.ts";

/** The app of a story by itself, which opens where the reader left off unless it is to start `afresh`. */
export function storyApp(story: Story, { locales, manifest }: Content, afresh = false): PageApp {
  const own = story.language ?? "en";
  const known = [own, ...Object.keys(locales)];
  const asked = bestLocale(new URLSearchParams(location.search).getAll("lang"), known);
  return createApp({
    plugins: [i18nPlugin, assetsPlugin, audioPlugin, adventurePlugin, savesPlugin, readerPlugin],
    pluginConfigs: {
      adventure: { game: storyGame(story), transcriptLimit: 100_000 },
      assets: { manifest },
      i18n: { locale: asked ?? bestLocale(navigator.languages, known) ?? own, fallback: own, locales: { [own]: {} } },
    },
    async onStart({ saves, i18n, log }) {
      const chosen = saves.settings.get("locale");
      const passOver = (error: unknown): void => log.error("story: it cannot go on where it was", { error });
      if (!asked && typeof chosen === "string" && known.includes(chosen)) await i18n.setLocale(chosen).catch(passOver);
      if (!afresh) await saves.resume().catch(passOver);
    },
  });
}
