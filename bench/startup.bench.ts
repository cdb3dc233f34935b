// A player's first visit: a cold browser, and a host that gzips, at 5 Mbit/s with 100 ms of latency.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../testing/browser-launch.ts";
import { buildGame } from "../tools/build/index.ts";
import { type Visit, visitCold } from "./cold-visit.ts";
import { percentile, type Row } from "./measure.ts";

const ROOT = join(import.meta.dir, "..");
const ROUNDS = 3;
const LINE = { latency: 100, downloadThroughput: 5e6 / 8, uploadThroughput: 1e6 / 8 };

/** A scene with nothing in it. It takes its loading screen away as it is made, as a game does. */
const PHASER_PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><div id="loading"></div>
<script src="phaser.min.js"></script>
<script>new Phaser.Game({ width: 640, height: 448, scene: { create: () => document.getElementById("loading").remove() } })</script>`;

export default async function startup(): Promise<Row[]> {
  const top = mkdtempSync(join(tmpdir(), "inkgate-bench-"));
  const pages = { phaser: [] as Visit[], cloak: [] as Visit[], showcase: [] as Visit[] };
  const browser = await launchChromium();
  try {
    mkdirSync(join(top, "phaser"));
    writeFileSync(join(top, "phaser/index.html"), PHASER_PAGE);
    copyFileSync(join(ROOT, "node_modules/phaser/dist/phaser.min.js"), join(top, "phaser/phaser.min.js"));
    for (const name of ["cloak", "showcase"])
      await buildGame(join(ROOT, "examples", name, "game.ts"), { out: join(top, name) });
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, visits] of Object.entries(pages)) visits.push(await visitCold(browser, join(top, name), LINE));
    }
  } finally {
    await browser.close();
    rmSync(top, { recursive: true });
  }
  const median = (visits: Visit[], key: keyof Visit): number =>
    percentile(
      visits.map((visit) => visit[key]),
      0.5,
    );
  const rows = (name: string, visits: Visit[], atMost?: number): Row[] => [
    { name, value: median(visits, "ms") / 1000, unit: "s", ...(atMost && { goal: { atMost } }) },
    { name: "  until the GPU has drawn it", value: median(visits, "drawnMs") / 1000, unit: "s" },
    { name: "  downloaded by then", value: median(visits, "bytes") / 1000, unit: "kB" },
    { name: "  in", value: median(visits, "requests"), unit: "requests" },
  ];
  return [
    ...rows("an empty Phaser page: first frame", pages.phaser),
    ...rows("Cloak: first playable frame", pages.cloak, Math.round(median(pages.phaser, "ms")) / 1000),
    ...rows("the showcase: its title", pages.showcase, 1.5),
  ];
}
