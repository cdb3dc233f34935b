import { createApp } from "inkgate";
import { adventurePlugin, check } from "inkgate/adventure";
import { createHeadless, prove } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./game.ts";

it("buys a bun with the coins from the pool", async () => {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  const run = await createHeadless(app);

  await run.play("go shore", "take net", "use net on pool", "talk pedlar", "choose buy", "choose bye");

  expect(app.adventure.state()).toMatchObject({ inventory: ["net", "bun"], vars: { coins: 3 } });
});

it("has no problem and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});
