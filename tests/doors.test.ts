import { createApp, Draggable, DropTarget, defineGame, effectsPlugin, HitArea, Transform, type } from "inkgate";
import { adventurePlugin, random } from "inkgate/adventure";
import { createAdventureApp } from "inkgate/adventure/screen";
import { commands, connect, defineCommand, run } from "inkgate/control";
import { defineSource, read, sources, watch } from "inkgate/inspect";
import { savesPlugin } from "inkgate/saves";
import { createHeadless, stepFrames } from "inkgate/testing";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { placeOf, returnTo } from "../doors/place.ts";
import { smallGame, startGame, w } from "../plugins/adventure/rules/fixtures/small-game.ts";
import game from "./fixtures/editor/game.ts";
import { v } from "./fixtures/editor/world.ts";
import { startScreen } from "./support/screen-app.ts";

beforeEach(() => vi.stubGlobal("__MOKU_GAME_DEV__", true));
afterEach(() => vi.unstubAllGlobals());

async function started(app) {
  await createHeadless(app);
  onTestFinished(() => app.stop());
  return app;
}

function counter() {
  const { defineNode, defineFlow } = defineGame();
  const home = defineNode({ outcomes: { roll: type() }, rest: true, checkpoint: true });
  const table = defineNode({ outcomes: { roll: type() }, rest: true });
  const roll = defineNode({
    outcomes: { done: type() },
    run({ player, out }) {
      player.rolls += 1;
      return out.done();
    },
  });
  const edges = { home: { roll: "roll" }, roll: { done: "table" }, table: { roll: "roll" } };
  const mainFlow = defineFlow("main", { nodes: { home, roll, table }, start: "home", edges });
  const model = { initialPlayer: { rolls: 0 }, seed: 1 };
  return started(createApp({ pluginConfigs: { flow: { mainFlow }, model, log: { print: "silent" } } }));
}
const adventure = (more = {}) =>
  started(
    createApp({
      plugins: [adventurePlugin, savesPlugin],
      pluginConfigs: { adventure: { game: { ...game, spec: { ...game.spec, ...more } } }, model: { seed: 7 } },
    }),
  );

