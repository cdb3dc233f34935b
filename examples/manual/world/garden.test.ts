import { createHeadless, stepFrames } from "inkgate/testing";
import { expect, it } from "vitest";
import { createGame } from "./garden.ts";

it("takes a weed off the screen when it is tapped", async () => {
  const app = createGame();
  const game = await createHeadless(app);
  const thistle = { projection: "weeds", key: "thistle" };
  stepFrames(app, 1);

  app.input.tap(thistle);
  await game.walk([]);
  stepFrames(app, 1);

  expect(app.world.resolve(thistle)).toBeUndefined();
  expect(app.world.projections()).toEqual([{ name: "weeds", entities: 1, runs: 2, views: 2 }]);
  await game.stop();
});
