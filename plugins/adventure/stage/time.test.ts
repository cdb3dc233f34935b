import fc from "fast-check";
import { createApp, defineGame, exit, type } from "inkgate";
import {
  act,
  adventurePlugin,
  defineWorld,
  face,
  fade,
  music,
  pan,
  parallel,
  random,
  shake,
  theme,
  wait,
  walkTo,
} from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { startStage } from "./fixtures/start-stage.ts";
import { StageShot } from "./picture.ts";

const { game, scene, v, cast, timer, give, put, lies, go } = defineWorld({
  scenes: ["yard", "hall"],
  cast: {
    ida: { in: "yard", speed: 170 },
    otto: { in: "yard", speed: 130 },
    dog: { in: "yard", speed: 110 },
    guard: { in: "hall" },
  },
  items: { key: {}, coin: {} },
  vars: { pulled: false, rung: false },
  timers: ["lever", "bell", "rounds"],
});
const yard = scene("yard", {
  size: [480, 180],
  floor: { outline: [0, 100, 480, 80], holes: [[200, 120, 40, 40]] },
  spots: { start: [30, 150], well: { at: [300, 170], face: "up" }, gate: [60, 110] },
  regions: { mat: { at: [120, 100, 20, 80], step: random("Creak.", [face("down"), "Crack."]) } },
  exits: { hall: "left" },
  people: {
    otto: {
      at: [380, 120],
      talk: [cast.otto.walkTo("well"), cast.otto.face("ida"), cast.otto.pose("sit"), cast.otto("Hm.")],
    },
  },
  things: {
    lever: { at: [20, 70, 10, 20], use: timer.lever.start() },
    key: { at: [60, 80, 10, 10], if: lies("key", "yard"), take: give("key") },
    whistle: { at: [160, 80, 10, 10], use: [cast.dog.follow("ida"), walkTo("well"), act("wave")] },
    trapdoor: { at: [90, 160, 20, 10], use: [fade("out"), go("hall"), walkTo("desk"), give("coin")] },
    gong: {
      at: [260, 60, 30, 30],
      use: [
        parallel(
          [cast.otto.walkTo("gate"), cast.otto.face("up")],
          [face("left"), walkTo("well")],
          [pan("gate", 300), shake(200), music("gong")],
        ),
        theme("brass"),
        wait(130),
      ],
    },
  },
});
const hall = scene("hall", {
  exits: { yard: "right" },
  spots: { door: [20, 150], desk: [250, 160] },
  people: { guard: { at: [100, 150] } },
});
const build = (running = false) =>
  game({
    id: "time",
    player: "ida",
    scenes: { yard, hall },
    timers: {
      lever: { after: 3000, do: put("key", "yard") },
      bell: { every: 1700, running, background: false, do: [v.rung.set(true), "Dong."] },
      rounds: {
        running: false,
        rounds: [
          { after: 400, do: [cast.guard.walkTo("door"), cast.guard.moveTo("yard", "gate"), cast.guard("All quiet.")] },
          { after: 9000, do: cast.guard.moveTo("hall") },
        ],
      },
    },
  });
const outcome = (s) => ({
  rules: s.model.store.snapshot(),
  stage: s.stage.capture(),
  answers: s.answers,
  errors: s.logged("error"),
});

describe("game time", () => {
  it("is not logged while nothing is due, and stands still during a pause", async () => {
    const s = await startStage(build());
    await s.run(1000, 1000 / 60);
    s.lifecycle.push("menu");
    await s.run(500);
    s.lifecycle.pop("menu");
    expect(s.answers).toEqual([]);
    s.stage.perform("look lever");
    await s.finish();
    expect(s.state().now).toBeGreaterThanOrEqual(999);
    expect(s.state().now).toBeLessThanOrEqual(1000);
  });

  it("lets a lever's key be had by one who left before it showed", async () => {
    const s = await startStage(build());
    s.stage.perform("use lever");
    await s.finish();
    await s.run(1000);
    for (const move of ["go hall", "go yard"]) {
      s.stage.perform(move);
      await s.finish();
    }
    expect(s.target("key")).toBeUndefined();
    await s.run(2000);

    s.stage.perform("take key");
    await s.finish();
    expect(s.state().inventory).toEqual(["key"]);
  });

  it("plays a background timer without stopping a walk or leaving the idle phase", async () => {
    const w = build();
    const s = await startStage(game({ ...w.spec, intro: [go("hall"), timer.rounds.start()] }));
    await s.finish();
    s.stage.walkTo([10, 170]);
    const seen = [];
    const note = () => seen.push(`${s.view().phase} ${s.stage.figure("guard")?.walking} ${!!s.target("guard")}`);
    expect(await s.finish(100, note)).toBe(18);
    for (let frames = 0; frames < 50; frames++) await s.frame(100).then(note);
    // The rules move the guard at once. The stage lets him reach the door and the exit, and his remark in the yard goes unheard.
    expect([...new Set(seen)]).toEqual(["idle false true", "idle true false", "idle undefined false"]);
    expect([s.answers, s.said()]).toEqual([["wait 400"], []]);
  });
});

