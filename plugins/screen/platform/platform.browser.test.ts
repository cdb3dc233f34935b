import { expect, it } from "vitest";
import { useBrowser } from "../../../tests/support/browser.ts";

const browser = useBrowser(new URL("../anim/fixtures/page.ts", import.meta.url));

async function open() {
  const page = await browser.open();
  await page.evaluate(() => {
    globalThis.calls = [];
    navigator.vibrate = (pattern) => calls.push(pattern);
    navigator.wakeLock.request = async (kind) => calls.push(kind) && { release: () => calls.push("released") };
    return boot({ renderer: { mount: false }, platform: { provider: ink.webProvider(), keepAwake: true } });
  });
  return page;
}

it("gives the browser's Back button to the game, and leaves the page once the game has no use for it", async () => {
  const page = await open();
  await page.mouse.click(5, 5);
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => app.flow.walk([{ intent: "menu" }]).then(() => history.back()));
    await page.waitForFunction(() => app.flow.state().path === "home");
  }
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");
});

it("vibrates, and holds the wake lock only while the page is seen", async () => {
  const page = await open();
  const seen = await page.evaluate(async () => {
    await app.act(({ fx }) => fx(ink.haptic("success")));
    const paused = [];
    for (const hidden of [true, false]) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      await app.frame(0);
      paused.push(app.lifecycle.isPaused());
    }
    return { calls, paused };
  });
  expect(seen).toEqual({ calls: ["screen", [10, 50, 20], "released", "screen"], paused: [true, false] });
});
