import { join } from "node:path";
import type { Browser } from "playwright-core";

export type Line = { readonly latency: number; readonly downloadThroughput: number; readonly uploadThroughput: number };

/**
 * By the page's own clock, from asking for it: `ms` to the first frame after the loading screen has gone, and
 * `drawnMs` until the GPU has finished that frame. `bytes` and `requests` are what had arrived by the first.
 */
export type Visit = {
  readonly ms: number;
  readonly drawnMs: number;
  readonly bytes: number;
  readonly requests: number;
};

const WATCH = `visit = new Promise((done) => addEventListener("DOMContentLoaded", function look() {
  if (document.getElementById("loading")) return void requestAnimationFrame(look);
  requestAnimationFrame(() => {
    const ms = performance.now();
    const got = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const bytes = got.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    setTimeout(() => {
      const canvas = document.querySelector("canvas"), gl = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      done({ ms, drawnMs: performance.now(), bytes, requests: got.length });
    });
  });
}))`;
/** A new window starts processes of its own, which would be timed with the page. */
const SETTLE_MS = 700;

/** Opens a folder's page with nothing cached, from a host that gzips. With no `line` it comes at loopback's speed. */
export async function visitCold(browser: Browser, folder: string, line?: Line): Promise<Visit> {
  const files = new Map<string, Response>();
  for (const path of new Bun.Glob("**").scanSync(folder)) {
    const file = Bun.file(join(folder, path));
    const headers = { "content-type": file.type, "content-encoding": "gzip" };
    files.set(`/${path.replaceAll("\\", "/")}`, new Response(Bun.gzipSync(await file.bytes()), { headers }));
  }
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch: ({ url }) => files.get(new URL(url).pathname)?.clone() ?? new Response(null, { status: 404 }),
  });
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 640, height: 448 } });
  try {
    if (line) {
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", { offline: false, ...line });
    }
    await page.addInitScript(WATCH);
    await Bun.sleep(SETTLE_MS);
    await page.goto(`${server.url.href}index.html`);
    return await page.evaluate<Visit>("visit");
  } finally {
    await page.close();
    await server.stop(true);
  }
}