describe("a cutscene", () => {
  it("ends alike, with no fade left, on whichever frame it is skipped", async () => {
    async function play(skipAt) {
      const s = await startStage(build());
      s.stage.perform("use trapdoor");
      const frames = await s.finish(100, (count) => count >= skipAt && s.stage.skip());
      expect(s.world.resource(StageShot).veil).toBe(0);
      return { frames, ...outcome(s), inventory: s.state().inventory, hero: s.stage.figure() };
    }
    const { frames, ...watched } = await play(Infinity);
    expect(watched).toMatchObject({
      inventory: ["coin"],
      hero: { at: [250, 160], facing: "left" },
      stage: { scene: "hall" },
    });
    for (let at = 0; at < frames - 1; at++) {
      const { frames: fewer, ...skipped } = await play(at);
      expect(skipped).toEqual(watched);
      expect(fewer).toBeLessThan(frames);
    }
  });

  it("that fades out and ends leaves no dark behind, even while a timer's cues play", async () => {
    const s = await startStage(
      game({
        ...build().spec,
        intro: [timer.rounds.start(), fade("out")],
        timers: { ...build().spec.timers, rounds: { every: 50, do: wait(5000) } },
      }),
    );
    await s.finish();
    expect(s.world.resource(StageShot).veil).toBe(1);
    await s.run(300);
    expect(s.world.resource(StageShot).veil).toBe(0);
  });

  it("is reported when it fails, and the hero then walks", async () => {
    const { defineFlow, defineNode } = defineGame();
    const boom = defineNode({
      outcomes: { done: type() },
      run: () => {
        throw new Error("boom");
      },
    });
    const flow = defineFlow("trap", {
      nodes: { boom },
      start: "boom",
      outcomes: { done: type() },
      edges: { boom: { done: exit("done") } },
    });
    const w = defineWorld({ scenes: ["a", "b"], cast: { ida: { in: "a" } }, flows: ["trap"] });
    const a = w.scene("a", { things: { box: { use: [w.go("b"), fade("out"), w.runFlow("trap")] } } });
    const flows = { trap: { flow, outcomes: { done: { route: [] } } } };
    const s = await startStage(w.game({ id: "fails", player: "ida", scenes: { a, b: w.scene("b", {}) }, flows }));
    s.stage.perform("use box");
    await s.finish();
    expect(s.logged("error")).toEqual(["flow: a node failed"]);
    s.input.tap({ x: 280, y: 160 });
    await s.finish();
    expect([s.view().scene, s.stage.figure().at, s.world.resource(StageShot).veil]).toEqual(["a", [280, 160], 0]);
  });
});

describe("any route", () => {
  const order = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.constantFrom(
        "use gong",
        "use whistle",
        "talk otto",
        "use trapdoor",
        "use lever",
        "go hall",
        "go yard",
      ),
    },
    fc.tuple(fc.integer({ min: -10, max: 490 }), fc.integer({ min: 80, max: 190 })),
  );

  async function play(route, { ms, skips = [], hurry = false }) {
    const s = await startStage(build(true));
    for (const [index, one] of route.entries()) {
      if (typeof one === "string") s.stage.perform(one, { hurry });
      else s.stage.walkTo(one, { hurry });
      await s.finish(ms, (count) => count >= (skips[index] ?? Infinity) && s.stage.skip());
    }

    return s;
  }

  it("ends in one state at any frame rate, hurried or skipped at any frame, and replays headless", async () => {
    const manner = fc.record({
      ms: fc.double({ min: 30, max: 900, noNaN: true }),
      skips: fc.array(fc.nat(25), { maxLength: 5 }),
      hurry: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(order, { minLength: 2, maxLength: 5 }), manner, async (route, how) => {
        const [watched, other] = [await play(route, { ms: 110 }), await play(route, how)];
        expect(outcome(other)).toEqual(outcome(watched));
        expect(watched.logged("error")).toEqual([]);

        const app = createApp({
          plugins: [adventurePlugin],
          pluginConfigs: { adventure: { game: build(true) }, model: { seed: 1 } },
        });
        await (await createHeadless(app)).play(watched.answers);
        expect(app.model.store.snapshot()).toEqual(watched.model.store.snapshot());
      }),
      { seed: 5, numRuns: 25 },
    );
  }, 60_000);
});

describe("capture and resume", () => {
  it("carry pixels, poses, music and theme into a new app", async () => {
    const [first, second] = [await startStage(build()), await startStage(build())];
    for (const move of ["talk otto", "use gong"]) {
      first.stage.perform(move);
      await first.finish(200);
    }
    first.stage.walkTo([400, 105]);
    await first.run(300);
    const saved = JSON.parse(JSON.stringify(first.stage.capture()));
    await second.flow.restore(first.flow.bookmark());
    expect(second.stage.figure("otto").at).toEqual([380, 120]);
    second.stage.resume(saved);
    await second.frame(0);
    expect(second.stage.capture()).toEqual(saved);
    expect(saved).toMatchObject({
      music: "gong",
      theme: "brass",
      gathered: 300,
      cast: { otto: { at: [60, 110], facing: "up", pose: "sit" } },
    });
    expect(second.stage.figure()).toMatchObject({ at: first.stage.figure().at, walking: true });
  });

  it("pass over what no longer fits", async () => {
    const s = await startStage(build());
    const stood = { scene: "yard", at: [9000, 150], facing: "up", hand: "left", pose: null };
    s.stage.resume({ cast: { ida: stood, gone: stood, guard: stood, otto: { at: "here" } }, veil: 7, gathered: -1 });
    await s.frame(0);
    expect([s.stage.figure().at, s.stage.figure("otto").at, s.stage.figure("guard")]).toEqual([
      [480, 150],
      [380, 120],
      undefined,
    ]);
    s.stage.resume("nonsense");
    expect(s.stage.figure().at).toEqual([30, 150]);
  });
});
