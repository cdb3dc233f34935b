import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

const FETCH = ["go cellar", "take block", "go kitchen"];

it("is won while the ice lasts", async () => {
  expect((await playRoute(game, ...FETCH, "wait 19999", "go terrace", "give ice to duchess")).ending).toBe("served");
});

it("melts the ice in any scene, and has more", async () => {
  expect((await playRoute(game, ...FETCH, "wait 20000")).inventory).toEqual([]);
  expect((await playRoute(game, ...FETCH, "wait 20000", ...FETCH)).inventory).toEqual(["ice"]);
});
