import { defineWorld, parallel, walkable, walkTo } from "inkgate/adventure";
import { StageSpeech } from "inkgate/adventure/screen";
import { describe, expect, it } from "vitest";
import { startStage } from "./fixtures/start-stage.ts";

/** A game of one yard and a shed, in which Ida walks 100 units a second. */
function yard(content, { speed = 100, ...more } = {}) {
  const w = defineWorld({
    scenes: ["yard", "shed"],
    cast: { ida: { in: "yard", speed }, otto: { in: "yard", speed } },
    vars: { flag: false, bridge: true },
    ...more,
  });
  const { shed = {}, game = {}, ...spec } = content(w);
  const scenes = {
    yard: w.scene("yard", { floor: [0, 100, 320, 80], ...spec, spots: { start: [20, 150], ...spec.spots } }),
    shed: w.scene("shed", { exits: { yard: "left" }, ...shed }),
  };
  return startStage(w.game({ id: "test", player: "ida", scenes, ...game }));
}
const moves = (s) => s.answers.filter((answer) => !answer.startsWith("wait"));

describe("a walk", () => {
  const corner = [
    [0, 0],
    [100, 0],
    [100, 40],
    [40, 40],
    [40, 100],
    [0, 100],
  ];

  it.each([1, 7, 50])("stays on the floor round a corner at %i px a frame, there and back", async (px) => {
    const s = await yard(() => ({ floor: corner, spots: { start: [90, 20] } }));
    const floor = walkable([corner]);
    for (const goal of [
      [20, 90],
      [90, 20],
    ]) {
      s.stage.walkTo(goal);
      const frames = await s.finish(px * 10, () => expect(floor.contains(s.stage.figure().at)).toBe(true));
      expect(frames).toBe(Math.ceil(107.7 / px));
      expect(s.stage.figure().at).toEqual(goal);
    }
  });

  it("goes to the nearest floor from a click beside a thin one", async () => {
    const s = await yard(() => ({
      floor: [
        [0, 52, 100, 1],
        [0, 80, 100, 20],
      ],
      spots: { start: [5, 52] },
    }));
    s.input.tap({ x: 50, y: 48 });
    await s.finish();
    expect(s.stage.figure().at).toEqual([50, 52]);
  });

  it("holds back a lane's write until its own walker has arrived", async () => {
    const s = await yard(({ cast, v }) => ({
      people: { otto: { at: [100, 120] } },
      things: {
        bell: { stand: false, use: parallel(cast.otto.walkTo([120, 120]), [walkTo([220, 150]), v.flag.set(true)]) },
      },
    }));
    s.stage.perform("use bell");
    const frames = await s.finish(100, () => expect(s.state().vars.flag).toBe(false));
    expect([frames, s.state().vars.flag, s.stage.figure().at]).toEqual([20, true, [220, 150]]);
  });

  it("answers the gate on arrival, facing the thing, and can be redirected until then", async () => {
    const s = await yard(({ v }) => ({
      things: {
        bell: { at: [200, 40, 20, 20], use: v.flag.set(true) },
        pump: { at: [40, 60, 20, 40], use: "Dry.", stand: [70, 110], face: "left" },
      },
    }));
    s.input.tap({ x: 210, y: 50 });
    await s.run(1000);
    expect(s.view().errand).toEqual({ intent: "use", payload: { target: "bell" } });
    s.stage.perform("use pump");
    await s.finish();
    expect([moves(s), s.stage.figure()]).toMatchObject([["use pump"], { at: [70, 110], facing: "left" }]);
    s.stage.perform("use bell");
    await s.finish();
    expect([s.state().vars.flag, s.stage.figure()]).toMatchObject([true, { at: [210, 100], facing: "up" }]);
  });

  it("is not taken for a verb that needs none, and refuses what is not there", async () => {
    const s = await yard(() => ({ things: { bell: { at: [200, 140, 20, 20] } } }), {
      verbs: { hail: { walk: false } },
    });
    expect([s.stage.perform("use gong"), s.stage.perform("hail bell")]).toEqual([false, true]);
    await s.frame(0);
    expect([s.answers, s.stage.figure()]).toMatchObject([["hail bell"], { at: [20, 150], facing: "right" }]);
    expect(() => s.stage.walkTo({ x: 1, y: 2 })).toThrow(/Pass \[x, y\]/);
  });

  it("is hurried by a double click, at the same cost in game time", async () => {
    const content = () => ({ exits: { shed: "right" }, things: { bell: { at: [200, 130, 40, 20], use: [] } } });
    const [slow, fast] = [await yard(content), await yard(content)];
    const frames = [];
    for (const at of [
      { x: 220, y: 140 },
      { x: 315, y: 140 },
    ]) {
      slow.input.tap(at);
      for (const count of [1, 2]) fast.input.tap(at, { count });
      frames.push([await slow.finish(100), await fast.finish(100)]);
    }
    expect(frames).toEqual([
      [20, 7],
      [15, 6],
    ]);
    expect(fast.answers).toEqual(slow.answers);
  });

  it("goes to where a person now stands, who turns to the hero", async () => {
    const s = await yard(({ cast }) => ({
      people: { otto: { at: [100, 120], talk: cast.otto("Hm.") } },
      enter: cast.otto.walkTo([260, 160]),
    }));
    await s.finish();
    s.input.tap({ x: 260, y: 140 });
    while (s.said().length === 0) await s.frame(100);
    expect(s.stage.figure().at[0]).toBeCloseTo(260 - 320 / 11);
    expect([moves(s), s.stage.figure().facing, s.stage.figure("otto").facing]).toEqual([
      ["talk otto"],
      "right",
      "left",
    ]);
    await s.finish();
    expect(s.stage.figure("otto").facing).toBe("right");
  });

  it("brings a follower along, through exits too", async () => {
    const s = await yard(({ cast }) => ({
      exits: { shed: "right" },
      people: { otto: { at: [10, 150] } },
      enter: cast.otto.follow("ida"),
    }));
    s.stage.walkTo([200, 150]);
    await s.run(2500);
    expect(s.stage.figure("otto").at[0]).toBeCloseTo(200 - 320 / 13);
    s.stage.perform("go shed");
    await s.finish();
    expect(s.stage.figure("otto").at[0]).toBeCloseTo(s.stage.figure().at[0] + 320 / 13);
  });
});

