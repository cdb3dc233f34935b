import { describe, expect, it } from "vitest";
import { makePng, screenshot, useBrowser } from "../../../tests/support/browser.ts";

const [RED, GREEN, BLUE, WHITE, BLACK] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff, 0];
const browser = useBrowser(new URL("../anim/fixtures/page.ts", import.meta.url), {
  webgpu: true,
  files: {
    "white.png": makePng(6, 6, () => WHITE),
    "blue.png": makePng(6, 6, () => BLUE),
    "atlas.png": makePng(8, 4, (x) => (x < 4 ? 0x008000 : 0xff8000)),
  },
});
const files = [
  ...["white", "blue"].map((key) => ({ kind: "image", key, path: `${key}.png` })),
  { kind: "image", key: "atlas", path: "atlas.png", frames: { push: { x: 4, y: 0, width: 4, height: 4 } } },
];
const assets = { manifest: { version: 1, bundles: { art: { tier: "boot", files } } } };

async function open(backend, configs = {}) {
  const page = await browser.open({ viewport: { width: 160, height: 90 } });
  const started = await page.evaluate(
    async (configs) => {
      const { defineEmitter, defineFilter } = ink;
      const still = { textures: ["white"], lifeMs: 1000 };
      const emitters = [
        defineEmitter("shot", { ...still, burst: 1, speed: 100, angle: 0, tint: { from: 0xff0000, to: 0xff0000 } }),
        defineEmitter("trail", { ...still, rate: 10 }),
        defineEmitter("aura", { ...still, rate: 10, space: "local", prewarmMs: 500 }),
        defineEmitter("mixed", { textures: ["white", "blue"], burst: 40, shape: { kind: "rect", w: 150, h: 0 } }),
      ];
      const Wash = defineFilter("Wash", {
        uniforms: { amount: 0, ink: { color: 0x00ff00 }, gain: [1, 1] },
        wgsl: `fn mainFragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
          let c = textureSample(uTexture, uSampler, uv);
          return vec4(mix(c.rgb, fu.ink * c.a, fu.amount * fu.gain.y), c.a); }`,
        glsl: "void main() { vec4 c = texture(uTexture, vTextureCoord); finalColor = vec4(mix(c.rgb, ink * c.a, amount * gain.y), c.a); }",
      });
      const Dim = defineFilter("Dim", {
        passes: 2,
        wgsl: `@fragment fn mainFragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
          return textureSample(uTexture, uSampler, uv) * vec4(0.5, 0.5, 0.5, 1.0); }`,
        glsl: "void main() { finalColor = texture(uTexture, vTextureCoord) * vec4(0.5, 0.5, 0.5, 1.0); }",
      });
      const Broken = defineFilter("Broken", { wgsl: "fn mainFragment() { oops }", glsl: "void main() { oops }" });
      Object.assign(globalThis, { Wash, Dim, Broken });
      globalThis.square = (x, y, ...more) =>
        app.world.spawn([ink.Transform({ x, y }), ink.Shape({ width: 16, height: 16, fill: 0xff0000 }), ...more]);
      await boot({ ...configs, feature: { emitters, filters: [Wash, Dim, Broken] } });
      return app.renderer.stats().backend;
    },
    { assets, renderer: { backend, pixelArt: true }, ...configs },
  );
  expect(started).toBe(backend);
  const after = async (...frames) => {
    for (const ms of frames) await page.evaluate((ms) => app.frame(ms), ms);
    return screenshot(page);
  };
  return { page, after, stats: () => page.evaluate(() => app.effects.stats()) };
}

const channels = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];
const near = (colour) => channels(colour).map((value) => expect.closeTo(value, -0.7));

