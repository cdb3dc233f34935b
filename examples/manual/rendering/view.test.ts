import { assetsPlugin, createApp, Parent, rendererPlugin, Shape, Transform, worldPlugin } from "inkgate";
import { expect, it } from "vitest";

it("knows where things are, with no browser", () => {
  const { world, renderer } = createApp({
    plugins: [worldPlugin, rendererPlugin, assetsPlugin],
    pluginConfigs: { renderer: { view: { width: 320, height: 180 }, pixelArt: true } },
  });
  const room = world.spawn([Transform({ x: -100 })]);
  const door = world.spawn([Parent({ entity: room }), Transform({ x: 130, y: 60 }), Shape({ width: 20, height: 50 })]);

  renderer.resize({ width: 1000, height: 600 });

  expect(renderer.bounds(door)).toEqual({ x: 30, y: 60, width: 20, height: 50 });
  expect(renderer.viewport()).toMatchObject({ scale: 3, left: 20, top: 30 });
  expect(renderer.toClient({ x: 30, y: 60 })).toEqual({ x: 110, y: 210 });
});
