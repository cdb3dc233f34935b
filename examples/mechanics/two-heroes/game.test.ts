import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

const PLANT = ["switch ada", "take spade", "use spade on lawn", "use acorn on lawn", "switch max"];

it("shows Max the oak only once Ada has planted it", async () => {
  expect((await playRoute(game)).moves).not.toContain("look oak");
  const after = await playRoute(game, ...PLANT);
  expect(after.moves).toContain("look oak");
  expect(after.said.at(-1)).toBe("Has that oak always been there?");
});

it("is won by climbing it", async () => {
  expect((await playRoute(game, "take kite")).ending).toBeNull();
  expect((await playRoute(game, ...PLANT, "take kite")).ending).toBe("rescued");
});
