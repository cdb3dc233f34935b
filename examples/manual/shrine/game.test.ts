import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./game.ts";

it("is lost at the well", async () => {
  const { verdict, deadEnds } = await prove(game);

  expect(verdict).toBe("dead-end");
  expect(deadEnds).toMatchObject([
    { route: ["take relic", "use relic on well"], where: "yard.things.well.with.relic" },
  ]);
});
