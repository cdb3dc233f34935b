import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("takes the password in any letter case", async () => {
  const { ending, said } = await playRoute(game, "type Zoë", "talk doorman", "type  SwordFish ");
  expect(ending).toBe("admitted");
  expect(said).toContain("Come in, Zoë.");
});

it("repeats a wrong one", async () => {
  expect((await playRoute(game, "type Zoë", "talk doorman", "type cod")).said.at(-1)).toBe("cod? Try again.");
});
