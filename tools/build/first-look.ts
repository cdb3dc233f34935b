import { createAdventureApp, viewFor } from "../../plugins/adventure/index.ts";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import type { Game } from "../../src/adventure/index.ts";

/** What a page can get ready before its game runs. It is a guess: where `screen.ts` says otherwise, the start is slower. */
export type FirstLook = {
  readonly pixelArt: boolean;
  /** The paths of the files that the first frame's letters are in. */
  readonly files: readonly string[];
};

export const NO_GUESS: FirstLook = { pixelArt: false, files: [] };

/** Asks an app that is never started. `code` has the names of the bundle's files, among which the shipped fonts are. */
export function firstLook(game: Game, manifest: Assets.Manifest, code: readonly string[]): FirstLook {
  try {
    const { adventure, assets, hud } = createAdventureApp(game, { pluginConfigs: { assets: { manifest } } });
    const { font = "body" } = hud.look().type();
    const own = assets.file(font);
    const shipped = code.filter((name) =>
      [`font-${font}-`, `font-${font}.latin-`].some((start) => name.startsWith(start)),
    );
    return {
      pixelArt: viewFor(adventure.program).pixelArt,
      files:
        own?.kind === "font" ? [own.path, ...own.pages.slice(0, own.eager)] : shipped.map((name) => `code/${name}`),
    };
  } catch {
    // Its theme, for one, may be known only to `screen.ts`, which runs in a browser.
    return NO_GUESS;
  }
}
