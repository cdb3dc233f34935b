import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, it } from "vitest";
import { dice } from "../bench/estate.ts";
import { findChromium } from "../testing/browser-launch.ts";
import { pictureOf, screenshot, useBrowser } from "./support/browser.ts";

const KILLS = Number(process.env.INKGATE_PAGE_KILLS ?? 2);
const browser = useBrowser(new URL("./fixtures/saves/page.ts", import.meta.url));

it("resumes in mid-line after a reload, from IndexedDB, with a thumbnail and persistence requested by hand", async () => {
  const before = "navigator.storage.persist = async () => (window.persisted = true)";
  const page = await browser.open({ before });
  const saved = await page.evaluate(async () => {
    await onScreen();
    await app.adventure.play([]);
    app.stage.perform("use bench");
    while (app.adventure.transcript().at(-1).text !== "A coin!") await frames(1);
    await app.assets.settled();
    await frames(1);
    await app.saves.flush();
    const early = window.persisted;
    return { figure: app.stage.figure(), slot: await app.saves.save("1"), persisted: [early, window.persisted] };
  });
  const shot = await screenshot(page, process.env.INKGATE_SHOTS && join(process.env.INKGATE_SHOTS, "saved.png"));
  expect(saved.persisted).toEqual([undefined, true]);
  const thumbnail = pictureOf(saved.slot.summary.thumbnail);
  expect(thumbnail.width).toBe(160);
  expect(thumbnail.at(80, 45)).not.toBe(0);

  await page.reload();
  await page.waitForFunction(() => window.onScreen);
  const loaded = await page.evaluate(async () => {
    await onScreen();
    await app.saves.resume();
    await frames(1);
    await app.assets.settled();
    await frames(1);
    return { figure: app.stage.figure(), said: app.adventure.transcript().at(-1).text };
  });
  expect(loaded).toEqual({ figure: saved.figure, said: "A coin!" });
  const again = await screenshot(page, process.env.INKGATE_SHOTS && join(process.env.INKGATE_SHOTS, "loaded.png"));
  expect(again.at(200, 140)).toBe(shot.at(200, 140));
  expect(await page.evaluate(() => app.adventure.play([]).then(() => app.adventure.state().vars.coins))).toBe(2);
});

it.for([
  ["blocked", "IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); }"],
  ["full", "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }"],
])("says that storage is %s, and plays on", async ([reason, before]) => {
  const page = await browser.open({ before });
  const result = await page.evaluate(async () => {
    await onScreen();
    await app.saves.resume();
    for (const move of ["use bench", "use bench"]) await app.adventure.play([move]).then(app.saves.flush);
    return [errors, app.adventure.state().vars.coins];
  });
  expect(result).toEqual([[reason], 3]);
});

/** A browser with its storage on disk, which the shared one has not. */
async function launchOn(folder) {
  const args = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  const context = await chromium.launchPersistentContext(folder, { executablePath: findChromium(), args });
  const { url } = await browser.site();
  async function tab() {
    const page = await context.newPage();
    await page.goto(url);
    await page.waitForFunction(() => window.headless);
    await page.evaluate(async () => {
      window.app = await headless();
      await app.saves.resume();
    });
    return page;
  }
  async function kill() {
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = new Promise((resolve) => context.on("close", resolve));
    const own = processInfo.filter(({ type }) => type === "browser" || type === "renderer");
    return async () => {
      for (const { id } of own) {
        try {
          process.kill(id, "SIGKILL");
        } catch {}
      }
      await closed;
    };
  }
  return { context, tab, kill };
}

it(`keeps two tabs apart, and the last acknowledged write through ${KILLS} hard kills`, {
  timeout: 120_000 + KILLS * 30_000,
}, async () => {
  const folder = mkdtempSync(join(tmpdir(), "inkgate-profile-"));
  const below = dice(4);
  let acknowledged = 0;
  for (let round = 0; ; round++) {
    const { context, tab, kill } = await launchOn(folder);
    const page = await tab();
    const found = await page.evaluate(async () => ({
      coins: app.adventure.state().vars.coins,
      damaged: (await app.saves.list()).filter(({ problem }) => problem),
    }));
    expect(found.damaged).toEqual([]);
    expect(found.coins).toBeGreaterThanOrEqual(acknowledged + 1);

    if (round === KILLS) {
      const play = (count) => app.adventure.play(Array(count).fill("look bench")).then(app.saves.flush);
      const other = await tab();
      for (let turn = 0; turn < 3; turn++) await Promise.all([page.evaluate(play, 1), other.evaluate(play, 2)]);
      const moves = await page.evaluate(async () => (await app.saves.list()).map(({ summary }) => summary.moves));
      expect(moves).toEqual(expect.arrayContaining([found.coins + 2, found.coins + 5]));
      await context.close();
      break;
    }
    const strike = await kill();
    const enough = acknowledged + 20 + below(60);
    await new Promise((reached) => {
      page.on("console", (message) => {
        acknowledged = Math.max(acknowledged, Number(/^saved (\d+)$/.exec(message.text())?.[1] ?? 0));
        if (acknowledged >= enough) reached(undefined);
      });
      const saveForEver = async () => {
        app.on("saves:saved", ({ summary }) => console.log(`saved ${summary.moves}`));
        for (;;) await app.adventure.play(["use bench", "use bench"]).then(app.saves.flush);
      };
      page.evaluate(saveForEver).catch(() => {});
    });
    await strike();
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
