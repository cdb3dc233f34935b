import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { memoryStorage, savesPlugin } from "inkgate/saves";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./game.ts";

const storage = memoryStorage();
const create = () =>
  createApp({ plugins: [adventurePlugin, savesPlugin], pluginConfigs: { adventure: { game }, saves: { storage } } });

it("goes on in another app, and takes a move back", async () => {
  const first = await createHeadless(create());
  await first.play("look bench", "use bench");
  await first.stop();

  const app = create();
  await createHeadless(app);
  await app.saves.resume();
  expect(app.adventure.state().inventory).toEqual(["coin"]);
  await app.saves.rewind();
  expect(app.adventure.state()).toMatchObject({ inventory: [], vars: { looks: 1 } });
  await app.stop();
});
