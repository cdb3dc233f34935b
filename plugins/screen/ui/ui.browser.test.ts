import { expect, it } from "vitest";
import { screenshot, useBrowser } from "../../../tests/support/browser.ts";

const browser = useBrowser(new URL("./fixtures/page.tsx", import.meta.url));
const viewport = { width: 320, height: 200 };
const step = (page) => page.evaluate(() => app.time.step(16));
const heard = (page) => page.evaluate(() => window.heard);
const name = (page) => page.evaluate(() => node("name").text);

async function colours(page, ...points) {
  await step(page);
  const { at } = await screenshot(page);
  return points.map(([x, y]) => at(x, y));
}

it("follows the mouse: hover, both buttons and the wheel", async () => {
  const page = await browser.open({ viewport });
  expect(await colours(page, [3, 23], [5, 45], [5, 95], [5, 105])).toEqual([0x0000ff, 0xffff00, 0x00ffff, 0]);
  await page.mouse.click(10, 30);
  await page.mouse.click(10, 30, { button: "right" });
  expect([await heard(page), await colours(page, [3, 23])]).toEqual([["tap", "second"], [0xff0000]]);
  await page.mouse.move(10, 60);
  await page.mouse.wheel(0, 500);
  await expect
    .poll(() => colours(page, [3, 23], [5, 45], [5, 95]), { timeout: 30_000 })
    .toEqual([0x0000ff, 0x00ffff, 0xff00ff]);
});

it("scrolls under a finger without pressing, and opens a field on a tap", async () => {
  const page = await browser.open({ viewport, hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, y) => session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 20, y }] : [] });
  await touch("touchStart", 95);
  await touch("touchMove", 50);
  await touch("touchEnd");
  expect([await page.evaluate(() => app.ui.scroll("list").offset), await heard(page)]).toEqual([45, []]);
  await page.touchscreen.tap(20, 10);
  await page.keyboard.type("Ada");
  expect(await name(page)).toBe("Ada");
});

it("types into a field, with editing keys and an input method, and the game hears none of it", async () => {
  const page = await browser.open({ viewport });
  await page.mouse.click(20, 10);
  expect(await page.getByRole("textbox", { name: "Your name" }).count()).toBe(1);
  await page.keyboard.type("da x");
  for (const key of ["Backspace", "Home", "A", "End"]) await page.keyboard.press(key);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
  await step(page);
  await page.keyboard.insertText("日本語です");
  await page.keyboard.press("Enter");
  expect([await name(page), await heard(page)]).toEqual(["Ada 日本語で", ["named Ada 日本語で"]]);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  expect([(await heard(page)).slice(1), await page.getByRole("textbox").count()]).toEqual([["Tab", "Space", "tap"], 0]);
  expect(await colours(page, [30, 20])).toEqual([0xffd54a]);
});
