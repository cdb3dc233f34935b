import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packAssets } from "inkgate/assets";
import { expect, it, onTestFinished } from "vitest";
import { screenshot, useBrowser } from "../../../tests/support/browser.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const browser = useBrowser(new URL("./page.ts", import.meta.url), { root });
const GOLD = 0xffc940;

async function open(options = {}) {
  const page = await browser.open({ query: "seed=3", viewport: { width: 360, height: 360 }, ...options });
  /** Steps frames until the graph waits for the player and nothing moves. */
  const rest = () =>
    page.evaluate(async () => {
      do {
        await Promise.all([app.assets.settled(), app.text.settled(), new Promise((next) => setTimeout(next))]);
        app.time.step(400);
      } while (!app.flow.gate.state().open || app.anim.active() > 0);
    });
  const centre = (key) =>
    page.evaluate((key) => {
      const { x, y, width, height } = app.input.rectOf(app.ui.find(key));
      return app.renderer.toClient({ x: x + width / 2, y: y + height / 2 });
    }, key);
  async function press(...keys) {
    for (const key of keys) {
      const { x, y } = await centre(key);
      await (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await rest();
    }
  }
  const shows = (text) =>
    page.waitForFunction((text) => app.time.step(0) ?? JSON.stringify(app.ui.tree()).includes(text), text);
  await rest();
  return { page, rest, press, centre, shows };
}

it("is won by mouse, with sound, a glow and particles", async () => {
  const { page, press, shows } = await open();
  await press("play");
  await page.waitForFunction(() => app.audio.journal().some(({ key }) => key === "theme"));
  await press("roll", "roll", "roll", "bank", "roll");
  await shows("Doubles! +16");
  expect(await page.evaluate(() => app.effects.stats())).toMatchObject({ filters: 2, renderPasses: 2 });
  await press("bank", "roll", "roll", "bank");
  await shows("67 coins in 3 turns");
  expect(await page.evaluate(() => app.effects.stats().emitters)).toBe(2);
  expect(await page.evaluate(() => [app.audio.journal().at(-1).key, app.log.trace()])).toEqual(["win", []]);
});

it("is played in Ukrainian by touch and keys, and takes the browser's Back button", async () => {
  const { page, press, rest, shows } = await open({ hasTouch: true });
  await press("language");
  await shows("Грати");
  await press("play");
  await page.keyboard.press("Enter");
  await rest();
  await shows("Забрати 8");
  for (const path of ["leave", "table"]) {
    await page.evaluate(() => history.back());
    await page.waitForFunction((path) => app.time.step(0) ?? app.flow.state().path === path, path);
    await rest();
  }
});

it("draws its packed files as it draws their sources", async () => {
  const out = mkdtempSync(join(tmpdir(), "dice-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const { atlases } = await packAssets({ root, out });
  const { page, press, rest, centre } = await open({ reducedMotion: "reduce" });
  const table = async () => {
    await press("play");
    return screenshot(page);
  };
  const loose = await table();
  await page.route(/assets(\.json$|\/)/, (route) =>
    route.fulfill({ body: readFileSync(join(out, new URL(route.request().url()).pathname)) }),
  );
  await page.reload();
  await page.evaluate(() => pageLoaded.then(() => {}));
  await rest();
  const packed = await table();
  expect([atlases, await page.evaluate(() => app.assets.file("coin").key)]).toEqual([1, "main/atlas-0"]);
  const { y } = await centre("roll");
  const spots = [
    [180, 180],
    [30, 180],
    [125, 160],
  ];
  expect(spots.map((spot) => packed.at(...spot))).toEqual(spots.map((spot) => loose.at(...spot)));
  expect(new Set(spots.map((spot) => packed.at(...spot))).size).toBe(3);
  expect(packed.at(300, Math.round(y))).toBe(GOLD);
});
