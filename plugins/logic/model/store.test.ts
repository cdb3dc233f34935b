import fc from "fast-check";
import { createApp, SaveUnreadableError } from "inkgate";
import { memory, saveOf } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { build, earn, fail, rest, start, step } from "../../../tests/support/flow-game.ts";

const shop = { home: rest({ go: "pay" }), pay: step("again", earn), again: step("home", earn) };
const storeOf = (model) => build(shop, { model }).app.model.store;

describe("the store", () => {
  it("shows a transaction only on commit, frozen, and keeps untouched branches", () => {
    const store = storeOf({ initialPlayer: { bag: [1], map: { seen: [] } } });
    const [before, transaction] = [store.snapshot(), store.begin()];
    transaction.player.bag.push(2);
    expect(store.snapshot()).toBe(before);
    transaction.commit();
    const { player, session } = store.snapshot();
    expect([player.bag, player.map === before.player.map, session === before.session]).toEqual([[1, 2], true, true]);
    expect(() => player.bag.push(3)).toThrow(TypeError);
    expect(() => transaction.commit()).toThrow("closed");
  });

  it("refuses a discarded transaction, and one that another overtook", () => {
    const store = storeOf();
    const [discarded, slow, quick] = [store.begin(), store.begin(), store.begin()];
    for (const transaction of [discarded, slow, quick]) transaction.player.coins++;
    discarded.discard();
    quick.commit();
    expect(() => discarded.commit()).toThrow("closed");
    expect(() => slow.commit()).toThrow("changed while a transaction was open");
    expect(store.snapshot().player).toEqual({ coins: 1 });
  });

  it("comes to the same states whether or not they are read on the way", () => {
    const paths = [
      ["player", "count"],
      ["player", "list", 0],
      ["player", "list", 1],
    ];
    const patch = fc.record({
      op: fc.constantFrom("replace", "add"),
      path: fc.constantFrom(...paths),
      value: fc.nat(),
    });
    const act = fc.oneof({ weight: 9, arbitrary: fc.array(patch) }, fc.constantFrom("markRest", "rollback"));
    const property = fc.property(fc.array(act, { maxLength: 400, size: "max" }), (acts) => {
      const model = { initialPlayer: { count: 0, list: [0, 0] }, seed: 1 };
      const [read, unread] = [1, 2].map(() => createApp({ pluginConfigs: { model } }).model.store);
      for (const one of acts) {
        for (const store of [read, unread]) typeof one === "string" ? store[one]() : store.apply(one);
        read.snapshot();
      }
      expect([unread.snapshot(), unread.restPoint()]).toEqual([read.snapshot(), read.restPoint()]);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("names the roots that changed, and says nothing when none did", async () => {
    const game = await start({
      home: rest({ go: "idle" }),
      idle: step("note", ({ player }) => player.coins),
      note: step("home", ({ session }) => (session.a = 1)),
    });
    await game.walk("go");
    expect(game.seen("model:committed")).toEqual([
      { roots: ["player", "session", "rng"], cause: "load" },
      { roots: ["session"], cause: "edge" },
    ]);
    expect(game.provider.calls.map(({ method }) => method)).toEqual(["load", "commit"]);
  });

  it("piles patches up until a rest node", async () => {
    const game = await start(shop, { provider: memory(saveOf({ coins: 5 })) });
    await game.walk("go");
    const patches = [6, 7].map((value) => ({ op: "replace", path: ["player", "coins"], value }));
    expect(game.provider.calls).toEqual([{ method: "load" }, { method: "commit", patches, version: 1 }]);
  });

  it("restores a copy, keeps the parts left out, and saves it even past a rollback", async () => {
    const { app, provider } = await start(shop, { model: { initialSession: { tab: 1 } } });
    const player = { coins: 9 };
    app.model.store.restore({ player });
    player.coins = 0;
    app.model.store.rollback();
    app.model.store.markRest();
    expect(app.model.store.snapshot()).toEqual({ ...saveOf({ coins: 9 }), session: { tab: 1 } });
    expect((await provider.load()).state).toEqual(saveOf({ coins: 9 }));
  });

  it("refuses a first state that cannot be saved", () => {
    const cycle = {};
    cycle.self = cycle;
    expect(() => storeOf({ initialPlayer: { bag: [new Map()] } })).toThrow("initialPlayer.bag[0] is a Map");
    expect(() => storeOf({ initialSession: cycle })).toThrow("nested more than 200 deep");
    expect(() => storeOf({ seed: "42" })).toThrow("seed is 42");
  });

  it("leaves the provider with the very state that it has, whatever a node does to its draft", async () => {
    const edits = {
      push: ({ list }, n) => list.push({ n }),
      shift: ({ list }) => list.shift(),
      splice: ({ list }, n) => list.splice(n, 2, { n }),
      reverse: ({ list }) => list.reverse(),
      cut: ({ list }, n) => (list.length = Math.min(n, list.length)),
      bump: ({ list }, n) => list[n] && list[n].n++,
      filter: (player, n) => (player.list = player.list.filter((item) => item.n !== n)),
      alias: ({ list, map }, n) => list[n] && Object.assign(map, { [n]: list[n] }),
      wrap: ({ list, map }, n) => list[0] && Object.assign(map, { [n]: { n, inner: list[0] } }),
      sparse: ({ map }, n) => (map[n] = { n, gone: undefined }),
      bumpMap: ({ map }, n) => map[n] && map[n].n++,
      remove: ({ map }, n) => delete map[n],
    };
    const edit = fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(2));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(edit, { maxLength: 5 }), { minLength: 1, maxLength: 5 }), async (nodes) => {
        const { app, provider } = build(shop, {
          model: { initialPlayer: { list: [{ n: 0 }, { n: 1 }, { n: 2 }], map: {} } },
        });
        const { store } = app.model;
        await store.load();
        for (const steps of nodes) {
          const [before, transaction] = [store.current(), store.begin()];
          const expected = JSON.parse(JSON.stringify(before.player));
          const text = JSON.stringify(before);
          for (const [name, n] of steps) for (const player of [expected, transaction.player]) edits[name](player, n);
          transaction.commit();
          store.markRest();
          expect(JSON.stringify(before)).toBe(text);
          expect(store.current().player).toStrictEqual(JSON.parse(JSON.stringify(expected)));
          expect((await provider.load()).state.player).toStrictEqual(store.current().player);
        }
      }),
      { seed: 7, numRuns: 1000 },
    );
  });
});

