import { entry, site } from "../examples/showcase/tests/site.ts";
import { launchChromium } from "../testing/browser-launch.ts";
import { openWatchedPage } from "../testing/browser-page.ts";
import { serveEntry } from "../testing/browser-site.ts";
import { percentile, type Row } from "./measure.ts";

const [WARM_UP, FRAMES] = [300, 1000];
/** Without these, a page's clock ticks in tenths of a millisecond. */
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const PACE =
  "() => app.stage.figure().walking || app.stage.walkTo([app.stage.figure().at[0] > 1200 ? 500 : 1900, 520])";

/**
 * The engine's work in a frame of the showcase's square, in Chromium: three parallax layers, four emitters and a guard
 * on his rounds, while the hero walks up and down and the scene scrolls under the mouse.
 */
export default async function showcase(): Promise<Row[]> {
  const served = await serveEntry(entry, { ...site, headers });
  const browser = await launchChromium();
  try {
    const { page, errors } = await openWatchedPage(browser, served.url, { viewport: { width: 160, height: 90 } });
    await page.evaluate("drive.settle()");
    await page.mouse.move(80, 50);
    const times = (await page.evaluate<number[]>(`drive.time(${WARM_UP + FRAMES}, ${PACE})`)).slice(WARM_UP);
    if (errors.length > 0) throw new Error(errors.join("\n"));
    const name = "the engine's work in a frame of the square";
    return [
      { name: `${name}, median`, value: percentile(times, 0.5), unit: "ms" },
      { name: `${name}, 99th percentile`, value: percentile(times, 0.99), unit: "ms", goal: { atMost: 1 } },
    ];
  } finally {
    await Promise.all([browser.close(), served.close()]);
  }
}