describe("on any game", () => {
  it("lists descriptors, each named for its key", () => {
    for (const catalogue of [sources, commands]) {
      expect(Object.isFrozen(catalogue)).toBe(true);
      for (const [key, { id }] of Object.entries(catalogue)) expect(id).toBe(`game.${key}`);
    }
    const tainting = Object.keys(commands).filter((key) => /cheat|raw/.test(commands[key].effect));
    expect(tainting.sort()).toEqual(["give", "restore", "set", "teleport"]);
  });

  it("reads the position, the history and the patches that commands make", async () => {
    const app = await counter();
    expect(read(app, sources.position)).toMatchObject({ path: "home", flow: "main", node: "home", waiting: ["roll"] });

    const answered = await run(app, commands.answer, { intent: "roll" });
    await run(app, commands.walk, { route: [{ at: "table", intent: "roll" }] });

    expect(answered).toEqual({ value: true, state: { path: "table", frame: 0, tainted: false } });
    expect(read(app, sources.history, { last: 1 })).toMatchObject([{ path: "roll", next: "table" }]);
    expect(read(app, sources.history, { last: 0 })).toEqual([]);
    expect(read(app, sources.patches, { last: 1 })).toEqual([
      { index: 1, cause: "edge", patches: [{ op: "replace", path: ["player", "rolls"], value: 2, previous: 1 }] },
    ]);
    expect(read(app, sources.graph).flows.main.edges.roll).toEqual({ done: "table" });
    expect(read(app, sources.world)).toBeNull();
  });

  it("watches on frames, and only after a change", async () => {
    const app = await counter();
    const seen = { frame: [], commit: [], edge: [] };
    const stops = Object.keys(seen).map((changes) => {
      const rolls = (app) => app.model.store.snapshot().player.rolls;
      const source = defineSource({ id: "dice.rolls", title: "Rolls", input: {}, changes, read: rolls });
      return watch(app, source, undefined, (value) => seen[changes].push(value));
    });
    stepFrames(app, 2, 16);
    await app.flow.walk([{ intent: "roll" }, { intent: "roll" }]);
    stepFrames(app, 2, 16);
    for (const stop of stops) stop();
    await app.flow.walk([{ intent: "roll" }]);
    stepFrames(app, 1, 16);

    expect(seen).toEqual({ frame: [0, 0, 2, 2], commit: [0, 2], edge: [0, 2] });
  });

  it("taints the one session that a cheat ran in, and not for a refused one", async () => {
    const [app, other] = [await counter(), await counter()];
    const { value: bookmark } = await run(app, commands.bookmark);
    await run(app, commands.answer, { intent: "roll" });
    await expect(run(app, commands.restore, { bookmark: 1 })).rejects.toThrow(/not a bookmark/);
    expect(read(app, sources.tainted)).toBe(false);

    const { state } = await run(app, commands.restore, { bookmark });
    const input = { to: "number", note: "string?" };
    const own = defineCommand({ id: "dice.load", title: "Load", input, effect: "cheat", run: (_, { to }) => to * 2 });

    expect(state).toMatchObject({ path: "home", tainted: true });
    expect(read(app, sources.model).player).toEqual({ rolls: 0 });
    expect((await run(app, own, { to: 3 })).value).toBe(6);
    expect(read(app, sources.cheats)).toMatchObject([{ id: "game.restore" }, { id: "dice.load", input: { to: 3 } }]);
    expect(read(other, sources.tainted)).toBe(false);
  });

  it("carries the maker's place into the next edition, or says why it cannot", async () => {
    const [old, next, changed] = [await counter(), await counter(), await counter()];
    await run(old, commands.answer, { intent: "roll" });
    const place = placeOf(old);

    expect(await returnTo(next, place)).toEqual([]);
    expect([read(next, sources.position).path, read(next, sources.model).player]).toEqual(["table", { rolls: 1 }]);
    expect(await returnTo(changed, { ...place, at: { ...place.at, graph: "other" } })).toEqual([
      expect.stringMatching(/starts again/),
    ]);
    expect(read(changed, sources.position).path).toBe("home");
  });

  it("drags one entity onto another", async () => {
    const app = await startScreen();
    onTestFinished(() => app.stop());
    const spawn = (x, part) => app.world.spawn([Transform({ x }), HitArea({ width: 20, height: 20 }), part]);
    const [from, to] = [spawn(0, Draggable()), spawn(100, DropTarget({ intent: "drop" }))];

    await run(app, commands.drag, { from, to });

    expect(app.answers.map(([intent]) => intent)).toEqual(["drop"]);
  });

  it("steps while paused, and reads the log as JSON from a level up", async () => {
    const app = await counter();
    await run(app, commands.pause);
    expect((await run(app, commands.step, { frames: 3, deltaMs: 10 })).value).toMatchObject({ frame: 3, elapsed: 30 });
    expect(read(app, sources.paused)).toEqual(["devtools"]);
    expect((await run(app, commands.resume)).value).toBe(false);

    const data = { error: new Error("Boom") };
    data.self = data;
    app.log.info("quiet");
    app.log.error("loud", data);
    expect(read(app, sources.log, { level: "warn" })).toEqual([
      { level: "error", event: "loud", data: { error: "Error: Boom", self: "[…]" } },
    ]);
  });

  it.each([
    ["answer", undefined, /lacks "intent"/],
    ["answer", { intent: 1 }, /"intent" that is not a string/],
    ["answer", { intent: "roll", payloud: 1 }, /Did you mean "payload"/],
    ["answer", { intent: "roll", payload: () => {} }, /a function/],
    ["answer", "roll", /not an object/],
    ["step", { frames: Number.NaN }, /NaN/],
    ["step", { frames: 1e9 }, /from 0 to 100000/],
    ["walk", { route: ["roll"] }, /not a route/],
    ["tap", {}, /a key or a target/],
    ["capture", {}, /needs the plugin "renderer"/],
    ["anwser", {}, /Did you mean "answer"/],
  ])("refuses %s with %j", async (key, input, message) => {
    await expect(connect(await counter()).run(key, input)).rejects.toThrow(message);
  });

  it("refuses a malformed definition", () => {
    const good = { id: "dice.rolls", title: "", input: {}, changes: "frame", effect: "read" };
    for (const id of ["rolls", "Dice.rolls", "dice..rolls", "dice.two-rolls"]) {
      expect(() => defineSource({ ...good, id })).toThrow(/camelCase/);
    }
    expect(() => defineSource({ ...good, changes: "often" })).toThrow(/frame, commit, edge/);
    expect(() => defineCommand({ ...good, effect: "write" })).toThrow(/read, route/);
    expect(() => defineCommand({ ...good, input: { n: "integer" } })).toThrow(/"n" is "integer"/);
  });

  it.each([undefined, false, "true", 1])("runs no command while the dev flag is %j, and still reads", async (flag) => {
    const app = await counter();
    vi.stubGlobal("__MOKU_GAME_DEV__", flag);
    const refusal = "[game] Control commands run in dev builds only.";

    await expect(run(app, commands.answer, { intent: "roll" })).rejects.toThrow(refusal);
    expect(() => commands.answer.run(app, { intent: "roll" })).toThrow(refusal);
    expect(read(app, sources.position).path).toBe("home");
  });
});

