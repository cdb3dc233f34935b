import { createApp, defineFeature, defineTextStyles, label, literal, projection, screen } from "inkgate";
import { expect, it } from "vitest";

const sign = projection({
  name: "sign",
  from: () => "To the <b>ferry</b>",
  view: (text) => label({ text, style: "speech", at: { x: 160, y: 40 }, anchor: { x: 0.5, y: 1 } }),
});
const signs = defineFeature("signs", {
  projections: [sign],
  textStyles: defineTextStyles({
    speech: { base: "pixel", fill: 0xffe082, stroke: 0x000000, strokeWidth: 1, align: "center", wrap: 80 },
  }),
});

it("measures text without a browser", async () => {
  const app = createApp({ plugins: [...screen, signs] });
  await app.start();

  expect(app.text.lines("The ferry leaves when the tide turns.", "speech")).toEqual([
    "The ferry leaves when",
    "the tide turns.",
  ]);
  expect(app.text.measure("Hi", "speech").height).toBe(11);
  expect(app.text.plain(literal("<b>Ada</b>"))).toBe("<b>Ada</b>");
});
