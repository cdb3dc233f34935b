import { defineGame, exit, type } from "inkgate";
import { defineWorld } from "inkgate/adventure";
import { memoryStorage } from "inkgate/saves";
import { describe, expect, it } from "vitest";
import { dice } from "../bench/estate.ts";
import { island } from "./fixtures/saves/island.ts";
import { headless, live, movesOf, settle, standing, wander } from "./fixtures/saves/player.ts";

describe("rewind", () => {
  it("goes back move by move through 1,000 moves, after a load in a new app too", async () => {
    const storage = memoryStorage();
    const app = await headless({ storage });
    const below = dice(3);
    const before = [];
    while (before.length < 1500) {
      const moves = movesOf(app);
      const move = moves[below(moves.length)];
      if (!move.startsWith("wait")) before.push([move, app.model.store.current(), app.flow.state().path]);
      await app.play(move);
    }
    await app.saves.flush();
    const next = await headless({ storage, autosave: false });
    await next.saves.resume();
    expect(next.saves.history()).toHaveLength(1000);
    expect(next.saves.history().at(-1).number).toBe(1500);
    for (const [, state, path] of before.slice(500).reverse()) {
      expect(await next.saves.rewind()).toBe(1);
      expect(standing(next)).toEqual({ ...state, path });
    }
    expect(await app.saves.rewind(1000)).toBe(1000);
    expect(standing(app)).toEqual(standing(next));
  });

  it("takes back a death, and a death by the clock", async () => {
    const app = await headless();
    await app.play("use keg");
    const lit = standing(app);
    await app.play("use edge");
    expect(app.adventure.state().ending).toBe("drowned");
    await app.saves.rewind();
    expect(standing(app)).toEqual(lit);
    await app.play(...Array(60).fill("wait 1000"));
    expect(app.saves.history().map(({ text }) => text)).toEqual(["use keg", "wait 60000"]);
    await app.saves.rewind();
    expect(standing(app)).toEqual(lit);
  });

  it("can be undone, one rewind at a time, until the next move", async () => {
    const app = await headless();
    const stood = [];
    for (const move of ["use well", "talk otto", "choose buy", "choose bye", "use edge"]) {
      await app.play(move);
      stood.push(standing(app));
    }
    await app.saves.rewind(2);
    await app.saves.rewind(2);
    for (const at of [2, 4]) expect([await app.saves.undoRewind(), standing(app)]).toEqual([true, stood[at]]);
    expect([await app.saves.undoRewind(), app.saves.history().length]).toEqual([false, 5]);
    await app.saves.rewind();
    await app.play("look bench");
    expect(app.saves.canUndoRewind()).toBe(false);
  });

  it("gives each part back as it was, past a load and through an app that does not know the part", async () => {
    const [first, bare, last] = [await headless(), await headless(), await headless()];
    const resumed = [];
    let part;
    first.saves.attach("own", { capture: () => part, resume: () => {} });
    last.saves.attach("own", { capture: () => null, resume: (saved, exact) => resumed.push([saved, exact]) });
    const parts = [{ a: { b: [1] } }, JSON.parse('{"__proto__": {"x": 1}, "a": {"c": null}}'), 7, { a: {} }];
    for (const [at, move] of ["use well", "talk otto", "choose buy"].entries()) {
      part = parts[at];
      await first.play(move);
    }
    part = parts[3];
    await bare.saves.restore(first.saves.capture());
    await last.saves.restore(bare.saves.capture());
    while (await last.saves.rewind());
    await bare.play("choose bye");
    await last.saves.restore(bare.saves.capture());
    expect(resumed).toEqual([...parts.toReversed().map((one) => [one, true]), [parts[3], false]]);
  });

  it("repeats chance", async () => {
    const app = await headless({ seed: 9 });
    const draw = async () => {
      const drawn = [];
      for (let turn = 0; turn < 12; turn++)
        drawn.push(await app.play("use well").then(() => app.adventure.state().vars.coins));
      return drawn;
    };
    const first = await draw();
    await app.saves.rewind(12);
    expect(await draw()).toEqual(first);
    expect(new Set(first.map((coins, at) => coins - (first[at - 1] ?? 1))).size).toBe(3);
  });

  it("does not count waits, stops at the start, and breaks into a script", async () => {
    const app = await live();
    await app.finish();
    await app.give("wait 100");
    expect([app.saves.canRewind(), await app.saves.rewind()]).toEqual([false, 0]);
    const before = standing(app);
    let pixels = 1;
    app.saves.attach("pixels", { capture: () => pixels, resume: (saved) => (pixels = saved as number) });
    await app.give("use bell");
    await app.beat();
    pixels = 2;
    expect(await app.saves.rewind(5)).toBe(1);
    expect([standing(app), pixels, await app.beat()]).toEqual([before, 1, false]);
  });

  it("can be turned off by the maker, and reports still work", async () => {
    const app = await headless({ game: island([], { rewind: false }) });
    await app.play("use bench");
    expect([app.saves.canRewind(), app.saves.history(), await app.saves.rewind()]).toEqual([false, [], 0]);
    expect(await app.saves.replay((await app.saves.export()).text)).toEqual({ from: 1, moves: 1, diverged: null });
  });
});

