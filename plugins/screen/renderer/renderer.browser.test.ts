import { describe, expect, it } from "vitest";
import { makePng, pictureOf, screenshot, useBrowser } from "../../../tests/support/browser.ts";

const [RED, GREEN, BLUE, WHITE, BACK, BARS] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff, 0x202020, 0x404080];
const PLACEHOLDER = [0xc84bc8, 0x2b2233];
/** A distance field of a disc of radius 8, with a range of 8. */
const disc = (x, y) =>
  0x010101 * Math.max(0, Math.min(255, Math.round((0.5 + (8 - Math.hypot(x - 15.5, y - 15.5)) / 8) * 255)));

const browser = useBrowser(new URL("../../../tests/support/screen-page.ts", import.meta.url), {
  webgpu: true,
  body: '<div id="box" style="margin:20px;width:160px"></div>',
  files: {
    "quads #1.png": makePng(4, 4, (x, y) => [RED, GREEN, BLUE, WHITE][(x >> 1) + (y >> 1) * 2]),
    "panel.png": makePng(6, 6, (x, y) => (x % 5 === 0 || y % 5 === 0 ? RED : BLUE)),
    "disc.png": makePng(32, 32, disc),
    "disc.fnt": "",
    "broken.png": "not a picture",
  },
});

const image = (key, path, more = {}) => ({ kind: "image", key, path, ...more });
const files = [
  image("quads", "quads #1.png", { frames: { "quads.bottom": { x: 0, y: 2, width: 4, height: 2 } } }),
  image("panel", "panel.png", { borders: { left: 1, top: 1, right: 1, bottom: 1 } }),
  image("broken", "broken.png"),
  image("absent", "absent.png", { width: 20, height: 10 }),
  { kind: "font", key: "font", path: "disc.fnt", pages: ["disc.png"] },
];
const assets = { manifest: { version: 1, bundles: { art: { tier: "lazy", files } } } };

async function open(renderer, options = {}) {
  const page = await browser.open({ viewport: { width: 160, height: 90 }, ...options });
  await page.evaluate((configs) => boot(configs), {
    assets,
    renderer: { pixelArt: true, background: BACK, bars: BARS, ...renderer },
  });
  return page;
}

async function look(page) {
  await page.evaluate(() => app.settle());
  return screenshot(page);
}

/** One of everything, each at a place that the test knows. */
function populate() {
  const { Appearance, Clip, Glyphs, NineSlice, Painted, Parent, Shape, Transform, sprite } = ink;
  const { spawn } = app.world;
  const corner = { x: 0, y: 0 };
  spawn(sprite({ texture: "quads", anchor: corner, scale: 4 }));
  spawn(sprite({ texture: "quads", at: { x: 28, y: 8 }, scale: 4, flipX: true }));
  spawn(sprite({ texture: "quads", anchor: corner, at: { x: 40, y: 0 }, width: 16, columns: 2, rows: 2, frame: 2 }));
  spawn(sprite({ texture: "quads.bottom", anchor: corner, at: { x: 60, y: 0 }, scale: 4, tint: 0x00ffff }));
  spawn([NineSlice({ texture: "panel", width: 30, height: 16 }), Transform({ x: 80 })]);
  spawn([
    Shape({ width: 20, height: 20, radius: 8, fill: 0x00ff00, stroke: 0xff0000, strokeWidth: 2 }),
    Transform({ y: 20 }),
  ]);
  spawn([Shape({ kind: "ellipse", width: 30, height: 20, fill: 0x0000ff }), Transform({ x: 25, y: 20 })]);
  spawn([
    Shape({
      kind: "polygon",
      points: [
        [60, 20],
        [80, 20],
        [60, 40],
      ],
      fill: 0xffffff,
    }),
  ]);
  spawn([
    Shape({
      kind: "line",
      points: [
        [90, 30],
        [120, 30],
      ],
      stroke: 0xff0000,
      strokeWidth: 4,
    }),
  ]);
  const clip = spawn([Clip({ width: 10, height: 10 }), Transform({ y: 50 }), Appearance({ tint: 0xff0000 })]);
  spawn([Shape({ width: 20, height: 20, fill: 0xffffff }), Parent({ entity: clip })]);
  const quads = [30, 62].map((x) => ({ x, y: 50, width: 32, height: 32, color: 0x00ff00 }));
  spawn([
    Glyphs({ runs: [{ texture: "font#0", distanceRange: 8, quads, stroke: 0x0000ff, strokeWidth: 3 }], reveal: 1 }),
  ]);
  const paint = (pen) => {
    pen.fillStyle = "#f00";
    pen.fillRect(100, 50, 10, 20);
  };
  spawn([Painted({ x: 100, y: 50, width: 20, height: 20, paint })]);
}

