import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "./game.ts";

it.each([
  [0, "caught"],
  [4000, "rich"],
])("lit after %i ms, the fuse leaves Kit %s", async (ms, ending) => {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  const run = await createHeadless(app);
  await run.play(`wait ${ms}`, "use fuse", "wait 60000");
  expect(app.adventure.state()).toMatchObject({ ending, now: ms + 5000 });
});
