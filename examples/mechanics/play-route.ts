import { createApp } from "inkgate";
import { adventurePlugin, type Game, type Situation } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";

/** Plays a route in a new game, and returns where that leaves it. */
export async function playRoute(
  game: Game,
  ...route: string[]
): Promise<Situation & { moves: string[]; said: string[] }> {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed: 1 } } });
  const { adventure } = app;
  await (await createHeadless(app)).play(route);
  return { ...adventure.state(), moves: adventure.moves(), said: adventure.transcript().map(({ text }) => text) };
}
