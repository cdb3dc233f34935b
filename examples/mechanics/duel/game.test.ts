import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

const LOSE = ["go pier", "talk captain", "choose stammer", "choose stammer"];
const LEARN = [...LOSE, "go tavern", "talk cook", "choose anchor", "choose gull", "choose bye", "go pier"];

it("teaches only the replies to jibes that have been heard", async () => {
  expect((await playRoute(game, "talk cook")).moves).toEqual(["choose bye"]);
  expect((await playRoute(game, "go pier", "talk captain")).moves).toEqual(["choose stammer"]);
});

it("is won by the right reply to each jibe", async () => {
  expect((await playRoute(game, ...LEARN, "talk captain", "choose gull", "choose gull")).ending).toBeNull();
  expect((await playRoute(game, ...LEARN, "talk captain", "choose anchor", "choose gull")).ending).toBe("champion");
});
