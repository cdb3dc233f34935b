// The editor on an estate of 100 rooms. Times are the CPU time of the page's thread, which the game shares.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launchChromium } from "../testing/browser-launch.ts";
import { serveGame } from "../tools/dev/server.ts";
import { percentile, type Row } from "./measure.ts";

const PANELS = {
  World: ".world-panel .row",
  Code: ".cm-line",
  Graph: ".diagram",
  State: ".tables",
  History: ".list",
  Problems: ".route",
  Scene: ".drawing",
};
const MOVES_BEFORE = 300;

async function measure(page: Page): Promise<Row[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function clock(): Promise<number> {
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
  const rows: Row[] = [];
  async function add(
    name: string,
    rounds: number,
    atMost: number,
    work: (round: number) => Promise<unknown>,
  ): Promise<void> {
    const costs: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const before = await clock();
      await work(round);
      costs.push((await clock()) - before);
    }
    rows.push({ name, value: percentile(costs, 0.5), unit: "ms", goal: { atMost } });
  }
  const inGame = <Result>(code: string): Promise<Result> =>
    page.evaluate(`(({ doors }) => ${code})(frames[0].inkgate)`);
  const play = (moves: string[]): Promise<unknown> =>
    inGame(`doors.run("play", ${JSON.stringify({ moves })}).then(() => {})`);

  await page.waitForSelector(".drawing");
  await add("a frame or two while the proof runs", 15, 17, async () => {});
  await page.waitForSelector(".badge.bad");
  const proof = await page.request.post(new URL("api/prove", page.url()).href, { data: { seconds: 60 }, timeout: 0 });
  const route: string[] = (await proof.json()).endings.won;
  await play(route.splice(0, MOVES_BEFORE));

  for (const [name, shown] of Object.entries(PANELS)) {
    await add(`first opening of ${name}`, 1, 200, async () => {
      await page.evaluate(
        `[...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent.startsWith("${name}")).click()`,
      );
      await page.waitForFunction(`document.querySelector("${shown}") !== null`, null, { polling: 50 });
    });
    await add(`a move with ${name} open`, 15, 100, () => play(route.splice(0, 1)));
    if (name !== "Graph" && name !== "Scene") continue;
    const grip = await page
      .locator(name === "Graph" ? ".canvas" : ".shape.spot .pin")
      .first()
      .boundingBox();
    const [x, y] = grip ? [grip.x + grip.width / 2, grip.y + grip.height / 2] : [0, 0];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await add(`a step of dragging in ${name}`, 15, 17, (round) => page.mouse.move(x + 10 + 5 * round, y));
    await page.mouse.up();
  }
  await add("opening the search", 1, 200, () => page.keyboard.press("Control+k"));
  await add("a letter typed into the search", 6, 50, (round) => page.keyboard.type("room42".charAt(round)));
  await page.keyboard.press("Escape");
  await add("going back 100 moves", 3, 200, () => inGame('doors.run("rewind", { moves: 100 })'));
  return rows;
}

export default async function (): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "inkgate-bench-"));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(import.meta.dir, ".."), join(folder, "node_modules/inkgate"), "junction");
  writeFileSync(join(folder, "estate.ts"), readFileSync(join(import.meta.dir, "estate.ts")));
  writeFileSync(
    join(folder, "game.ts"),
    `import * as api from "inkgate/adventure";
import { estate } from "./estate.ts";
export default estate(api, { rooms: 100, heroes: 3, trap: "well" });`,
  );
  const [server, browser] = [await serveGame(join(folder, "game.ts"), { port: 0 }), await launchChromium()];
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
    page.setDefaultTimeout(120_000);
    await page.goto(server.editor ?? "");
    return await measure(page);
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}
