import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { screenshot, useBrowser } from "./support/browser.ts";
import { reload } from "./support/built-game.ts";

const browser = useBrowser(new URL("./fixtures/menus/page.ts", import.meta.url));

async function openCloak(options) {
  const page = await browser.open({ viewport: { width: 320, height: 224 }, ...options });
  const boot = () => page.evaluate(() => boot("cloak").then(() => rest()));
  const pointOf = (key) => page.evaluate((key) => app.renderer.toClient(driver.pointOf(key)), key);
  async function press(key) {
    const { x, y } = await pointOf(key);
    await (options?.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
  async function click(...keys) {
    for (const key of keys) {
      await press(key);
      await page.evaluate(() => rest());
    }
  }
  await boot();
  const slot = () =>
    page.evaluate(async () => `slot:${(await app.saves.list()).find(({ kind }) => kind === "slot").id}`);
  return { page, boot, pointOf, press, click, slot };
}

it("saves in the middle of a line, and after a reload continues from that line to the end", async () => {
  const { page, boot, press, click } = await openCloak();
  const line = () =>
    page.evaluate(() => {
      app.time.step(0);
      return app.world.resource(ink.StageSpeech).lines[0]?.text;
    });
  const settled = () => page.evaluate(() => app.menus.settled());
  await click("menu:new", "exit:cloakroom", "item:cloak");
  await press("hook");
  await page.evaluate(() => driver.settle(() => app.world.resource(ink.StageSpeech).lines.length > 0));
  await click("menu", "menu:save");
  await press("slot:new");
  await settled();
  const [spoken, stood] = [await line(), await page.evaluate(() => app.stage.figure().at)];
  expect(spoken).toBe("There. The room seems brighter already.");

  await reload(page);
  await boot();
  await press("menu:continue");
  await settled();
  expect([await line(), await page.evaluate(() => app.stage.figure().at)]).toEqual([spoken, stood]);
  await page.evaluate(() => rest());
  await click("exit:foyer", "exit:bar", "message");
  expect(await page.evaluate(() => app.adventure.state().ending)).toBe("won");
});

it("by touch, shows a save's picture, and takes it out of the browser and into another", async () => {
  const { page, click, slot } = await openCloak({ hasTouch: true });
  await click("menu:new", "exit:cloakroom");
  const wall = (await screenshot(page)).at(240, 60);
  await click("menu", "menu:save", "slot:new", "menu", "menu:save");
  await page.evaluate(() => app.assets.settled().then(rest));
  const { rect } = await page.evaluate(() => driver.elements().findLast(({ tag }) => tag === "image"));
  const small = (await screenshot(page)).at(
    Math.round(rect.x + rect.width * 0.75),
    Math.round(rect.y + rect.height * 0.26),
  );
  for (const shift of [0, 8, 16]) expect(Math.abs(((small >> shift) & 255) - ((wall >> shift) & 255))).toBeLessThan(16);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    click((await slot()).replace("slot", "export")),
  ]);

  const other = await openCloak();
  await other.click("menu:load");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.click("import")]);
  const buffer = readFileSync(await download.path());
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer });
  await other.page.waitForFunction(() => driver.elements().some(({ key }) => key === "notice"));
  await other.click(await other.slot());
  expect(await other.page.evaluate(() => [app.menus.stack(), app.adventure.state().scene])).toEqual([[], "cloakroom"]);
});

it("goes full screen, and drags a slider", async () => {
  const { page, click, pointOf } = await openCloak();
  await click("menu:options");
  const { x, y } = await pointOf("track:volume.music");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(0, y, { steps: 4 });
  await page.mouse.up();
  await click("tab:display", "option:fullScreen");
  const shown = () =>
    page.evaluate(() => [app.audio.volume("music"), document.fullscreenElement?.contains(app.renderer.canvas())]);
  expect(await shown()).toEqual([0, true]);
});