describe("loading", () => {
  const up = (field) => (doc) =>
    Object.assign(doc, { player: { ...doc.player, [field]: Object.keys(doc.player).length } });
  const old = () => memory({ state: saveOf({ coins: 5 }, 9), version: 1 });

  it("stores a new player before the first node runs, and a second app reads what the first wrote", async () => {
    const provider = memory();
    let calls;
    const first = await start({ boot: step("home", () => (calls = [...provider.calls])), ...shop }, { provider });
    expect(calls[1]).toEqual({
      method: "commit",
      version: 1,
      patches: [{ op: "replace", path: [], value: saveOf({ coins: 0 }) }],
    });
    await first.walk("go");
    const second = await start(shop, { provider, model: { seed: 2 } });
    expect(second.app.model.store.snapshot()).toEqual({ ...saveOf({ coins: 2 }), session: {} });
  });

  it("draws a new player's seed by chance, unless one is given", () => {
    expect(new Set([1, 2, 3].map(() => storeOf({ seed: "from-save" }).snapshot().rng.seed)).size).toBeGreaterThan(1);
  });

  it("migrates step by step, and stores the result at once", async () => {
    const migrations = [
      { from: 2, up: up("second") },
      { from: 1, up: up("first") },
    ];
    const { provider } = await start(shop, { provider: old(), model: { schemaVersion: 3, migrations } });
    expect(await provider.load()).toEqual({ state: saveOf({ coins: 5, first: 1, second: 2 }, 9), version: 3 });
  });

  it.each([
    ["it is newer than the game", 0, []],
    ["no migration starts at 2", 3, [{ from: 1, up: up("a") }]],
    ["the migration from 1 failed (boom)", 2, [{ from: 1, up: fail }]],
    ["it is not { player, rng", 2, [{ from: 1, up: ({ player }) => player }]],
    ["it is not plain JSON", 2, [{ from: 1, up: (doc) => ({ ...doc, player: new Date() }) }]],
  ])("rejects run(), and leaves the save alone, when %s", async (reason, schemaVersion, migrations) => {
    const { ended, provider } = await start(shop, { provider: old(), model: { schemaVersion, migrations } });
    expect(ended).toBeInstanceOf(SaveUnreadableError);
    expect(ended).toMatchObject({ savedVersion: 1, schemaVersion, message: expect.stringContaining(reason) });
    expect(provider.calls).toEqual([{ method: "load" }]);
  });
});
