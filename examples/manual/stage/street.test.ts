import { createApp, screen } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { StageTargets, stagePlugin } from "inkgate/adventure/screen";
import { createHeadless, stepFrames } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./street.ts";

it("walks up to the lamp before it lights it", async () => {
  const app = createApp({
    plugins: [adventurePlugin, ...screen, stagePlugin],
    pluginConfigs: { adventure: { game }, renderer: { view: { width: 320, height: 180 } }, log: { print: "silent" } },
  });
  await createHeadless(app);
  stepFrames(app, 1);
  expect(app.world.resource(StageTargets).all).toMatchObject([{ id: "lamp", verbs: ["use"] }]);

  app.stage.perform("use lamp");
  while (!app.adventure.state().vars.lit) {
    stepFrames(app, 1, 100);
    await new Promise((next) => setTimeout(next));
  }
  expect(app.stage.figure()).toMatchObject({ at: [508, 130], facing: "up" });
});
