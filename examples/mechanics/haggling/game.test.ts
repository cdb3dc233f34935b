import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("is won with all three arguments", async () => {
  const learn = ["look lamp", "go alley", "look sign", "go stall", "talk trader"];
  const haggle = ["choose dent", "choose insult", "choose sorry", "choose rival", "choose sigh", "choose buy"];
  expect(await playRoute(game, ...learn, ...haggle)).toMatchObject({ ending: "bought", vars: { price: 10 } });
});

it("names a price that is still too high", async () => {
  const { said } = await playRoute(game, "talk trader", "choose sigh", "choose buy");
  expect(said.at(-1)).toBe("17 coins, and I have 10.");
});
