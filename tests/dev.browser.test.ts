import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { makePng, screenshot, useBrowser } from "./support/browser.ts";
import { CHECKOUT, projectOf } from "./support/project.ts";

const browser = useBrowser();
const cloak = readFileSync(join(CHECKOUT, "examples/cloak/game.ts"), "utf8");
const titled = (title, more = "") => cloak.replace('"Opera house foyer",', `"${title}", ${more}`);
const flat = (colour) => makePng(32, 18, () => colour);

const shows = (page, title) =>
  page.waitForFunction((title) => inkgate.app?.adventure.program.scenes.get("foyer").title === title, title);
const noticed = (page, text) => page.locator("#inkgate-notice", { hasText: text }).waitFor();

it("shows each edit, and keeps the last good game through a broken one", async () => {
  const project = projectOf({ "game.ts": titled("One") });
  const page = await browser.visit((await project.dev()).url);
  await shows(page, "One");
  expect(await page.evaluate(() => __MOKU_GAME_DEV__)).toBe(true);

  for (const [edit, notice] of [
    [`const = 1;\n${cloak}`, /game.ts:1:7/],
    [`throw new Error("<b>Boom</b>");\n${cloak}`, "<b>Boom</b>"],
    [cloak.replace('give("cloak")', 'give("clock")'), /cloakroom.things.cloak.take.*no item "clock"/],
    [`import { title } from "./words/title.ts";\n${titled("One").replace('"One"', "title")}`, /Could not resolve/],
  ]) {
    project.write({ "game.ts": edit });
    await noticed(page, notice);
    await shows(page, "One");
  }
  project.write({ "words/title.ts": 'export const title = "Two";' });
  await shows(page, "Two");
  project.write({ "words/title.ts": 'export const title = "Three";' });
  await shows(page, "Three");

  expect([await page.locator("#inkgate-notice").count(), await page.locator("canvas").count()]).toEqual([0, 1]);
});

it("picks up assets, translations and screen.ts as they appear", async () => {
  const project = projectOf({ "game.ts": titled("One", 'background: "Große Halle.wall",') });
  const page = await browser.visit((await project.dev()).url, {
    locale: "de-AT",
    viewport: { width: 320, height: 224 },
  });
  // The title screen does not come back after an edit.
  await page.evaluate(() => inkgate.app.menus.closeAll());
  const wall = () => expect.poll(async () => (await screenshot(page)).at(100, 100), { timeout: 30_000 });

  const warning = page.getByText('there is no asset "Große Halle.wall"');
  await warning.waitFor({ state: "attached" });

  project.write({ "assets/Große Halle/wall.png": flat(0xff0000) });
  await wall().toBe(0xff0000);
  expect(await warning.count()).toBe(0);
  project.write({ "assets/Große Halle/wall.png": flat(0x0000ff) });
  await wall().toBe(0x0000ff);

  project.write({
    "strings/de.po": 'msgctxt "foyer.title"\nmsgid "One"\nmsgstr "Eins"\n',
    "screen.ts": "export default { pluginConfigs: { assets: { budgetMb: 7 } } };",
  });
  await page.waitForFunction(() => inkgate.app?.assets.usage().budgetMb === 7 && inkgate.app.i18n.locale() === "de");
  expect(await page.evaluate(() => inkgate.app.stage.translate({ id: "foyer.title", text: "One" }))).toBe("Eins");
});
