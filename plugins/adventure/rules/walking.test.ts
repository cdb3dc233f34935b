import { ask, talk, walkTo } from "inkgate/adventure";
import { describe, expect, it } from "vitest";
import { start, w } from "./fixtures/small-game.ts";

const { v, go } = w;
const CUT_OFF = "I can't get there.";

describe("a switched floor", () => {
  const hall = {
    floor: [
      [0, 100, 100, 60],
      [200, 100, 120, 60],
    ],
    floors: { bridge: { at: [100, 120, 100, 20], if: v.a } },
    spots: { start: [50, 130], bank: [250, 130] },
    exits: { yard: "right", loft: "left" },
    things: {
      lever: { stand: [20, 130], use: v.a.set(true) },
      chest: { stand: [280, 130], look: "A chest.", use: ["Crash.", v.a.set(false)] },
      horn: { stand: false, use: "Toot." },
      catapult: { stand: [30, 130], use: walkTo("bank") },
    },
  };

  it("cuts off what lies beyond it, but not looking or what is used from anywhere", async () => {
    const { play, moves, state } = await start({ hall });
    expect(await play("use chest", "go yard", "look chest", "use horn")).toEqual([
      CUT_OFF,
      CUT_OFF,
      "A chest.",
      "Toot.",
    ]);
    expect(state().scene).toBe("hall");
    expect(moves()).not.toContain("use chest");
  });

  it("can strand the player on the far side", async () => {
    const { play, state } = await start({ hall });
    expect(await play("use lever", "use chest", "use lever")).toEqual(["Crash.", CUT_OFF]);
    await play("go yard");
    expect(state().scene).toBe("yard");
  });

  it("knows which side an entry, a walk and a script leave the player on", async () => {
    const { play } = await start({ hall });
    await expect(play("walk bank")).rejects.toThrow("cannot be played");
    expect(await play("go loft", "go yard", "go hall", "use lever")).toEqual([CUT_OFF]);
    expect(await play("go yard", "go loft", "go hall", "use catapult", "use chest")).toEqual(["Crash."]);
  });

  it("serves an item's own `with`, and an exit's `entry`", async () => {
    const loft = { exits: { hall: { entry: "bank" } } };
    const { play } = await start({ hall, loft, items: { coin: { with: { chest: "Clink." } } } });
    expect(await play("use coin on chest", "go loft", "go hall", "use coin on chest")).toEqual([CUT_OFF, "Clink."]);
  });

  it("keeps heroes on two sides from handing things over", async () => {
    const { play, state } = await start({
      playable: ["otto"],
      hall: { ...hall, people: { otto: { at: [260, 130] } } },
    });
    expect(await play("give coin to otto")).toEqual([CUT_OFF]);
    await play("use lever", "give coin to otto");
    expect(state().items.coin).toBe("otto");
  });
});

describe("a region", () => {
  const hallWith = (mat) => ({
    floor: [0, 100, 320, 60],
    spots: { start: [20, 130], corner: [150, 101] },
    regions: { mat: { at: [140, 115, 40, 30], ...mat } },
    things: { door: { stand: [300, 130], use: "Open." }, hook: { stand: [40, 130], use: v.a.set(true) } },
  });

  it("is stepped on by a walk that crosses it, which then goes on", async () => {
    const { app, play } = await start({ hall: hallWith({ step: "Creak." }) });
    expect(await play("use hook", "use door", "use door", "use hook")).toEqual(["Creak.", "Open.", "Open.", "Creak."]);
    expect(app.flow.inputs().map(({ name }) => name)).toEqual(["use", "step", "use", "use", "step", "use"]);
  });

  it("cannot be passed by a bare answer", async () => {
    const { run } = await start({ hall: hallWith({ step: "Creak." }) });
    await expect(run.walk([{ intent: "use", payload: { target: "door" } }])).rejects.toThrow(
      "a region lies on the way",
    );
  });

  it("can be walked round, and reacts only while its `if` holds", async () => {
    const { play } = await start({ hall: hallWith({ step: "Creak.", if: v.a }) });
    expect(await play("use door", "use hook", "walk corner", "use door")).toEqual(["Open.", "Open."]);
    expect(await play("step mat")).toEqual(["Creak."]);
  });

  it.each([
    [go("yard"), "yard/idle"],
    [walkTo("start"), "hall/idle"],
    [talk({ bye: ask("Bye.").leave() }), "hall.regions.mat.step/menu"],
  ])("ends the walk when its script takes over (%#)", async (step, path) => {
    const { play, run } = await start({ hall: hallWith({ step }) });
    expect(await play("use door")).toEqual([]);
    expect(run.state().path).toBe(path);
  });
});
