// Each feature on an estate of 10, 100 and 1,000 rooms, through the interface that a user calls.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApp } from "inkgate";
import * as api from "inkgate/adventure";
import { savesPlugin } from "inkgate/saves";
import { createHeadless, hint } from "inkgate/testing";
import type { Browser } from "playwright-core";
import { launchChromium } from "../testing/browser-launch.ts";
import { visitCold } from "./cold-visit.ts";
import { dice, estate } from "./estate.ts";
import { percentile, type Row, timed } from "./measure.ts";

const ROOT = join(import.meta.dir, "..");
const SIZES = [10, 100, 1000];
const SEED = 9001;

async function median(rounds: number, work: () => unknown): Promise<number> {
  const ms: number[] = [];
  for (let round = 0; round < rounds; round++) ms.push(await timed(work));
  return percentile(ms, 0.5);
}

/** After 2,000 random moves. */
async function byApi(rooms: number): Promise<[string, number][]> {
  const game = estate(api, { rooms, seed: SEED });
  const app = createApp({ plugins: [api.adventurePlugin, savesPlugin], pluginConfigs: { adventure: { game } } });
  await createHeadless(app);
  const { adventure, saves } = app;
  const below = dice(1);
  const wander = (): Promise<unknown> => {
    const moves = adventure.moves().filter((move) => move !== "use altar");
    return adventure.play([moves[below(moves.length)] as string]);
  };
  const figures: [string, number][] = [
    ["list the moves and play one, with autosave", await median(2000, wander)],
    ["save", await median(30, () => saves.save("1"))],
    ["load", await median(30, () => saves.load("1"))],
    ["rewind", await median(30, () => saves.rewind())],
  ];
  const found = (): void => {
    if (hint(app).kind !== "step") throw new Error(`There is no hint at ${rooms} rooms.`);
  };
  figures.push(["the first hint", await timed(found)]);
  await app.stop();
  return figures;
}

async function byCommand(rooms: number, top: string, browser: Browser): Promise<[string, number][]> {
  const folder = join(top, `rooms${rooms}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "estate.ts"), readFileSync(join(import.meta.dir, "estate.ts")));
  const imports = 'import * as api from "inkgate/adventure"; import { estate } from "./estate.ts";';
  writeFileSync(join(folder, "game.ts"), `${imports} export default estate(api, { rooms: ${rooms}, seed: ${SEED} });`);
  const command = (name: string, rounds: number): Promise<number> =>
    median(rounds, () => {
      const { success, stderr } = Bun.spawnSync([process.execPath, join(ROOT, "tools/cli/main.ts"), name, "game.ts"], {
        cwd: folder,
      });
      if (!success) throw new Error(`${name} failed at ${rooms} rooms: ${stderr}`);
    });
  const figures: [string, number][] = [
    ["inkgate check", await command("check", 3)],
    ["inkgate prove", await command("prove", 1)],
    ["inkgate build", await command("build", 3)],
  ];

  const ms: number[] = [];
  for (let round = 0; round < 3; round++) ms.push((await visitCold(browser, join(folder, "dist"))).ms);
  return [...figures, ["first playable frame of that build, in Chromium", percentile(ms, 0.5)]];
}

export default async function scale(): Promise<Row[]> {
  const top = mkdtempSync(join(tmpdir(), "inkgate-bench-"));
  mkdirSync(join(top, "node_modules"));
  symlinkSync(ROOT, join(top, "node_modules/inkgate"), "junction");
  const browser = await launchChromium();
  const rows = new Map<string, Row[]>();
  try {
    for (const rooms of SIZES) {
      for (const [name, value] of [...(await byApi(rooms)), ...(await byCommand(rooms, top, browser))]) {
        rows.set(name, [
          ...(rows.get(name) ?? []),
          { name: `${name}, ${rooms.toLocaleString("en")} rooms`, value, unit: "ms" },
        ]);
      }
    }
  } finally {
    await browser.close();
    rmSync(top, { recursive: true });
  }
  return [...rows.values()].flat();
}
