import { check } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { playRoute } from "../play-route.ts";
import game from "./game.ts";

it("has no problems and no dead end", async () => {
  expect(check(game)).toEqual([]);
  expect((await prove(game)).verdict).toBe("proved");
});

it("opens with the code, even after a false start", async () => {
  const keys = [3, 3, 1, 4].map((digit) => `use key${digit}`);
  expect((await playRoute(game, "use keypad", ...keys, "use safe")).ending).toBe("opened");
});

it("stays shut for a wrong code", async () => {
  const keys = [3, 1, 2, 4].map((digit) => `use key${digit}`);
  expect((await playRoute(game, "use keypad", ...keys, "go back", "use safe")).said.at(-1)).toBe("Locked.");
});
