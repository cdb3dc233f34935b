import { join } from "node:path";
import { messageOf } from "../src/kernel/index.ts";
import { launchChromium } from "./browser-launch.ts";
import { openWatchedPage } from "./browser-page.ts";
import { pathOf, serveEntry } from "./browser-site.ts";
import type { Browser } from "./optional-peers.ts";
import { compare } from "./visual-compare.ts";
import { playStep } from "./visual-step.ts";
import type { VisualResult, VisualSetup, VisualTest } from "./visual-types.ts";

/** With no frames of the browser's, time moves only by steps, and so every run shows the same. */
const NO_FRAMES = "window.requestAnimationFrame = () => 0";

type Run = { browser: Browser; url: string; setup: VisualSetup; update: boolean };

async function play({ browser, url, setup, update }: Run, { name, start, steps }: VisualTest): Promise<VisualResult[]> {
  const { viewport = { width: 640, height: 360 }, tolerance = 0 } = setup;
  const results: VisualResult[] = [];
  let place = "At the start";
  try {
    const { page, errors } = await openWatchedPage(browser, url, { viewport, before: NO_FRAMES });
    try {
      await page.evaluate(playStep, { start } as never);
      for (const [index, step] of steps.entries()) {
        place = `At step ${index + 1}`;
        const dataUrl = await page.evaluate(playStep, step as never);
        if (errors.length > 0) throw new Error(errors.join("\n"));
        if (!("checkpoint" in step)) continue;
        if (!dataUrl) throw new Error("The game draws nothing.");
        const picture = Buffer.from(dataUrl.slice(dataUrl.indexOf(",")), "base64");
        const verdict = await compare(picture, join(pathOf(setup.dir), name, step.checkpoint), tolerance, update);
        results.push({ test: name, checkpoint: step.checkpoint, ...verdict });
      }
    } finally {
      await page.close();
    }
  } catch (error) {
    results.push({ test: name, checkpoint: undefined, status: "failed", problem: `${place}: ${messageOf(error)}` });
  }
  return results;
}

export async function playAll(
  setup: VisualSetup,
  tests: readonly VisualTest[],
  update: boolean,
): Promise<VisualResult[]> {
  const site = "url" in setup ? { url: setup.url, close() {} } : await serveEntry(setup.entry, { root: setup.root });
  let browser: Browser | undefined;
  try {
    browser = await launchChromium();
    const results: VisualResult[] = [];
    for (const test of tests) results.push(...(await play({ browser, url: site.url, setup, update }, test)));
    return results;
  } finally {
    await Promise.all([browser?.close(), site.close()]);
  }
}
