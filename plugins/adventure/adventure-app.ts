import { compile, type Game } from "../../src/adventure/index.ts";
import type { AppOptions, Plugin } from "../../src/kernel/index.ts";
import { createApp, type GameApp, type LogicPlugin } from "../logic/index.ts";
import { audioPlugin } from "../screen/audio/index.ts";
import { screen } from "../screen/index.ts";
import { accessPlugin } from "./access/index.ts";
import { hudPlugin, viewFor } from "./hud/index.ts";
import { menusPlugin } from "./menus/index.ts";
import { noticePaintings } from "./paintings.ts";
import { adventurePlugin } from "./rules/index.ts";
import { savesPlugin } from "./saves/index.ts";
import { savesScreenPlugin } from "./saves-screen/index.ts";
import { stagePlugin } from "./stage/index.ts";

/** The plugins of an adventure with a screen, in their order. */
export const adventureScreen = [
  ...screen,
  audioPlugin,
  adventurePlugin,
  stagePlugin,
  hudPlugin,
  savesPlugin,
  savesScreenPlugin,
  menusPlugin,
  accessPlugin,
] as const;

export type AdventurePlugin = (typeof adventureScreen)[number];
export type AdventureApp<P extends Plugin = never> = GameApp<AdventurePlugin | P>;
/** What `createApp` takes. `plugins` come after the engine's, and each config is laid over the engine's. */
export type AdventureAppOptions<P extends Plugin = never> = { plugins?: readonly P[] } & NoInfer<
  AppOptions<LogicPlugin | AdventurePlugin | P>
>;

/** The whole app for a game, to fill a page. `await app.start()` shows it and sets it running. */
export function createAdventureApp<P extends Plugin = never>(
  given: Game,
  options: AdventureAppOptions<P> = {},
): AdventureApp<P> {
  const { plugins = [], pluginConfigs = {}, onStart, ...rest } = options as unknown as AdventureAppOptions;
  const game = noticePaintings(given, pluginConfigs.assets?.manifest);
  const merged: AdventureAppOptions = {
    ...rest,
    pluginConfigs: {
      ...pluginConfigs,
      adventure: { ...pluginConfigs.adventure, game },
      renderer: { ...viewFor(compile(game), pluginConfigs.hud), ...pluginConfigs.renderer },
    },
    async onStart(started) {
      await onStart?.(started);
      const { flow, log, on } = started;
      if (flow.started()) return;
      // A graph that cannot even begin rejects `start`. Later there is only the log to tell.
      const loaded = new Promise((resolve) => {
        const forget: () => void = on("model:committed", () => resolve(forget()));
      });
      const running = flow.run();
      await Promise.race([loaded, running]);
      running.catch((error: unknown) => log.error("game: it cannot go on", { error }));
    },
  };
  return createApp<AdventurePlugin | P>({ ...(merged as object), plugins: [...adventureScreen, ...plugins] });
}
