import { exit, schedule } from "inkgate";
import { describe, expect, it, vi } from "vitest";
import { build, earn, flow, never, rest, settle, start, step } from "../../../tests/support/flow-game.ts";

const board = flow("board", { deal: step("turn", earn), turn: rest({ win: exit("won") }) });
const rows = { home: rest({ play: "board", stay: "home" }), board: [board, { won: "home" }] };
const won = { at: "board", result: { outcome: "won", payload: 5 } };

describe("walk", () => {
  it("plays fast, and leaves the mode as it was", async () => {
    const game = await start({ home: rest({ go: "show" }), show: step("home", ({ fx }) => fx({ kind: "film" })) });
    game.flow.fx.handle("film", never);
    expect(await game.walk({ at: "home", intent: "go" }, "go")).toMatchObject({ path: "home", mode: "live" });
  });

  it("is fast from the moment that it restores", async () => {
    const game = await start({ home: rest({ go: "home" }, { run: ({ fx }) => fx({ kind: "ask", answers: ["go"] }) }) });
    const draw = vi.fn();
    game.flow.fx.handle("ask", draw);
    await game.flow.walk([], { from: game.flow.bookmark() });
    expect(draw).not.toHaveBeenCalled();
  });

  it("puts a result in the place of a sub-flow, before it starts or from inside it", async () => {
    const game = await start(rows);
    await game.walk("play", won);
    expect([game.path(), game.player().coins, game.flow.state().stack[0].input]).toEqual(["home", 0, 5]);
    await game.walk("play");
    await game.walk(won);
    expect([game.path(), game.player().coins]).toEqual(["home", 1]);
  });

  it("moves the clock with a wait, and logs it", async () => {
    const game = await start({
      arm: step("oven", ({ fx, now }) => fx(schedule(now + 60_000))),
      oven: rest({ elapsed: "baked" }, { inbox: ["elapsed"] }),
      baked: rest({ again: "arm" }),
    });
    expect((await game.walk({ wait: 59_999 })).path).toBe("oven");
    expect((await game.walk({ at: "oven", wait: 1 }, "again")).path).toBe("oven");
    await expect(game.walk({ wait: -1 })).rejects.toThrow("cannot skip -1 ms");
    expect(game.flow.inputs().map(({ kind, now }) => `${kind} ${now}`)).toEqual([
      "wait 1000",
      "wait 60999",
      "event 61000",
      "answer 61000",
    ]);
  });

  it("rests at a body that waits for the world alone, also after an effect", async () => {
    const run = ({ fx, now }) =>
      fx({ kind: "load" })
        .then(() => fx(schedule(now + 10)))
        .then(never);
    const game = await start({
      home: rest({ go: "oven" }),
      oven: rest({ elapsed: "home" }, { inbox: ["elapsed"], run }),
    });
    game.flow.fx.handle("load", () => settle(), { runInFast: true });
    expect((await game.walk("go")).path).toBe("oven");
    expect((await game.walk({ wait: 10 }, "go", { wait: 10 })).path).toBe("home");
  });

  it("does not rest at a body that has gone on to a slow effect", async () => {
    const run = ({ fx, out }) =>
      fx({ kind: "none" })
        .then(() => 0)
        .then(() => fx({ kind: "load" }))
        .then(() => out.done());
    const game = await start(
      { home: rest({ go: "oven" }), oven: rest({ done: "home" }, { run }) },
      { settleTimeoutMs: 60_000 },
    );
    game.flow.fx.handle("load", () => new Promise((resolve) => setTimeout(resolve, 20)), { runInFast: true });
    expect((await game.walk("go")).path).toBe("home");
  });

  it("can start inside a hook", async () => {
    const game = await start(rows);
    let walking;
    const remove = game.app.on("flow:edge", () => {
      remove();
      walking = game.walk("win");
    });
    await game.answer("play");
    expect((await walking).path).toBe("home");
  });

  it.each([
    [
      ["stay", "plai"],
      'Step 2 was refused at "home": "plai" is not allowed.\n  Did you mean "play"? The allowed answers are: play, stay.',
    ],
    [
      [{ at: "board/turn", intent: "win" }],
      'but the graph waits at "home".\n  The allowed answers there are: play, stay.',
    ],
    [[won], 'Step 1 is for "board"'],
    [["play", { at: "board", result: { outcome: "win" } }], 'board has no outcome "win"'],
    [["play", 7], "Step 2 of the route is not an object"],
  ])("names the step, the path and what is allowed, and can walk again: %j", async (route, message) => {
    const game = await start(rows);
    await expect(game.walk(...route)).rejects.toThrow(message);
    expect([(await game.walk()).mode, game.seen("flow:error")]).toEqual(["live", []]);
  });

  it("refuses what is no route, and a graph that does not run", async () => {
    await expect((await start(rows)).flow.walk({ intent: "play" })).rejects.toThrow("A route is a list");
    await expect(build(rows).walk()).rejects.toThrow("needs a running graph");
  });
});

describe("walk never hangs", () => {
  const stuckOn = (row, settleTimeoutMs = 10) =>
    start({ home: rest({ go: "stuck" }), stuck: row }, { settleTimeoutMs });
  const slow = ({ fx }) => fx({ kind: "slow" });

  it.each([
    [step("home", never), "it is busy"],
    [step("home", slow), 'it awaits the effect "slow"'],
    [step("home", earn, { over: true }), "a pointer is down"],
    [rest({ done: "home" }, { run: never }), "it is busy"],
  ])("on a node that takes no answer (%#)", async (row, cause) => {
    const game = await stuckOn(row);
    game.flow.fx.handle("slow", never, { runInFast: true });
    game.flow.gate.pointer(true);
    await expect(game.walk("go", "go")).rejects.toThrow(`"stuck" took no answer within 10 ms: ${cause}.`);
  });

  it("on a rest node that keeps itself busy", async () => {
    const game = await stuckOn(rest({ again: "stuck" }, { run: ({ out }) => settle().then(() => out.again()) }));
    await expect(game.walk("go", "go")).rejects.toThrow("took no answer");
  }, 5000);

  it("when the app stops, and a second walk meanwhile changes nothing", async () => {
    const game = await stuckOn(step("home", never), 60_000);
    const from = game.flow.bookmark();
    const walking = game.walk("go").catch(({ message }) => message);
    await expect(game.flow.walk([], { from })).rejects.toThrow("under way already");
    expect(game.path()).toBe("stuck");
    await game.app.stop();
    expect(await walking).toContain("The game has stopped");
  });
});