describe("on an adventure", () => {
  it("can be won by following the hints, and gives that route back", async () => {
    const doors = connect(await adventure());
    const moves = [];
    for (let hint = doors.read("hint"); hint.kind === "step"; hint = doors.read("hint")) {
      expect(doors.read("moves")).toContain(hint.next);
      moves.push(hint.next);
      await doors.run("play", { moves: [hint.next] });
    }
    expect(doors.read("situation").ending).toBe("sailed");
    expect(doors.read("transcript", { last: 1 })).toMatchObject([{ type: "end", line: "Away! (The end: sailed)" }]);
    expect((await doors.run("route")).value).toEqual({ seed: 7, moves });

    await doors.run("rewind", { moves: moves.length - 1 });
    expect(doors.read("played")).toEqual([{ number: 1, text: "talk otto" }]);
  });

  it("cheats, also out of a conversation and out of an ending, and saves keep what was done", async () => {
    const app = await adventure();
    const doors = connect(app);
    await doors.run("play", { moves: ["talk otto"] });
    await doors.run("give", { item: "coin", to: null });
    expect(doors.read("moves")).toEqual(["choose tide", "choose bye"]);
    await doors.run("set", { name: "nags", value: 3 });
    await doors.run("teleport", { scene: "shed" });
    await doors.run("give", { item: "oar" });
    await doors.run("teleport", { who: "otto", scene: "shed" });
    await doors.run("play", { moves: ["go quay", "use boat"] });
    expect(doors.read("situation").ending).toBe("sailed");
    await doors.run("teleport", { scene: "shed" });

    const situation = doors.read("situation");
    expect(situation).toMatchObject({ scene: "shed", ending: null, inventory: ["oar"], cast: { otto: "shed" } });
    const loaded = await adventure();
    await loaded.saves.restore(app.saves.capture());
    expect(read(loaded, sources.situation)).toEqual(situation);
    await expect(doors.run("route")).rejects.toThrow(/has a cheat in it/);
    await doors.run("rewind", { moves: 2 });
    expect(doors.read("position").path).toBe("shed/idle");
  });

  it.each([
    ["set", { name: "nags", value: 4 }, /from 0 to 3/],
    ["set", { name: "tide", value: "ebb" }, /low, high/],
    ["set", { name: "shedOpen", value: 1 }, /true or false/],
    ["set", { name: "shedopen", value: true }, /Did you mean "shedOpen"/],
    ["give", { item: "kye" }, /Did you mean "key"/],
    ["give", { item: "key", to: 3 }, /no scene or character "3"/],
    ["teleport", { scene: "constructor" }, /no scene "constructor"/],
  ])("refuses %s with %j, and stays untainted", async (key, input, message) => {
    const doors = connect(await adventure());
    await expect(doors.run(key, input)).rejects.toThrow(message);
    expect(doors.read("tainted")).toBe(false);
  });

  it("teleports into a close-up with the scene that was left behind it", async () => {
    const game = smallGame({ loft: { closeUp: true, exits: { back: { at: "near", to: "back" } } } });
    const doors = connect((await startGame(game)).app);
    await doors.run("play", { moves: ["go yard"] });
    await doors.run("teleport", { scene: "loft" });
    expect((await doors.run("play", { moves: ["go back"] })).value.scene).toBe("yard");
  });

  it("restarts with the intro's draws fixed", async () => {
    const app = await adventure({ intro: random(v.nags.set(1), v.nags.set(2), v.nags.set(3)) });
    const [draw] = app.adventure.program.draws.keys();
    for (const option of [1, 2, 3]) {
      await run(app, commands.restart, { seed: 1, luck: [`luck ${draw} ${option}`] });
      expect(read(app, sources.situation).vars.nags).toBe(option);
    }
  });

  it("tells where each shape of a scene is written, or would be", async () => {
    const { shapes } = read(await adventure(), sources.scene, { id: "shed" });
    const shape = (key) => shapes.find((one) => one.key === key);

    expect(shape("exits.quay.stand").slot).toEqual({
      path: ["exits", "quay"],
      written: "left",
      within: { value: { at: "left" }, path: ["stand"] },
    });
    expect(shape("things.oar.at")).toMatchObject({ assumed: true, slot: { path: ["things", "oar", "at"] } });
  });

  it("tells what time each timer has left, and which hero a write is for", async () => {
    const it = { use: [w.timer.fuse.start(), w.give("rope")] };
    const timers = { fuse: { after: 5000, do: "Bang." } };
    const { app, play } = await startGame(smallGame({ hall: { things: { it } }, timers, playable: ["ida", "otto"] }));
    const doors = connect(app);
    expect(doors.read("timers")).toEqual([{ id: "fuse", left: null }]);
    await play("use it", "wait 2000");
    expect(doors.read("timers")).toEqual([{ id: "fuse", left: 3000 }]);
    expect(Object.values(doors.read("flow", { id: "@hall.things.it.use" }).notes).join()).toContain(
      "rope = ida if player is ida; rope = otto if player is otto",
    );
  });

  it("reads the screen as JSON, and drives it", async () => {
    const app = await started(createAdventureApp(game, { plugins: [effectsPlugin] }));
    const doors = connect(app);
    await doors.run("play", { moves: ["talk otto"] });
    await doors.run("step", { frames: 2 });
    const inputs = { rect: { key: "boat" }, flow: { id: "quay.otto.talk" } };
    for (const key of Object.keys(sources)) {
      const value = doors.read(key, inputs[key]);
      expect(JSON.parse(JSON.stringify(value)), key).toEqual(value);
    }
    expect(Object.values(doors.read("flow", inputs.flow).notes)).toContain("tide = high");
    expect(doors.read("entities", { owner: "stage.cast", component: "StageTarget" })).toMatchObject([{ key: "otto" }]);

    await doors.run("key", { key: "3" });
    await doors.run("step", { frames: 2 });
    await doors.run("tap", { key: "boat" });
    await doors.run("step", { frames: 30 });
    expect(doors.read("played").map(({ text }) => text)).toEqual(["talk otto", "choose bye", "use boat"]);
    await expect(doors.run("tap", { key: "baot" })).rejects.toThrow(/Did you mean "boat"/);

    const outlines = async (on) => {
      await doors.run("debug", { on });
      await doors.run("step", { frames: 1 });
      return doors.read("entities", { owner: "debug.outlines" }).length;
    };
    expect([(await outlines(true)) > 5, await outlines(false)]).toEqual([true, 0]);
    await doors.run("reducedMotion", { on: true });
    expect(app.anim.reducedMotion()).toBe(true);
  });
});
