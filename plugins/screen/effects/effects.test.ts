import { defineEmitter, defineFilter, Emitter, Glow } from "inkgate";
import { expect, it } from "vitest";
import { startGame } from "../anim/fixtures/start-game.ts";
import { ParticleCloud } from "./particle-cloud.ts";

const textures = ["dot"];
const shaders = { wgsl: "fn mainFragment() {}", glsl: "void main() {}" };

function cloudOf(config, seed = 1) {
  const list = [];
  const cloud = new ParticleCloud(defineEmitter("test", { textures, ...config }), seed, [{ texture: "dot", list }]);
  cloud.begin(0, 0);
  return { cloud, list };
}

it("emits as many particles at any frame rate, up to its ceiling", () => {
  const after = (fps, config) => {
    const { cloud } = cloudOf({ rate: 25, lifeMs: 5000, ...config });
    for (let frame = 0; frame < fps * 2; frame++) cloud.step(1000 / fps, { x: 0, y: 0 });
    return cloud.count;
  };
  expect([after(30), after(60), after(144), after(60, { maxParticles: 7 }), after(60, { prewarmMs: 1000 })]).toEqual([
    50, 50, 50, 7, 75,
  ]);
});

it("throws, slows, turns, fades and tints a particle over its life", () => {
  const spans = { scale: { from: 1, to: 3 }, alpha: { from: 1, to: 0 }, tint: { from: 0xff0000, to: 0x0000ff } };
  const { cloud, list } = cloudOf({ burst: 1, lifeMs: 2000, speed: 100, angle: 0, gravity: 50, ...spans });
  for (let frame = 0; frame < 10; frame++) cloud.step(100, undefined);
  expect([list[0].x, list[0].y, list[0].scaleX, list[0].color]).toEqual([100, 25, 2, 0x7f7f007f]);
  cloud.step(1000, undefined);
  expect([cloud.count, list]).toEqual([0, []]);
  const slowed = cloudOf({ burst: 1, lifeMs: 2000, speed: 100, angle: 90, drag: 0.75 });
  slowed.cloud.step(500, undefined);
  expect(slowed.list[0].vy).toBeCloseTo(50);
});

it("spreads a burst over its shape, the same for one seed", () => {
  const places = (shape, seed) => cloudOf({ burst: 500, shape }, seed).list.map(({ x, y }) => [x, y]);
  const radii = (shape) => places(shape).map(([x, y]) => Math.hypot(x, y));
  const ring = radii({ kind: "ring", radius: 10, width: 4 });
  expect([ring.length, Math.round(Math.min(...ring)), Math.round(Math.max(...ring))]).toEqual([500, 8, 12]);
  expect(radii({ kind: "circle", radius: 10 }).filter((radius) => radius < 5).length / 500).toBeCloseTo(0.25, 1);
  const rect = { kind: "rect", w: 20, h: 2 };
  expect(places(rect).every(([x, y]) => Math.abs(x) <= 10 && Math.abs(y) <= 1)).toBe(true);
  expect(places(rect, 1)).toEqual(places(rect, 1));
  expect(places(rect, 1)).not.toEqual(places(rect, 2));
});

it.each([
  [{}, "exactly one of burst and rate"],
  [{ burst: 1, rate: 1 }, "exactly one of burst and rate"],
  [{ burst: 1.5 }, "burst: 1.5"],
  [{ burst: 1e9 }, "from 1 to 20000"],
  [{ rate: 0 }, "rate: 0"],
  [{ rate: 1, textures: [] }, "1 to 16 asset keys"],
  [{ rate: 1, lifeMs: [900, 500] }, "lifeMs: [900,500]"],
  [{ rate: 1, gravty: 1 }, 'Did you mean "gravity"?'],
  [{ rate: 1, alpha: 0.5 }, "{ from, to }"],
  [{ rate: 1, shape: { kind: "circle" } }, "radius"],
  [{ rate: 1, blend: "screen" }, '"normal" or "add"'],
])("refuses the emitter %j", (config, message) => {
  expect(() => defineEmitter("fx", { textures, ...config })).toThrow(message);
});

it.each([
  [{ wgsl: undefined }, "fn mainFragment"],
  [{ glsl: "" }, "void main()"],
  [{ passes: 0 }, "0 passes"],
  [{ padding: "size" }, 'padding "size"'],
  [{ uniforms: { order: 1 } }, 'named "order"'],
  [{ uniforms: { spot: [1] } }, "2 to 4 numbers"],
])("refuses the filter %j", (spec, message) => {
  expect(() => defineFilter("fx", { ...shaders, ...spec })).toThrow(message);
});

it("makes a filter's uniforms fields, and refuses a name that is taken", async () => {
  const Wash = defineFilter("Wash", { ...shaders, uniforms: { amount: 0.5, ink: { color: 0xffd700 }, spot: [1, 2] } });
  expect(Wash().value).toEqual({ enabled: true, order: 0, amount: 0.5, ink: 0xffd700, spot: [1, 2] });
  await expect(startGame({ feature: { filters: [defineFilter("Glow", shaders)] } })).rejects.toThrow('named "Glow"');
});

it("draws nothing headless", async () => {
  const app = await startGame({ feature: { emitters: [defineEmitter("fx", { textures, burst: 5 })] } });
  app.world.spawn([Emitter({ effect: "fx" }), Glow()]);
  app.time.step(16);
  expect(app.effects.stats()).toEqual({ particles: 0, emitters: 0, filters: 0, renderPasses: 0 });
});
