import { createAdventureApp } from "inkgate/adventure/screen";
import { createHeadless, stepFrames } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./lighthouse.tsx";

it("shows the button once the lamp is lit", async () => {
  const app = createAdventureApp(game);
  const run = await createHeadless(app);
  stepFrames(app, 1);
  expect(app.ui.find("eye")).toBeUndefined();

  await run.play("use wick");
  stepFrames(app, 1);
  app.input.tap({ projection: "hud.reveal", key: "eye" });

  expect(app.hud.state().hotspots).toBe(true);
  expect(app.hud.look().accent).toBe(0x0b4f8a);
});
