import { ask, award, defineWorld, ladder, oneOf, random, talk, upTo } from "inkgate/adventure";
import { appAtSave, memoryStorage } from "inkgate/saves";
import { describe, expect, it } from "vitest";
import { island } from "./fixtures/saves/island.ts";
import { headless, standing } from "./fixtures/saves/player.ts";

const NAMES = {
  hall: "hall",
  yard: "yard",
  me: "me",
  cook: "cook",
  key: "key",
  seen: "seen",
  bell: "bell",
  vase: "vase",
  buy: "buy",
  wet: "wet",
  alarm: "alarm",
};

/** A small game whose every id can be changed. */
function house({ names = {}, saves = {}, most = 5, moods = undefined, yard = true, broomIn = undefined } = {}) {
  const n = { ...NAMES, ...names };
  const w = defineWorld({
    scenes: yard ? [n.hall, n.yard] : [n.hall],
    cast: { [n.me]: { in: n.hall }, [n.cook]: { in: n.hall } },
    items: { [n.key]: {}, broom: { in: broomIn ?? n.hall } },
    vars: { [n.seen]: false, rings: upTo(most), mood: oneOf("dry", ...(moods ?? [n.wet])) },
    timers: [n.bell],
  }) as never as ReturnType<typeof JSON.parse>;
  const hall = w.scene(n.hall, {
    exits: yard ? { [n.yard]: "left" } : {},
    things: {
      [n.vase]: {
        look: ladder("One.", "Two.", "Three."),
        take: random("A.", "B."),
        with: { [n.key]: ladder("Tink.", "Tonk.") },
      },
      tap: {
        use: [w.v.rings.add(1), w.v[n.seen].set(true), moods ? [] : w.v.mood.set(n.wet), w.timer[n.bell].start()],
      },
    },
    people: {
      [n.cook]: { talk: talk({ [n.buy]: ask("Key?", w.give(n.key), award(3)).once(), bye: ask("Bye.").leave() }) },
    },
    triggers: { [n.alarm]: { if: w.v[n.seen], do: "Oh!", once: true } },
  });
  const outside = yard && { [n.yard]: w.scene(n.yard, { exits: { [n.hall]: "right" }, enter: w.put(n.key, n.yard) }) };
  return w.game({
    id: "house",
    player: n.me,
    scenes: { [n.hall]: hall, ...outside },
    timers: { [n.bell]: { after: 900, do: "Dong." } },
    saves,
  });
}

async function saved(game, ...moves) {
  const app = await headless({ game });
  await app.play(...moves);
  return app.saves.capture();
}

async function loaded(game, text) {
  const app = await headless({ game });
  const { notes } = await app.saves.restore(text);
  return { ...app, notes: notes.map(({ code, where }) => `${code} ${where}`) };
}

