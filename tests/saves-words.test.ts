import { signal } from "inkgate/adventure";
import { hint, prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { dice } from "../bench/estate.ts";
import { smallGame, w } from "../plugins/adventure/rules/fixtures/small-game.ts";
import { headless, live, movesOf, settle, standing } from "./fixtures/saves/player.ts";
import { CROWDED, untidyGame } from "./support/untidy-game.ts";

const GAMES = Number(process.env.INKGATE_RUNS ?? 60);
const TYPED = ["Fish", '<b>"Al"</b> {word}', "sam"];

it("ends the same with the newer words, whether it is watched, skipped, or saved on any frame", async () => {
  const seen = new Set();
  for (let seed = 900_000; seed < 900_000 + GAMES; seed++) {
    const [game, below] = [untidyGame(seed, CROWDED.words), dice(seed)];
    const skipped = await headless({ game }).catch(() => undefined);
    if (!skipped) continue;
    let failed = false;
    skipped.on("flow:error", () => {
      failed = true;
    });
    const route = [];
    while (route.length < 20 && movesOf(skipped).length > 0 && !failed) {
      const moves = movesOf(skipped).filter(
        (move) =>
          !skipped.adventure.program.scenes.get(skipped.adventure.state().scene).zones ||
          /^(choose|type|wait)/.test(move),
      );
      const move = moves[below(moves.length)] ?? movesOf(skipped)[0];
      route.push(move.replace("<text>", TYPED[below(TYPED.length)]));
      await skipped.play(route.at(-1));
    }
    // A script that loops is rolled back, and would be on show for ever.
    if (failed) continue;

    const watched = await live({ game, autosave: false });
    const frames = [];
    for (let played = 0; played <= route.length; played++) {
      if (played > 0) await watched.give(route[played - 1]);
      do frames.push({ text: watched.saves.capture(), played });
      while (await watched.beat());
    }
    expect(standing(watched), `seed ${seed}`).toEqual(standing(skipped));
    for (const word of [...watched.shown, ...route.map((move) => move.split(" ")[0])]) seen.add(word);

    for (const { text, played } of [1, 2, 3].map(() => frames[below(frames.length)])) {
      const next = await live({ game });
      expect(await next.saves.restore(text), `seed ${seed}`).toEqual({ notes: [] });
      await settle();
      await next.finish();
      for (const move of route.slice(played)) await next.give(move).then(next.finish);
      expect(standing(next), `seed ${seed}`).toEqual(standing(watched));
      await next.stop();
    }
    await Promise.all([watched.stop(), skipped.stop()]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["closeUp", "meanwhile", "type"]));
});

it("sends a signal in play, and never in a proof, a hint, a load, a rewind or a replay", async () => {
  const use = [signal("achievement", { id: "thief" }), w.give("key"), "Mine.", w.v.a.set(true)];
  const game = smallGame({
    hall: { things: { it: { use }, door: { use: { if: w.v.a, do: w.end("won") } } } },
    goals: ["won"],
  });
  const app = await live({ game });
  const heard = [];
  app.on("adventure:signal", (sent) => heard.push(sent));
  app.on("adventure:gained", ({ item }) => heard.push(item));
  await prove(game);
  hint(app);
  await app.give("use it");
  const midLine = app.saves.capture();
  await app.finish();
  await app.saves.restore(midLine);
  await settle();
  await app.finish();
  await app.give("go yard");
  await app.finish();
  await app.saves.rewind();
  await app.saves.replay(app.saves.capture());
  const once = [{ name: "achievement", data: { id: "thief" } }, "key"];
  expect(heard).toEqual(once);
  await app.adventure.play(["use it"]);
  expect(heard).toEqual([...once, once[0]]);
});
