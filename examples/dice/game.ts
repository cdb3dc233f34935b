import {
  audioPlugin,
  createApp,
  effectsPlugin,
  type GameApp,
  type Model,
  platformPlugin,
  screen,
  webProvider,
} from "inkgate";
import { animations, emitters } from "./animations.ts";
import { mainFlow } from "./flow.ts";
import { locales } from "./generated/strings.ts";
import { kit, type Player } from "./kit.ts";
import { NEW_ROUND } from "./rules.ts";
import { Leave, Result } from "./screens/popups.tsx";
import { tableScene } from "./screens/table.tsx";
import { colors, textStyles } from "./screens/theme.tsx";
import { lamp, titleScene } from "./screens/title.tsx";
import { SOUNDS } from "./sounds.ts";

const newPlayer: Player = { wins: 0, best: 0, sound: true, locale: "en" };

const dice = kit.defineFeature("dice", {
  scenes: [titleScene, tableScene],
  projections: [lamp],
  ui: [Result, Leave],
  strings: locales,
  textStyles,
  animations,
  emitters,
});
const engine = [...screen, effectsPlugin, audioPlugin, platformPlugin] as const;

type Game = GameApp<(typeof engine)[number]>;
/** Tests fix the seed, step frames by hand, and say where the manifest is. */
export type Options = { seed?: number | "from-save"; frames?: "auto" | "manual"; manifest?: string };

export default function createGame(options: Options = {}): Game {
  const { seed = "from-save", frames = "auto", manifest = "assets.json" } = options;
  const app: Game = createApp({
    plugins: [...engine, dice],
    config: { referenceSide: 720 },
    pluginConfigs: {
      time: { frames },
      model: { initialPlayer: newPlayer, initialSession: { round: NEW_ROUND }, seed },
      flow: { mainFlow },
      assets: { manifest },
      world: { layers: { fx: { z: 1500 } } },
      renderer: { background: colors.night },
      audio: { volumes: (player: Model.Json) => ({ master: (player as Player).sound ? 1 : 0 }), journal: 20 },
      platform: { provider: webProvider() },
    },
    onStart() {
      const { audio, flow, i18n, log, model, on } = app;
      for (const [key, make] of Object.entries(SOUNDS)) audio.addSound(key, make());
      on("model:committed", () => i18n.setLocale((model.store.snapshot().player as Player).locale));
      flow.run().catch((error: unknown) => log.error("dice: the graph failed", { error }));
    },
  });
  return app;
}
