import fc from "fast-check";
import { defineWorld, fade } from "inkgate/adventure";
import { savesPlugin } from "inkgate/saves";
import { expect, it } from "vitest";
import { savesScreenPlugin } from "../plugins/adventure/saves-screen/index.ts";
import { startStage } from "../plugins/adventure/stage/fixtures/start-stage.ts";
import { EDITS, island } from "./fixtures/saves/island.ts";
import { movesOf, standing } from "./fixtures/saves/player.ts";

const runs = { seed: 8, endOnFailure: true, numRuns: Number(process.env.INKGATE_RUNS ?? 20) };
const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 10, size: "max" });
const start = (game) => startStage(game, { plugins: [savesPlugin, savesScreenPlugin] });
const looks = (app) =>
  ["ida", "bo", "otto"].map((who) => app.stage.figure(who)).map((one) => one && [one.at.map(Math.round), one.facing]);

async function perform(app, move, each?) {
  if (move.includes(" ")) expect(app.stage.perform(move)).toBe(true);
  else app.flow.gate.answer({ intent: move });
  await app.finish(250, each);
}

/** Plays a route on the stage, and saves on every frame. */
async function record(choices) {
  const app = await start(island());
  const [route, frames] = [[], []];
  const watch = () => frames.push({ text: app.saves.capture(), played: route.length });
  await app.finish(250, watch);
  for (const choice of choices) {
    const moves = movesOf(app).filter((move) => !move.startsWith("wait"));
    route.push(moves[choice % moves.length]);
    await perform(app, route.at(-1), watch);
    watch();
  }
  return { app, route, frames };
}

it("finishes as the unbroken run does, from a save on any frame of the stage", async () => {
  await fc.assert(
    fc.asyncProperty(picks, fc.nat(), async (choices, at) => {
      const { app, route, frames } = await record(choices);
      const { text, played } = frames[at % frames.length];
      const next = await start(island());
      expect(await next.saves.restore(text)).toEqual({ notes: [] });
      await next.finish(250);
      for (const move of route.slice(played)) await perform(next, move);
      // Frames fall differently once a walk was broken, so the clock, and what it drives, can differ.
      const timeless = (one) => ({
        ...one.state(),
        now: 0,
        vars: { ...one.state().vars, gulls: 0 },
        rng: one.model.store.current().rng,
      });
      expect(timeless(next)).toEqual(timeless(app));
      expect(next.flow.state().path).toBe(app.flow.state().path);
      expect(looks(next)).toEqual(looks(app));
      expect(next.logged("error")).toEqual([]);
      await Promise.all([app.stop(), next.stop()]);
    }),
    runs,
  );
});

it("applies nothing by half on the stage, whatever the maker has edited", async () => {
  await fc.assert(
    fc.asyncProperty(picks, fc.nat(), fc.subarray([...EDITS]), async (choices, at, edits) => {
      const { app, frames } = await record(choices);
      const next = await start(island(edits));
      await next.saves.restore(frames[at % frames.length].text);
      await next.finish(250);
      const { paid, settled } = next.state().vars;
      expect(paid).toBe(settled);
      expect(paid).toBeLessThanOrEqual(app.state().vars.paid as number);
      expect([next.stage.capture(), next.logged("error")]).toMatchObject([{ veil: 0 }, []]);
      await Promise.all([app.stop(), next.stop()]);
    }),
    runs,
  );
});

it("replays on the stage what was played on it, while frames go by", async () => {
  const { app } = await record([3, 1, 4, 1, 5, 9, 2, 6]);
  const next = await start(island());
  let replayed;
  void next.saves.replay(app.saves.capture(), { live: true }).then((result) => (replayed = result));
  for (let frame = 0; frame < 2000 && !replayed; frame++) await next.frame(250);
  expect(replayed).toEqual({ from: 1, moves: 8, diverged: null });
  expect(standing(next)).toEqual(standing(app));
});

it("lets a guard finish his round after a load, from where he was", async () => {
  const w = defineWorld({ scenes: ["yard"], cast: { me: { in: "yard" }, guard: { in: "yard" } }, timers: ["round"] });
  const { guard } = w.cast;
  const round = {
    after: 100,
    running: true,
    do: [guard.walkTo([300, 130]), guard("Quiet."), guard.walkTo([200, 170])],
  };
  const scenes = { yard: w.scene("yard", { people: { guard: { at: [100, 130] } } }) };
  const game = w.game({ id: "round", player: "me", scenes, timers: { round } });
  const [app, next] = [await start(game), await start(game)];
  await app.run(1000, 100);
  await next.saves.restore(app.saves.capture());
  await next.frame(0);
  const seen = async (one) => {
    const frames = [];
    while (frames.length < 70) {
      frames.push([one.stage.figure("guard").at.map(Math.round), one.said()]);
      await one.frame(100);
    }
    return frames;
  };
  const unbroken = await seen(app);
  expect(unbroken.at(-1)).toEqual([[200, 170], []]);
  expect(await seen(next)).toEqual(unbroken);
});

function pit() {
  const w = defineWorld({ scenes: ["cave"], endings: ["fell", "rich"], cast: { me: { in: "cave" } } });
  const cave = w.scene("cave", {
    floor: [0, 140, 320, 30],
    spots: { start: [20, 150] },
    regions: { pit: { at: [150, 130, 30, 50], step: w.end("fell", "Aah.") } },
    things: { gold: { at: [280, 140, 10, 10], take: w.end("rich", "Mine.") } },
  });
  return w.game({ id: "pit", player: "me", scenes: { cave }, goals: ["rich"] });
}

it("does not carry the hero over a trap, by a load in mid-walk or by a rewind", async () => {
  const app = await start(pit());
  const texts = [];
  await perform(app, "take gold", () => app.view().errand && texts.push(app.saves.capture()));
  expect(app.state().ending).toBe("fell");
  await app.saves.rewind();
  await app.saves.restore(app.saves.capture());
  await app.run(500);
  expect(app.state().ending).toBeNull();
  await perform(app, "take gold");
  expect(app.state().ending).toBe("fell");
  for (const text of texts) {
    await app.saves.restore(text);
    await app.finish(250);
    expect(app.state().ending).toBe("fell");
  }
});

it("takes no thumbnail in a fade, and gives the next autosave one", async () => {
  const { game, scene } = defineWorld({ scenes: ["a"], cast: { ida: { in: "a" } } });
  const a = scene("a", { things: { lamp: { at: [9, 9, 9, 9], use: [fade("out"), "Dark."], look: "A lamp." } } });
  const app = await start(game({ id: "fades", player: "ida", scenes: { a } }));
  const picture = "data:image/png;base64,AAAA";
  app.renderer.capture = async () => picture;
  app.stage.perform("use lamp");
  while (app.said().length === 0) await app.run(100, 100);
  expect((await app.saves.save("dark")).summary.thumbnail).toBeNull();
  await app.finish(100);
  await app.run(1000, 100);
  await perform(app, "look lamp");
  await app.saves.flush();
  expect((await app.saves.list()).find(({ kind }) => kind !== "slot").summary.thumbnail).toBe(picture);
});
