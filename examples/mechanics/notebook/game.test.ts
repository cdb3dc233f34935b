import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("is solved by putting two clues together", async () => {
  const route = ["look rug", "talk butler", "use alibi on mud", "use lie on butler"];
  expect((await playRoute(game, ...route)).ending).toBe("solved");
});

it("has an answer to any other clue", async () => {
  const { said } = await playRoute(game, "look rug", "use mud on cook");
  expect(said.at(-1)).toBe("I know nothing about the muddy prints.");
});
