import fc from "fast-check";
import { defineWorld, random, upTo } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { EDITS, island } from "./fixtures/saves/island.ts";
import { appOf, headless, live, movesOf, settle, standing } from "./fixtures/saves/player.ts";

const runs = { seed: 6, endOnFailure: true, numRuns: Number(process.env.INKGATE_RUNS ?? 120) };
const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 40, size: "max" });

/** Plays a route live, and saves on every frame of it. */
async function record(choices, seed, weigh?) {
  const app = await live({ seed, autosave: false }, weigh);
  const route = [];
  const frames = [];
  const watch = async () => {
    do
      frames.push({
        text: app.saves.capture(),
        played: route.length,
        shown: app.shown.length,
        busy: !app.flow.gate.state().open,
      });
    while (await app.beat());
  };
  await watch();
  for (const choice of choices) {
    const moves = movesOf(app);
    route.push(moves[choice % moves.length]);
    await app.give(route.at(-1));
    await watch();
  }
  return { app, route, frames };
}

async function playOn(app, moves) {
  await app.finish();
  for (const move of moves) {
    await app.give(move);
    await app.finish();
  }
}

describe("a save on any frame", () => {
  it("finishes in a new app as the unbroken run does, from the cue that was showing", async () => {
    const places = new Set();
    await fc.assert(
      fc.asyncProperty(picks, fc.nat(), fc.nat(), async (choices, at, seed) => {
        const { app, route, frames } = await record(choices, seed);
        const frame = frames[at % frames.length];
        const next = await live({ seed: seed + 1 });
        next.shown.length = 0;
        expect(await next.saves.restore(frame.text)).toEqual({ notes: [] });
        await settle();
        places.add(JSON.parse(frame.text).body.pending.at(-1)?.kind);
        await playOn(next, route.slice(frame.played));
        expect(standing(next)).toEqual(standing(app));
        // Lanes that overlapped are shown in turn, so the order can differ there.
        const rest = app.shown.slice(frame.shown - (frame.busy ? 1 : 0));
        expect(next.shown.length - rest.length).toBeOneOf([0, 1]);
        expect(next.shown).toEqual(expect.arrayContaining(rest));
        expect(next.saves.history()).toEqual(app.saves.history());
        await next.stop();
      }),
      runs,
    );
    expect([...places]).toEqual(expect.arrayContaining([undefined, "start", "move", "choice", "answer"]));
  });

  it("applies nothing twice or by half, whatever the maker has edited", async () => {
    const codes = new Set();
    await fc.assert(
      fc.asyncProperty(picks, fc.nat(), fc.nat(), fc.subarray([...EDITS]), async (choices, at, seed, edits) => {
        const { route, frames } = await record(choices, seed);
        const frame = frames[at % frames.length];
        const unbroken = await live({ seed });
        await playOn(unbroken, route.slice(0, frame.played));
        const next = await live({ game: island(edits) });
        const { notes } = await next.saves.restore(frame.text);
        await settle();
        await next.finish();
        for (const { code } of notes) codes.add(code);

        const [now, then] = [next.adventure.state(), unbroken.adventure.state()];
        expect(now.vars.paid).toBe(now.vars.settled);
        if (notes.some(({ code }) => code === "dropped-move")) {
          expect(edits.some((edit) => edit.startsWith("drop"))).toBe(true);
          expect(now.vars.paid).toBeLessThanOrEqual(then.vars.paid as number);
          expect(now.vars.paid).toBeGreaterThanOrEqual(JSON.parse(frame.text).body.state.vars.paid ?? 0);
        } else {
          // The inventory is in the order of declaration, which an edit can change.
          expect(now).toMatchObject({ ...then, inventory: expect.arrayContaining([...then.inventory]) });
          expect(next.flow.state().path).toBe(unbroken.flow.state().path);
        }
        await Promise.all([next.stop(), unbroken.stop()]);
      }),
      runs,
    );
    expect([...codes]).toEqual(expect.arrayContaining(["dropped-move", "script-restarted"]));
  });

  it("gives one coin for walk, say, give, whichever frame it was saved on", async () => {
    const app = await live();
    await app.finish();
    await app.give("use bench");
    const texts = [];
    do texts.push(app.saves.capture());
    while (await app.beat());
    const seen = [];
    for (const text of texts) {
      const next = await live();
      next.shown.length = 0;
      await next.saves.restore(text);
      await next.finish();
      expect(standing(next)).toEqual(standing(app));
      seen.push(next.shown);
    }
    expect(app.adventure.state().vars.coins).toBe(2);
    expect(seen).toEqual([["walk", "A coin!"], ["A coin!"], []]);
  });

  it("loads at once in a cutscene, whose last write then never happens", async () => {
    const app = await live();
    await app.finish();
    await app.saves.save("before");
    const before = standing(app);
    await app.give("use bell");
    await app.beat();
    expect(app.adventure.state().vars).toMatchObject({ paid: 1, settled: 0 });
    await app.saves.load("before");
    expect(standing(app)).toEqual(before);
    expect(await app.beat()).toBe(false);
    expect(standing(app)).toEqual(before);
  });

  it("gives a hand-written flow the results that its effects had, and does not ask again", async () => {
    const app = await live({}, () => 1000);
    await playOn(app, ["go shed", "use safe", "turn"]);
    await app.give("left");
    await app.beat();
    expect(app.shown.slice(-2)).toEqual(["weigh", "creak"]);
    const text = app.saves.capture();
    await app.finish();

    const next = await live({}, () => 5);
    next.shown.length = 0;
    await next.saves.restore(text);
    await settle();
    await next.finish();
    expect(next.shown).toEqual(["creak"]);
    expect(standing(next)).toEqual(standing(app));
  });

  it("holds the draws that a route fixed with luck", async () => {
    for (const option of [1, 2, 3]) {
      const app = await headless();
      await app.play(`luck quay.well.use ${option}`, "use well");
      const next = await headless();
      expect((await next.saves.replay((await app.saves.export()).text)).diverged).toBeNull();
      expect(next.adventure.state().vars.coins).toBe([2, 11, 1][option - 1]);
    }
  });

  it("holds the draws that were fixed for the intro", async () => {
    const w = defineWorld({ scenes: ["den"], cast: { me: { in: "den" } }, vars: { pips: upTo(6) } });
    const intro = random(...[1, 2, 3, 4, 5, 6].map((pips) => w.v.pips.set(pips)));
    const game = w.game({ id: "die", player: "me", scenes: { den: w.scene("den", {}) }, intro });
    for (const pips of [2, 5]) {
      const app = appOf({ game });
      await app.adventure.play([`luck intro ${pips}`]);
      await createHeadless(app);
      const next = await headless({ game });
      expect((await next.saves.replay(app.saves.capture())).diverged).toBeNull();
      expect(next.adventure.state().vars.pips).toBe(pips);
    }
  });

  it("keeps what was changed from outside, in a conversation too", async () => {
    const app = await headless();
    const cheat = (value) =>
      app.model.store.apply([{ op: "replace", path: app.adventure.program.vars.get("coins").fact.path, value }]);
    cheat(50);
    await app.play("talk otto");
    cheat(70);
    const next = await headless();
    await next.saves.restore(app.saves.capture());
    expect(standing(next)).toEqual(standing(app));
    await app.play("choose bye");
    expect(await next.saves.replay((await app.saves.export()).text)).toEqual({ from: 1, moves: 2, diverged: null });
    expect(standing(next)).toEqual(standing(app));
  });

  it("hands parts back before the interrupted cue shows, and passes over one that fails", async () => {
    const app = await live();
    app.saves.attach("pixels", { capture: () => [3, 4], resume() {} });
    app.saves.attach("broken", { capture: () => JSON.parse("{"), resume() {} });
    await app.beat();

    const next = await live();
    next.shown.length = 0;
    next.saves.attach("pixels", { capture: () => null, resume: (saved) => next.shown.push(`at ${saved}`) });
    await next.saves.restore(app.saves.capture());
    expect(next.shown).toEqual(["at 3,4", "Another day."]);
  });
});
