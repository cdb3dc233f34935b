import { createApp } from "inkgate";
import { adventurePlugin, defineWorld } from "inkgate/adventure";
import { createHeadless, hint, prove } from "inkgate/testing";
import { expect, it } from "vitest";

const { game, scene, lose, end } = defineWorld({
  scenes: ["yard"],
  endings: ["won"],
  cast: { ida: { in: "yard" } },
  items: { relic: { in: "ida" } },
});
const yard = scene("yard", {
  title: "The yard",
  things: { altar: { with: { relic: end("won") } }, well: { with: { relic: [lose("relic"), "Splash."] } } },
});
const shrine = game({ id: "shrine", player: "ida", scenes: { yard } });

it("finds the well", async () => {
  const { verdict, endings, deadEnds } = await prove(shrine);
  expect(verdict).toBe("dead-end");
  expect(endings.won).toEqual(["use relic on altar"]);
  expect(deadEnds[0]).toMatchObject({
    route: ["use relic on well"],
    where: "yard.things.well.with.relic",
    reason: 'the relic is gone, and "use relic on altar" needs it',
  });
});

it("hints", async () => {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game: shrine } } });
  const run = await createHeadless(app);
  expect(hint(app)).toMatchObject({ where: "The yard", what: ["relic", "altar"], move: "use relic on altar" });
  await run.play("use relic on well");
  expect(hint(app)).toEqual({ kind: "lost" });
});
