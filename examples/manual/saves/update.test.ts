import { createApp } from "inkgate";
import { adventurePlugin, defineWorld, upTo } from "inkgate/adventure";
import { appAtSave, savesPlugin } from "inkgate/saves";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import before from "./game.ts";

const { game, scene } = defineWorld({
  scenes: ["pier"],
  cast: { ida: { in: "pier" } },
  items: { ducat: {} },
  vars: { boredom: upTo(100) },
});
const after = game({
  id: "harbour",
  player: "ida",
  scenes: { pier: scene("pier", {}) },
  saves: {
    version: 2,
    renames: { scenes: { quay: "pier" }, items: { coin: "ducat" } },
    migrations: [
      {
        from: 1,
        up({ vars }) {
          vars.boredom = Number(vars.looks ?? 0) * 10;
          delete vars.looks;
        },
      },
    ],
  },
});

it("opens a save of the first release", async () => {
  const old = createApp({ plugins: [adventurePlugin, savesPlugin], pluginConfigs: { adventure: { game: before } } });
  await (await createHeadless(old)).play("look bench", "use bench");

  const { app, notes } = await appAtSave(after, old.saves.capture());
  expect(notes).toEqual([]);
  expect(app.adventure.state()).toMatchObject({ scene: "pier", inventory: ["ducat"], vars: { boredom: 10 } });
});
