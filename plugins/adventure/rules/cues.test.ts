import { act, face, fade, music, pan, parallel, shake, sound, theme, wait, walkTo, when } from "inkgate/adventure";
import { describe, expect, it } from "vitest";
import { startScript, w } from "./fixtures/small-game.ts";

const { v, cast, give, go } = w;
const USE = { intent: "use", payload: { target: "it" } };
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A live game whose cues last until the test finishes them. Each is known by its text, or else its type. */
async function watch(script, parts) {
  const game = await startScript(script, parts);
  const [shown, playing] = [[], new Map()];
  game.app.flow.setMode("live");
  game.app.adventure.present((cue, { signal, instant }) => {
    const name = cue.text ?? cue.type;
    shown.push(name);
    if (instant) return undefined;
    signal.addEventListener("abort", () => playing.delete(name));
    return new Promise((resolve) => playing.set(name, resolve));
  });
  const then = (act) => (value) => {
    act(value);
    return settle();
  };
  return {
    ...game,
    shown,
    playing: () => [...playing.keys()],
    answer: then((answer) => game.run.answer(answer)),
    skip: then(() => game.app.flow.fx.skip()),
    finish: then((name) => {
      playing.get(name)();
      playing.delete(name);
    }),
  };
}

describe("cues", () => {
  it("reach the presenter as data, with the player filled in", async () => {
    const script = [
      walkTo([5, 6]),
      cast.otto.face("ida"),
      act("bow"),
      cast.otto.pose("sit"),
      sound("s"),
      music(null),
      pan(null),
      shake(),
      theme("t"),
      cast.cat.moveTo("yard"),
      go("yard"),
    ];
    const { app, play } = await startScript(script);
    const cues = [];
    app.adventure.present((cue) => void cues.push(cue));
    await play("use it");
    expect(cues).toMatchObject([
      { type: "walk", who: "ida", to: [5, 6] },
      { type: "face", who: "otto", towards: "ida" },
      { type: "pose", who: "ida", pose: "bow", hold: false },
      { type: "pose", who: "otto", hold: true },
      { type: "sound", key: "s" },
      { type: "music", key: null },
      { type: "pan", to: null },
      { type: "shake" },
      { type: "theme", theme: "t" },
      { type: "place", who: "cat", scene: "yard" },
      { type: "leave" },
      { type: "arrive", scene: "yard", from: "hall" },
    ]);
  });

  it("are awaited one by one, with the gate closed and each write on its own beat", async () => {
    const game = await watch(["one", give("key"), "two"]);
    await game.answer(USE);
    expect([game.playing(), game.state().inventory, game.moves()]).toEqual([["one"], ["coin"], []]);
    await game.finish("one");
    expect([game.playing(), game.state().inventory]).toEqual([["two"], ["coin", "key"]]);
    await game.finish("two");
    expect(game.run.state().path).toBe("hall/idle");
  });

  it.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", () => Promise.reject(new Error("no sound"))],
  ])("are logged and passed over when the presenter %s", async (_, presenter) => {
    for (const mode of ["live", "fast"]) {
      const { app, run, state, errors } = await startScript(["one", parallel("two", "three"), v.a.set(true)]);
      app.flow.setMode(mode);
      app.adventure.present(presenter);
      run.answer(USE);
      await settle();
      expect([state().vars.a, errors]).toEqual([true, []]);
      expect(app.log.trace().filter(({ event }) => event.includes("passed over"))).toHaveLength(3);
    }
  });

  it("end in the same state, each shown once, wherever they are skipped", async () => {
    const lanes = parallel(["slow", v.a.set(true), "slower"], [face("left"), v.n.add(1), wait(5)]);
    const script = [fade("out"), go("yard"), lanes, give("key"), "done"];
    const headless = await startScript(script);
    await headless.play("use it");
    for (let watched = 0; watched <= 8; watched++) {
      const game = await watch(script);
      await game.answer(USE);
      for (let count = 0; count < watched; count++) await game.finish(game.playing().at(-1));
      await game.skip();
      expect(game.app.model.store.snapshot()).toEqual(headless.app.model.store.snapshot());
      expect(game.playing()).toEqual([]);
      expect(game.shown.sort()).toEqual(["arrive", "done", "face", "fade", "leave", "slow", "slower", "wait"]);
    }
  });
});

describe("a parallel step", () => {
  it("overlaps its lanes' cues, and commits their writes in written order", async () => {
    const game = await watch([parallel(["far", v.n.set(1)], ["near", v.n.add(1), when(v.n.is(2), "two")]), "after"]);
    await game.answer(USE);
    expect(game.playing()).toEqual(["far", "near"]);
    await game.finish("near");
    expect([game.playing(), game.state().vars.n]).toEqual([["far", "two"], 0]);
    await game.finish("far");
    expect([game.playing(), game.state().vars.n]).toEqual([["two"], 2]);
    await game.finish("two");
    expect(game.playing()).toEqual(["after"]);
  });
});

describe("a background timer", () => {
  const timers = { chat: { every: 10, do: ["one", v.a.set(true), "two"] } };

  it("commits at once, and plays its cues in turn while the player goes on", async () => {
    const game = await watch("mine", { timers });
    await game.answer({ intent: "wait", payload: { ms: 10 } });
    expect([game.playing(), game.state().vars.a, game.run.state().path]).toEqual([["one"], true, "hall/idle"]);
    await game.answer(USE);
    await game.finish("one");
    expect(game.playing()).toEqual(["mine", "two"]);
  });

  it("falls silent on a restore", async () => {
    const game = await watch("mine", { timers });
    const bookmark = game.app.flow.bookmark();
    await game.answer({ intent: "wait", payload: { ms: 10 } });
    await game.app.flow.restore(bookmark);
    await settle();
    expect([game.playing(), game.shown, game.state().vars.a]).toEqual([[], ["one"], false]);
  });
});

describe("a walk", () => {
  it("can restart from a state, at a checkpoint or at the very start", async () => {
    const { app, play, state } = await startScript(v.n.add(1), { intro: "intro" });
    const first = app.model.store.current();
    await play("use it", "go yard");
    await app.flow.walk([USE], { restart: { state: first, at: "hall/idle" } });
    expect([state().scene, state().vars.n, await play()]).toEqual(["hall", 1, []]);
    await app.flow.walk([], { restart: { state: first } });
    expect([state().vars.n, await play()]).toEqual([0, ["intro"]]);
    await expect(app.flow.walk([], { restart: { state: first, at: "@here" } })).rejects.toThrow(
      "not the path of a checkpoint",
    );
  });

  it("can be ended from a hook, and the next beat then plays live", async () => {
    const game = await watch(["one", v.n.add(1), "two"]);
    game.app.on("model:committed", () => game.app.flow.endWalk());
    await game.run.walk([USE, USE]);
    expect([game.shown, game.playing(), game.state().vars.n]).toEqual([["one", "two"], ["two"], 1]);
  });
});
