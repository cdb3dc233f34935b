import { expect, it } from "vitest";
import { useBrowser } from "./support/browser.ts";

const browser = useBrowser(new URL("./fixtures/phone/page.ts", import.meta.url));
const PHONES = [
  [390, 844],
  [844, 390],
  [360, 640],
];

it.for(["classic", "coin", "rich", "modern"])(
  "%s can be read and tapped on a phone, at each size of text",
  async (hud) => {
    // With no graphics card, drawing is most of the time, so the picture has few pixels. The layout is in CSS pixels.
    const page = await browser.open({ viewport: { width: 256, height: 145 }, hasTouch: true, deviceScaleFactor: 0.25 });
    await page.evaluate((hud) => boot({ hud }), hud);
    for (const [width, height] of PHONES) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(
        (width) => Math.abs(app.renderer.canvas().getBoundingClientRect().width - width) < 3,
        width,
      );
      expect(await page.evaluate(() => problemsOnTour(driver, [1, 1.25, 1.5])), `${width}×${height}`).toEqual([]);
    }
  },
);