describe.each(["webgl", "webgpu"])("on %s", (backend) => {
  it("draws every kind of thing, and draws it again after the context was lost", async () => {
    const page = await open({ backend });
    await page.evaluate(populate);
    const shot = await look(page);
    const row = (y, ...xs) => xs.map((x) => shot.at(x, y));

    expect(await page.evaluate(() => app.renderer.stats().backend)).toBe(backend);
    expect(row(7, 7, 8, 20, 35, 47)).toEqual([RED, GREEN, GREEN, RED, BLUE]);
    expect(row(4, 62, 74, 80, 81, 108, 109)).toEqual([BLUE, 0x00ffff, RED, BLUE, BLUE, RED]);
    expect(row(20, 0, 10, 26, 61)).toEqual([BACK, RED, BACK, WHITE]);
    expect(row(30, 10, 20, 40, 78, 100)).toEqual([GREEN, BACK, BLUE, BACK, RED]);
    expect(row(55, 9, 10, 105, 115)).toEqual([RED, BACK, RED, BACK]);
    expect(row(66, 46, 55, 59, 78)).toEqual([GREEN, BLUE, BACK, BACK]);

    const reasons = await page.evaluate(async () => {
      const next = (event) => new Promise((resolve) => app.on(event, () => resolve(app.lifecycle.reasons())));
      const [lost, restored] = [next("renderer:lost"), next("renderer:restored")];
      const { pixi } = app.renderer.surface();
      if (pixi.gpu) pixi.gpu.device.destroy();
      else pixi.context.forceContextLoss();
      const during = await lost;
      app.time.step(16);
      return [during, await restored];
    });
    expect(reasons).toEqual([["device-lost"], []]);
    expect((await look(page)).png.equals(shot.png)).toBe(true);

    const capture = pictureOf(await page.evaluate(() => app.renderer.capture({ width: 80 })));
    expect([capture.width, capture.height, capture.at(1, 1)]).toEqual([80, 45, RED]);

    await page.evaluate(() => {
      app.world.set(1, ink.Sprite, { columns: 2, rows: 2, frame: 1 });
      app.world.set(6, ink.Shape, { width: 23, fill: 0xffffff, stroke: 0x0000ff });
      app.world.set(10, ink.Clip, { x: 5 });
      app.world.set(12, ink.Glyphs, { reveal: 2 });
    });
    const changed = await look(page);
    const spots = [
      [1, 1],
      [10, 30],
      [22, 30],
      [2, 55],
      [12, 55],
      [78, 66],
    ];
    expect(spots.map(([x, y]) => changed.at(x, y))).toEqual([GREEN, WHITE, BLUE, BACK, RED, GREEN]);
    await page.evaluate(() => app.world.set(10, ink.Clip, { width: 0 }));
    expect((await look(page)).at(12, 55)).toBe(BACK);
    await page.evaluate(() => app.world.remove(10, ink.Clip));
    expect((await look(page)).at(18, 68)).toBe(RED);

    await page.evaluate(() => {
      for (const { entity } of app.world.entities()) app.world.despawn(entity);
      app.time.step(16);
      app.assets.unload("art");
    });
    expect((await look(page)).at(7, 7)).toBe(BACK);
    expect(await page.evaluate(() => app.renderer.stats())).toMatchObject({ objects: 0, textures: 0 });
    await page.evaluate(populate);
    expect((await look(page)).png.equals(shot.png)).toBe(true);

    await page.evaluate(() => app.stop());
    expect(await page.locator("canvas").count()).toBe(0);
  });
});

it("falls back to WebGL where there is no WebGPU", async () => {
  const page = await browser.open();
  await page.evaluate(() => Object.defineProperty(navigator, "gpu", { value: undefined }));
  await page.evaluate(() => boot({ renderer: { backend: "webgpu" } }));
  expect(await page.evaluate(() => app.renderer.stats().backend)).toBe("webgl");
});

it("draws nothing while nothing changes, and updates only what moved", async () => {
  const page = await open();
  await page.evaluate(populate);
  await look(page);
  const [before, idle, moved] = await page.evaluate(() => {
    const step = () => {
      app.time.step(16);
      return app.renderer.stats();
    };
    const quiet = [step(), step()];
    app.world.set(1, ink.Transform, { x: 3 });
    return [...quiet, step()];
  });
  expect(idle).toEqual(before);
  expect([moved.draws, moved.synced]).toEqual([before.draws + 1, before.synced + 1]);
});

