import { createApp } from "inkgate";
import { adventurePlugin, check } from "inkgate/adventure";
import { createHeadless, prove } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./game.ts";

it("crosses the river", async () => {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  const run = await createHeadless(app);
  await run.play("talk otto", "choose is-there-no-way-across", "choose pay-for-the-boat", "choose push-off");

  expect(app.adventure.state()).toMatchObject({
    ending: "across",
    inventory: ["oars"],
    vars: { coins: 0, warned: true },
  });
  expect(app.adventure.transcript().filter(({ type }) => type === "say" || type === "narrate")).toMatchObject([
    { who: "otto", text: "Evening. The ferry's done for today." },
    { who: "ida", text: "Is there no way across?" },
    { who: "otto", text: "There's my boat. Two coins, and you row." },
    { who: null, text: "Otto counts them twice." },
    { who: "otto", text: "Keep clear of the weir." },
    { who: null, text: "The river takes the boat, and you pull hard, away from the weir." },
  ]);
});

it("has no problem and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect(await prove(game)).toMatchObject({ verdict: "proved" });
});
