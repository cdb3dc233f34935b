import { defineWorld } from "inkgate/adventure";
import { createAdventureApp } from "inkgate/adventure/screen";
import { createHeadless, stepFrames } from "inkgate/testing";
import { expect, it } from "vitest";

const { game, scene } = defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall" } } });
const hall = scene("hall", { things: { bell: { at: [150, 80, 20, 20], use: "Dong." } } });

it("reaches the bell with a gamepad", async () => {
  const app = createAdventureApp(game({ id: "bell", player: "ida", scenes: { hall } }));
  await createHeadless(app);
  stepFrames(app, 1);

  app.input.key("Pad:Right");

  expect(app.ui.focused()).toMatchObject({ key: "spot:bell", label: "Use bell" });
});
