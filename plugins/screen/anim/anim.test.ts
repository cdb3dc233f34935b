import fc from "fast-check";
import {
  Animation,
  Appearance,
  defineAnimation,
  defineMotion,
  Exiting,
  external,
  Frames,
  frames,
  Glow,
  haptic,
  Layer,
  mark,
  Parent,
  parallel,
  play,
  projection,
  Shape,
  Sprite,
  sequence,
  set,
  sfx,
  spawn,
  spawned,
  stagger,
  Transform,
  tween,
  type,
  use,
  wait,
} from "inkgate";
import { describe, expect, it } from "vitest";
import { startGame } from "./fixtures/start-game.ts";

const linear = (ms, more = {}) => ({ ms, ease: "linear", ...more });
const box = { projection: "box" };
const boxView = (motion?) =>
  projection({
    name: "box",
    from: (player) => player.box,
    view: ({ x }) => [Transform({ x }), Shape({ width: 10, height: 10, fill: 0xff0000 })],
    ...(motion && { motion }),
  });
const slide = defineAnimation("slide", {
  slots: { it: type() },
  build: ({ it }) =>
    sequence(
      tween(it, Transform, { y: 100 }, linear(100)),
      mark("down"),
      haptic("light"),
      tween(it, Transform, { y: 40 }, linear(100)),
    ),
});

async function withBox(options = {}) {
  const buzzes = [];
  const nothing = () => () => {};
  const provider = { onPause: nothing, onResume: nothing, onBack: nothing, haptic: (kind) => buzzes.push(kind) };
  const app = await startGame({
    model: { initialPlayer: { box: { x: 0 } } },
    platform: { provider },
    ...options,
    feature: { projections: [boxView(options.feature?.motion)], animations: [slide] },
  });
  const events = [];
  app.on("anim:mark", ({ animation, mark }) => events.push(`${animation}.${mark}`));
  app.on("anim:finished", ({ animation }) => events.push(`${animation} finished`));
  app.time.step(0);
  const entity = app.world.resolve(box);
  return { app, entity, events, buzzes, at: () => app.world.get(entity, Transform) };
}

