import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

const buy = ["talk smith", "choose buy", "choose bye"];

it("is won by sweeping for three nails, each dearer than the last", async () => {
  const sweep = Array(5).fill("use broom");
  const end = await playRoute(game, ...sweep, ...buy, ...buy, ...buy, "use nails on cart");
  expect(end).toMatchObject({ ending: "mended", vars: { gold: 2, price: 10 } });
});

it("sells nothing on credit", async () => {
  const { said } = await playRoute(game, ...buy, ...buy, "use nails on cart");
  expect(said).toEqual(expect.arrayContaining(["One nail, for 6 gold.", "I am short.", "I have only 1 nail."]));
});
