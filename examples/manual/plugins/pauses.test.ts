import { createApp } from "inkgate";
import { expect, it } from "vitest";
import { pausesPlugin } from "./pauses.ts";

it("counts pauses", () => {
  const app = createApp({ plugins: [pausesPlugin], pluginConfigs: { pauses: { often: 1 } } });
  const heard: number[] = [];
  app.on("pauses:often", ({ count }) => heard.push(count));
  app.lifecycle.push("menu");
  app.lifecycle.pop("menu");
  expect([app.pauses.count(), heard]).toEqual([1, [1]]);
});
