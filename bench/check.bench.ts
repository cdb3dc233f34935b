import { deepStrictEqual, strictEqual } from "node:assert";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApp } from "inkgate";
import * as api from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { estate } from "./estate.ts";
import { percentile, type Row, timed } from "./measure.ts";

const ESTATE = { rooms: 100, heroes: 3 };
const ROUNDS = 5;

/** A game is compiled once, so each round gets a new one. Making it is not timed. */
async function median(rooms: number, work: (game: api.Game) => unknown): Promise<number> {
  const ms: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const game = estate(api, { ...ESTATE, rooms });
    ms.push(await timed(() => work(game)));
  }
  return percentile(ms, 0.5);
}

async function byCommandLine(): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "inkgate-check-"));
  const file = join(folder, "game.ts");
  const source = (path: string): string => JSON.stringify(join(import.meta.dir, path));
  const imports = `import * as api from ${source("../entries/adventure.ts")};\nimport { estate } from ${source("estate.ts")};`;
  writeFileSync(file, `${imports}\nexport default estate(api, ${JSON.stringify(ESTATE)});\n`);
  const command = [process.execPath, join(import.meta.dir, "../tools/cli/main.ts"), "check", file];
  try {
    return await median(1, () => strictEqual(Bun.spawnSync(command).exitCode, 0));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function startUp(game: api.Game): Promise<unknown> {
  return createHeadless(createApp({ plugins: [api.adventurePlugin], pluginConfigs: { adventure: { game } } }));
}

export default async (): Promise<Row[]> => {
  const goal = { atMost: 1000 };
  const game = estate(api, ESTATE);
  const cold = await timed(() => deepStrictEqual(api.check(game), []));
  const rows: Row[] = [
    { name: "check, 100 rooms and 3 heroes: first call", value: cold, unit: "ms", goal },
    { name: "check, 100 rooms and 3 heroes: the whole command", value: await byCommandLine(), unit: "ms", goal },
  ];
  for (const rooms of [10, 100, 1000]) {
    const name = `compile and start, ${rooms.toLocaleString("en")} rooms`;
    rows.push({ name, value: await median(rooms, startUp), unit: "ms" });
  }
  return rows;
};