it("shows in front what the hit test finds in front, through sorting, layers and parents", async () => {
  const page = await open();
  await page.evaluate(() => {
    const { Layer, Shape, Touchable, Transform } = ink;
    app.world.addLayer("cast", { sort: "y" });
    const box = (fill, y, name) => [
      Shape({ width: 20, height: 20, fill }),
      Transform({ y }),
      Touchable(),
      Layer({ name }),
    ];
    for (const parts of [box(0xff0000, 5, "cast"), box(0x00ff00, 0, "cast"), box(0x0000ff, 8, "world")])
      app.world.spawn(parts);
  });
  const front = async (change) => {
    await page.evaluate(change);
    const hit = await page.evaluate(() => app.world.get(app.input.hit({ x: 10, y: 10 }), ink.Shape).fill);
    expect((await look(page)).at(10, 10)).toBe(hit);
    return hit;
  };
  expect(await front(() => {})).toBe(RED);
  expect(await front(() => app.world.set(2, ink.Transform, { y: 6 }))).toBe(GREEN);
  expect(await front(() => app.world.set(1, ink.Order, { value: 7 }))).toBe(RED);
  expect(await front(() => app.world.set(1, ink.Order, { value: 6 }))).toBe(GREEN);
  expect(
    await front(() => app.world.set(3, ink.Parent, { entity: 2 }) ?? app.world.set(3, ink.Transform, { y: 0 })),
  ).toBe(BLUE);
  expect(await front(() => app.world.set(2, ink.Appearance, { visible: false }))).toBe(RED);
});

it("scales pixel art by whole device pixels between bars, and follows the window", async () => {
  const page = await open({}, { viewport: { width: 240, height: 140 }, deviceScaleFactor: 1.5 });
  await page.evaluate(() => app.world.spawn(ink.sprite({ texture: "quads", anchor: { x: 0, y: 0 } })));
  const shot = await look(page);
  expect([19, 20, 23, 24, 27, 28, 339, 340].map((x) => shot.at(x, 15))).toEqual([
    BARS,
    RED,
    RED,
    GREEN,
    GREEN,
    BACK,
    BACK,
    BARS,
  ]);

  await page.setViewportSize({ width: 320, height: 180 });
  await page.waitForFunction(() => app.renderer.viewport().resolution === 3);
  const larger = await look(page);
  expect([0, 5, 6].map((x) => larger.at(x, 0))).toEqual([RED, RED, GREEN]);
});

it("fills a mount that has no height of its own, and names one that is absent", async () => {
  const page = await open({ mount: "#box" }, { viewport: { width: 320, height: 180 } });
  expect(await page.locator("#box canvas").boundingBox()).toEqual({ x: 20, y: 20, width: 160, height: 90 });
  await expect(page.evaluate(() => boot({ renderer: { mount: "#gone" } }))).rejects.toThrow('no element "#gone"');
});

it("shows a placeholder and logs one line for each missing, broken or unknown picture", async () => {
  const page = await open({}, { allow: /404/ });
  await page.evaluate(() => {
    for (const [index, texture] of ["absent", "broken", "qads", "qads"].entries()) {
      app.world.spawn(ink.sprite({ texture, anchor: { x: 0, y: 0 }, at: { x: index * 40, y: 0 } }));
    }
  });
  const shot = await look(page);
  for (const x of [1, 19, 41, 81, 121]) expect(PLACEHOLDER).toContain(shot.at(x, 1));
  expect([shot.at(20, 1), shot.at(1, 10)]).toEqual([BACK, BACK]);
  expect((await page.evaluate(() => app.logged("warn"))).sort()).toEqual([
    'assets: "absent" could not be loaded from absent.png: the server answered 404',
    expect.stringContaining('assets: "broken" could not be loaded from broken.png'),
    'assets: there is no asset "qads". Did you mean "quads"?',
  ]);
});

it("keeps a picture that is on screen when its bundle is unloaded", async () => {
  const page = await open({}, { allow: /404/ });
  await page.evaluate(async () => {
    await app.assets.load("art");
    app.world.spawn(ink.sprite({ texture: "quads.bottom", anchor: { x: 0, y: 0 } }));
  });
  await look(page);
  const statuses = await page.evaluate(() => app.assets.unload("art") ?? ["quads", "panel"].map(app.assets.status));
  expect(statuses).toEqual(["ready", "idle"]);
  expect((await look(page)).at(0, 0)).toBe(BLUE);
});

it("draws a Pixi object of the game's own, and leaves it whole when its entity goes", async () => {
  const page = await open();
  await page.evaluate(() => app.world.spawn(ink.sprite({ texture: "quads" })));
  await look(page);
  await page.evaluate(() => {
    const { containerOf, textureOf } = app.renderer.surface();
    const PixiSprite = containerOf(1).children[0].constructor;
    window.object = new PixiSprite(textureOf("quads.bottom"));
    app.world.spawn([ink.Display({ object }), ink.Transform({ x: 50, y: 50 })]);
  });
  expect((await look(page)).at(50, 50)).toBe(BLUE);
  await page.evaluate(() => app.world.despawn(2));
  expect([(await look(page)).at(50, 50), await page.evaluate(() => object.destroyed)]).toEqual([BACK, false]);
});

it("pauses while the page is hidden", async () => {
  const page = await open();
  const reasonsWhen = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return app.lifecycle.reasons();
    }, hidden);
  expect([await reasonsWhen(true), await reasonsWhen(false)]).toEqual([["background"], []]);
});
