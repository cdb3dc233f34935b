import { createApp, type I18n, i18nPlugin, tr } from "inkgate";
import { expect, it } from "vitest";

// A game imports this from "./generated/strings.ts".
const locales: Record<string, I18n.Source> = {
  en: { quit: "Quit", greeting: ["Hello, ", { type: "value", name: "name" }] },
  de: async () => ({ greeting: ["Hallo, ", { type: "value", name: "name" }] }),
};

it("switches language while playing", async () => {
  const app = createApp({ plugins: [i18nPlugin], pluginConfigs: { i18n: { locales } } });
  await app.start();
  await app.i18n.setLocale("de");

  expect(app.i18n.plain(tr("greeting", { name: "Ada" }))).toBe("Hallo, Ada");
  expect(app.i18n.plain(tr("quit"))).toBe("Quit");
});