describe.each(["webgl", "webgpu"])("on %s", (backend) => {
  it("flies a burst that outlives its entity and scrolls with its scene, then frees it and stops drawing", async () => {
    const { page, after, stats } = await open(backend);
    await page.evaluate(() => {
      globalThis.scene = app.world.spawn([ink.Transform({ y: 10 })]);
      globalThis.host = app.world.spawn([
        ink.Parent({ entity: scene }),
        ink.Transform({ x: 20, y: 20 }),
        ink.Emitter({ effect: "shot" }),
      ]);
    });
    expect((await after(0)).at(20, 30)).toBe(RED);
    await page.evaluate(() => [app.world.despawn(host), app.world.set(scene, ink.Transform, { y: 40 })]);
    const flown = await after(500);
    expect([flown.at(20, 30), flown.at(70, 60), await stats()]).toEqual([
      BLACK,
      RED,
      { particles: 1, emitters: 1, filters: 0, renderPasses: 0 },
    ]);
    await after(500, 16, 16);
    const draws = () => page.evaluate(() => app.renderer.stats().draws);
    const before = await draws();
    expect([(await after(16)).at(120, 60), await draws(), (await stats()).emitters]).toEqual([BLACK, before, 0]);
  });

  it("leaves a world stream behind, carries a local one along, and draws textures of two files", async () => {
    const { page, after } = await open(backend);
    await page.evaluate(() => {
      const at = (x, y, effect) => app.world.spawn([ink.Transform({ x, y }), ink.Emitter({ effect })]);
      globalThis.hosts = [at(20, 20, "trail"), at(20, 40, "aura")];
      at(80, 70, "mixed");
    });
    await after(0, 100);
    await page.evaluate(() => hosts.map((host) => app.world.set(host, ink.Transform, { x: 60 })));
    const moved = await after(100);
    expect([moved.at(20, 20), moved.at(60, 20), moved.at(20, 40), moved.at(60, 40)]).toEqual([
      WHITE,
      WHITE,
      BLACK,
      WHITE,
    ]);
    expect(new Set(Array.from({ length: 160 }, (_, x) => moved.at(x, 70)))).toEqual(new Set([BLACK, WHITE, BLUE]));
    await page.evaluate(() => [app.world.set(hosts[0], ink.Emitter, { active: false }), app.world.despawn(hosts[1])]);
    expect((await after(0)).at(60, 40)).toBe(BLACK);
    expect((await after(1000)).at(60, 20)).toBe(BLACK);
  });

  it("draws each built-in filter", async () => {
    const { page, after, stats } = await open(backend);
    await page.evaluate(() => {
      const { Glow, Outline, Blur, ColorMatrix, Noise, Displacement, Alpha } = ink;
      square(12, 12, Glow({ color: 0x00ff00, distance: 8, strength: 4 }));
      square(52, 12, Outline({ color: 0x0000ff, thickness: 3 }));
      square(92, 12, Blur({ strength: 4 }));
      square(132, 12, ColorMatrix({ grayscale: 1 }));
      square(12, 60, Noise({ amount: 1 }));
      square(52, 60, Displacement({ map: "push", scaleX: 16, scaleY: 0 }));
      square(92, 60, Alpha({ alpha: 0.5 }));
      square(132, 60, Blur({ enabled: false }), ColorMatrix({ hue: 120 }));
    });
    const { at } = await after(0, 0);
    const [halo, blurred] = [channels(at(10, 20)), channels(at(90, 20))];
    expect([at(20, 20), halo[0], halo[1] > 100, at(2, 20)]).toEqual([RED, 0, true, BLACK]);
    expect([at(60, 20), at(50, 20), at(47, 20)]).toEqual([RED, BLUE, BLACK]);
    expect(blurred[0] > 10 && blurred[0] < 200).toBe(true);
    expect(channels(at(140, 20))).toEqual(near(0x363636));
    expect(new Set(Array.from({ length: 16 }, (_, x) => at(12 + x, 68))).size).toBeGreaterThan(8);
    expect([at(46, 68), at(64, 68)]).toEqual([RED, BLACK]);
    expect(channels(at(100, 68))).toEqual(near(0x800000));
    expect([channels(at(140, 68)), at(130, 68)]).toEqual([near(GREEN), BLACK]);
    expect(await stats()).toMatchObject({ filters: 8, renderPasses: 11 });
  });

  it("tweens, orders, repeats and removes a maker's filters, and leaves out one that does not compile", async () => {
    const { page, after, stats } = await open(backend, { effects: { maxPasses: 4 } });
    await page.evaluate(() => {
      globalThis.washed = square(10, 10, Wash());
      square(50, 10, Dim({ order: 1 }), Wash({ amount: 1 }));
      square(90, 10, Dim(), Wash({ amount: 1, order: 1 }));
      square(130, 10, Broken());
      app.anim.run(ink.tween(washed, Wash, { amount: 1, ink: 0x0000ff }, { ms: 100, ease: "linear" }));
    });
    const { at } = await after(50);
    expect([18, 58, 98, 138].map((x) => channels(at(x, 18)))).toEqual([0x804040, 0x004000, GREEN, RED].map(near));
    expect((await after(50)).at(18, 18)).toBe(BLUE);
    await page.evaluate(() => app.world.remove(washed, Wash));
    expect([(await after(0)).at(18, 18), (await stats()).renderPasses]).toEqual([RED, 6]);
    expect(await page.evaluate(() => [...app.logged("error"), ...app.logged("warn")])).toEqual([
      expect.stringContaining('the filter "Broken" does not compile'),
      "effects: 7 filter passes run in a frame, above maxPasses.",
    ]);
  });
});

