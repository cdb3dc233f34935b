import { expect, it } from "vitest";
import { useBrowser } from "../../../tests/support/browser.ts";

const root = new URL("./fixtures/", import.meta.url);
const browser = useBrowser(new URL("ogg-page.ts", root), { root });

it.each(["tone.ogg", "tone.opus"])("decodes %s to its half second of 440 Hz, sample for sample", async (file) => {
  const page = await browser.open();
  const { rate, samples } = await page.evaluate((file) => decode(file), file);
  const errors = samples.map((sample, at) => Math.abs(sample - 0.5 * Math.sin((2 * Math.PI * 440 * at) / rate)));
  expect(samples.length).toBe(rate / 2);
  expect(Math.max(...errors.slice(rate / 20, -rate / 20))).toBeLessThan(0.025);
});
