import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import { createGame } from "./pier.tsx";

it("shows the credits over the pause menu", async () => {
  const app = createGame();
  await createHeadless(app);
  await app.menus.keys("Escape");

  const answer = app.menus.open("credits");
  expect(app.menus.stack()).toEqual(["pause", "credits"]);
  await app.menus.keys("Enter");

  expect(await answer).toBe("thanked");
  expect(app.menus.stack()).toEqual(["pause"]);
});