it("keeps particles in a space that scrolls inside a frame, and drops them when it shows another place", async () => {
  const { page, after, stats } = await open("webgl");
  await page.evaluate(() => {
    const inside = (entity, ...parts) => app.world.spawn([ink.Parent({ entity }), ...parts]);
    globalThis.scene = inside(app.world.spawn([ink.Transform()]), ink.Transform(), ink.Space({ name: "quay" }));
    globalThis.host = inside(scene, ink.Transform({ x: 20, y: 20 }), ink.Emitter({ effect: "shot" }));
  });
  await after(0);
  await page.evaluate(() => [app.world.despawn(host), app.world.set(scene, ink.Transform, { y: 40 })]);
  expect((await after(500)).at(70, 60)).toBe(RED);
  await page.evaluate(() => app.world.set(scene, ink.Space, { name: "shed" }));
  expect([(await after(0)).at(70, 60), (await stats()).particles]).toEqual([BLACK, 0]);
});

it("bursts again when it becomes active, but not with reduced motion, which holds streams too", async () => {
  const { page, after, stats } = await open("webgl");
  const burst = async () => {
    await page.evaluate(() => [false, true].map((active) => app.world.set(host, ink.Emitter, { active })));
    await after(0);
    return (await stats()).particles;
  };
  await page.evaluate(() => {
    globalThis.host = app.world.spawn([ink.Emitter({ effect: "shot", active: false })]);
    for (const effect of ["trail", "shots"]) app.world.spawn([ink.Emitter({ effect })]);
  });
  expect([await burst(), await burst()]).toEqual([1, 2]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await after(500);
  expect(await burst()).toBe(2);
  expect(await page.evaluate(() => app.logged("warn"))).toEqual([expect.stringContaining('Did you mean "shot"?')]);
});

it("draws particles and filters again after a lost context", async () => {
  const { page, after } = await open("webgl");
  await page.evaluate(() => {
    square(12, 12, Wash({ amount: 1 }));
    square(52, 12, ink.Displacement({ map: "push", scaleX: 16, scaleY: 0 }));
    app.world.spawn([ink.Transform({ x: 100, y: 60 }), ink.Emitter({ effect: "aura" })]);
  });
  const before = await after(0, 0);
  await page.evaluate(async () => {
    const context = app.renderer.surface().pixi.gl.getExtension("WEBGL_lose_context");
    const next = (event) => new Promise((heard) => app.on(event, () => setTimeout(heard)));
    context.loseContext();
    await next("renderer:lost");
    context.restoreContext();
    await next("renderer:restored");
  });
  const { at, png } = await after(0, 0);
  expect([at(20, 20), at(46, 20), at(100, 60), png.equals(before.png)]).toEqual([GREEN, RED, WHITE, true]);
});
