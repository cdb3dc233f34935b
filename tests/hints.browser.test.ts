import { join } from "node:path";
import { expect, it } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { click, TEST_SCREEN } from "./support/built-game.ts";
import { host, projectOf } from "./support/project.ts";

const browser = useBrowser();

const GAME = `import { defineWorld, not } from "inkgate/adventure";
const { game, scene, cast, end } = defineWorld({
  scenes: ["yard"], endings: ["won"], cast: { ida: { in: "yard" }, monk: { name: "Brother Tuck", in: "yard" } },
  items: { relic: { in: "ida" } }, timers: ["vespers"],
});
const things = { altar: { with: { relic: { if: not(cast.monk.in("yard")), do: end("won") } } } };
export default game({
  id: "shrine", player: "ida", scenes: { yard: scene("yard", { things }) },
  timers: { vespers: { after: 60_000, running: true, do: cast.monk.moveTo(null) } },
  saves: { version: 2, migrations: [{ from: 1, up() {} }] },
});`;

/** Runs frames until the menus show a text. */
function shows(page, text) {
  return page.waitForFunction(
    (text) => {
      app.time.step(100);
      return JSON.stringify(app.ui.tree()).includes(text);
    },
    text,
    { polling: 100, timeout: 100_000 },
  );
}

it.each(["dev", "build"])(
  "works hints out in a worker, and says what to wait for (%s)",
  { timeout: 2100_000 },
  async (how) => {
    const project = projectOf({ "game.ts": GAME, "screen.ts": TEST_SCREEN });
    if (how === "build") expect((await project.inkgate("build", "game.ts")).code).toBe(0);
    const { url } = how === "dev" ? await project.dev() : await host(join(project.folder, "dist"));
    const page = await browser.visit(url, { viewport: { width: 800, height: 500 }, serviceWorkers: "block" });
    await page.waitForFunction(() => globalThis.app?.flow.started());
    await page.evaluate(() => {
      const listen = Worker.prototype.addEventListener;
      globalThis.answers = [];
      Worker.prototype.addEventListener = function (type, listener) {
        if (type === "message") listen.call(this, type, ({ data }) => answers.push(data?.kind));
        listen.call(this, type, listener);
      };
    });
    await click(page, "menu", "menu:hints");
    await shows(page, "right here");
    await click(page, "more", "more");
    await shows(page, "Wait until Brother Tuck has left.");
    expect(await page.evaluate(() => answers)).toEqual(["step"]);
  },
);
