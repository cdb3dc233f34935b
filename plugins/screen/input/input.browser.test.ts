import { expect, it } from "vitest";
import { useBrowser } from "../../../tests/support/browser.ts";

const browser = useBrowser(new URL("../../../tests/support/screen-page.ts", import.meta.url), {
  body: '<input style="position:fixed;z-index:1;bottom:0;width:20px;height:10px">',
});

/** A view of 160×90 at twice its size, 40 CSS pixels from the left, with a door at 0,0 and a lock at 100,0. */
async function open(options = {}) {
  const page = await browser.open({ viewport: { width: 400, height: 180 }, ...options });
  await page.evaluate(async () => {
    await boot({ input: { doubleTapMs: 60_000, longPressMs: 60_000 } });
    const { Cursor, Draggable, DropTarget, Pressable, Shape, Tappable, Transform } = ink;
    const box = Shape({ width: 40, height: 40, fill: 0xffffff });
    app.world.spawn([
      box,
      Tappable({ intent: "go" }),
      Pressable({ intent: "hold" }),
      Draggable(),
      Cursor({ css: "grab" }),
    ]);
    app.world.spawn([box, Transform({ x: 100 }), DropTarget({ intent: "drop" })]);
    window.seen = [];
    app.input.on("tap", ({ x, y, kind, button, count }) => seen.push([x, y, kind, button, count].join(" ")));
    app.input.on("wheel", ({ dy, target }) => seen.push(`wheel ${dy} on ${target}`) > 0);
    app.input.on("action", ({ action }) => seen.push(action) > 0);
    app.time.step(16);
  });
  return page;
}
const intents = (page) => page.evaluate(() => app.answers.map(([intent]) => intent));

it("takes clicks, double and right clicks, the wheel and drags from a real mouse, in view units", async () => {
  const page = await open();
  await page.mouse.click(10, 20);
  await page.mouse.dblclick(60, 20);
  await page.mouse.click(60, 20, { button: "right" });
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => seen.length === 4);
  expect(await page.evaluate(() => seen)).toEqual([
    "10 10 mouse primary 1",
    "10 10 mouse primary 2",
    "10 10 mouse secondary 1",
    "wheel 50 on 1",
  ]);
  expect(await page.evaluate(() => app.time.step(16) ?? app.renderer.canvas().style.cursor)).toBe("grab");

  await page.mouse.down();
  await page.mouse.move(390, 20);
  await page.mouse.move(260, 20);
  await page.mouse.up();
  expect(await intents(page)).toEqual(["go", "go", "drop"]);
  await page.mouse.move(10, 20);
  expect(await page.evaluate(() => app.world.resource(ink.Pointer))).toMatchObject({ inside: false, down: false });
});

it("takes taps and long presses from a finger, and ignores a second finger", async () => {
  const page = await open({ hasTouch: true, deviceScaleFactor: 2 });
  await page.touchscreen.tap(60, 20);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 60, y: 20, id: 0 });
  await touch("touchStart", { x: 60, y: 20, id: 0 }, { x: 260, y: 20, id: 1 });
  await page.evaluate(() => app.time.step(60_000));
  await touch("touchEnd");
  expect([await page.evaluate(() => seen), await intents(page)]).toEqual([["10 10 touch primary 1"], ["go", "hold"]]);
  expect(await page.evaluate(() => app.world.resource(ink.Pointer))).toMatchObject({ down: false, device: "touch" });
});

it("takes keys, leaves a text field its own, and lets go of all when the window loses focus", async () => {
  const page = await open();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.down("ArrowUp");
  await page.mouse.move(60, 20);
  await page.mouse.down();
  const held = () => page.evaluate(() => [app.input.isDown("up"), app.world.resource(ink.Pointer).down]);
  expect(await held()).toEqual([true, true]);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  expect(await held()).toEqual([false, false]);
  await page.mouse.up();

  await page.focus("input");
  await page.keyboard.type("a b");
  await page.keyboard.press("Escape");
  expect([await page.inputValue("input"), await page.evaluate(() => seen)]).toEqual([
    "a b",
    ["previous", "up", "cancel"],
  ]);
});
