import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

const STEAL = ["wait 10000", "go gallery", "take painting"];

it("is won while the guard is in the lobby", async () => {
  expect((await playRoute(game, ...STEAL, "go lobby", "go street")).ending).toBe("escaped");
});

it("throws out a thief who is too early, or too slow", async () => {
  expect((await playRoute(game, "go gallery")).scene).toBe("street");
  const slow = await playRoute(game, ...STEAL, "wait 15000");
  expect(slow).toMatchObject({ scene: "street", ending: null, items: { painting: "gallery" } });
});
