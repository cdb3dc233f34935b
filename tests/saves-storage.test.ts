import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryStorage } from "inkgate/saves";
import { fileStorage } from "inkgate/saves/files";
import { afterAll, describe, expect, it } from "vitest";
import cloak from "../examples/cloak/game.ts";
import { island } from "./fixtures/saves/island.ts";
import { appOf, headless, live, standing } from "./fixtures/saves/player.ts";

const root = mkdtempSync(join(tmpdir(), "inkgate-saves-"));
afterAll(() => rmSync(root, { recursive: true }));

const coins = (app) => app.adventure.state().vars.coins;
const moves = async (app) => (await app.saves.list()).map(({ summary }) => summary?.moves);
const times = (count, move) => Array(count).fill(move);

/** A clock whose timers ring when told to. */
function handClock(now = 1_000_000) {
  const timers = new Set<() => void>();
  return {
    now: () => now,
    setTimer: (callback) => timers.add(callback) && callback,
    clearTimer: (callback) => void timers.delete(callback),
    async ring() {
      for (const timer of [...timers]) timer();
      await new Promise(setImmediate);
    },
  };
}

describe("autosave", () => {
  it("is on by default, and a closed tab loses at most the beat that was playing", async () => {
    const [storage, clock] = [memoryStorage(), handClock()];
    const app = await live({ storage, clock });
    await app.finish();
    await app.give("use well");
    await app.beat();
    await clock.ring();
    const next = await live({ storage });
    next.shown.length = 0;
    await next.saves.resume();
    expect(next.shown).toEqual(app.shown.slice(-1));
    await Promise.all([app.finish(), next.finish()]);
    expect(standing(next)).toEqual(standing(app));
  });

  it("does not write for time that merely passes, until ten seconds of play or the background", async () => {
    const clock = handClock();
    const app = await headless({ clock });
    await clock.ring();
    let writes = 0;
    app.on("saves:saved", () => writes++);
    for (let frame = 0; frame < 100; frame++) {
      await app.play("wait 16");
      app.time.step(16);
      await clock.ring();
    }
    expect(writes).toBe(0);
    app.time.step(9000);
    await clock.ring();
    expect(writes).toBe(1);
    await app.play("wait 16");
    app.lifecycle.push("background");
    await new Promise(setImmediate);
    expect(writes).toBe(2);
  });

  it("is not replaced by a game that was only booted, nor lost to new games", async () => {
    const storage = memoryStorage();
    const app = await headless({ storage });
    await app.play(...times(5, "use bench"));
    await app.stop();
    const booted = await headless({ storage });
    await booted.play("wait 5000");
    await booted.stop();
    const next = await headless({ storage });
    expect(await moves(next)).toEqual([5]);
    for (let game = 0; game < 15; game++) {
      await next.saves.newGame();
      await next.play("look bench");
    }
    expect(await moves(next)).toEqual([...times(15, 1), 5]);
  });

  it("stays a short list over many sittings, loads and rewinds, with the furthest kept", async () => {
    const texts = new Map();
    const storage = memoryStorage(texts);
    for (let sitting = 0; sitting < 20; sitting++) {
      const app = await headless({ storage });
      await app.saves.resume();
      for (const move of times(3, "use bench")) await app.play(move).then(app.saves.flush);
      await app.stop();
    }
    const app = await headless({ storage });
    expect(await moves(app)).toEqual([60]);
    expect(texts.size).toBe(2);
    await app.saves.resume();
    await app.saves.rewind(40);
    await app.saves.save("early");
    for (let sitting = 0; sitting < 30; sitting++) {
      await app.saves.load("early");
      await app.play("look bench");
    }
    expect((await moves(app)).toSorted()).toEqual([20, ...times(10, 21), 60]);
  });

  it("stands before the move that led to a death, with rewind off too", async () => {
    const storage = memoryStorage();
    const game = island([], { rewind: false });
    const app = await headless({ storage, game });
    await app.play("use bench");
    const alive = standing(app);
    await app.play("use edge");
    await app.stop();
    const next = await headless({ storage, game });
    await next.saves.resume();
    expect(standing(next)).toEqual(alive);
  });

  it("of a tab that only stood open does not outrank that of one that was played", async () => {
    const storage = memoryStorage();
    let now = 1000;
    const clock = { ...handClock(), now: () => (now += 1000) };
    const idle = await headless({ storage, clock });
    await idle.play("use bench").then(idle.saves.flush);
    const busy = await headless({ storage, clock });
    await busy.saves.resume();
    await busy.play("use bench").then(busy.stop);
    await idle.play("wait 5000");
    idle.time.step(5000);
    await idle.stop();
    expect(await moves(await headless({ storage }))).toEqual([2, 1]);
  });

  it("can be resumed before the graph has been started", async () => {
    const storage = memoryStorage();
    const app = await headless({ storage });
    await app.play("use well", "talk otto").then(app.stop);
    const next = appOf({ storage });
    await next.start();
    await next.saves.resume();
    expect(standing(next)).toEqual(standing(app));
  });

  it("can be turned off", async () => {
    const app = await headless({ autosave: false });
    await app.play("use bench");
    await app.saves.newGame();
    await app.play("use bench");
    expect(await app.saves.list()).toEqual([]);
  });

  it("goes on from the latest save even if the device's clock was put back", async () => {
    const storage = memoryStorage();
    for (const now of [9_000_000, 1000]) {
      const app = await headless({ storage, clock: handClock(now) });
      await app.saves.resume();
      await app.play("use bench");
      await app.stop();
    }
    expect((await (await headless({ storage })).saves.latest()).summary.moves).toBe(2);
  });
});

