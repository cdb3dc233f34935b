import { createHeadless, fakeClock, memory, runRepro, saveOf } from "inkgate/testing";
import { expect, it } from "vitest";
import { createBakery } from "./bakery.ts";

const oneLoaf = [{ at: "shop", intent: "bake" }, { wait: 60_000 }];

it("bakes a loaf, and saves it", async () => {
  const save = memory(saveOf({ loaves: 2, readyAt: 0 }));
  const game = await createHeadless(createBakery(save));
  expect((await game.walk(oneLoaf)).path).toBe("shop");
  await game.stop();
  expect(await save.load()).toMatchObject({ state: { player: { loaves: 3 } } });
});

it("takes a whole minute", async () => {
  const clock = fakeClock();
  const game = await createHeadless(createBakery(undefined, clock));
  await game.play("bake");
  clock.advance(59_999);
  expect((await game.walk([])).path).toBe("oven");
  clock.advance(1);
  expect((await game.walk([])).path).toBe("shop");
  await game.stop();
});

it("replays a bug report", async () => {
  const app = createBakery();
  const { player } = await runRepro(app, { player: { loaves: 99, readyAt: 0 }, checkpoint: "shop", route: oneLoaf });
  expect(player).toMatchObject({ loaves: 100 });
  await app.stop();
});