describe("timelines", () => {
  it("holds a node until its animation has ended, passing marks and effects on the way", async () => {
    const { app, at, events, buzzes } = await withBox();
    await app.act(({ fx }) => fx(play(slide, { it: box })));
    await app.frame(50);
    expect([at().y, app.flow.state().path, events]).toEqual([50, "act", []]);
    await app.frame(100);
    expect([at().y, events, buzzes]).toEqual([70, ["slide.down"], ["light"]]);
    await app.frame(50);
    expect([at().y, app.flow.state().path, events.at(-1), app.anim.active()]).toEqual([
      40,
      "home",
      "slide finished",
      0,
    ]);
  });

  it("ends in the same place when skipped or played in fast mode, without its sounds", async () => {
    for (const how of ["skip", "fast"]) {
      const { app, at, events, buzzes } = await withBox();
      if (how === "fast") app.flow.setMode("fast");
      await app.act(({ fx }) => fx(play(slide, { it: box })));
      if (how === "skip") app.flow.fx.skip();
      await app.frame(0);
      expect([at().y, app.flow.state().path, buzzes]).toEqual([40, "home", []]);
      expect(events).toEqual(["slide.down", "slide finished"]);
    }
  });

  it("gives the same picture at any frame rate", async () => {
    const { app } = await withBox();
    const number = fc.integer({ min: -50, max: 50 });
    const leaf = fc.record({
      field: fc.constantFrom("x", "y"),
      to: number,
      ms: fc.nat(90),
      delayMs: fc.nat(40),
      additive: fc.boolean(),
    });
    const shape = fc.array(fc.array(leaf, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    const property = fc.property(
      shape,
      fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 12 }),
      (rows, deltas) => {
        const after = (steps) => {
          const entity = app.world.spawn([Transform()]);
          const move = ({ field, to, ...options }) => tween(entity, Transform, { [field]: to }, options);
          const handle = app.anim.run(parallel(...rows.map((row) => sequence(...row.map(move)))));
          for (const delta of steps) app.time.step(delta);
          const middle = app.world.get(entity, Transform);
          handle.finish();
          return [middle, app.world.get(entity, Transform)].flatMap(({ x, y }) => [x, y]);
        };
        const whole = after([deltas.reduce((a, b) => a + b)]);
        for (const [index, value] of after(deltas).entries()) expect(value).toBeCloseTo(whole[index], 6);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  it("ends after exactly sixty frames of a one-second wait", async () => {
    const { app } = await withBox();
    const handle = app.anim.run(wait(1000));
    for (let frame = 0; frame < 59; frame++) app.time.step(1000 / 60);
    expect(handle.active()).toBe(true);
    app.time.step(1000 / 60);
    expect(handle.active()).toBe(false);
    await handle.done;
  });

  it("staggers spawned entities that are each use's own, flies them to a nested target, and removes them", async () => {
    const { app, entity } = await withBox();
    app.world.set(entity, Transform, { x: 100, scale: 2 });
    const purse = app.world.spawn([Parent({ entity }), Transform({ x: 10 })]);
    const coin = defineAnimation("coin", {
      slots: { to: type() },
      build: ({ to }, { at }) =>
        sequence(
          spawn("coin", [Sprite(), Transform()], { layer: "ui" }),
          tween(spawned("coin"), Transform, { x: at(to).x }, linear(100)),
        ),
    });
    const handle = app.anim.run(stagger([0, 1], 50, () => use(coin, { to: purse })));
    const coins = () => app.world.query(Sprite, Transform, Layer).map(([, , { x }, { name }]) => `${name} ${x}`);
    app.time.step(75);
    expect(coins()).toEqual(["ui 90", "ui 30"]);
    handle.cancel();
    expect(coins()).toEqual([]);
  });

  it("gives a field to the newest tween, and lays offsets on top until their animation ends", async () => {
    const { app, entity, at } = await withBox();
    app.anim.run(tween(entity, Transform, { x: 100, y: 100 }, linear(100)));
    app.time.step(50);
    app.anim.run(tween(entity, Transform, { x: 0 }, linear(25)));
    app.anim.run(sequence(tween(entity, Transform, { y: 8 }, linear(25, { additive: true })), wait(50)));
    expect(app.world.get(entity, Animation)).toEqual({ playing: 3 });
    app.time.step(25);
    expect(at()).toMatchObject({ x: 0, y: 83 });
    app.time.step(25);
    expect(at()).toMatchObject({ x: 0, y: 108 });
    app.time.step(25);
    expect([at().y, app.world.has(entity, Animation)]).toEqual([100, false]);
  });

  it("blends colours by channel, and changes other fields at the end", async () => {
    const { app, entity } = await withBox();
    app.anim.run(
      sequence(
        set(entity, Glow, { strength: 4 }),
        tween(entity, Shape, { fill: 0x0000ff, kind: "ellipse" }, linear(100)),
      ),
    );
    app.time.step(50);
    expect(app.world.get(entity, Shape)).toMatchObject({ fill: 0x800080, kind: "rect" });
    app.time.step(50);
    expect(app.world.get(entity, Shape)).toMatchObject({ fill: 0x0000ff, kind: "ellipse" });
    expect(app.world.get(entity, Glow).strength).toBe(4);
  });

  it.each([
    "linear",
    "in",
    "out",
    "inOut",
    "inQuad",
    "outQuad",
    "inOutSine",
    "inBack",
    "outBack",
    "outBounce",
    "outElastic",
  ])("eases %s from its start to its goal with no jump", async (ease) => {
    const { app, entity, at } = await withBox();
    app.anim.run(tween(entity, Transform, { x: 100 }, { ms: 1000, ease }));
    for (let ms = 0, last = 0; ms < 1000; ms++, last = at().x) {
      app.time.step(1);
      expect(Math.abs(at().x - last)).toBeLessThan(2);
    }
    expect(at().x).toBe(100);
  });

  it("plays frames once, or in a loop for as long as the rest lasts", async () => {
    const { app, entity } = await withBox();
    const seen = (step, count) => {
      app.anim.run(step);
      return Array.from({ length: count }, () => {
        const { texture, frame } = app.world.get(entity, Sprite);
        app.time.step(100);
        return `${texture}${frame}`;
      });
    };
    expect(seen(frames(entity, { keys: ["a", "b"], fps: 10 }), 3)).toEqual(["a0", "b0", "b0"]);
    expect(seen(parallel(frames(entity, { keys: [1, 2], fps: 10, loop: true }), wait(350)), 4)).toEqual([
      "b1",
      "b2",
      "b1",
      "b2",
    ]);
    expect(app.anim.active()).toBe(0);
  });

  it("drives an external player, and ends a timeline that fails", async () => {
    const { app } = await withBox();
    const seeks = [];
    const skeleton = { durationMs: () => 80, seek: (clip, ms) => seeks.push(`${clip} ${ms}`) };
    app.anim.run(sequence(wait(20), external(skeleton, "wave")));
    app.time.step(50);
    app.time.step(500);
    expect(new Set(seeks)).toEqual(new Set(["wave 0", "wave 30", "wave 80"]));
    const broken = app.anim.run(sequence(wait(10), external({ ...skeleton, seek: () => JSON.parse("{") }, "wave")));
    app.time.step(20);
    expect([broken.active(), app.logged("error")]).toEqual([false, ["anim: an animation failed"]]);
  });

  it("freezes in a pause, except what starts during it", async () => {
    const callbacks = [];
    const { app, entity, at } = await withBox();
    app.anim.run(tween(entity, Transform, { x: 100 }, linear(100)));
    app.time.setScale(0);
    app.lifecycle.push("menu");
    app.anim.run(tween(entity, Transform, { y: 100 }, linear(100))).done.then(() => callbacks.push("menu"));
    await app.frame(100);
    expect([at().x, at().y, callbacks]).toEqual([0, 100, ["menu"]]);
  });

  it("with reduced motion jumps where it would move, still fades, and keeps its length", async () => {
    const { app, entity, at } = await withBox({ anim: { reducedMotion: true } });
    const handle = app.anim.run(
      parallel(
        tween(entity, Transform, { x: 100 }, linear(100)),
        tween(entity, Transform, { y: 100 }, linear(100, { essential: true })),
        tween(entity, Transform, { rotation: 1 }, linear(100, { additive: true })),
        tween(entity, Appearance, { alpha: 0 }, linear(100)),
      ),
    );
    app.time.step(50);
    expect(at()).toMatchObject({ x: 100, y: 50, rotation: 0 });
    expect([app.world.get(entity, Appearance).alpha, handle.active()]).toEqual([0.5, true]);
  });

  it("warns once of a target that is not there and of too many tweens, and goes on", async () => {
    const { app, entity } = await withBox({ anim: { maxTracks: 1 } });
    await app.act(({ fx }) => fx(play(slide, { it: { projection: "bax" } })));
    for (const field of ["x", "y"]) app.anim.run(tween(entity, Transform, { [field]: 1 }, linear(500)));
    for (const ms of [100, 100]) await app.frame(ms);
    expect(app.flow.state().path).toBe("home");
    expect(app.logged("warn")).toEqual([
      'anim: The animation "slide" found nothing at {"projection":"bax"}.',
      "anim: 2 tweens run at once, above maxTracks.",
    ]);
  });

  it("passes over an animation that no feature lists, and says how to list it", async () => {
    const { app } = await withBox();
    await app.act(({ fx }) => fx(play(defineAnimation("slid", { build: () => sfx("ding") }), {})));
    expect(app.flow.state().path).toBe("home");
    expect(app.log.trace().at(-1).data.error.message).toMatch(/Did you mean "slide"\? List it in a feature/);
  });

  it("refuses mistakes where they are written", async () => {
    const { app } = await withBox();
    const endless = defineAnimation("endless", { build: () => use(endless, {}) });
    expect(() => tween(1, Transform, { scal: 2 }, linear(1))).toThrow('Did you mean "scale"?');
    expect(() => tween(1, Transform, { x: 2 }, { ms: 1, ease: "outback" })).toThrow('Did you mean "outBack"?');
    expect(() => tween(1, Transform, { x: Number.NaN }, linear(1))).toThrow("Transform.x to NaN");
    expect(() => wait(-1)).toThrow("cannot last -1 ms");
    expect(() => frames(1, { keys: [], fps: 5 })).toThrow("0 keys");
    expect(() => haptic("lite")).toThrow("There is no haptic");
    expect(() => play(slide, {})).toThrow('needs the slot "it"');
    expect(() => app.anim.run(sequence([wait(1)]))).toThrow("Spread a list");
    expect(() => app.anim.play(endless, {})).toThrow("cannot use itself");
  });
});

describe("Frames", () => {
  it("loops by each frame's duration, stops, and starts again on other keys", async () => {
    const app = await startGame();
    const entity = app.world.spawn([Sprite(), Frames({ keys: ["a", "b", "c"], fps: 10, durations: [300] })]);
    const after = (ms) => {
      app.time.step(ms);
      return app.world.get(entity, Sprite).texture;
    };
    expect([299, 1, 100, 100].map(after)).toEqual(["a", "b", "c", "a"]);
    app.world.set(entity, Frames, { keys: ["a", "b", "c"], playing: false });
    expect(after(350)).toBe("a");
    app.world.set(entity, Frames, { keys: ["x", "y"], durations: [], playing: true, loop: false });
    expect([0, 100, 1000].map(after)).toEqual(["x", "y", "y"]);
  });

  it("holds a loop under reduced motion unless it is essential", async () => {
    const app = await startGame();
    app.anim.setReducedMotion(true);
    const entities = [false, true].map((essential) => app.world.spawn([Frames({ keys: [0, 1], fps: 10, essential })]));
    app.time.step(100);
    expect(entities.map((entity) => app.world.get(entity, Sprite).frame)).toEqual([0, 1]);
  });
});

describe("defineMotion", () => {
  const motion = defineMotion({
    states: { away: { Transform: { dy: -20, scale: 0 }, Shape: { alpha: 0 }, Sprite: { alpha: 0 } } },
    transition: linear(100),
    on: { enter: "away", exit: "away", change: ["Transform"] },
  });

  it("enters from a state, glides on a change, and leaves to a state", async () => {
    const app = await startGame({
      model: { initialPlayer: { box: { x: 5 } } },
      feature: { projections: [boxView(motion)] },
    });
    app.time.step(0);
    const entity = app.world.resolve(box);
    const look = (ms) => {
      app.time.step(ms);
      const { x, y, scale } = app.world.get(entity, Transform);
      return [x, y, scale, app.world.get(entity, Shape).alpha];
    };
    expect([look(50), look(50)]).toEqual([
      [5, -10, 0.5, 0.5],
      [5, 0, 1, 1],
    ]);
    expect(app.world.has(entity, Sprite)).toBe(false);
    await app.act(({ player }) => Object.assign(player.box, { x: 25 }));
    expect([look(0), look(50), look(50)].map(([x]) => x)).toEqual([5, 15, 25]);
    await app.act(({ player }) => delete player.box);
    expect([look(0), look(50)].at(-1)).toEqual([25, -10, 0.5, 0.5]);
    expect(app.world.has(entity, Exiting)).toBe(true);
    app.time.step(50);
    expect(app.world.alive(entity)).toBe(false);
  });

  it("refuses a state, component or field that it does not know", () => {
    const states = { lit: { Glow: { strength: 5 } } };
    expect(() => defineMotion({ states, on: { enter: "lt" } })).toThrow('Did you mean "lit"?');
    expect(() => defineMotion({ states, on: { enter: "lit" } })).toThrow("List its type");
    expect(() => defineMotion({ states: { a: { Shape: { alpa: 0 } } }, on: { exit: "a" } })).toThrow('"alpha"');
    expect(defineMotion({ states, on: { enter: "lit" }, components: [Glow] }).enter).toBeTypeOf("function");
  });
});
