import { createPlugin, defineFeature, exit, flowPlugin, hint, slot, to } from "inkgate";
import { memory } from "inkgate/testing";
import { describe, expect, it, vi } from "vitest";
import {
  build,
  checkpoint,
  deferred,
  earn,
  fail,
  flow,
  node,
  rest,
  settle,
  start,
  step,
} from "../../../tests/support/flow-game.ts";

const shop = { home: rest({ go: "pay" }), pay: step("home", earn) };

describe("nodes and edges", () => {
  it("gives a node its input, drafts, and the time of its entry", async () => {
    const pause = deferred();
    let seen;
    const game = await start({
      home: rest({ go: "pay" }),
      pay: step("home", async (ctx) => {
        ctx.player.coins += ctx.input.price;
        ctx.session.paid = true;
        await pause.promise;
        seen = ctx.now;
      }),
    });
    game.clock.advance(5);
    await game.answer("go", { price: 3 });
    game.clock.advance(100);
    expect([game.path(), game.player()]).toEqual(["pay", { coins: 0 }]);
    pause.resolve();
    await settle();
    expect(game.app.model.store.snapshot()).toMatchObject({ player: { coins: 3 }, session: { paid: true } });
    expect(seen).toBe(1005);
  });

  it("keeps every part of a context that is spread", async () => {
    let keys;
    const pay = step("home", (ctx) => {
      const copy = { ...ctx, price: 3 };
      keys = Object.keys(copy).filter((key) => copy[key] !== undefined);
      copy.player.coins += copy.price;
    });
    const game = await start({ ...shop, pay });
    await game.answer("go");
    expect(keys.sort().join(" ")).toBe("fx input now out player price rng session signal");
    expect(game.player()).toEqual({ coins: 3 });
  });

  it("enters and leaves a node in the documented order", async () => {
    const order = [];
    const provider = { ...memory(), commit: () => order.push("save") };
    const body = (ctx) => {
      order.push("body");
      earn(ctx);
      ctx.fx.emit(hint("shine"));
    };
    const game = await start({ ...shop, pay: step("home", body) }, { provider });
    game.flow.onEnter("scene", ({ path }) => order.push(`scene ${path}`));
    game.flow.onEnter("load", async ({ path }) => order.push(`load ${path}`));
    game.flow.fx.handle("shine", () => order.push("hint"));
    game.app.on("model:committed", () => order.push("commit"));
    game.app.on("flow:edge", ({ node }) => order.push(`edge ${node} ${game.flow.history().length}`));
    game.app.on("flow:rest", () => order.push("rest"));
    order.length = 0;
    await game.answer("go");
    expect(order.join()).toBe(
      "edge home 1,load pay,scene pay,body,commit,hint,edge pay 2,save,load home,scene home,rest",
    );
  });

  it("reports each edge with its patches, and each rest", async () => {
    const game = await start({
      home: checkpoint({ go: "pay" }),
      pay: step("home", ({ player, session }) => {
        player.coins = 2;
        session.tip = 1;
      }),
    });
    await game.answer("go");
    expect(game.seen("flow:edge")[1]).toEqual({
      ...{ flow: "main", node: "pay", outcome: "done", payload: null, next: "home", index: 1, now: 1000 },
      patches: {
        doc: [{ op: "replace", path: ["player", "coins"], value: 2 }],
        session: [{ op: "add", path: ["tip"], value: 1 }],
      },
    });
    expect(game.seen("flow:rest").at(-1)).toEqual({ path: "home", checkpoint: true });
    const stack = [{ flow: "main", node: "home", input: null }];
    expect(game.flow.state()).toEqual({ running: true, path: "home", stack, pending: { gate: ["go"] }, mode: "live" });
  });

  it.each([
    ["out", ({ player, out }) => out.done(player.bag)],
    ["a result written by hand", ({ player }) => ({ outcome: "done", payload: player.bag })],
  ])("keeps a piece of a draft readable in a payload made by %s", async (_, run) => {
    const game = await start(
      { home: rest({ go: "pack" }), pack: node({ done: "home" }, { run }) },
      { model: { initialPlayer: { bag: { keys: [1] } } } },
    );
    await game.answer("go");
    expect(game.flow.history().at(-1).payload).toEqual({ keys: [1] });
  });

  it.each([
    [() => "done", "pay did not return one of its outcomes"],
    [() => undefined, "Return out.done()"],
    [({ out }) => out.done({ at: new Date() }), '"done".at is a Date'],
    [({ out, player }) => Object.assign(player, { bag: { set: new Set() } }) && out.done(), "player.bag.set is a Set"],
    [({ out, player }) => Object.assign(player, { coins: Number.NaN }) && out.done(), "player.coins is NaN"],
  ])("fails a node whose result or state is not plain (%#)", async (run, message) => {
    const game = await start({ ...shop, pay: node({ done: "home" }, { run }) });
    await game.answer("go");
    expect(game.seen("flow:error")[0].error.message).toContain(message);
    expect([game.path(), game.player()]).toEqual(["home", { coins: 0 }]);
  });

  it("holds an `over` node back until the pointer is really up", async () => {
    const game = await start({ ...shop, pay: step("home", earn, { over: true }) });
    game.flow.gate.pointer(true);
    await game.answer("go");
    game.flow.gate.pointer(false);
    game.flow.gate.pointer(true);
    await settle();
    expect(game.player().coins).toBe(0);
    game.flow.gate.pointer(false);
    game.flow.gate.pointer(false);
    await settle();
    expect([game.path(), game.player().coins]).toEqual(["home", 1]);
  });

  it("removes a stage callback, and fails the node when one rejects", async () => {
    const game = await start(shop);
    const remove = game.flow.onEnter("load", async ({ path }) => path === "pay" && fail());
    await game.answer("go");
    remove();
    await game.answer("go");
    expect([game.seen("flow:error").length, game.player().coins]).toEqual([1, 1]);
    expect(() => game.flow.onEnter("lode", () => {})).toThrow('There is no stage "lode"');
  });

  it("goes on when a hook throws", async () => {
    const spy = createPlugin("spy", { depends: [flowPlugin], hooks: () => ({ "flow:edge": fail }) });
    const game = await start(shop, { plugins: [spy] });
    await game.answer("go");
    expect(game.player().coins).toBe(1);
    expect(game.app.log.trace()[0]).toMatchObject({ level: "error", event: "game: a hook failed" });
  });
});

