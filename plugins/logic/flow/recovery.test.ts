import { defineFeature, exit, hint, schedule, slot, to } from "inkgate";
import { memory } from "inkgate/testing";
import { describe, expect, it, vi } from "vitest";
import {
  build,
  checkpoint,
  deferred,
  earn,
  fail,
  flow,
  rest,
  settle,
  start,
  step,
} from "../../../tests/support/flow-game.ts";

const ways = (game) =>
  game.seen("flow:error").map(({ rolledBackTo, retry }) => `${retry ? "retry" : "safe"} ${rolledBackTo}`);
const cellar = {
  home: checkpoint({ go: "stairs" }),
  stairs: rest({ dig: "pay", up: "home" }),
  pay: step("collapse", earn),
  collapse: step("stairs", fail),
};

describe("a failure", () => {
  it("takes back the whole transition: writes, draws, hints and the alarm", async () => {
    const game = await start({
      arm: step("home", ({ fx }) => fx(schedule(9000))),
      home: rest({ go: "pay" }),
      pay: step("collapse", async ({ player, session, rng, fx }) => {
        player.coins = session.face = rng.stream("dice").range(1, 6);
        await fx(schedule(2000));
      }),
      collapse: step("home", ({ fx }) => fx.emit(hint("dust")) ?? fail()),
    });
    const dust = vi.fn();
    game.flow.fx.handle("dust", dust);
    const [before, calls] = [game.app.model.store.snapshot(), game.provider.calls.length];
    await game.answer("go");
    expect(game.app.model.store.snapshot()).toEqual(before);
    expect([game.app.clock.dueAt(), game.provider.calls.length, dust.mock.calls]).toEqual([9000, calls, []]);
    expect(game.seen("flow:error")).toEqual([
      { path: "collapse", error: new Error("boom"), rolledBackTo: "home", retry: true },
    ]);
    expect(game.seen("model:committed").at(-1)).toEqual({ roots: ["player", "session", "rng"], cause: "rollback" });
  });

  it("of a mapped edge takes back the node before it", async () => {
    const game = await start({ home: rest({ go: "pay" }), pay: step(to("home", fail), earn) });
    await game.answer("go");
    expect([game.player().coins, ways(game)]).toEqual([0, ["retry home"]]);
  });

  it.each([
    [{}, ["retry stairs", "safe home"]],
    [{ retries: 0 }, ["safe home"]],
    [{ retries: 2, safeNode: "home" }, ["retry stairs", "retry stairs", "safe home"]],
  ])("is retried, and then leads to the safe node: %o", async (config, expected) => {
    const game = await start(cellar, config);
    await game.walk("go", ...expected.map(() => "dig"));
    expect([ways(game), game.path(), game.player().coins]).toEqual([expected, "home", 0]);
  });

  it("is forgotten on arriving at a rest node by an edge", async () => {
    const game = await start(cellar);
    await game.walk("go", "dig", "up", "go", "dig");
    expect(ways(game)).toEqual(["retry stairs", "retry stairs"]);
  });

  it("finds a safe node inside a sub-flow", async () => {
    const camp = flow("camp", { tent: checkpoint({ leave: exit("left") }) });
    const rows = { ...cellar, home: rest({ go: "stairs", nap: "camp" }), camp: [camp, { left: "home" }] };
    const game = await start(rows, { retries: 0, safeNode: "camp/tent" });
    expect((await game.walk("go", "dig", { at: "camp/tent", intent: "leave" })).path).toBe("home");
  });

  it("is retried again once a world event has led the game on from the safe node", async () => {
    const game = await start({
      home: checkpoint({ go: "collapse", mail: "hall" }, { inbox: ["mail"] }),
      hall: rest({ mail: "collapse" }, { inbox: ["mail"] }),
      collapse: step("home", fail),
    });
    await game.walk("go", "go");
    for (const _ of [1, 2]) {
      game.flow.inbox.post({ type: "mail" });
      await settle();
    }
    expect([game.ended, ways(game)]).toEqual([undefined, ["retry home", "safe home", "retry hall"]]);
  });

  it.each([
    ["at the rest node", () => {}],
    ["on the way to it", (game) => game.clock.advance(500)],
  ])("rings an alarm again that rang %s, but gives it up at the safe node", async (_, meanwhile) => {
    const game = build(
      {
        arm: step("home", ({ fx }) => fx(schedule(1500)).then(() => meanwhile(game))),
        home: checkpoint({ elapsed: "collapse" }, { inbox: ["elapsed"] }),
        collapse: step("home", fail),
      },
      { safeNode: "home" },
    );
    await game.start();
    for (const _ of [1, 2, 3, 4]) {
      game.clock.advance(500);
      await settle();
    }
    expect([game.ended, ways(game)]).toEqual([undefined, ["retry home", "safe home"]]);
  });
});

