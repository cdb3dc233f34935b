import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApp, type GameApp } from "inkgate";
import * as api from "inkgate/adventure";
import { memoryStorage, type Saves, savesPlugin } from "inkgate/saves";
import { fileStorage } from "inkgate/saves/files";
import { createHeadless } from "inkgate/testing";
import { dice, estate } from "./estate.ts";
import { percentile, type Row, timed } from "./measure.ts";

type App = GameApp<typeof api.adventurePlugin | typeof savesPlugin>;
const game = estate(api, { rooms: 100, heroes: 1, seed: 1 });

async function open(storage: Saves.Storage): Promise<App> {
  const pluginConfigs = { adventure: { game }, model: { seed: 1 }, saves: { storage } };
  const app = createApp({ plugins: [api.adventurePlugin, savesPlugin], pluginConfigs });
  await createHeadless(app);
  return app;
}

/** Plays the move that it has tried least, which opens the whole estate. It leaves the altar alone. */
async function explore({ adventure }: App, count: number): Promise<number> {
  const below = dice(1);
  const tried = new Map<string, number>();
  const scenes = new Set<string>();
  for (let played = 0; played < count; played++) {
    const waiting = adventure.waiting();
    const place = waiting?.op === "idle" ? waiting.scene : "";
    const moves = adventure.moves().filter((move) => move !== "use altar");
    const ranked = moves.map((move) => ({
      move,
      rank: (tried.get(place + move) ?? 0) * (move.startsWith("go") ? 8 : 64) + below(8),
    }));
    const { move } = ranked.reduce((best, one) => (one.rank < best.rank ? one : best));
    tried.set(place + move, (tried.get(place + move) ?? 0) + 1);
    if (place) scenes.add(place);
    await adventure.play([move]);
  }
  while (adventure.waiting()?.op === "menu") await adventure.play(["choose bye"]);
  return scenes.size;
}

async function times(name: string, work: () => unknown): Promise<Row[]> {
  const ms: number[] = [];
  for (let round = 0; round < 200; round++) ms.push(await timed(work));
  return [
    { name: `${name}, median`, value: percentile(ms, 0.5), unit: "ms", goal: { atMost: 5 } },
    { name: `${name}, first time`, value: ms[0] as number, unit: "ms" },
  ];
}

function heapMegabytes(): number {
  Bun.gc(true);
  return process.memoryUsage().heapUsed / 2 ** 20;
}

/** The heap after a tenth of a million moves and after all of them, with autosave and the log going to files. */
async function longPlay(text: string): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "inkgate-bench-"));
  const app = await open(fileStorage(folder));
  await app.saves.restore(text);
  const here = app.adventure.state().scene;
  const out = app.adventure
    .moves()
    .filter((move) => move.startsWith("go "))
    .sort()[0] as string;
  const round = Array.from({ length: 1000 }, (_, move) => (move % 2 === 0 ? out : `go ${here}`));
  const heaps: number[] = [];
  for (let thousands = 1; thousands <= 1000; thousands++) {
    await app.adventure.play(round);
    await app.saves.flush();
    if (thousands % 100 === 0) heaps.push(heapMegabytes());
  }
  await app.stop();
  rmSync(folder, { recursive: true });
  const [first = 0, last = 0] = [heaps[0], heaps.at(-1)];
  return [
    { name: "heap after 100,000 moves", value: first, unit: "MB" },
    { name: "heap after 1,000,000 moves", value: last, unit: "MB", goal: { atMost: Math.floor(first + 2) } },
  ];
}

export default async function bench(): Promise<Row[]> {
  const storage = memoryStorage();
  const app = await open(storage);
  const rooms = await explore(app, 60_000);
  const text = app.saves.capture();
  const rows: Row[] = [
    { name: "rooms of the estate visited", value: rooms, unit: "of 100", goal: { atLeast: 90 } },
    { name: "size of that save", value: text.length / 1000, unit: "kB" },
    ...(await times("save to a slot in memory", () => app.saves.save("1"))),
  ];
  const next = await open(storage);
  rows.push(...(await times("load it, with 1,000 moves to rewind", () => next.saves.load("1"))));
  rows.push(...(await times("rewind one move", () => next.saves.rewind())));
  await next.saves.flush();
  const step = (): Promise<unknown> =>
    next.adventure.play(
      next.adventure
        .moves()
        .filter((move) => move !== "use altar")
        .slice(-1),
    );
  rows.push(...(await times("a move, and its autosave", () => step().then(next.saves.flush))));
  await Promise.all([app.stop(), next.stop()]);
  return [...rows, ...(await longPlay(text))];
}
