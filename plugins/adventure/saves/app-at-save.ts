import type { Game } from "../../../src/adventure/index.ts";
import { createApp, type GameApp } from "../../logic/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { savesPlugin } from "./plugin.ts";
import type { Note } from "./types.ts";

export type AppAtSave = { app: GameApp<typeof adventurePlugin | typeof savesPlugin>; notes: readonly Note[] };

/**
 * A headless app that stands where a save file does. A script that the save broke into is played to its end, so the
 * game waits for a move, a choice or an answer, or has ended. It stores nothing. A bad save is a `SaveError`.
 */
export async function appAtSave(game: Game, text: string): Promise<AppAtSave> {
  const app = createApp({
    plugins: [adventurePlugin, savesPlugin],
    pluginConfigs: { adventure: { game }, saves: { autosave: false } },
  });
  app.flow.setMode("fast");
  await app.start();
  try {
    return { app, ...(await app.saves.restore(text)) };
  } catch (error) {
    await app.stop();
    throw error;
  }
}
