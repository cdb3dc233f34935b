import { when } from "inkgate/adventure";
import { expect, it } from "vitest";
import { start, w } from "../../../plugins/adventure/rules/fixtures/small-game.ts";

const { cast, go, inScene } = w;
const where = ["hall", "loft", "yard"].map((scene) => when(inScene(scene), scene));
const parts = {
  playable: ["ida", "otto"],
  hall: {
    things: { it: { use: go("loft"), take: cast.ida.moveTo("yard"), look: when(cast.ida.in("hall"), "Here.") } },
  },
  loft: { closeUp: true },
  items: { coin: { look: where } },
};

it("keeps a hero who looks at a close-up in the scene behind it", async () => {
  const { play, state } = await start(parts);
  expect(await play("use it", "look coin")).toEqual(["hall", "loft"]);
  expect(await play("go yard", "look coin")).toEqual(["yard"]);
  await play("go hall", "give coin to otto", "use it", "switch otto");
  expect(await play("look it")).toEqual(["Here."]);
  await play("give coin to ida");
  expect(state().items.coin).toBe("ida");
});

it("takes them out of both when a script moves them", async () => {
  const { play } = await start(parts);
  expect(await play("use it", "switch otto", "take it", "look it", "switch ida", "look coin")).toEqual(["yard"]);
});
