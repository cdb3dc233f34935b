import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("lets her in only while she wears the coat", async () => {
  const dress = ["take coat", "use coat on ida", "go gate"];
  expect((await playRoute(game, ...dress, "talk guard")).ending).toBe("inside");
  expect((await playRoute(game, ...dress, "use coat on ida", "talk guard")).said.at(-1)).toBe("Officers only.");
});