describe("a bug report", () => {
  it("replays a whole playthrough of several sittings and rewinds", async () => {
    const storage = memoryStorage();
    const below = dice(5);
    let app;
    for (let sitting = 0; sitting < 4; sitting++) {
      app = await headless({ storage, seed: sitting + 1, rewindLimit: 50 });
      await app.saves.resume();
      await wander(app, 400, below);
      await app.saves.rewind(30);
      await wander(app, 100, below);
      await app.saves.flush();
    }
    const next = await headless({ seed: 77 });
    const replayed = await next.saves.replay((await app.saves.export()).text);
    expect(replayed).toEqual({ from: 1, moves: app.saves.history().at(-1).number, diverged: null });
    expect(replayed.moves).toBeGreaterThan(1000);
    expect(standing(next)).toEqual(standing(app));
    expect(await next.saves.list()).toEqual([]);
  });

  it("names the first move that is refused, and passes over rewording", async () => {
    const app = await headless();
    await app.play(
      "use bench",
      "wait 50",
      "talk otto",
      "choose buy",
      "choose gossip",
      "choose enough",
      "choose bye",
      "use edge",
    );
    const { text } = await app.saves.export();
    const replay = async (...edits) => (await headless({ game: island(edits) })).saves.replay(text);
    expect((await replay("reword", "reorder", "lengthen")).diverged).toBeNull();
    expect(await replay("dropChoice")).toEqual({
      from: 1,
      moves: 3,
      diverged: { move: 4, text: "choose gossip", message: expect.stringContaining("not on offer") },
    });
  });

  const { defineNode, defineFlow } = defineGame();
  function lampGame(use, run = ({ out }) => out.done()) {
    const w = defineWorld({
      scenes: ["den"],
      cast: { me: { in: "den" } },
      vars: { lit: false, hot: false },
      flows: ["wick"],
    });
    const trim = defineNode({ outcomes: { done: type() }, run });
    const flow = defineFlow("trimming", {
      nodes: { trim },
      start: "trim",
      outcomes: { done: type() },
      edges: { trim: { done: exit("done") } },
    });
    const lamp = { look: "A lamp.", use: use(w.v), take: [w.v.hot.set(true), w.runFlow("wick")] };
    const flows = { wick: { flow, outcomes: { done: { route: [] } } } };
    return w.game({ id: "lamp", player: "me", scenes: { den: w.scene("den", { things: { lamp } }) }, flows });
  }

  it.for([
    [() => "Nothing.", "vars.lit is false, and in the recording it became true"],
    [(v) => [v.lit.set(true), v.hot.set(true)], "vars.hot is true, and in the recording it stayed false"],
  ] as const)("names the first move that changes something else", async ([use, message]) => {
    const app = await headless({ game: lampGame((v) => v.lit.set(true)) });
    await app.play("look lamp", "use lamp", "look lamp");
    const next = await headless({ game: lampGame(use) });
    expect((await next.saves.replay(app.saves.capture())).diverged).toEqual({ move: 2, text: "use lamp", message });
  });

  it("holds a move that failed, and shows when it fails no more", async () => {
    const broken = lampGame(
      () => "Hm.",
      () => JSON.parse("{"),
    );
    const app = await headless({ game: broken });
    await app.play("take lamp", "look lamp");
    const replay = async (game) => (await headless({ game })).saves.replay(app.saves.capture());
    expect(await replay(broken)).toEqual({ from: 1, moves: 2, diverged: null });
    expect((await replay(lampGame(() => "Hm."))).diverged).toMatchObject({ move: 1, text: "take lamp" });
  });

  it("replays on screen, with every cue shown", async () => {
    const app = await live();
    await app.finish();
    for (const move of ["use well", "wait 3500", "go shed", "use safe", "turn", "left", "pull"]) {
      await app.give(move);
      await app.finish();
    }
    const next = await live({}, () => -1);
    next.shown.length = 0;
    let replayed;
    void next.saves.replay(app.saves.capture(), { live: true }).then((result) => (replayed = result));
    for (let frame = 0; frame < 200 && !replayed; frame++) {
      await settle();
      await next.beat();
      next.time.step(16);
    }
    expect(replayed).toEqual({ from: 1, moves: 6, diverged: null });
    expect(next.shown).toEqual(app.shown.filter((cue) => cue !== "weigh"));
    expect(standing(next)).toEqual(standing(app));
  });
});
