import { defineFeature, exit, schedule, slot, to } from "inkgate";
import { describe, expect, it } from "vitest";
import { build, checkpoint, earn, flow, never, rest, settle, start, step } from "../../../tests/support/flow-game.ts";

const table = flow("table", {
  deal: step(
    to("hand", () => "inner"),
    async ({ player, session, rng, fx }) => {
      player.coins = session.face = rng.stream("cards").int(1000);
      await fx(schedule(7000));
    },
  ),
  hand: rest({ fold: exit("done"), mail: exit("done") }, { inbox: ["mail"] }),
});
const rows = {
  home: checkpoint({ sit: "table", wait: "slow", pay: "pay" }),
  table: [table, { done: "home" }],
  slow: step("home", ({ fx }) => fx({ kind: "slow" }), { over: true }),
  pay: step("home", earn),
};
const grown = { ...rows, pay: step("extra"), extra: step("home") };

async function seated() {
  const game = await start(rows);
  await game.walk({ intent: "sit", payload: "outer" });
  return JSON.parse(JSON.stringify(game.flow.bookmark()));
}

describe("a bookmark", () => {
  it("brings state, alarm and every level's input into another app, through JSON", async () => {
    const bookmark = await seated();
    const game = await start(rows, { model: { seed: 2 } });
    await game.flow.restore(bookmark);
    expect(game.flow.bookmark()).toEqual(bookmark);
    expect(game.flow.state().stack.map(({ input }) => input)).toEqual(["outer", "inner"]);
    expect([game.path(), game.app.clock.dueAt()]).toEqual(["table/hand", 7000]);
    expect((await game.provider.load()).state).toEqual({ player: bookmark.player, rng: bookmark.rng, dueAt: 7000 });
    expect(game.seen("model:committed").at(-1).cause).toBe("restore");
    expect(game.flow.inputs()).toMatchObject([{ kind: "restore", at: "table/hand" }]);
  });

  it("is of the last rest point in the middle of a transition, and of the new one in a restore's hooks", async () => {
    const bookmark = await seated();
    const game = await start({ ...rows });
    const [before, taken] = [game.flow.bookmark(), []];
    const remove = game.app.on("model:committed", () => taken.push(game.flow.bookmark()));
    await game.walk("pay");
    await game.flow.restore(bookmark);
    remove();
    expect(taken).toEqual([before, bookmark]);
  });

  it("outlives a change of the graph only at a checkpoint", async () => {
    const [old, game] = [await start(rows), await start(grown)];
    await old.walk("pay");
    await expect(game.flow.restore(await seated())).rejects.toThrow("The graph has changed");
    await game.flow.restore(old.flow.bookmark());
    expect(game.player().coins).toBe(1);
  });

  it("finds its checkpoint in a slot whose contributions have changed", async () => {
    const part = (id, order) =>
      defineFeature(`${id}Feature`, {
        contribute: { after: { flow: flow(id, { ask: checkpoint({ [id]: exit("done") }) }), order } },
      });
    const slotted = { home: rest({ go: "after" }), after: [slot("after"), { done: "home" }] };
    const old = await start(slotted, { plugins: [part("b", 1)] });
    await old.walk("go");
    const game = await start(slotted, { plugins: [part("a", 2), part("b", 3)] });
    expect((await game.flow.walk([{ intent: "b" }], { from: old.flow.bookmark() })).path).toBe("home");
  });

  it.each([
    [{ path: "pay" }, "is not a rest node"],
    [{ path: "nowhere", stack: [null] }, "is not a rest node"],
    [{ player: undefined }, "not a bookmark"],
    [{ player: { coins: Number.NaN } }, "player.coins is NaN"],
    [{ rng: { seed: 1 } }, "rng to restore"],
    [{ dueAt: "soon" }, "dueAt"],
  ])("is refused when damaged, and the game goes on as it was: %o", async (damage, message) => {
    const game = await start(rows);
    const before = game.flow.bookmark();
    await expect(game.flow.restore({ ...(await seated()), ...damage })).rejects.toThrow(message);
    expect([game.flow.bookmark(), game.flow.gate.state().open]).toEqual([before, true]);
  });

  it("needs a running graph", async () => {
    const { flow } = build(rows);
    expect(() => flow.bookmark()).toThrow("needs a running graph");
    await expect(flow.restore(await seated())).rejects.toThrow("needs a running graph");
  });
});

describe("a restore drops what was under way:", () => {
  it.each([
    ["a pending effect", (game) => game.answer("wait")],
    ["a wait for the pointer", (game) => game.flow.gate.pointer(true) ?? game.answer("wait")],
    [
      "a stage that loads",
      (game) => game.flow.onEnter("load", ({ path }) => path === "pay" && never()) && game.answer("pay"),
    ],
    ["an early answer", (game) => game.answer("wait").then(() => game.answer("fold"))],
    ["a queued event", (game) => game.flow.inbox.post({ type: "mail" })],
  ])("%s", async (_, begin) => {
    const [bookmark, game] = [await seated(), await start(rows)];
    const signals = [];
    game.flow.fx.handle("slow", (_, { signal }) => signals.push(signal) && never());
    await begin(game);
    await game.flow.restore(bookmark);
    game.flow.gate.pointer(false);
    await settle();
    expect(game.flow.state()).toMatchObject({ path: "table/hand", pending: { gate: ["fold", "mail"] } });
    expect([game.player(), game.seen("flow:error"), signals.filter(({ aborted }) => !aborted)]).toEqual([
      bookmark.player,
      [],
      [],
    ]);
  });

  it("but not an event that its own hooks post, and the old gate takes no answer from them", async () => {
    const [bookmark, game] = [await seated(), await start(rows)];
    let taken;
    game.app.on("model:committed", () => {
      taken = game.flow.gate.answer({ intent: "pay" });
      game.flow.inbox.post({ type: "mail" });
    });
    await game.flow.restore(bookmark);
    expect([taken, game.path(), game.flow.inputs().at(-1).name]).toEqual([false, "home", "mail"]);
  });
});
