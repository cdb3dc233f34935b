import { createApp, defineGame, exit, type } from "inkgate";
import {
  adventurePlugin,
  ask,
  award,
  dialogue,
  flash,
  ladder,
  narrate,
  random,
  say,
  stop,
  talk,
  topic,
  when,
} from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { smallGame, start, startScript, w } from "./fixtures/small-game.ts";

const { v, cast, give, go, need, run, runFlow, score, visits } = w;
const times = (count, move) => Array(count).fill(move);

describe("structure", () => {
  it("plays a ladder's next rung each time, then the last for ever", async () => {
    const { play } = await startScript(ladder("one", ["two", "and a half"], "three"));
    expect(await play(...times(4, "use it"))).toEqual(["one", "two", "and a half", "three", "three"]);
  });

  it("runs a named script and comes back, with one memory for all callers", async () => {
    const { play } = await startScript([run("bell"), "between", run("bell")], {
      scripts: { bell: ladder("ding", "dong") },
    });
    expect(await play("use it")).toEqual(["ding", "between", "dong"]);
  });

  it("stops only the script or choice that stop() stands in", async () => {
    const menu = talk({ a: ask("A", stop(), "no").once() });
    const { play } = await startScript([run("half"), menu, "after", stop(), "no"], {
      scripts: { half: ["half", stop(), "no"] },
    });
    expect(await play("use it", "choose a")).toEqual(["half", "A", "after"]);
  });

  it("stops at need() without the item", async () => {
    const { play } = await startScript([need("key", "No key.", give("key")), "Open."]);
    expect(await play("use it", "use it")).toEqual(["No key.", "Open."]);
  });

  it("keeps the writes of two arms apart from those that follow", async () => {
    const { play, state } = await startScript([when(v.a, "x", v.n.add(2)).else("y"), v.n.add(1), v.a.set(true)]);
    await play("use it");
    expect(state().vars.n).toBe(1);
  });

  it("jumps between the topics of a dialogue, and goes on when one runs out", async () => {
    const chat = dialogue({
      start: ["Hello.", talk({ boats: ask("Boats?", topic("boats")), bye: ask("Bye.").leave() })],
      boats: ["They float.", talk({ up: ask("Else?", topic("start")), done: ask("Enough.").leave() })],
    });
    const { play, run } = await startScript([chat, "after"]);
    expect(await play("use it", "choose boats")).toEqual(["Hello.", "Boats?", "They float."]);
    expect(run.state().path).toBe("hall.it.use.boats/menu");
    expect(await play("choose up", "choose boats", "choose done")).toEqual([
      "Else?",
      "Hello.",
      "Boats?",
      "They float.",
      "Enough.",
      "after",
    ]);
  });

  it("counts visits, the present one included", async () => {
    const enter = when(visits("hall").is(1), "new").else(when(visits("hall").below(3), "again").else("as ever"));
    const { play } = await start({ hall: { enter } });
    expect(await play(...times(3, ["go yard", "go hall"]).flat())).toEqual(["new", "again", "as ever", "as ever"]);
  });

  it("awards points once", async () => {
    const { app, play, state } = await startScript([award(5), when(score.atLeast(5), award(2).id("bonus"))]);
    await play("use it", "use it");
    expect([state().score, app.adventure.program.maxScore]).toEqual([7, 7]);
  });
});

describe("lines", () => {
  it("come from the player, a character, or nobody", async () => {
    const script = ["mine", cast.cat("from afar"), narrate("told"), flash("noted")];
    const { app, play } = await startScript(script, { playable: ["otto"] });
    await play("switch otto", "use it");
    const lines = app.adventure.transcript().slice(2);
    expect(lines.map(({ type, who }) => `${type} ${who}`)).toEqual([
      "say otto",
      "say cat",
      "narrate null",
      "flash null",
    ]);
  });

  it("show values as they are at that beat, and other braces as they are", async () => {
    const line = say("{n} at {tide} tide, {points} points, visit {k}", {
      n: v.n,
      tide: v.tide,
      points: score,
      k: visits("hall"),
    });
    const { play } = await startScript([line, v.n.add(2), award(3), line, "{n} stays"]);
    expect(await play("use it")).toEqual([
      "0 at low tide, 0 points, visit 1",
      "2 at low tide, 3 points, visit 1",
      "{n} stays",
    ]);
  });
});