describe("sub-flows and slots", () => {
  it("passes payloads in, through a mapped edge and out, and takes a chain of exits as one edge", async () => {
    const inner = flow("inner", {
      pick: rest({ picked: to("echo", ({ face }) => face * 2) }),
      echo: node({ done: exit("won") }, { run: ({ input, out }) => out.done(input) }),
    });
    const outer = flow("outer", { deep: [inner, { won: exit("over") }] });
    const game = await start({ home: rest({ go: "bonus" }), bonus: [outer, { over: "home" }] });
    const { path, stack } = await game.walk({ intent: "go", payload: 7 });
    expect(path).toBe("bonus/deep/pick");
    expect(stack.map(({ flow, input }) => `${flow} ${input}`)).toEqual(["main 7", "outer 7", "inner 7"]);
    await game.walk({ intent: "picked", payload: { face: 3 } });
    expect(game.flow.history()).toHaveLength(3);
    expect(game.flow.history()[2]).toMatchObject({ path: "bonus/deep/echo", payload: 6, next: "home" });
  });

  const note = (id) => flow(id, { write: step(exit("done"), ({ player }) => void player.notes.push(id)) });
  const adds = (name, slotName, part) => defineFeature(name, { contribute: { [slotName]: part } });
  const slotted = { home: rest({ go: "after" }), after: [slot("after"), { done: "home" }] };
  const model = { initialPlayer: { notes: [] } };

  it("runs contributions by order, asks `when` with what the earlier ones wrote, and nests slots", async () => {
    const plugins = [
      adds("late", "after", { flow: note("c"), order: 30, when: ({ player }) => player.notes.includes("a") }),
      adds("skipped", "after", { flow: note("x"), order: 20, when: ({ player }) => player.notes.length === 0 }),
      adds("early", "after", { flow: note("a"), order: -1 }),
      adds("host", "after", { flow: flow("h", { more: [slot("more"), { done: exit("done") }] }), order: 5 }),
      adds("guest", "more", { flow: note("b"), order: 0 }),
    ];
    const game = await start(slotted, { plugins, model });
    await game.walk("go");
    expect(game.player().notes).toEqual(["a", "b", "c"]);
    expect(game.flow.history().map(({ next }) => next)).toEqual([
      "after/write",
      "after/more/write",
      "after/write",
      "home",
    ]);
    expect(game.flow.features.contributions("after").map(({ order }) => order)).toEqual([-1, 5, 20, 30]);
  });

  it("passes through an empty slot", async () => {
    expect((await (await start(slotted)).walk("go")).path).toBe("home");
  });

  it("fails, and does not hang, when a contribution holds its own slot", async () => {
    const again = flow("again", { again: [slot("after"), { done: exit("done") }] });
    const game = await start(slotted, { plugins: [adds("loop", "after", { flow: again, order: 1 })] });
    await game.walk("go");
    expect(game.seen("flow:error")[0].error.message).toContain("nests more than 32 deep");
  });

  it("registers features, strips the screen from logicOnly, and seals them at run()", async () => {
    const feature = defineFeature("hud", { flows: [], projections: [{}] });
    expect(build(shop, { plugins: [feature] }).flow.features.all()[0].description.projections).toHaveLength(1);
    const game = await start(shop, { plugins: [feature.logicOnly] });
    expect(game.flow.features.all()).toEqual([{ name: "hud", description: { flows: [] } }]);
    expect(() => game.flow.features.register("late", {})).toThrow("came after run()");
    expect(() => defineFeature("audio", {})).toThrow("a plugin of the engine");
    expect(() => defineFeature("hud", { flow: [] })).toThrow('Did you mean "flows"?');
    expect(() => build(shop, { plugins: [adds("bare", "after", note("a"))] })).toThrow('"bare" adds no flow');
  });

  it("describes the graph as JSON, before it runs", () => {
    const sub = flow("sub", { ask: checkpoint({ ok: exit("done") }) });
    const game = build(
      { home: rest({ go: to("sub", () => 1) }), sub: [sub, { done: "after" }], after: slotted.after },
      { plugins: [adds("extra", "after", { flow: note("a"), order: 1 })] },
    );
    const graph = game.flow.describe();
    expect(JSON.parse(JSON.stringify(graph))).toEqual(graph);
    expect(graph).toMatchObject({
      main: "main",
      flows: {
        main: { start: "home", edges: { home: { go: "map:sub" } }, nodes: { sub: { kind: "flow", flow: "sub" } } },
        sub: { nodes: { ask: { checkpoint: true, outcomes: ["ok"] } }, edges: { ask: { ok: "exit:done" } } },
        a: { start: "write" },
      },
      slots: { after: [{ feature: "extra", flow: "a", order: 1 }] },
    });
  });
});

