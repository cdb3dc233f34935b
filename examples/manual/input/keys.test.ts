import { createApp, inputPlugin, rendererPlugin, worldPlugin } from "inkgate";
import { expect, it } from "vitest";

it("opens the map with the key that the player chose", () => {
  const { input } = createApp({
    plugins: [worldPlugin, rendererPlugin, inputPlugin],
    pluginConfigs: { input: { actions: { map: ["M", "Pad:Y"] } } },
  });
  input.on("action", ({ action }) => action === "map");

  input.captureKey((binding) => input.bind("map", [binding, "Pad:Y"]));
  input.key("F2");

  expect([input.key("M"), input.key("F2")]).toEqual([false, true]);
  expect(input.label("map")).toBe("F2");
});
