import { exit, schedule } from "inkgate";
import { memory } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { smallGame, w } from "../plugins/adventure/rules/fixtures/small-game.ts";
import { headless, standing } from "./fixtures/saves/player.ts";
import { flow, node, rest, settle, start, step } from "./support/flow-game.ts";

describe("the alarm of a game with a provider", () => {
  const oven = {
    home: rest({ arm: "arm", elapsed: "earn" }, { inbox: ["elapsed"] }),
    arm: step("home", ({ fx, now }) => fx(schedule(now + 500))),
    earn: step("home", ({ player }) => player.coins++),
  };

  it("is saved, outlives a migration, and rings once", async () => {
    const provider = memory();
    await (await start(oven, { provider })).walk("arm");
    const migrations = [{ from: 1, up: ({ player, rng }) => ({ player, rng }) }];
    const later = { provider, model: { schemaVersion: 2, migrations } };
    await (await start(oven, later)).app.stop();
    const game = await start(oven, later);
    await game.walk({ wait: 499 });
    expect(game.player().coins).toBe(0);
    await game.walk({ wait: 1 });
    expect(game.player().coins).toBe(1);
    expect((await start(oven, later)).app.clock.dueAt()).toBeUndefined();
  });

  it("rings after a restart if it rang while no node listened", async () => {
    const provider = memory();
    const rows = {
      ...oven,
      arm: step("away", ({ fx }) => fx(schedule(1200))),
      away: rest({ stay: "away", go: "home" }),
    };
    await (await start(rows, { provider })).walk("arm", { wait: 200 }, "stay");
    const game = await start(rows, { provider });
    await game.walk({ wait: 200 });
    expect(game.player().coins).toBe(1);
  });
});

describe("the alarm of a hand-written flow in an adventure", () => {
  /** A bomb goes off five seconds after it was last wound. */
  const bomb = flow("bombFlow", {
    wind: step("tick", ({ player, now, fx }) => {
      player.due = now + 5000;
      return fx(schedule(player.due));
    }),
    tick: rest({ wind: "wind", cut: exit("safe"), elapsed: "check" }, { inbox: ["elapsed"] }),
    check: node(
      { early: "tick", late: "smoke" },
      { run: ({ player, now, out }) => (now < player.due ? out.early() : out.late()) },
    ),
    smoke: rest({ leave: exit("bang"), elapsed: "wind" }, { inbox: ["elapsed"] }),
  });
  const outcomes = { safe: { route: [{ intent: "cut" }] }, bang: { route: [{ intent: "elapsed" }] } };
  const game = smallGame({
    flows: { bomb: { flow: bomb, outcomes } },
    hall: { things: { it: { use: w.runFlow("bomb", { safe: "Phew.", bang: "Oh." }) } } },
  });
  const at = (app) => app.flow.state().stack.at(-1).node;
  async function after(app, ms) {
    app.time.step(ms);
    await settle();
    return at(app);
  }

  it("counts play time from the last input that set it, and no pause rings it", async () => {
    const app = await headless({ game });
    await app.play("use it");
    app.lifecycle.push("menu");
    app.lifecycle.pop("menu");
    expect(await after(app, 3000)).toBe("tick");
    await app.play("wind");
    expect([await after(app, 4999), await after(app, 1), app.adventure.state().now]).toEqual(["tick", "smoke", 8000]);
    expect(app.flow.inputs().filter(({ kind }) => kind === "event")).toHaveLength(1);
  });

  it("is saved with the time that is left, and replays", async () => {
    const app = await headless({ game });
    await app.play("use it", "wait 3000", "wind", "wait 4000");
    const next = await headless({ game });
    await next.saves.restore(app.saves.capture());
    expect([await after(next, 999), await after(next, 1)]).toEqual(["tick", "smoke"]);

    const last = await headless({ game });
    await last.saves.restore(next.saves.capture());
    expect([await after(last, 60_000), standing(last)]).toEqual(["smoke", standing(next)]);
    await last.play("leave");
    expect(await app.saves.replay(last.saves.capture())).toEqual({ from: 1, moves: 3, diverged: null });
  });

  it("ends with its flow", async () => {
    const app = await headless({ game });
    await app.play("use it", "wait 1000", "cut");
    await after(app, 60_000);
    await app.play("use it");
    expect([at(app), app.adventure.state().now, app.flow.inputs().at(-1).kind]).toEqual(["tick", 1000, "answer"]);
  });
});
