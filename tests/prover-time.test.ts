import { createApp, defineGame, exit, type } from "inkgate";
import { adventurePlugin, defineWorld, narrate, not, when } from "inkgate/adventure";
import { savesPlugin } from "inkgate/saves";
import { createHeadless, hint, prove } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import guard from "../examples/mechanics/guard/game.ts";

async function start(game, route = [], more = []) {
  const app = createApp({ plugins: [adventurePlugin, ...more], pluginConfigs: { adventure: { game } } });
  await (await createHeadless(app)).play(route);
  return app;
}

async function followHints(app) {
  for (let turns = 0, next = hint(app); next.kind === "step" && turns < 50; next = hint(app), turns++)
    await app.adventure.play([next.next]);
  return app.adventure.state().ending;
}

/** The guard is in for 1 s in every 11, and the fuse must go off while he is out, or with `flip` while he is in. */
function vault(flip) {
  const { game, scene, v, timer, end } = defineWorld({
    scenes: ["vault"],
    endings: ["rich"],
    cast: { kit: { in: "vault" } },
    vars: { guard: false, lit: false },
    timers: ["fuse", "patrol"],
  });
  return game({
    id: "window",
    player: "kit",
    scenes: {
      vault: scene("vault", { things: { fuse: { use: when(not(v.lit), v.lit.set(true), timer.fuse.start()) } } }),
    },
    timers: {
      fuse: { after: 5000, do: when(flip ? not(v.guard) : v.guard, "The guard takes the loot.").else(end("rich")) },
      patrol: {
        rounds: [
          { after: 10_000, do: v.guard.set(true) },
          { after: 1000, do: v.guard.set(false) },
        ],
      },
    },
  });
}

/** Either lever lights a bomb. The door is 0.3 s from one, and 3.6 s from the other. */
function levers(after) {
  const { game, scene, v, timer, end } = defineWorld({
    scenes: ["hall"],
    endings: ["out", "boom"],
    cast: { ida: { in: "hall" } },
    vars: { used: false },
    timers: ["bomb"],
  });
  const use = when(v.used, "Jammed.").else(v.used.set(true), timer.bomb.start());
  const things = {
    near: { name: "near lever", stand: [276, 150], use },
    far: { name: "far lever", stand: [12, 150], use },
    door: { stand: [300, 150], use: when(v.used, end("out")).else("Shut.") },
  };
  return game({
    id: "levers",
    player: "ida",
    goals: ["out"],
    scenes: { hall: scene("hall", { things }) },
    timers: { bomb: { after, do: end("boom") } },
  });
}

/** The lever opens the gate for 4 s, as often as you like. Only the chute gets there in time, and the torch burns it. */
function chute(burns) {
  const { game, scene, v, timer, end } = defineWorld({
    scenes: ["cellar", "hall", "yard", "out"],
    endings: ["free"],
    cast: { kit: { in: "cellar" } },
    vars: { burnt: false, open: false },
    timers: ["gate"],
  });
  const things = {
    lever: { at: [40, 100, 10, 20], use: [v.open.set(true), timer.gate.start()] },
    torch: { at: [100, 100, 10, 20], use: v.burnt.set(burns) },
  };
  const scenes = {
    cellar: scene("cellar", { things, exits: { hall: "right", yard: { at: [60, 100, 20, 20], if: not(v.burnt) } } }),
    hall: scene("hall", { size: [2000, 180], exits: { cellar: "left", yard: "right" } }),
    yard: scene("yard", { exits: { hall: "left", out: { at: [40, 100, 20, 20], needs: v.open } } }),
    out: scene("out", { enter: end("free") }),
  };
  return game({ id: "race", player: "kit", scenes, timers: { gate: { after: 4000, do: v.open.set(false) } } });
}

