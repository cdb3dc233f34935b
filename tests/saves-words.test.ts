import { defineWorld, signal } from "inkgate/adventure";
import { hint, prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { dice } from "../bench/estate.ts";
import { smallGame, w } from "../plugins/adventure/rules/fixtures/small-game.ts";
import { headless, live, movesOf, settle, standing } from "./fixtures/saves/player.ts";
import { CROWDED, untidyGame } from "./support/untidy-game.ts";

const GAMES = Number(process.env.INKGATE_RUNS ?? 60);
const TYPED = ["Fish", '<b>"Al"</b> {word}', "sam"];

/** Plays random moves with every cue skipped. Nothing if a script loops, for it would be on show for ever. */
async function skipThrough(game, below) {
  const skipped = await headless({ game }).catch(() => undefined);
  let failed = !skipped;
  skipped?.on("flow:error", () => {
    failed = true;
  });
  const route = [];
  while (route.length < 20 && !failed && movesOf(skipped).length > 0) {
    const { zones } = skipped.adventure.program.scenes.get(skipped.adventure.state().scene);
    const moves = movesOf(skipped).filter((move) => !zones || /^(choose|type|wait)/.test(move));
    const move = moves[below(moves.length)] ?? movesOf(skipped)[0];
    route.push(move.replace("<text>", TYPED[below(TYPED.length)]));
    await skipped.play(route.at(-1));
  }
  return failed ? {} : { skipped, route };
}

it("ends the same with the newer words, whether it is watched, skipped, or saved on any frame", async () => {
  const seen = new Set();
  for (let seed = 900_000; seed < 900_000 + GAMES; seed++) {
    const [game, below] = [untidyGame(seed, CROWDED.words), dice(seed)];
    const { skipped, route } = await skipThrough(game, below);
    if (!skipped) continue;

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

const renamed = (data) => JSON.parse(JSON.stringify(data).replace(/\b([shif]\d|npc|dead|fuse)\b/g, "$1x"));

/** The next release of a game, in which nearly everything has another id. */
function withRenames(game) {
  const { scenes, endings, timers, cast, items, vars } = game.world;
  const tables = Object.entries({ scenes, endings, timers, cast, items, vars }).map(([kind, declared]) => {
    const ids = Array.isArray(declared) ? declared : Object.keys(declared);
    return [kind, Object.fromEntries(ids.map((id) => [id, renamed(id)]).filter(([id, to]) => id !== to))];
  });
  const next = renamed(game);
  next.spec.flows.lock.flow = game.spec.flows.lock.flow;
  next.spec.saves = { renames: Object.fromEntries(tables) };
  return next;
}

it("goes on from the very frame of a save after an update that renames everything", async () => {
  const frameOf = ({ adventure: { program, facts }, flow }) => [
    flow.state().path,
    Object.fromEntries(program.facts.map((fact) => [`${fact.group} ${fact.id}`, facts().get(fact)])),
  ];
  let loads = 0;
  for (let seed = 900_000; seed < 900_000 + GAMES / 2; seed++) {
    const game = untidyGame(seed, Object.values(CROWDED)[seed % 3]);
    const { route } = await skipThrough(game, dice(seed));
    if (!route) continue;
    const [old, next] = await Promise.all([game, withRenames(game)].map((game) => live({ game, autosave: false })));
    for (const move of [undefined, ...route]) {
      if (move) await old.give(move);
      do {
        expect(await next.saves.restore(old.saves.capture()), `seed ${seed}`).toEqual({ notes: [] });
        await settle();
        expect(frameOf(next), `seed ${seed}`).toEqual(renamed(frameOf(old)));
        loads++;
      } while (await old.beat());
    }
  }
  expect(loads).toBeGreaterThan(GAMES * 5);
});

it("follows the rename of a scene in a move that was aimed at the exit to it", async () => {
  const release = (yard, renames) => {
    const { game, scene } = defineWorld({ scenes: ["hall", yard], cast: { ida: { in: "hall" } } });
    const hall = scene("hall", { exits: { [yard]: { at: "left", look: ["Grey.", "And wet."] } } });
    return game({ id: "two", player: "ida", scenes: { hall, [yard]: scene(yard, {}) }, saves: { renames } });
  };
  const old = await live({ game: release("yard", {}) });
  await old.give("look yard").then(old.beat);
  const next = await live({ game: release("court", { scenes: { yard: "court" } }) });
  expect([await next.saves.restore(old.saves.capture()), next.shown.at(-1)]).toEqual([{ notes: [] }, "And wet."]);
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
