import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("is won once the ledger has put the cove on the map", async () => {
  expect((await playRoute(game, "use map")).moves).not.toContain("go cove");
  const route = ["use map", "go mill", "look ledger", "use map", "go cove", "use boat"];
  expect((await playRoute(game, ...route)).ending).toBe("found");
});

it("folds up where it was opened", async () => {
  expect((await playRoute(game, "use map", "go mill", "use map", "go back")).scene).toBe("mill");
});
