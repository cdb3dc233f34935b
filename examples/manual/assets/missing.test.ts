import { assetsPlugin, createApp } from "inkgate";
import { expect, it } from "vitest";
import { manifest } from "./manifest.ts";

it("goes on without the riddle", async () => {
  const app = createApp({
    plugins: [assetsPlugin],
    pluginConfigs: { assets: { manifest }, log: { print: "silent" } },
  });
  await app.start();

  await app.assets.load("cellar");

  expect(app.assets.image("cellar.barrel")).toMatchObject({ width: 24, height: 32 });
  expect(app.assets.usage().missing).toEqual(["cellar.riddle"]);
  await app.stop();
});
