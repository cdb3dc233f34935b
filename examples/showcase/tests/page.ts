// The page that the browser test and the benchmark open. Its frames are stepped by hand.
import { createAdventureApp } from "inkgate/adventure/screen";
import game from "../game.ts";
import screen from "../screen.ts";
import { drive } from "./drive.ts";

const app = createAdventureApp(game, {
  ...screen,
  pluginConfigs: {
    ...screen.pluginConfigs,
    assets: { manifest: "assets.json" },
    time: { frames: "manual" },
    // On a busy machine, a test's click can take long enough to count as held.
    input: { longPressMs: 60_000 },
    model: { seed: 1 },
    // Short records are soon full, so that any growth after that is a leak.
    saves: { rewindLimit: 16 },
    adventure: { transcriptLimit: 16 },
    menus: { ...screen.pluginConfigs.menus, start: "new" },
  },
});
await app.start();
Object.assign(globalThis, { app, drive: drive(app) });
