import { guide, hint, schedule } from "inkgate";
import { describe, expect, it, vi } from "vitest";
import { deferred, fail, never, rest, settle, start, step } from "../../../tests/support/flow-game.ts";

/** A game whose one move runs `body`, and keeps what that resolves with in `player.got`. */
const doing = (body) =>
  start(
    {
      home: rest({ go: "act" }),
      act: step("home", async (ctx) => {
        ctx.player.got = (await body(ctx)) ?? "nothing";
      }),
    },
    { model: { initialPlayer: { options: ["yes"] } } },
  );
const ask = { kind: "ask", answers: ["yes", "no"] };

describe("an awaited effect", () => {
  it("starts at once, and resolves with what its handler gives, which is logged", async () => {
    const game = await doing(({ fx }) => fx({ kind: "roll", payload: 6 }));
    const rolling = deferred();
    const handler = vi.fn(() => rolling.promise);
    game.flow.fx.handle("roll", handler);
    await game.answer("go");
    expect(handler.mock.calls).toMatchObject([[{ kind: "roll", payload: 6 }, { mode: "live" }]]);
    expect(game.flow.state().pending).toEqual({ fx: "roll" });
    rolling.resolve(4);
    await settle();
    expect(game.player().got).toBe(4);
    expect(game.flow.inputs()[1]).toMatchObject({ kind: "result", at: "act", name: "roll", payload: 4 });
  });

  it("has one handler at most, and resolves undefined with none", async () => {
    const game = await doing(({ fx }) => fx({ kind: "roll" }));
    const remove = game.flow.fx.handle("roll", () => 4);
    expect(() => game.flow.fx.handle("roll", () => 5)).toThrow("has a handler already");
    remove();
    await game.answer("go");
    expect(game.player().got).toBe("nothing");
  });

  it.each([
    [false, "nothing"],
    [true, "fast"],
  ])("runs its handler in fast mode only with runInFast (%s)", async (runInFast, got) => {
    const game = await doing(({ fx }) => fx({ kind: "roll" }));
    game.flow.fx.handle("roll", (_, { mode }) => mode, { runInFast });
    await game.walk("go");
    expect(game.player().got).toBe(got);
  });

  it.each([
    [{ kind: "ask" }, undefined, "flow: a node failed"],
    [ask, undefined, "flow: a node failed"],
    [{ kind: "ask", cosmetic: true }, "nothing", "flow: an effect failed and was passed over"],
  ])("fails its node when the handler does, unless it is cosmetic: %o", async (effect, got, event) => {
    const game = await doing(({ fx }) => fx(effect));
    game.flow.fx.handle("ask", fail);
    await game.answer("go");
    expect([game.player().got, game.app.log.trace()[0].event]).toEqual([got, event]);
    expect(game.flow.gate.state().allowed).toEqual(["go"]);
  });

  it("stays pending while another, started beside it, has finished", async () => {
    const game = await doing(({ fx }) => Promise.all([fx({ kind: "slow" }), fx({ kind: "quick" })]));
    game.flow.fx.handle("slow", never);
    game.flow.fx.handle("quick", () => {});
    await game.answer("go");
    expect(game.flow.state().pending).toEqual({ fx: "slow" });
  });

  it("is cut off when its node leaves without it", async () => {
    const game = await doing(({ fx }) => void fx({ kind: "slow" }));
    let signal;
    game.flow.fx.handle("slow", (_, ctx) => {
      ({ signal } = ctx);
      return never();
    });
    await game.answer("go");
    expect([game.path(), signal.aborted]).toEqual(["home", true]);
  });

  it("can be read after the edge when it was made from a draft", async () => {
    const game = await doing(({ fx, player }) => fx({ kind: "ask", payload: player.options, answers: player.options }));
    const handler = vi.fn();
    game.flow.fx.handle("ask", handler);
    await game.answer("go");
    await game.answer("yes");
    expect(handler.mock.calls[0][0]).toEqual({ kind: "ask", payload: ["yes"], answers: ["yes"] });
  });

  it("sets and clears the alarm, in fast mode too", async () => {
    const game = await doing(({ fx, input }) => fx(schedule(input ?? undefined)));
    await game.walk({ intent: "go", payload: 5000 });
    expect(game.app.clock.dueAt()).toBe(5000);
    await game.walk("go");
    expect(game.app.clock.dueAt()).toBeUndefined();
  });
});

describe("an effect with answers", () => {
  it.each(["live", "fast"])("gets its result from the gate in %s mode, and that is logged", async (mode) => {
    const game = await doing(({ fx }) => fx(ask));
    const signals = [];
    game.flow.setMode(mode);
    game.flow.fx.handle("ask", (_, { signal }) => signals.push(signal));
    await game.answer("go");
    expect(game.flow.state().pending).toEqual({ fx: "ask", gate: ["yes", "no"] });
    expect([await game.answer("go"), await game.answer("no", { why: 1 })]).toEqual([false, true]);
    expect(game.player().got).toEqual({ intent: "no", payload: { why: 1 } });
    expect(game.flow.inputs()[1]).toMatchObject({ kind: "answer", at: "act", name: "no", payload: { why: 1 } });
    expect(signals.map(({ aborted }) => aborted)).toEqual(mode === "live" ? [true] : []);
  });

  it("cannot share the gate with another", async () => {
    const game = await doing(({ fx }) => Promise.all([fx(ask), fx(ask)]));
    await game.answer("go");
    expect(game.seen("flow:error")[0].error.message).toContain("two effects with answers at once");
  });

  it.each([
    [{ intent: "yes" }, true],
    [{ intent: "yes", payload: { cell: 1 } }, false],
  ])("is narrowed by a guide until the node is left: %o", async (allow, anyPayload) => {
    const game = await doing(({ fx }) => fx(guide({ allow, hand: "tap" })).then(() => fx(ask)));
    await game.answer("go");
    expect(game.flow.gate.state()).toEqual({ open: true, allowed: ["yes"], narrowed: true });
    expect([await game.answer("no"), await game.answer("yes", { cell: 2 })]).toEqual([false, anyPayload]);
    await game.answer("yes", { cell: 1 });
    expect(game.flow.gate.state()).toEqual({ open: true, allowed: ["go"], narrowed: false });
  });
});

describe("effects that nothing awaits", () => {
  it("shows a hint after its commit, and drops it in fast mode", async () => {
    const game = await doing(({ fx, player }) => fx.emit(hint("shine", player.options)));
    const shown = [];
    game.flow.fx.handle("shine", ({ payload }) => shown.push([payload, game.player().got]), { runInFast: true });
    await game.answer("go");
    await game.walk("go");
    expect(shown).toEqual([[["yes"], "nothing"]]);
  });

  it("only logs the failure of a hint or a dispatched effect", async () => {
    const game = await doing(({ fx }) => fx.emit(hint("shine")));
    game.flow.fx.handle("shine", async () => fail());
    game.flow.fx.dispatch({ kind: "shine" });
    await game.answer("go");
    expect([game.app.log.trace().length, game.seen("flow:error")]).toEqual([2, []]);
  });

  it("plays the rest of a transition fast after a skip, and then live again", async () => {
    const game = await doing(({ fx }) => fx({ kind: "first" }).then(() => fx({ kind: "second" })));
    const first = deferred();
    game.flow.fx.handle("first", () => first.promise);
    game.flow.fx.handle("second", never);
    await game.answer("go");
    game.flow.fx.skip();
    first.resolve();
    await settle();
    expect(game.flow.state()).toMatchObject({ path: "home", mode: "live" });
  });
});
