import { createApp } from "inkgate";
import { createHeadless, fakeClock, memory, runRepro, saveOf } from "inkgate/testing";
import { describe, expect, it, vi } from "vitest";
import { build, checkpoint, earn, fail, flow, rest, settle, step } from "../tests/support/flow-game.ts";

const table = flow("table", {
  seat: checkpoint({ roll: "roll" }),
  roll: step("seat", ({ player, session, rng }) => {
    player.coins += session.face = rng.stream("dice").range(1, 1000);
  }),
});
const rows = {
  boot: step("home", async () => {}),
  home: rest({ pay: "pay", sit: "table" }),
  pay: step("home", earn),
  table: [table, {}],
};

describe("createHeadless", () => {
  it("resolves at the first rest node in fast mode, and plays, walks and answers", async () => {
    const { app, player } = build(rows);
    const game = await createHeadless(app);
    expect(game.state()).toMatchObject({ path: "home", mode: "fast" });
    await game.play("pay", ["pay", "pay"]);
    expect(game.answer({ intent: "sit" })).toBe(true);
    expect([(await game.walk([])).path, player().coins, game.history()]).toEqual(["table/seat", 3, []]);
    await game.stop();
    await expect(game.play("roll")).rejects.toThrow("has stopped");
  });

  it("leaves run() to an app whose onStart calls it", async () => {
    const app = createApp({
      pluginConfigs: { flow: { mainFlow: flow("main", rows) } },
      onStart: ({ flow }) => void flow.run(),
    });
    const game = await createHeadless(app);
    expect(game.state().path).toBe("home");
    await game.stop();
  });

  it.each([
    [{ boot: step("home", fail), home: rest({ go: "home" }) }, {}, "boom"],
    [{ home: rest({ go: "nowhere" }) }, {}, "not a node"],
    [rows, { provider: memory({ state: saveOf({}), version: 2 }) }, "newer than the game"],
  ])("rejects with a fatal error, and stops the app (%#)", async (nodes, options, message) => {
    const { app, provider } = build(nodes, options);
    await expect(createHeadless(app)).rejects.toThrow(message);
    expect(provider.calls.at(-1).method).toBe("flush");
  });

  it("throws a later fatal error from walk and from stop", async () => {
    const game = await createHeadless(build(rows, { provider: { ...memory(saveOf({ coins: 0 })), commit: fail } }).app);
    game.answer({ intent: "pay" });
    await settle();
    await expect(game.walk([])).rejects.toThrow("boom");
    await expect(game.stop()).rejects.toThrow("boom");
  });
});

describe("runRepro", () => {
  it("plays from a state at the first rest node, and leaves the app running", async () => {
    const { app } = build(rows, { model: { initialSession: { tab: 1 } } });
    const ended = await runRepro(app, { player: { coins: 7 }, route: [{ at: "home", intent: "pay" }] });
    expect([ended, app.flow.state().running]).toEqual([
      { path: ["home"], player: { coins: 8 }, session: { tab: 1 } },
      true,
    ]);
  });

  it("repeats a game from its checkpoint and rng, in an app of another seed", async () => {
    const played = await build(rows).start();
    await played.walk("sit", "roll");
    const { path, ...state } = played.flow.bookmark();
    await played.walk("roll");
    const ended = await runRepro(build(rows, { model: { seed: 2 } }).app, {
      ...state,
      checkpoint: path,
      route: [{ intent: "roll" }],
    });
    expect(ended).toMatchObject({ path: ["table", "seat"], player: played.player() });
  });

  it("names a checkpoint that does not exist", async () => {
    await expect(runRepro(build(rows).app, { player: {}, checkpoint: "attic", route: [] })).rejects.toThrow(
      '"attic" is not a rest node',
    );
  });
});

it("fakeClock fires timers in order, each at its own moment, and none on a jump", () => {
  const [clock, fired, cleared] = [fakeClock(10), [], vi.fn()];
  const note = () => fired.push(clock.now());
  clock.setTimer(note, 30);
  clock.setTimer(() => clock.setTimer(note, 5), 10);
  clock.clearTimer(clock.setTimer(cleared, 1));
  clock.advance(30);
  clock.setTimer(note, 1);
  clock.set(500);
  expect([fired, cleared.mock.calls, clock.now()]).toEqual([[25, 40], [], 500]);
});
