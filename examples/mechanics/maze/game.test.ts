import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

const WAY = ["go left", "go ahead", "go ahead", "go right"];

it("is won by the way on the note", async () => {
  const { ending, said } = await playRoute(game, "take note", "look note", "go hedges", ...WAY, "use bell");
  expect(said).toContain("It says: left, ahead, ahead, right.");
  expect(ending).toBe("found");
});

it("starts over at a wrong turn", async () => {
  const astray = ["go hedges", "go left", "go ahead", "go right"];
  expect(await playRoute(game, ...astray)).toMatchObject({ scene: "hedges", vars: { depth: 0 } });
  expect((await playRoute(game, ...astray, ...WAY)).scene).toBe("centre");
});