describe("a fatal error rejects run()", () => {
  it("when the safe node fails", async () => {
    const game = await start({ home: checkpoint({ ok: "home" }, { run: fail }) });
    expect([game.ended.message, ways(game)]).toEqual(["boom", ["retry home", "safe home"]]);
    await expect(game.walk()).rejects.toThrow("boom");
  });

  it("when the safe node's question cannot be drawn", async () => {
    let asked = 0;
    const game = build({ home: checkpoint({ ok: "home" }, { run: ({ fx }) => fx({ kind: "ask", answers: ["ok"] }) }) });
    game.flow.fx.handle("ask", () => ++asked < 50 && fail());
    await game.start();
    expect([game.ended?.message, asked]).toEqual(["boom", 3]);
  });

  it("when the way to the start of the graph fails", async () => {
    let asked = 0;
    const part = { flow: flow("intro", { show: step(exit("done")) }), order: 1, when: () => ++asked > 1 && fail() };
    const plugins = [defineFeature("extra", { contribute: { boot: part } })];
    const game = await start({ boot: [slot("boot"), { done: "home" }], ...cellar }, { plugins, retries: 0 });
    await expect(game.walk("go", "dig")).rejects.toThrow("boom");
    await settle();
    expect(game.ended.message).toBe("boom");
  });

  it("when the provider cannot save", async () => {
    const provider = memory({ player: { coins: 0 }, rng: { seed: 1, streams: {} } });
    const game = await start(
      { home: rest({ go: "pay" }), pay: step("home", earn) },
      { provider: { ...provider, commit: fail } },
    );
    await game.answer("go");
    expect([game.ended.message, ways(game)]).toEqual(["boom", []]);
  });

  it.each([
    ["at once", ({ out }) => out.again()],
    ["after an effect that takes no time", ({ fx, out }) => fx({ kind: "blink" }).then(() => out.again())],
  ])("when a rest node's body keeps returning %s, which would freeze the page", async (_, body) => {
    let turns = 0;
    const run = (ctx) => (++turns > 50_000 ? new Promise(() => {}) : body(ctx));
    const game = await start({ home: rest({ again: "home" }, { run }) });
    expect(game.ended?.message).toContain("is in a loop");
  });

  it("but not when such a body lets time pass, however often", async () => {
    let turns = 0;
    const run = ({ out }) => (++turns > 25_000 ? new Promise(() => {}) : settle().then(() => out.again()));
    const game = await start({ home: rest({ again: "home" }, { run }) });
    while (turns <= 25_000 && !game.ended) await settle();
    expect(ways(game)).toEqual([]);
  });
});

