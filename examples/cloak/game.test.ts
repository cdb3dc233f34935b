import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./game.ts";

async function play(...moves: string[]) {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  await (await createHeadless(app)).play(moves);
  return app.adventure.state();
}

const hangUpAndRead = ["go cloakroom", "use cloak on hook", "go foyer", "go bar", "look message"];

it("is won by hanging up the cloak and reading the message", async () => {
  expect(await play(...hangUpAndRead)).toMatchObject({ ending: "won", items: { cloak: "cloakroom" } });
});

it("forgives one blunder in the dark", async () => {
  const state = await play("go bar", "look message", "go foyer", ...hangUpAndRead);
  expect(state).toMatchObject({ ending: "won", vars: { scuffs: 1 } });
});

it("is lost after two", async () => {
  const state = await play("go bar", "look message", "use counter", "go foyer", ...hangUpAndRead);
  expect(state).toMatchObject({ ending: "lost", vars: { scuffs: 2 } });
});