describe("a floor that closes", () => {
  const banks = ({ v }) => ({
    floor: [
      [0, 100, 100, 80],
      [200, 100, 120, 80],
    ],
    floors: { bridge: { at: [100, 140, 100, 20], if: v.bridge } },
    spots: { shed: [20, 150], east: [300, 150] },
  });

  it("is never crossed, on whichever frame after the change of scene the click comes", async () => {
    for (let wait = 0; wait < 14; wait++) {
      const s = await yard((w) => ({
        ...banks(w),
        exits: { shed: "left" },
        shed: { enter: w.v.flag.set(true) },
        enter: [w.v.bridge.set(true), "Wait.", w.v.bridge.set(false)],
      }));
      await s.adventure.play(["go shed"]);
      s.stage.perform("go yard");
      while (s.view().scene !== "yard" || s.state().scene !== "yard" || moves(s).length < 2) await s.frame(150);
      await s.run(wait * 150, 150);
      const free = s.adventure.waiting() !== undefined;
      const speaking = s.world.resource(StageSpeech).lines.length > 0;
      s.input.tap({ x: 280, y: 150 });
      await s.finish(150, () => expect(s.stage.figure().at[0]).toBeLessThanOrEqual(100));
      expect(s.stage.figure().at[0]).toBe(speaking ? 20 : 100);
      if (wait === 0 || wait === 13) expect(free).toBe(wait > 0);
    }
  });

  it.each([
    [500, 100, "start"],
    [1300, 100, "start"],
    [2200, 280, "east"],
  ])("leaves the hero on the side that the rules know when it goes after %i ms", async (after, x, side) => {
    const s = await yard(
      (w) => ({
        ...banks(w),
        things: { lamp: { at: [280, 90, 10, 10], use: w.v.flag.set(true) } },
        game: { timers: { rot: { after, running: true, do: w.v.bridge.set(false) } } },
      }),
      { timers: ["rot"] },
    );
    s.stage.walkTo([280, 150]);
    await s.finish();
    expect(s.stage.figure().at[0]).toBe(x);
    s.stage.perform("use lamp");
    await s.finish();
    expect(s.state().vars.flag).toBe(side === "east");
  });
});

describe("a region", () => {
  const trap = (step) => (w) => ({
    regions: { mat: { at: [100, 130, 40, 40], step: step(w) } },
    spots: { door: [10, 110] },
    things: { bell: { at: [240, 130, 20, 20], use: w.v.flag.set(true) } },
  });

  it("is stepped on as the feet enter, and the walk goes on after its script", async () => {
    const s = await yard(trap(() => "Creak."));
    s.stage.perform("use bell");
    await s.run(1000, 333);
    expect([s.answers, s.said(), s.stage.figure()]).toMatchObject([
      ["wait 800", "step mat"],
      ["Creak."],
      { at: [100, 150], walking: false },
    ]);
    await s.finish();
    expect(s.answers.slice(2)).toEqual(["wait 1500", "use bell"]);
  });

  it("ends the walk if its script moves the hero", async () => {
    const s = await yard(trap(() => walkTo("door")));
    s.stage.perform("use bell");
    await s.finish();
    expect([moves(s), s.stage.figure().at]).toEqual([["step mat"], [10, 110]]);
  });

  it("can be gone round", async () => {
    const s = await yard(trap(() => "Creak."));
    for (const point of [
      [20, 110],
      [250, 110],
    ]) {
      s.stage.walkTo(point);
      await s.finish();
    }
    s.stage.perform("use bell");
    await s.finish();
    expect([moves(s), s.state().vars.flag]).toEqual([["walk bell", "use bell"], true]);
  });
});

describe("two heroes", () => {
  const pair = (spec = {}) =>
    yard(
      () => ({
        people: { otto: { at: [280, 150] } },
        exits: { shed: "right" },
        ...spec,
        game: { playable: ["ida", "otto"] },
      }),
      {
        items: { coin: { in: "ida" } },
      },
    );

  it.each([{}, { people: {} }])("walk up to each other to hand an item over (%j)", async (spec) => {
    const s = await pair(spec);
    const [x] = s.stage.figure("otto").at;
    s.stage.perform("give coin to otto");
    await s.run(300);
    expect(s.state().inventory).toEqual(["coin"]);
    await s.finish();
    expect(s.state().inventory).toEqual([]);
    expect(x - s.stage.figure().at[0]).toBeCloseTo(320 / 13, 0);
  });

  it("hand over from afar where a walk could set off a region", async () => {
    const s = await pair({ regions: { mat: { at: [100, 140, 20, 20], step: "Squelch." } } });
    s.stage.perform("give coin to otto");
    await s.finish();
    expect([moves(s), s.stage.figure().at]).toEqual([["give coin otto"], [20, 150]]);
  });

  it("do not stand in one doorway", async () => {
    const s = await pair();
    for (const move of ["go shed", "switch otto", "go shed"]) {
      s.stage.perform(move);
      await s.finish();
    }
    expect(s.stage.figure("ida").at[0] - s.stage.figure("otto").at[0]).toBeGreaterThan(20);
  });
});