describe("a barrier", () => {
  async function buying(config) {
    const writes = [];
    const saved = memory();
    const commitDurable = (...call) => {
      writes.push(deferred());
      return writes.at(-1).promise.then(() => saved.commitDurable(...call));
    };
    const game = await start(
      {
        home: checkpoint({ buy: "count" }),
        count: step("pay", earn),
        pay: step("thanks", earn, { barrier: true }),
        thanks: rest({ go: "collapse", gift: "pay" }, { inbox: ["gift"] }),
        collapse: step("home", fail),
      },
      { provider: { ...saved, commitDurable }, ...config },
    );
    const bookmark = game.flow.bookmark();
    await game.answer("buy");
    return { ...game, game, writes, bookmark };
  }

  it("writes the transition durably before the graph goes on, and no rollback crosses it", async () => {
    const { game, writes } = await buying();
    expect([game.path(), game.flow.gate.state().open]).toEqual(["pay", false]);
    writes[0].resolve();
    await game.walk("go", "go");
    expect([game.path(), game.player().coins]).toEqual(["home", 2]);
    expect(game.provider.calls.slice(2)).toMatchObject([
      { method: "commitDurable", txId: "pay#2@1000", version: 1, patches: [{ value: 1 }, { value: 2 }] },
    ]);
  });

  it("is fatal when its write fails", async () => {
    const { game, writes, bookmark } = await buying();
    const restoring = game.flow.restore(bookmark);
    writes[0].reject(new Error("disk full"));
    await expect(restoring).rejects.toThrow("disk full");
    await settle();
    expect(game.ended.message).toBe("disk full");
  });

  it("makes a restore wait for its write, and for the next that an event sets off", async () => {
    const { game, writes, bookmark } = await buying();
    game.flow.inbox.post({ type: "gift" });
    const restoring = game.flow.restore(bookmark);
    await settle();
    writes[0].resolve();
    await settle();
    writes[1].resolve();
    await restoring;
    await settle();
    expect([game.path(), (await game.provider.load()).state.player]).toEqual(["home", { coins: 0 }]);
  });

  it("makes stop wait for its write, and flush after it", async () => {
    const { game, writes } = await buying();
    const stopping = game.app.stop();
    await settle();
    writes[0].resolve();
    await stopping;
    expect(game.provider.calls.slice(2).map(({ method }) => method)).toEqual(["commitDurable", "flush"]);
    expect(game.path()).toBe("pay");
  });

  it("makes stop reject when the write fails meanwhile, and give up on one that hangs", async () => {
    const { game, writes } = await buying();
    const stopping = game.app.stop();
    await settle();
    writes[0].reject(new Error("disk full"));
    await expect(stopping).rejects.toThrow("disk full");
    await expect((await buying({ settleTimeoutMs: 1 })).app.stop()).resolves.toBeUndefined();
  });

  it("on a rest node keeps a walk waiting until the write is done", async () => {
    const provider = { ...memory(), commitDurable: () => new Promise((resolve) => setTimeout(resolve, 20)) };
    const game = await start(
      { home: rest({ go: "away" }, { barrier: true }), away: rest({ back: "home" }) },
      { provider, settleTimeoutMs: 60_000 },
    );
    expect((await game.walk("go")).path).toBe("away");
  });
});

describe("the safe node of a compiled game", () => {
  /** Calls a hand-written flow from its one checkpoint. */
  async function compiled(rows) {
    const nodes = { idle: { kind: "data", rest: true, checkpoint: true }, call: { kind: "call", flow: "lock" } };
    const edges = { idle: { go: "call" }, call: { done: "idle" } };
    const game = build(undefined, { retries: 0 });
    game.flow.install({
      main: { kind: "flow", id: "game", compiled: true, start: "idle", outcomes: {}, nodes, edges },
      callable: new Map([
        ["lock", flow("lock", { ...rows, dial: rest({ turn: "jam" }), jam: step(exit("done"), fail) })],
      ]),
      interpreter: { now: () => 0, intents: () => ["go"], judge: () => ({ outcome: "go", payload: null }) },
    });
    return game.start();
  }

  it.each([
    [false, 0],
    [true, 1],
  ])("has the checkpoint's state, unless a barrier came since (%s)", async (barrier, coins) => {
    const game = await compiled({ pay: step("dial", earn, { barrier }) });
    await game.walk("go", "turn");
    expect([game.path(), game.player().coins]).toEqual(["idle", coins]);
  });

  it("never brings back the state from before a restore", async () => {
    const game = await compiled({ pay: step("dial", earn) });
    await game.walk("go");
    await game.flow.walk([{ intent: "turn" }], { from: { ...game.flow.bookmark(), player: { coins: 50 } } });
    expect(game.player().coins).toBe(50);
  });
});
