import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "../examples/cloak/game.ts";
import { screenshot, useBrowser } from "./support/browser.ts";

const browser = useBrowser(new URL("../plugins/adventure/hud/fixtures/page.ts", import.meta.url));

async function openCloak(options) {
  const page = await browser.open({ viewport: { width: 320, height: 224 }, ...options });
  await page.evaluate(() => boot(games.cloak).then(() => driver.settle()));
  const pointOf = (key) => page.evaluate((key) => app.renderer.toClient(driver.pointOf(key)), key);
  const settle = () => page.evaluate(() => driver.settle());
  return {
    page,
    async click(key, button = "left") {
      const { x, y } = await pointOf(key);
      await (options?.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, { button }));
      await settle();
    },
    state: () => page.evaluate(() => app.adventure.state()),
  };
}

async function brightness(page) {
  const { at } = await screenshot(page);
  const colours = Array.from({ length: 32 * 18 }, (_, n) => at((n % 32) * 10, Math.floor(n / 32) * 10));
  return colours.reduce((sum, rgb) => sum + (rgb >> 16) + ((rgb >> 8) & 255) + (rgb & 255), 0) / colours.length / 3;
}

it("is won by mouse, and ends in the state of the same route walked headless", async () => {
  const { page, click, state } = await openCloak();
  const atFirst = await state();
  await click("exit:bar");
  const inTheDark = await brightness(page);
  await click("counter", "right");
  for (const key of ["exit:foyer", "exit:cloakroom", "item:cloak", "hook", "exit:foyer", "exit:bar"]) await click(key);
  expect(await brightness(page)).toBeGreaterThan(2 * inTheDark);
  await click("verb:look");
  await click("message");

  const headless = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  const run = await createHeadless(headless);
  await run.play("go bar", "look counter", "go foyer", "go cloakroom", "use cloak on hook");
  await run.play("go foyer", "go bar", "look message");
  expect(headless.adventure.state()).toMatchObject({ ending: "won", vars: { scuffs: 1 } });
  expect({ ...(await state()), now: 0 }).toEqual(headless.adventure.state());
  expect(await page.evaluate(() => driver.elements().find(({ key }) => key === "ending").text)).toMatch(/HAVE WON/);

  await click("again");
  expect({ ...(await state()), now: 0 }).toEqual({ ...atFirst, now: 0 });
});

it("is won on a touch screen", async () => {
  const { click, state } = await openCloak({ hasTouch: true });
  for (const key of ["exit:cloakroom", "item:cloak", "hook", "exit:foyer", "exit:bar", "message"]) await click(key);
  expect((await state()).ending).toBe("won");
});
