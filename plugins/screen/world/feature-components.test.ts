import { component, createApp, defineFeature, worldPlugin } from "inkgate";
import { expect, it } from "vitest";

it("refuses two components of one name, and a value in place of a component", async () => {
  const Cloud = component("Cloud", { speed: 1 });
  const start = async (...lists) => {
    const features = lists.map((components, index) => defineFeature(`sky${index}`, { components }));
    const app = createApp({ plugins: [worldPlugin, ...features], pluginConfigs: { time: { frames: "manual" } } });
    await app.start();
    await app.stop();
  };
  await start([Cloud], [Cloud]);
  await expect(start([Cloud], [component("Cloud", {})])).rejects.toThrow('each have a component "Cloud"');
  await expect(start([Cloud({})])).rejects.toThrow("List Cloud, not");
});