describe("Continue", () => {
  const opens = async (storage) => (await (await headless({ storage })).saves.latest())?.summary.moves;

  it("has nothing to open after a visit that played nothing", async () => {
    const storage = memoryStorage();
    await (await headless({ storage })).stop();
    expect(await moves(await headless({ storage }))).toEqual([]);
  });

  it("opens a slot that was loaded with autosave off, until a newer one is written", async () => {
    const storage = memoryStorage();
    const app = await headless({ storage, autosave: false });
    for (const slot of ["early", "late"]) await app.play("use bench").then(() => app.saves.save(slot));
    await app.saves.load("early");
    await app.saves.rename("early", "Before the storm");
    expect(await opens(storage)).toBe(1);
    await app.play("use bench", "use bench").then(() => app.saves.save("later"));
    expect(await opens(storage)).toBe(3);
  });

  it("still has the last autosave after a look into many slots", async () => {
    const app = await headless();
    await app.play(...times(5, "use bench"));
    await app.saves.save("1");
    await app.saves.rewind(4);
    await app.play("look bench");
    for (let look = 0; look < 15; look++) await app.saves.load("1");
    expect(await moves(app)).toEqual([2, 5, 5]);
  });

  it("opens a slot that was loaded, though no move followed, and not a file that was only imported", async () => {
    const storage = memoryStorage();
    const app = await headless({ storage });
    await app.play("use bench");
    await app.saves.save("early");
    await app.play("use bench");
    const old = app.saves.capture();
    await app.play("use bench").then(app.saves.flush);
    const { id } = await app.saves.import(old);
    expect(await opens(storage)).toBe(3);
    await app.saves.load("early");
    expect(await opens(storage)).toBe(1);
    await app.saves.load(id);
    expect(await opens(storage)).toBe(2);
  });

  it.for(["prevail", "resume", "play on"])("passes over a stale tab, until it is told to %s", async (answer) => {
    const storage = memoryStorage();
    const stale = await headless({ storage });
    await stale.play("use bench").then(stale.saves.flush);
    const other = await headless({ storage });
    await other.saves.resume();
    await other.play(...times(30, "use bench")).then(other.stop);
    const heard = [];
    stale.on("saves:stale", ({ summary }) => heard.push(`stale ${summary.moves}`));
    stale.on("saves:saved", ({ summary }) => heard.push(`saved ${summary.moves}`));
    await stale.play("look bench").then(stale.saves.flush);
    expect([heard, await opens(storage), await moves(stale)]).toEqual([["stale 31", "saved 2"], 31, [2, 31]]);

    if (answer === "play on") await stale.play(...times(10, "look bench"));
    else await stale.saves[answer]();
    await stale.play("look bench").then(stale.saves.flush);
    expect(await opens(storage)).toBe({ prevail: 3, resume: 32, "play on": 13 }[answer]);
    expect(heard.filter((one) => one.startsWith("stale"))).toHaveLength(1);
  });

  it("is asked about as a stale tab comes to the front, before any move", async () => {
    const storage = memoryStorage();
    const stale = await headless({ storage });
    const heard = [];
    stale.on("saves:stale", ({ summary }) => heard.push(summary.moves));
    stale.lifecycle.push("background");
    const other = await headless({ storage });
    await other.play("use bench").then(other.stop);
    stale.lifecycle.pop("background");
    await stale.saves.flush();
    expect(heard).toEqual([1]);
  });
});

