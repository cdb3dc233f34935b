import { fileURLToPath } from "node:url";
import { buildAssets } from "inkgate/assets";
import { createHeadless } from "inkgate/testing";
import { expect, it, onTestFinished } from "vitest";
import createGame from "../game.ts";

async function start(seed) {
  const app = createGame({ seed, manifest: new URL("../assets.json", import.meta.url).href });
  const game = await createHeadless(app);
  onTestFinished(() => game.stop());
  return { app, game, state: () => app.model.store.snapshot() };
}

it("wins by banking three pots, two of them doubles", async () => {
  const { game, state } = await start(3);
  await game.play("play", "roll", "roll", "roll", "bank", "roll");
  expect(state().session.round).toEqual({ turn: 2, purse: 24, pot: 16, dice: [4, 4], luck: "double", gain: 16 });
  expect((await game.play("bank", "roll", "roll", "bank")).path).toBe("result");
  expect(state().player).toMatchObject({ wins: 1, best: 67 });
  await game.play("again");
  expect(state().session.round).toMatchObject({ turn: 1, purse: 0 });
});

it("loses the pot to each skull, and the game after six turns", async () => {
  const { game, state } = await start(5);
  await game.play("play", "bank", "roll", "roll", "roll");
  expect(state().session.round).toMatchObject({ turn: 2, pot: 0, purse: 0, luck: "skull" });
  while (game.state().path === "table") await game.play("roll");
  expect([state().session.round.turn, state().player.wins, (await game.play("menu")).path]).toEqual([6, 0, "title"]);
});

it("asks before leaving a game that has begun", async () => {
  const { game } = await start(3);
  expect((await game.play("play", "back")).path).toBe("title");
  expect((await game.play("play", "roll", "back", "stay")).path).toBe("table");
  expect((await game.play("back", "leave")).path).toBe("title");
});

it("mutes from the title, and has screens that fit in both languages", async () => {
  const { app, game } = await start(3);
  await game.walk([{ intent: "setting", payload: "sound" }]);
  expect(app.audio.volume("master")).toBe(0);
  for (const moves of [[], ["play", "roll"], ["back"]]) {
    await game.play(moves);
    app.time.step(0);
    expect([app.ui.tree().length > 0, await app.ui.lint()]).toEqual([true, []]);
  }
});

it("has generated files that are up to date", async () => {
  const root = fileURLToPath(new URL("..", import.meta.url));
  expect(await buildAssets({ root, check: true })).toMatchObject({ changed: [], warnings: [] });
});
