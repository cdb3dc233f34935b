import fc from "fast-check";
import { ask, random, talk, wait, when } from "inkgate/adventure";
import { describe, expect, it } from "vitest";
import { start, startScript, w } from "./fixtures/small-game.ts";

const { v, cast, timer, end } = w;

describe("timers", () => {
  it("fire once `after` they are started, in whatever scene", async () => {
    const { play, state } = await startScript(timer.egg.start(), { timers: { egg: { after: 1000, do: "Ding." } } });
    expect(await play("wait 5000", "use it", "wait 999", "go yard")).toEqual([]);
    expect(await play("wait 1", "wait 5000")).toEqual(["Ding."]);
    expect(state().now).toBe(11_000);
  });

  it("can be started again, stopped and asked about", async () => {
    const things = { off: { use: timer.egg.stop(), look: when(timer.egg.running, "ticking").else("still") } };
    const { play } = await startScript(timer.egg.start(), {
      hall: { things },
      timers: { egg: { after: 10, do: "Ding." } },
    });
    expect(await play("use it", "wait 9", "use it", "wait 9", "look off")).toEqual(["ticking"]);
    expect(await play("use off", "wait 100", "look off")).toEqual(["still"]);
  });

  it("repeat with `every`, from the start, until their own script stops them", async () => {
    const drip = { every: 10, do: ["drip", v.n.add(1), when(v.n.is(3), timer.drip.stop())] };
    const { play } = await start({ timers: { drip, off: { every: 1, running: false, do: "no" } } });
    expect(await play("wait 100")).toEqual(["drip", "drip", "drip"]);
  });

  it("fire by due time, and then by id", async () => {
    const timers = { z: { after: 5, running: true, do: "z" }, b: { every: 10, do: "b" }, a: { every: 10, do: "a" } };
    expect(await (await start({ timers })).play("wait 10")).toEqual(["z", "a", "b"]);
  });

  it("walk their rounds in turn, with the triggers tested after each", async () => {
    const rounds = [
      { after: 10, do: cast.otto.moveTo("yard") },
      { after: 30, do: cast.otto.moveTo("hall") },
    ];
    const hall = { triggers: { gone: { if: cast.otto.in("yard"), do: "He has gone." } } };
    const { play, state } = await start({ hall, timers: { guard: { rounds } } });
    expect(await play("wait 89")).toEqual(["He has gone.", "He has gone."]);
    expect(state().cast.otto).toBe("hall");
  });

  it("stand still during scripts and menus", async () => {
    const script = [wait(5000), talk({ bye: ask("Bye.").leave() })];
    const { play, state } = await startScript(script, { timers: { t: { every: 10, do: "no" } } });
    await play("use it");
    await expect(play("wait 10")).rejects.toThrow("a conversation is open");
    expect(await play("choose bye")).toEqual(["Bye."]);
    expect(state().now).toBe(0);
  });

  it("can open a talk, after which the rest of the wait passes", async () => {
    const timers = { knock: { after: 10, running: true, do: talk({ who: ask("Who is it?").leave() }) } };
    const { play, state } = await start({ timers });
    await play("wait 25");
    expect(state().now).toBe(10);
    await play("choose who");
    expect(state().now).toBe(25);
  });

  it("can end the game in the middle of a wait", async () => {
    const { play, state } = await start({ timers: { bomb: { after: 10, running: true, do: end("lost") } } });
    await play("wait 60000");
    expect(state()).toMatchObject({ ending: "lost", now: 10 });
  });

  it("run through a wait of more than 10,000 beats, but not of more than a day", async () => {
    const { play, run } = await start({ timers: { tick: { every: 1000, do: "tick" } } });
    await run.walk([{ wait: 5_000_000 }]);
    expect(await play()).toHaveLength(5000);
    await expect(play("wait 999999999999")).rejects.toThrow("more than a day");
  });

  it("come to the same state by one long wait and by many short ones", async () => {
    const delay = fc.integer({ min: 1, max: 40 });
    const property = fc.asyncProperty(
      delay,
      delay,
      delay,
      fc.array(fc.nat(30), { maxLength: 12 }),
      async (a, b, c, waits) => {
        const parts = {
          hall: { triggers: { full: { if: v.n.is(3), do: [v.n.set(0), timer.fuse.start(), "full"] } } },
          timers: {
            drip: { every: a, do: random(v.n.add(1), v.n.add(2)) },
            fuse: { after: b, do: [timer.guard.start(), "bang"] },
            guard: {
              rounds: [
                { after: c, do: "out" },
                { after: a, do: v.n.add(-1) },
              ],
            },
          },
        };
        const [long, short] = [await start(parts), await start(parts)];
        const total = waits.reduce((sum, ms) => sum + ms, 0);
        expect(await short.play(...waits.map((ms) => `wait ${ms}`))).toEqual(await long.play(`wait ${total}`));
        expect(short.app.model.store.snapshot()).toEqual(long.app.model.store.snapshot());
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