it.for(["load", "rewind"])("keeps the autosave that got furthest when looks follow a %s", async (back) => {
  const app = await headless({ game: cloak });
  await app.saves.save("start");
  await app.play("go cloakroom", "use cloak on hook").then(app.saves.flush);
  for (let sitting = 0; sitting < 12; sitting++) {
    await (back === "load" ? app.saves.load("start") : app.saves.rewind(99));
    for (const move of times(12, "look poster")) await app.play(move).then(app.saves.flush);
  }
  expect((await app.saves.list()).map(({ summary }) => summary.scene)).toContain("cloakroom");
});

describe("slots", () => {
  it("can be named, and named again with their date kept", async () => {
    const app = await headless({ autosave: false });
    await app.play("use bench");
    expect(app.saves.unsaved()).toBe(true);
    const first = await app.saves.save(undefined, { name: " Vor dem\n<b>Tor</b> 🗝 " });
    expect([first.summary.name, app.saves.unsaved()]).toEqual(["Vor dem <b>Tor</b> 🗝", false]);
    await app.saves.rename(first.id, "Later");
    expect(await app.saves.list()).toMatchObject([{ slot: "1", savedAt: first.savedAt, summary: { name: "Later" } }]);
    await expect(app.saves.rename("1", " ")).rejects.toThrow("1 to 40");
  });

  it("have a thumbnail, a scene and a play time without pauses", async () => {
    const app = await headless({ autosave: false, clock: handClock(5000) });
    app.saves.thumbnails(async () => "data:image/png;base64,AAAA");
    app.time.step(1200);
    app.lifecycle.push("menu");
    app.time.step(800);
    await app.play("use bench");
    const summary = { scene: "quay", sceneTitle: "The quay", playTime: 1200, moves: 1, ending: null };
    expect(await app.saves.save("one")).toMatchObject({ kind: "slot", slot: "one", savedAt: 5000, summary });
    expect((await app.saves.list())[0].summary.thumbnail).toBe("data:image/png;base64,AAAA");
    await app.saves.newGame();
    expect(app.saves.playTime()).toBe(0);
    await app.saves.load("one");
    expect(app.saves.playTime()).toBe(1200);
  });

  it("are replaced in the order asked, take free numbers, and can be removed", async () => {
    const app = await headless({ autosave: false });
    app.saves.thumbnails(() => Promise.reject(new Error("no canvas")));
    const first = app.saves.save("1");
    await app.play("use bench");
    await Promise.all([first, app.saves.save("1"), app.saves.save()]);
    expect((await app.saves.list()).map(({ slot, summary }) => [slot, summary.moves])).toEqual([
      ["2", 1],
      ["1", 1],
    ]);
    await app.saves.remove("2");
    await expect(app.saves.load("2")).rejects.toMatchObject({ reason: "missing" });
    await expect(app.saves.save("../up")).rejects.toThrow("cannot name a slot");
  });

  it("go to another device as one file, with their history", async () => {
    const app = await headless();
    await app.play(...times(300, "use bench"), "talk otto");
    await app.saves.save("mine");
    const { name, text } = await app.saves.export("mine");
    expect(name).toBe("island-quay-301.save.json");
    const other = await headless();
    const { id } = await other.saves.import(text);
    expect(coins(other)).toBe(1);
    await other.saves.load(id);
    expect(standing(other)).toEqual(standing(app));
    expect(await other.saves.rewind(301)).toBe(301);
    expect(coins(other)).toBe(1);
  });

  it("take their log with them when the last save of a playthrough goes", async () => {
    const texts = new Map();
    const app = await headless({ storage: memoryStorage(texts), autosave: false });
    await app.play(...times(200, "use bench"));
    await app.saves.save("1");
    expect(texts.size).toBeGreaterThan(2);
    await app.saves.newGame();
    await app.saves.remove("1");
    expect(texts.size).toBe(0);
  });
});

