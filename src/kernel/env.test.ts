import { createApp, createPlugin } from "inkgate";
import { expect, it } from "vitest";

it("gives every context the values of the environment", () => {
  const shop = createPlugin("shop", { api: ({ env }) => ({ store: env.require("STORE") }) });
  const app = createApp({ plugins: [shop], pluginConfigs: { env: { values: { STORE: "itch", KEY: "" } } } });
  expect([app.shop.store, app.env.has("KEY"), app.env.get("constructor")]).toEqual(["itch", false, undefined]);
  expect(() => app.env.require("STOER")).toThrow('Did you mean "STORE"');
});
