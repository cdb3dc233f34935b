import type { Assets } from "../../../plugins/assets/index.ts";
import type { GameApp } from "../../../plugins/create-app.ts";
import type { I18n } from "../../../plugins/i18n/index.ts";

/** What the game's folder holds besides code. URLs are relative to the page. */
export type Content = {
  readonly bundles: Assets.Manifest["bundles"];
  /** The URL of each locale's compiled messages. */
  readonly locales: Readonly<Record<string, string>>;
};

export type PageApp = GameApp & { readonly assets?: Assets.Api; readonly i18n?: I18n.Api };

/** Hands an app the files of its folder, starts it and takes the loading screen away. It runs in the browser. */
export async function startGame(app: PageApp, content: Content, onFatal: (error: unknown) => void): Promise<void> {
  for (const [name, bundle] of Object.entries(content.bundles)) app.assets?.add(name, bundle);
  for (const [locale, url] of Object.entries(content.locales)) {
    app.i18n?.add(locale, async () => (await fetch(url)).json());
  }
  await app.start();
  if (!app.flow.started()) app.flow.run().catch(onFatal);
  document.getElementById("loading")?.remove();
}