describe.for([
  ["memory", () => memoryStorage()],
  ["files", () => fileStorage(mkdtempSync(join(root, "store-")))],
] as const)("sharing %s", ([, create]) => {
  it("keeps two games apart", async () => {
    const storage = create();
    const [one, two] = [await headless({ storage }), await headless({ storage, game: cloak })];
    await Promise.all([one.play("use bench"), two.play("go bar", "go foyer")]);
    await Promise.all([one.saves.save("1"), two.saves.save("1")]);
    expect([await moves(one), await moves(two)]).toEqual([
      [1, 1],
      [2, 2],
    ]);
  });

  it("keeps the progress of both of two tabs, in autosaves and in one slot", async () => {
    const storage = create();
    const one = await headless({ storage });
    await one.play("use bench").then(one.saves.flush);
    const two = await headless({ storage });
    await two.saves.resume();
    for (let turn = 0; turn < 5; turn++) {
      await Promise.all([one.play("use bench"), two.play("look bench", "look bench")]);
      await Promise.all([one.saves.flush(), two.saves.flush()]);
    }
    await one.saves.save("1");
    await two.saves.save("1");
    const found = (await one.saves.list()).map(({ kind, summary }) => `${kind} ${summary.moves}`);
    expect(found.toSorted()).toEqual(["auto 11", "auto 6", "displaced 6", "slot 11"]);
  });

  it("keeps profiles apart, and settings apart from all saves", async () => {
    const storage = create();
    const app = await headless({ storage });
    app.saves.settings.set("music.Volume", 0.5);
    await app.play("use bench");
    const ana = await app.saves.profiles.create("  Ana <b>  Ñ ");
    await expect(app.saves.profiles.create("ana <B> ñ")).rejects.toThrow("already");
    await expect(app.saves.profiles.create(" ")).rejects.toThrow("1 to 40");
    await app.saves.profiles.select(ana.id);
    expect([coins(app), await moves(app)]).toEqual([1, []]);
    await app.play("look bench", "look bench");
    app.saves.settings.set("music.Volume", 0.25);
    await app.saves.rewind(0);
    await app.stop();

    const next = await headless({ storage });
    expect(next.saves.profiles.current()).toEqual({ id: ana.id, name: "Ana <b> Ñ" });
    expect(await moves(next)).toEqual([2]);
    await expect(next.saves.profiles.remove(ana.id)).rejects.toThrow("current");
    await next.saves.profiles.select("default");
    await next.saves.resume();
    expect([coins(next), next.saves.settings.all()]).toEqual([2, { "music.Volume": 0.25 }]);
    await next.saves.profiles.remove(ana.id);
    expect(await next.saves.profiles.list()).toEqual([{ id: "default", name: "" }]);
    expect(await storage.keys(`island/of-${ana.id}/`)).toEqual([]);
    await next.stop();
  });
});

