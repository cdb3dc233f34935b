import { PNG } from "pngjs";
import { launchChromium } from "../testing/browser-launch.ts";
import { openWatchedPage } from "../testing/browser-page.ts";
import { serveEntry } from "../testing/browser-site.ts";
import type { FrameTimes, Scenario } from "../tests/support/frames-page.ts";
import { percentile, type Row } from "./measure.ts";

const SCENARIOS: Record<Scenario, string> = {
  idle: "none moves",
  system: "a system moves 50",
  commit: "a commit moves 50",
};
/** Without these, a page's clock ticks in tenths of a millisecond. */
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** The processor time of a frame with 2,000 sprites, in Chromium. */
export default async function frames(): Promise<Row[]> {
  const dot = new PNG({ width: 4, height: 4 });
  dot.data.fill(255);
  const entry = new URL("../tests/support/frames-page.ts", import.meta.url);
  const site = await serveEntry(entry, { headers, files: { "dot.png": PNG.sync.write(dot) } });
  const rows: Row[] = [];
  const browser = await launchChromium();
  try {
    const { page, errors } = await openWatchedPage(browser, site.url, { viewport: { width: 160, height: 90 } });
    for (const [scenario, words] of Object.entries(SCENARIOS)) {
      const { own, pixi } = await page.evaluate<FrameTimes>(`measureFrames("${scenario}")`);
      const name = `2,000 sprites, ${words}`;
      rows.push({ name: `${name}: the engine's work`, value: percentile(own, 0.5), unit: "ms", goal: { atMost: 1 } });
      if (scenario !== "idle") rows.push({ name: `${name}: Pixi's work`, value: percentile(pixi, 0.5), unit: "ms" });
    }
    if (errors.length > 0) throw new Error(errors.join("\n"));
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
  return rows;
}
