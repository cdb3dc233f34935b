import { schedule } from "inkgate";
import { stepFrames } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { deferred, earn, never, rest, settle, start, step } from "../../../tests/support/flow-game.ts";

describe("the gate", () => {
  const shop = { home: rest({ go: "pay", stay: "home" }), pay: step("home", earn) };

  it("takes one of a double tap", async () => {
    const { flow, player } = await start(shop);
    expect([flow.gate.answer({ intent: "go" }), flow.gate.answer({ intent: "go" })]).toEqual([true, false]);
    await settle();
    expect(player().coins).toBe(1);
  });

  it("stays open after an unlisted intent, or a payload that is not JSON", async () => {
    const game = await start(shop);
    expect(await game.answer("toString")).toBe(false);
    await expect(game.answer("go", { when: new Date() })).rejects.toThrow("is a Date");
    expect(game.flow.gate.state()).toEqual({ open: true, allowed: ["go", "stay"], narrowed: false });
  });

  it("takes a payload that is a proxy, as views of the state are", async () => {
    const game = await start(shop);
    expect(await game.answer("stay", new Proxy({ id: 1 }, {}))).toBe(true);
    expect(game.flow.inputs()[0].payload).toEqual({ id: 1 });
  });

  async function busy() {
    const pause = deferred();
    const game = await start({ ...shop, pay: step("home", () => pause.promise) });
    await game.answer("go");
    const finish = async () => {
      pause.resolve();
      await settle();
      return game.flow
        .inputs()
        .slice(1)
        .map(({ name, payload }) => [name, payload]);
    };
    return { game, finish };
  }

  it.each([
    ["live", 0, [["stay", { id: 1 }]]],
    ["live", 1, []],
    ["fast", 0, []],
  ])("keeps an early answer, as it was given, for one live frame: %s, %i frames", async (mode, frames, expected) => {
    const { game, finish } = await busy();
    const payload = { id: 1 };
    game.flow.setMode(mode);
    expect(await game.answer("stay", payload)).toBe(false);
    payload.id = 2;
    stepFrames(game.app, frames);
    expect(await finish()).toEqual(expected);
  });

  it("does not let an early answer into a walk", async () => {
    const { game, finish } = await busy();
    await game.answer("stay");
    const walking = game.walk();
    expect(await finish()).toEqual([]);
    await walking;
  });

  it("takes an answer from inside a hook", async () => {
    const game = await start(shop);
    game.app.on("flow:rest", () => game.player().coins < 3 && game.flow.gate.answer({ intent: "go" }));
    await game.answer("go");
    expect([game.player().coins, game.flow.gate.state().open]).toEqual([3, true]);
  });
});

describe("the inbox", () => {
  const rows = {
    deaf: rest({ go: "home", mail: "deaf" }),
    home: rest({ mail: "home", bell: "home", go: "deaf" }, { inbox: ["mail", "bell"] }),
  };
  const inputs = ({ flow }) => flow.inputs().map(({ kind, name, payload }) => `${kind} ${name} ${payload}`);

  it("keeps the latest event of each type for a rest node that lists it", async () => {
    const game = await start(rows);
    for (const [type, payload] of [
      ["mail", 1],
      ["bell", 2],
      ["mail", 3],
      ["other", 4],
    ])
      game.flow.inbox.post({ type, payload });
    await settle();
    expect(inputs(game)).toEqual([]);
    await game.answer("go");
    expect(inputs(game)).toEqual(["answer go null", "event mail 3", "event bell 2"]);
    expect(game.flow.history()[1]).toMatchObject({ outcome: "mail", payload: 3 });
  });

  it("beats an answer that comes after it, and waits behind one that was taken", async () => {
    const game = await start(rows);
    game.flow.setMode("fast");
    await game.answer("go");
    game.flow.inbox.post({ type: "mail" });
    expect(await game.answer("go")).toBe(false);
    game.flow.gate.answer({ intent: "go" });
    game.flow.inbox.post({ type: "bell" });
    await game.walk("go");
    expect(inputs(game).slice(1)).toEqual(["event mail null", "answer go null", "answer go null", "event bell null"]);
  });

  const listening = (run, config) =>
    start(
      {
        door: rest({ go: "home" }),
        home: rest({ mail: "read" }, { inbox: ["mail"], run }),
        read: rest({ go: "door" }),
      },
      config,
    );

  it("aborts a rest node's body, discards its writes and rejects its effects", async () => {
    const seen = [];
    const game = await listening(async ({ player, fx, signal }) => {
      player.coins = 9;
      await fx({ kind: "ask", answers: ["ok"] }).catch(({ name }) => seen.push(name, signal.aborted));
      await fx(schedule(5000)).catch(({ name }) => seen.push(name));
    });
    await game.answer("go");
    game.flow.inbox.post({ type: "mail" });
    await settle();
    expect(seen).toEqual(["AbortError", true, "AbortError"]);
    expect([game.path(), game.player().coins, game.app.clock.dueAt()]).toEqual(["read", 0, undefined]);
    expect(game.seen("flow:error")).toEqual([]);
  });

  it.each(["resolve", "reject"])("wins over a body whose promise has just been told to %s", async (how) => {
    const body = deferred();
    const game = await listening(() => body.promise, { retries: 0 });
    await game.answer("go");
    body[how](new Error("late"));
    game.flow.inbox.post({ type: "mail" });
    await settle();
    expect([game.path(), game.seen("flow:error")]).toEqual(["read", []]);
  });

  it("lets a body start nothing more once an event has claimed its node", async () => {
    const game = await listening(({ fx }) => {
      fx({ kind: "knock" });
      fx(schedule(5000));
      return never();
    });
    game.flow.fx.handle("knock", () => game.flow.inbox.post({ type: "mail" }));
    await game.answer("go");
    expect([game.path(), game.app.clock.dueAt()]).toEqual(["read", undefined]);
  });

  it("takes any number of events at a node with a body", async () => {
    const game = await start({ home: rest({ mail: "home" }, { inbox: ["mail"], run: never }) });
    for (let count = 0; count < 11_000; count++) await game.flow.inbox.post({ type: "mail" });
    expect([game.flow.inputs().at(-1).index, game.seen("flow:error")]).toEqual([10_999, []]);
  });

  it("gets `elapsed` when the alarm rings and when the game resumes", async () => {
    const game = await start({
      arm: step("home", ({ fx, now }) => fx(schedule(now + 500))),
      home: rest({ elapsed: "home" }, { inbox: ["elapsed"] }),
    });
    for (const act of [
      () => game.clock.advance(499),
      () => game.clock.advance(101),
      () => game.app.lifecycle.push("background"),
      () => game.app.lifecycle.pop("background"),
    ]) {
      act();
      await settle();
    }
    expect(game.flow.inputs().map(({ payload }) => payload)).toEqual([{ now: 1500 }, { now: 1600 }]);
    expect(game.provider.calls.at(-1)).toEqual({ method: "flush" });
  });
});