describe("storage that fails", () => {
  it("says once that the disk is full, plays on, keeps the old save, and catches up", async () => {
    const inner = memoryStorage();
    let full = false;
    const set = (key, text) =>
      full ? Promise.reject(Object.assign(new Error(), { code: "ENOSPC" })) : inner.set(key, text);
    const app = await headless({ storage: { ...inner, set } });
    const errors = [];
    app.on("saves:error", ({ reason }) => errors.push(reason));
    await app.play("use bench");
    await app.saves.save("1");
    await app.saves.flush();
    full = true;
    for (const move of times(150, "use bench")) await app.play(move).then(app.saves.flush);
    await expect(app.saves.save("1")).rejects.toMatchObject({ reason: "full" });
    expect([errors, await moves(app), coins(app)]).toEqual([["full"], [1, 1], 152]);
    full = false;
    expect(await moves(app)).toEqual([151, 1]);
    const next = await headless({ storage: inner });
    await next.saves.resume();
    expect(await next.saves.rewind(500)).toBe(151);
  });

  it("makes room from the history that no rewind reaches", async () => {
    const texts = new Map();
    const inner = memoryStorage(texts);
    const set = (key, text) =>
      [text, ...texts.values()].join("").length > 150_000
        ? Promise.reject(new DOMException("", "QuotaExceededError"))
        : inner.set(key, text);
    const app = await headless({ storage: { ...inner, set }, rewindLimit: 100 });
    const errors = [];
    app.on("saves:error", ({ reason }) => errors.push(reason));
    await app.play(...times(150, "use bench"));
    await app.saves.save("early");
    texts.set("island/of-default/saves/torn@1-a", "");
    for (let round = 0; round < 60; round++) await app.play(...times(40, "use bench")).then(app.saves.flush);
    const next = await headless({ storage: inner, rewindLimit: 100 });
    await next.saves.resume();
    expect([errors, coins(next), await next.saves.rewind(100)]).toEqual([[], 2551, 100]);
    await next.saves.load("early");
    expect(await next.saves.rewind(100)).toBe(100);
  });

  it("starts, plays, rewinds and exports when storage is blocked", async () => {
    writeFileSync(join(root, "taken"), "");
    const errors = [];
    const listener = {
      name: "listener",
      spec: { hooks: () => ({ "saves:error": ({ reason }) => errors.push(reason) }) },
    };
    const app = await headless({ storage: fileStorage(join(root, "taken")), plugins: [listener] });
    expect(await app.saves.resume()).toBeUndefined();
    await app.play(...times(100, "use bench"));
    app.saves.settings.set("speed", 2);
    await app.saves.rewind();
    await app.saves.flush();
    expect([errors, coins(app), app.saves.settings.get("speed")]).toEqual([["blocked"], 100, 2]);
    expect(await app.saves.replay((await app.saves.export()).text)).toEqual({ from: 1, moves: 99, diverged: null });
  });
});

it("keeps every key in its folder, and keys that differ by letter case apart", async () => {
  const folder = join(root, "keys");
  mkdirSync(folder);
  const storage = fileStorage(join(folder, "inner"));
  const keys = ["a/../../x", "a/Key", "a/key", "a/ключ 🗝", "a/%0041"];
  for (const key of keys) await storage.set(key, key);
  expect((await storage.keys("a/")).toSorted()).toEqual(keys.toSorted());
  expect(await Promise.all(keys.map(storage.get))).toEqual(keys);
  expect(readdirSync(folder)).toEqual(["inner"]);
  expect(new Set(readdirSync(join(folder, "inner/a")).map((name) => name.toLowerCase())).size).toBe(5);
});
