import type { Browser, Page } from "playwright-core";
import { PNG } from "pngjs";
import { afterAll, afterEach, beforeEach, expect } from "vitest";
import { findChromium, GET_CHROMIUM, type LaunchOptions, launchChromium } from "../../testing/browser-launch.ts";
import { openWatchedPage, type PageOptions, type WatchedPage } from "../../testing/browser-page.ts";
import { type Site, type SiteOptions, serveEntry } from "../../testing/browser-site.ts";

export type { Page };

export type Harness = {
  /** Opens the entry, by default in a 320×180 window, and resolves once its top-level code has run. */
  open(options?: PageOptions & { query?: string }): Promise<Page>;
  /** Opens any URL on loopback with the same browser and checks. */
  visit(url: string, options?: PageOptions): Promise<Page>;
  site(): Promise<Site>;
};

/**
 * Gives a test file one Chromium and one bundled page. Call it once, at the top of the file:
 *
 *     const browser = useBrowser(new URL("./fixtures/page.ts", import.meta.url));
 *     it("draws", async () => { const page = await browser.open(); ... });
 *
 * Pages close after each test, which fails if one threw or logged an error that its `allow` does not match.
 * Without Chromium the tests are skipped, except in CI, where they fail.
 */
export function useBrowser(entry?: string | URL, options: SiteOptions & LaunchOptions = {}): Harness {
  const skip = !findChromium() && !process.env.CI;
  const pages: WatchedPage[] = [];
  let browser: Promise<Browser> | undefined;
  let served: Promise<Site> | undefined;
  if (skip) console.warn(`Browser tests are skipped, because Chromium was not found. ${GET_CHROMIUM}`);

  beforeEach((test) => test.skip(skip, GET_CHROMIUM));
  afterEach(async () => {
    const opened = pages.splice(0);
    await Promise.all(opened.map(({ page }) => page.close()));
    expect(
      opened.flatMap(({ errors }) => errors),
      "errors in the page",
    ).toEqual([]);
  });
  afterAll(async () => {
    await Promise.allSettled([browser, served].map(async (part) => (await part)?.close()));
  });

  function site(): Promise<Site> {
    if (!entry) throw new Error("useBrowser() was given no entry to open.");
    served ??= serveEntry(entry, options);
    return served;
  }
  async function visit(url: string, pageOptions?: PageOptions): Promise<Page> {
    browser ??= launchChromium(options);
    const watched = await openWatchedPage(await browser, url, pageOptions);
    pages.push(watched);
    return watched.page;
  }
  return {
    site,
    visit,
    open: async ({ query, ...rest } = {}) => visit((await site()).url + (query ? `?${query}` : ""), rest),
  };
}

export type Picture = { width: number; height: number; png: Buffer; at(x: number, y: number): number };

/** Reads a PNG, or a PNG data URL. `at` gives a pixel as 0xrrggbb. */
export function pictureOf(source: Buffer | string): Picture {
  const png = typeof source === "string" ? Buffer.from(source.split(",")[1] ?? "", "base64") : source;
  const { width, height, data } = PNG.sync.read(png);
  return { width, height, png, at: (x, y) => data.readUIntBE((y * width + x) * 4, 3) };
}

/** What the page shows now, in device pixels. With `path` it is saved too. */
export async function screenshot(page: Page, path?: string): Promise<Picture> {
  return pictureOf(await page.screenshot(path ? { path } : {}));
}

/** Makes a PNG from the 0xrrggbb colour of each pixel. `undefined` is transparent. */
export function makePng(width: number, height: number, colour: (x: number, y: number) => number | undefined): Buffer {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const rgb = colour(at % width, Math.floor(at / width));
    png.data.writeUInt32BE(rgb === undefined ? 0 : rgb * 256 + 255, at * 4);
  }
  return PNG.sync.write(png);
}

/** Makes a WAV of 8,000 samples a second, from the value of each between -1 and 1. */
export function makeWav(length: number, sample: (at: number) => number): Buffer {
  const samples = Buffer.from(Array.from({ length }, (_, at) => 128 + 100 * sample(at)));
  const head = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....",
    "latin1",
  );
  head.writeUInt32LE(36 + length, 4);
  head.writeUInt32LE(length, 40);
  return Buffer.concat([head, samples]);
}
