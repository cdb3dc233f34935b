import type { Menus } from "../../plugins/adventure/index.ts";
import type { GameApp } from "../../plugins/logic/index.ts";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import type { I18n } from "../../plugins/screen/i18n/index.ts";
import type { Renderer } from "../../plugins/screen/renderer/index.ts";
import { awaitFirstAssets } from "./loading-screen.ts";

/** What the game's folder holds besides code. URLs are relative to the page. */
export type Content = {
  readonly manifest: Assets.Manifest;
  /** The URL of each locale's compiled messages. */
  readonly locales: Readonly<Record<string, string>>;
};

export type PageApp = GameApp & {
  readonly i18n?: I18n.Api;
  readonly assets?: Assets.Api;
  readonly menus?: Menus.Api;
  readonly renderer?: Renderer.Api;
};

async function fetchMessages(url: string): Promise<unknown> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.json();
}

/** Hands an app the translations of its folder, starts it and takes the loading screen away. It runs in the browser. */
export async function startGame(
  app: PageApp,
  { locales }: Pick<Content, "locales">,
  menus: Partial<Menus.Config> = {},
): Promise<void> {
  for (const [locale, url] of Object.entries(locales)) app.i18n?.add(locale, () => fetchMessages(url));
  const loadingScreen = document.getElementById("loading");
  app.renderer?.setCovered(loadingScreen !== null);
  await app.start();
  if (!app.flow.started()) app.flow.run().catch(reportError);
  // The engine's own title hides the scene, whose art can come while the player reads.
  if (app.menus?.stack()[0] === "title" && !menus.screens?.title && app.assets) {
    await Promise.all([app.menus.settled(), app.assets.firstFiles()]);
  } else if (app.assets) await awaitFirstAssets(app.assets, app.lifecycle);
  app.renderer?.setCovered(false);
  loadingScreen?.remove();
}