describe("time", () => {
  it.each([false, true])("finds the moment at which lighting a fuse loses (flipped: %s)", async (flip) => {
    const { verdict, deadEnds } = await prove(vault(flip));
    expect([verdict, deadEnds[0].move]).toEqual(["dead-end", "use fuse"]);
    expect((await start(vault(flip), [...deadEnds[0].route, "wait 60000"])).adventure.state().ending).toBeNull();
    expect(await followHints(await start(vault(flip)))).toBe("rich");
  });

  it.each([undefined, "plans"])("sees that a race can no longer be won (by %s)", async (method) => {
    expect(await prove(chute(true), { method })).toMatchObject({
      verdict: "dead-end",
      deadEnds: [{ move: "use torch" }],
    });
    expect((await prove(chute(false), { method })).verdict).toBe("proved");
    expect(hint(await start(chute(true), ["use torch"]))).toEqual({ kind: "lost" });
  });

  it("judges a deadly race from each place where it can be started, and says how tight it is", async () => {
    expect(await prove(levers(1500))).toMatchObject({ verdict: "dead-end", deadEnds: [{ move: "use far" }] });
    expect(hint(await start(levers(1500), ["use far"]))).toEqual({ kind: "lost" });
    expect(hint(await start(levers(1500), ["use near"]))).toMatchObject({ next: "use door" });
    const fair = await prove(levers(4000));
    expect(fair.verdict).toBe("proved");
    expect(fair.races.map(({ text }) => text)).toEqual([
      "0.4 s to spare, from the far lever",
      "3.7 s to spare, from the near lever",
    ]);
    expect((await prove(levers(4000), { method: "plans" })).verdict).toBe("proved");
    expect(await prove(levers(1500), { method: "plans" })).toMatchObject({ deadEnds: [{ move: "use far" }] });
  });

  it("says what a wait is for", async () => {
    const app = await start(guard);
    expect(hint(app)).toMatchObject({
      next: "wait 10000",
      move: "take painting",
      wait: { timer: "rounds", until: "guard is in lobby" },
    });
    expect(await followHints(app)).toBe("escaped");
  });

  it("says how far to rewind", async () => {
    const app = await start(
      chute(true),
      ["use lever", "use torch", "go hall", "go cellar", "use lever"],
      [savesPlugin],
    );
    expect(hint(app)).toEqual({ kind: "lost", rewind: 4 });
    await app.saves.rewind(4);
    expect(await followHints(app)).toBe("free");
  });
});

it.each([
  ["dead-end", false],
  ["proved", true],
])("is %s where a code can be guessed (the game checks for the note: %s)", async (verdict, checks) => {
  const { defineNode, defineFlow } = defineGame();
  const { game, scene, v, has, give, go, end, runFlow } = defineWorld({
    scenes: ["room", "boat"],
    endings: ["won"],
    cast: { kit: { in: "room" } },
    items: { oar: {} },
    vars: { sawCode: false },
    flows: ["safe"],
  });
  const dial = defineNode({ rest: true, outcomes: { pull: type(), leave: type() } });
  const flow = defineFlow("safeDial", {
    nodes: { dial },
    start: "dial",
    outcomes: { opened: type(), left: type() },
    edges: { dial: { pull: exit("opened"), leave: exit("left") } },
  });
  const safe = runFlow("safe", { opened: checks ? when(v.sawCode, go("boat")) : go("boat") });
  const proof = await prove(
    game({
      id: "safe",
      player: "kit",
      scenes: {
        room: scene("room", { things: { note: { look: [v.sawCode.set(true), give("oar")] }, safe: { use: safe } } }),
        boat: scene("boat", { things: { rowlock: { use: when(has("oar"), end("won")) } } }),
      },
      flows: {
        safe: {
          flow,
          outcomes: {
            opened: { needs: v.sawCode, route: [{ intent: "pull", payload: { code: 7 } }] },
            left: { route: [{ intent: "leave" }] },
          },
        },
      },
    }),
  );
  const guessed = {
    route: ["use safe", 'answer pull {"code":7}'],
    guesses: ["safe.opened"],
    reason: expect.stringContaining("needs a guess"),
  };
  expect(proof).toMatchObject({ verdict, trusted: ["safe"], deadEnds: checks ? [] : [guessed] });
});

it("reports a move that fails, with its route", async () => {
  const { game, scene, cast, end } = defineWorld({
    scenes: ["hotel", "flat"],
    endings: ["won"],
    cast: { abe: { in: "hotel" }, bea: { in: "flat" } },
  });
  const hotel = scene("hotel", { things: { bed: { use: [narrate("Act 2"), cast.abe.moveTo(null)] } } });
  const flat = scene("flat", { things: { phone: { use: end("won") } } });
  const { failures } = await prove(
    game({ id: "acts", player: "abe", playable: ["abe", "bea"], scenes: { hotel, flat } }),
  );
  expect(failures).toEqual([
    { route: ["use bed"], where: "hotel.things.bed.use", message: expect.stringContaining('"abe" is in no scene') },
  ]);
});

it("does not count against a round the errands that could have been run before it", async () => {
  const errands = Array.from({ length: 11 }, (_, index) => `errand${index}`);
  const { game, scene, v, end } = defineWorld({
    scenes: ["quay"],
    endings: ["sailed"],
    cast: { kit: { in: "quay" } },
    vars: { high: true, ...Object.fromEntries(errands.map((id) => [id, false])) },
    timers: ["tide"],
  });
  const things = Object.fromEntries(
    errands.map((id, index) => [
      id,
      { stand: false, use: when(index > 0 ? v[errands[index - 1]] : not(v[id]), v[id].set(true)) },
    ]),
  );
  const boat = { stand: false, use: when(v.errand10, when(v.high, end("sailed"))) };
  const rounds = [false, true].map((high) => ({ after: high ? 300 : 2500, do: v.high.set(high) }));
  const quay = scene("quay", { things: { ...things, boat } });
  const { races } = await prove(game({ id: "tide", player: "kit", scenes: { quay }, timers: { tide: { rounds } } }));
  expect(races).toMatchObject([{ timer: "tide", spareMs: 2300 }]);
});