describe("chance", () => {
  const die = random("1", "2", "3");
  const rolls = async (seed) => (await startScript(die, {}, seed)).play(...times(30, "use it"));

  it("depends on the seed alone, and reaches every option", async () => {
    const first = await rolls(1);
    expect(await rolls(1)).toEqual(first);
    expect(await rolls(2)).not.toEqual(first);
    expect(new Set(first).size).toBe(3);
  });

  it("is not disturbed by another step's draws", async () => {
    const { play } = await startScript(die, { hall: { things: { other: { use: random([], []) } } } });
    expect(await play(...times(30, ["use other", "use it"]).flat())).toEqual(await rolls(1));
  });

  it("can be fixed before the game starts", async () => {
    for (const option of ["1", "2", "3"]) {
      const app = createApp({
        plugins: [adventurePlugin],
        pluginConfigs: { adventure: { game: smallGame({ intro: die }) } },
      });
      await app.adventure.play([`luck intro ${option}`]);
      await createHeadless(app);
      expect(app.adventure.transcript()).toMatchObject([{ text: option }]);
    }
  });

  it("can be fixed by a route", async () => {
    const { app, play } = await startScript(die);
    const used = [];
    app.on("adventure:luck", ({ option }) => used.push(option));
    expect(await play(...[3, 1, 2].flatMap((n) => [`luck hall.it.use ${n}`, "use it"]))).toEqual(["3", "1", "2"]);
    expect(used).toEqual([3, 1, 2]);
    await expect(play("luck hall.it.us 1")).rejects.toThrow('Did you mean "hall.it.use"?');
    await expect(play("luck hall.it.use 4")).rejects.toThrow("Give 1 to 3.");
  });
});

describe("a script that never rests", () => {
  it("fails after 10,000 beats, and leaves the last rest point", async () => {
    const {
      play,
      run: game,
      state,
    } = await startScript([v.a.set(true), go("yard")], {
      yard: { enter: when(v.a, go("loft")) },
      loft: { enter: when(v.a, go("yard")) },
    });
    await expect(play("use it")).rejects.toThrow("10000 beats ran with no rest");
    expect([game.state().path, state().vars.a]).toEqual(["hall/idle", false]);
    await play("go yard");
  });

  it("returns to the menu that it came from, and on a second failure to idle", async () => {
    const menu = talk({ fine: ask("Fine.", v.a.set(true)), bad: ask("Bad.", v.b.set(true), run("deep")) });
    const { play, run: game, state } = await startScript(menu, { scripts: { deep: [when(v.b, run("deep")), "x"] } });
    await expect(play("use it", "choose fine", "choose bad")).rejects.toThrow("nests more than 1000 deep");
    expect([game.state().path, state().vars]).toMatchObject(["hall.it.use/menu", { a: true, b: false }]);
    await expect(play("choose bad")).rejects.toThrow("nests more than");
    expect([game.state().path, state().vars]).toMatchObject(["hall/idle", { a: false, b: false }]);
  });

  it("is not one that is merely long", async () => {
    const { play } = await startScript(times(9000, "line"));
    expect(await play("use it", "use it")).toHaveLength(18_000);
  });
});

describe("a hand-written flow", () => {
  const { defineFlow, defineNode } = defineGame();
  const dial = defineNode({ outcomes: { dial: type(), quit: type() }, rest: true });
  const test = defineNode({
    outcomes: { right: type(), wrong: type() },
    run: ({ input, player, out }) => {
      player.tries = (player.tries ?? 0) + 1;
      return input.code === 42 ? out.right() : out.wrong();
    },
  });
  const flow = defineFlow("safe", {
    nodes: { dial, test },
    start: "dial",
    outcomes: { opened: type(), left: type() },
    edges: { dial: { dial: "test", quit: exit("left") }, test: { right: exit("opened"), wrong: "dial" } },
  });
  const outcomes = {
    opened: { needs: v.a, route: [{ intent: "dial", payload: { code: 42 } }] },
    left: { route: [{ intent: "quit" }] },
  };
  const startSafe = () =>
    startScript([runFlow("safe", { opened: ["Open.", give("key")] }), "after"], {
      flows: { safe: { flow, outcomes } },
      hall: { things: { clue: { look: v.a.set(true) } } },
    });

  it("takes its own answers, keeps its own state, and runs the branch of its outcome", async () => {
    const { app, play, state } = await startSafe();
    expect(await play("use it", 'answer dial {"code": 1}', 'dial {"code": 42}')).toEqual(["Open.", "after"]);
    expect(state().inventory).toContain("key");
    expect(app.model.store.snapshot().player.tries).toBe(2);
    expect(await play("use it", "quit")).toEqual(["after"]);
  });

  it("plays an outcome's sample route, once the player has what it needs", async () => {
    const { play, moves } = await startSafe();
    await play("use it");
    expect(moves()).toEqual(["outcome left"]);
    await expect(play("outcome opened")).rejects.toThrow("lacks what the outcome");
    await expect(play("outcome opend")).rejects.toThrow('Did you mean "opened"?');
    await expect(play("dial {code}")).rejects.toThrow("is not JSON");
    expect(await play("outcome left", "look clue", "use it", "outcome opened")).toEqual(["after", "Open.", "after"]);
  });
});
