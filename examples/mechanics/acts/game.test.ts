import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("offers no switch until the third act", async () => {
  expect((await playRoute(game)).moves).toEqual(["use window"]);
  const second = await playRoute(game, "use window");
  expect(second).toMatchObject({ player: "otto", scene: "yard" });
  expect(second.moves).not.toContain("switch ida");
});

it("is won by both in turn", async () => {
  const route = ["use window", "take file", "use file on window", "switch ida", "use file on window"];
  expect((await playRoute(game, ...route)).ending).toBe("free");
});
