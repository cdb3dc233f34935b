import fc from "fast-check";
import { Layer, Parent, Sort, sprite, Transform, Viewport } from "inkgate";
import { expect, it } from "vitest";
import { startScreen } from "../../../tests/support/screen-app.ts";

const view = { width: 320, height: 180 };

it.each([
  [{ view }, { width: 800, height: 600 }, { scale: 2.5, left: 0, top: 75, resolution: 2.5 }],
  [{ view }, { width: 800, height: 600, pixelRatio: 3 }, { scale: 2.5, resolution: 5 }],
  [
    { view, pixelArt: true },
    { width: 800, height: 600 },
    { scale: 2, left: 80, top: 120, resolution: 2 },
  ],
  [
    { view, pixelArt: true },
    { width: 853.33, height: 480, pixelRatio: 1.5 },
    { resolution: 4, left: 0 },
  ],
  [
    { view, pixelArt: true },
    { width: 160, height: 160 },
    { scale: 0.5, top: 35 },
  ],
  [{ view: undefined }, { width: 540, height: 1000 }, { width: 1080, height: 2000, orientation: "portrait" }],
  [
    { view },
    { width: 700, height: 360, safeArea: { left: 50, top: 0, right: 20, bottom: 10 } },
    { safeArea: { left: 10, top: 0, right: 0, bottom: 5 } },
  ],
])("fits %j into %j", async (renderer, frame, expected) => {
  const app = await startScreen({ renderer });
  app.renderer.resize(frame);
  expect(app.world.resource(Viewport)).toMatchObject(expected);
});

it("refuses a view with no size", async () => {
  await expect(startScreen({ renderer: { view: { width: 320 } } })).rejects.toThrow("renderer.view");
});

it("turns points into the view and back through any parents", async () => {
  const { world, renderer } = await startScreen();
  const number = fc.integer({ min: -50, max: 50 });
  const scale = fc.constantFrom(-2, 0.5, 1, 3);
  const transform = fc.record({ x: number, y: number, rotation: number, scale, scaleX: scale, pivotY: number });
  fc.assert(
    fc.property(transform, transform, number, number, (outer, inner, x, y) => {
      const entity = world.spawn([Transform(inner), Parent({ entity: world.spawn([Transform(outer)]) })]);
      const back = renderer.toLocal(entity, renderer.toView(entity, { x, y }));
      expect(Math.hypot(back.x - x, back.y - y)).toBeLessThan(1e-6);
    }),
    { seed: 1 },
  );
});

it.each([
  [{}, [-20, -10, 40, 20]],
  [{ columns: 4, anchor: { x: 0, y: 1 }, flipX: true }, [-10, -20, 10, 20]],
  [{ height: 10, scale: 2, at: { x: 20, y: 10 } }, [0, 0, 40, 20]],
  [{ width: 20, height: 20, fit: "contain" }, [-10, -5, 20, 10]],
  [{ width: 20, height: 20, fit: "cover" }, [-10, -10, 20, 20]],
  [{ region: { x: 8, y: 0, width: 12, height: 4 }, rows: 2 }, [-6, -1, 12, 2]],
])("knows the bounds of a sprite with %j from the manifest", async (fields, [x, y, width, height]) => {
  const { world, renderer, assets } = await startScreen();
  assets.add("art", { tier: "lazy", files: [{ kind: "image", key: "art", path: "art.png", width: 40, height: 20 }] });
  expect(renderer.bounds(world.spawn(sprite({ texture: "art", ...fields })))).toEqual({ x, y, width, height });
});

it("boxes a turned entity by its corners", async () => {
  const { world, renderer } = await startScreen();
  const entity = world.spawn([Transform({ x: 50, rotation: Math.PI / 2, scaleX: -2 })]);
  const box = renderer.bounds(entity, { x: 0, y: 0, width: 10, height: 4 });
  expect(Object.values(box).map((value) => Math.round(value))).toEqual([46, -20, 4, 20]);
});

it("sorts a parent's children by y when asked to", async () => {
  const { world, renderer } = await startScreen();
  const room = world.spawn();
  const [near, far] = [50, 10].map((y) => world.spawn([Transform({ y }), Parent({ entity: room })]));
  expect([near, room, far].sort(renderer.compareDepth)).toEqual([room, near, far]);
  world.set(room, Sort, { by: "y" });
  expect([near, room, far].sort(renderer.compareDepth)).toEqual([room, far, near]);
});

it("warns once of a layer that nobody declared, and draws nothing headless", async () => {
  const { world, renderer, logged } = await startScreen();
  for (const name of ["wrold", "wrold"]) world.spawn([Layer({ name })]);
  expect(logged("warn")).toEqual([
    expect.stringContaining('no layer "wrold", so "world" is used. Did you mean "world"?'),
  ]);
  expect([renderer.stats().backend, await renderer.capture()]).toEqual(["none", undefined]);
});