describe("an update", () => {
  it("that adds an item, a scene and a variable ahead of the old ones needs nothing", async () => {
    const text = await saved(island(), "talk otto", "choose buy", "choose bye");
    const app = await loaded(island(["add", "reorder", "reword"]), text);
    expect(app.notes).toEqual([]);
    expect(app.adventure.state()).toMatchObject({
      inventory: ["key"],
      items: { map: "attic" },
      vars: { extra: true },
      score: 5,
    });
    await app.play("go shed", "take oar", "go quay", "use boat");
    expect(app.adventure.state().ending).toBe("sailed");
  });

  it("moves what the player has not touched", async () => {
    const app = await loaded(house({ broomIn: "yard" }), await saved(house(), "use tap"));
    expect(app.adventure.state().items.broom).toBe("yard");
  });

  it("follows declared renames of every kind, in mid-conversation and back through history", async () => {
    const names = Object.fromEntries(Object.entries(NAMES).map(([id]) => [id, `${id}2`]));
    const route = (n) => [
      `look ${n.vase}`,
      "use tap",
      "wait 100",
      `talk ${n.cook}`,
      `choose ${n.buy}`,
      "choose bye",
      `use ${n.key} on ${n.vase}`,
      `go ${n.yard}`,
      `go ${n.hall}`,
      `talk ${n.cook}`,
    ];
    const renames = {
      scenes: { hall: "lobby", lobby: "hall2", yard: "yard2" },
      cast: { me: "me2", cook: "cook2" },
      items: { key: "key2" },
      vars: { seen: "seen2" },
      timers: { bell: "bell2" },
      values: { mood: { wet: "wet2" } },
      paths: {
        "hall.vase": "hall2.vase2",
        "hall2.cook2.talk.buy": "hall2.cook2.talk.buy2",
        "hall.triggers.alarm": "hall.triggers.alarm2",
      },
    };
    const game = house({ names, saves: { renames } });
    const text = await saved(house(), ...route(NAMES));
    const app = await loaded(game, text);
    const native = await headless({ game });
    await native.play(...route(names));
    expect(app.notes).toEqual([]);
    expect(standing(app)).toEqual(standing(native));
    expect((await (await headless({ game })).saves.replay(text)).diverged).toBeNull();
    while (await native.saves.rewind()) {
      await app.saves.rewind();
      expect(standing(app)).toEqual(standing(native));
    }
  });

  it("keeps and reports an id that is gone, so that a later rename finds it", async () => {
    const names = { key: "latch" };
    const app = await loaded(house({ names }), await saved(house(), "talk cook", "choose buy", "choose bye"));
    expect([app.notes, app.adventure.state().inventory]).toEqual([["unknown-id items.key"], []]);
    await app.play("use tap");
    const mended = await loaded(house({ names, saves: { renames: { items: { key: "latch" } } } }), app.saves.capture());
    expect(mended.notes).toEqual([]);
    expect(mended.adventure.state()).toMatchObject({ inventory: ["latch"], vars: { rings: 1 } });
  });

  it("fits a value that a variable can no longer hold, and keeps the old one", async () => {
    const app = await loaded(house({ most: 2, moods: ["icy"] }), await saved(house(), "use tap", "use tap", "use tap"));
    expect(app.notes.toSorted()).toEqual(["unfit-value vars.mood", "unfit-value vars.rings"]);
    expect(app.adventure.state().vars).toMatchObject({ rings: 2, mood: "dry" });
    expect((await loaded(house(), app.saves.capture())).adventure.state().vars).toMatchObject({
      rings: 3,
      mood: "wet",
    });
  });

  it("brings the player out of a scene that is gone", async () => {
    const app = await loaded(house({ yard: false }), await saved(house(), "go yard"));
    expect(app.notes).toEqual(["unfit-value items.key", "unfit-value cast.me"]);
    await app.play("use tap");
    expect(app.adventure.state()).toMatchObject({ scene: "hall", vars: { rings: 1 } });
  });

  it("leaves the autosave that did not fit in storage", async () => {
    const storage = memoryStorage();
    for (const [game, moves] of [
      [house(), ["go yard"]],
      [house({ yard: false }), ["use tap", "use tap", "use tap"]],
    ]) {
      const app = await headless({ storage, game });
      await app.saves.resume();
      for (const move of moves) await app.play(move).then(app.saves.flush);
    }
    const listed = await (await headless({ storage, game: house() })).saves.list();
    expect(listed.map(({ summary }) => summary.scene)).toEqual(["hall", "yard"]);
  });

  it("runs each migration once and in order, also when a rewind goes back past it", async () => {
    const migrations = [
      { from: 3, up: ({ vars }) => (vars.rings = (vars.rings ?? 0) + 1) },
      { from: 1, up: ({ vars }) => (vars.rings = (vars.rings ?? 0) * 10) },
    ];
    const game = house({ most: 99, saves: { version: 4, migrations } });
    const first = await loaded(game, await saved(house(), "use tap", "use tap"));
    await first.play("use tap");
    const app = await loaded(game, first.saves.capture());
    expect(await (await headless({ game })).saves.replay(app.saves.capture())).toEqual({
      from: 3,
      moves: 1,
      diverged: null,
    });
    const rings = [];
    do rings.push(app.adventure.state().vars.rings);
    while (await app.saves.rewind());
    expect(rings).toEqual([22, 21, 11, 1]);
  });

  it("refuses a save whose migration fails, and one from a later version", async () => {
    const game = house({ saves: { version: 2, migrations: [{ from: 1, up: () => JSON.parse("{") }] } });
    const app = await headless({ game });
    await app.play("use tap");
    const before = standing(app);
    await expect(app.saves.restore(await saved(house()))).rejects.toMatchObject({ reason: "migration" });
    expect(standing(app)).toEqual(before);
    await expect(appAtSave(house(), app.saves.capture())).rejects.toMatchObject({ reason: "newer" });
  });

  it.for([
    [{ renames: { items: { old: "kye" } } }, 'Did you mean "key"?'],
    [{ renames: { items: { key: "old" } } }, 'still has "key"'],
    [{ renames: { item: {} } }, 'Did you mean "items"?'],
    [{ renames: { values: { seen: {} } } }, "no values to rename"],
    [{ migrations: [{ from: 1, up() {} }] }, "Raise game.saves.version"],
    [{ version: 1.5 }, "whole number"],
    [{ rewinds: false }, 'Did you mean "rewind"?'],
  ] as const)("names a slip in game.saves: %j", async ([saves, message]) => {
    await expect(headless({ game: house({ saves }) })).rejects.toThrow(message);
  });
});

it("gives tools a headless app that stands at a save", async () => {
  const { app, notes } = await appAtSave(island(), await saved(island(), "talk otto", "choose gossip"));
  expect([notes, app.adventure.moves()]).toEqual([[], ["choose more", "choose enough"]]);
  await app.stop();
});