describe("the journal and the input log", () => {
  it("empties the journal at a checkpoint, counts on, and keeps the inputs", async () => {
    const game = await start({ home: checkpoint({ go: "away" }), away: rest({ back: "home" }) });
    await game.walk("go", "back");
    expect(game.flow.history()).toEqual([]);
    await game.walk({ intent: "go", payload: [1] });
    const hash = expect.stringMatching(/^[0-9a-f]{8}$/);
    expect(game.flow.history()).toEqual([
      { index: 2, path: "home", outcome: "go", payload: [1], next: "away", now: 1000, hash },
    ]);
    expect(game.flow.inputs().map(({ name }) => name)).toEqual(["go", "back", "go"]);
    expect(game.seen("flow:input")).toEqual(game.flow.inputs());
  });

  it("keeps only the recent end of each, and refuses a limit that is no count", async () => {
    const game = await start(shop, { journalLimit: 3, inputLimit: 2 });
    await game.walk("go", "go", "go", "go");
    expect(game.flow.history().map(({ index }) => index)).toEqual([5, 6, 7]);
    expect(game.flow.inputs().map(({ index }) => index)).toEqual([2, 3]);
    expect(() => build(shop, { journalLimit: 2.5 })).toThrow("pluginConfigs.flow.journalLimit is 2.5");
  });

  it("hashes what an edge changed", async () => {
    const game = await start(shop);
    await game.walk("go", "go");
    const [answer, pay, answerAgain, payAgain] = game.flow.history().map(({ hash }) => hash);
    expect([answer === answerAgain, pay === payAgain]).toEqual([true, false]);
  });
});

describe("starting and stopping", () => {
  it("runs once, and resolves run() when the app stops", async () => {
    const game = await start(shop);
    await expect(game.flow.run()).rejects.toThrow("called twice");
    expect(game.ended).toBeUndefined();
    await game.app.stop();
    await settle();
    expect([game.ended, game.flow.state().running, await game.answer("go")]).toEqual(["stopped", false, false]);
  });

  it("aborts the node that runs, and commits nothing of it", async () => {
    const pause = deferred();
    let signal;
    const body = (ctx) => {
      ({ signal } = ctx);
      earn(ctx);
      return pause.promise;
    };
    const game = await start({ ...shop, pay: step("home", body) });
    await game.answer("go");
    await game.app.stop();
    pause.resolve();
    await settle();
    expect([signal.aborted, game.player().coins, game.seen("flow:error")]).toEqual([true, 0, []]);
  });

  it("enters no node when it is stopped while the save loads", async () => {
    const loading = deferred();
    const body = vi.fn();
    const provider = { ...memory(), load: () => loading.promise };
    const game = await start({ boot: step("home", body), ...shop }, { provider });
    await game.app.stop();
    loading.resolve(null);
    await settle();
    expect([game.ended, body.mock.calls.length]).toEqual(["stopped", 0]);
  });
});
