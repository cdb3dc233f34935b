import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createApp } from "inkgate";
import * as api from "inkgate/adventure";
import { createHeadless, hint, prove } from "inkgate/testing";
import { assign, createMachine } from "xstate";
import { getShortestPaths } from "xstate/graph";
import { dice, type EstateOptions, estate } from "./estate.ts";
import { percentile, type Row, race, timed } from "./measure.ts";

/** Ten seeds that the prover was not tuned to. INKGATE_SEEDS gives others, joined by commas. */
const SEEDS =
  process.env.INKGATE_SEEDS?.split(",").map(Number) ?? Array.from({ length: 10 }, (_, index) => 9001 + index);
/** After this many seconds a proof is `unknown`. */
const PATIENCE = 20;
const CASES: readonly [name: string, options: EstateOptions, verdict: string, seconds?: number][] = [
  ["10 rooms", { rooms: 10 }, "proved"],
  ["100 rooms", { rooms: 100 }, "proved", 1],
  ["100 rooms, well", { rooms: 100, trap: "well" }, "dead-end", 2],
  ["100 rooms, cellar", { rooms: 100, trap: "cellar" }, "dead-end", 2],
  ["100 rooms, rope", { rooms: 100, twist: "rope" }, "proved", 10],
  ["100 rooms, rounds", { rooms: 100, twist: "rounds" }, "proved", 10],
  ["100 rooms, forks", { rooms: 100, twist: "forks" }, "proved", 10],
  ["300 rooms", { rooms: 300 }, "proved", 30],
];
/** Games shaped like real ones, each with whether it has a variant that can be lost. */
const SHAPES: readonly [name: string, options: object, canBeLost: boolean][] = [
  ["doors", {}, false],
  ["duel", {}, false],
  ["shop", {}, false],
  ["detective", {}, true],
  ["detective", { temper: 3 }, true],
  ["island", {}, true],
  ["mansion", {}, true],
  ["works", {}, true],
  ["town", {}, true],
  ["ages", {}, true],
  ["quest", {}, false],
  ["station", {}, true],
  ["bazaar", {}, true],
  ["court", {}, true],
  ["dungeon", {}, true],
  ["heist", {}, true],
  ["tomb", {}, true],
  ["village", {}, true],
  ["academy", {}, true],
  ["canal", {}, false],
  ["caves", {}, true],
  ["circus", {}, true],
  ["clocktower", {}, true],
  ["election", {}, true],
  ["express", {}, true],
  ["farm", {}, false],
  ["hospital", {}, true],
  ["hotel", {}, true],
  ["lighthouse", {}, true],
  ["marsh", {}, true],
  ["museum", {}, true],
  ["railway", {}, true],
  ["sewers", {}, false],
  ["voyage", {}, true],
];

/** The whole command, from starting its process to its exit, on an estate with three heroes and on each shape. */
async function commandRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "inkgate-bench-"));
  const file = join(folder, "game.ts");
  const source = (path: string): string => JSON.stringify(join(import.meta.dir, path));
  const rows: Row[] = [];
  let megabytes = 0;
  const estates = CASES.map(([name, options, verdict, seconds]) => ({
    name,
    call: "estate(api, ",
    options: { ...options, heroes: 3 },
    verdict,
    seconds,
  }));
  const shapes = SHAPES.flatMap(([shape, options, canBeLost]) =>
    (canBeLost ? [0, 1] : [0]).map((deadEnd) => ({
      name: [shape, ...Object.keys(options), ...(deadEnd ? ["dead end"] : [])].join(", "),
      call: `shapes.${shape}(`,
      options: { ...options, deadEnd },
      verdict: deadEnd ? "dead-end" : "proved",
      seconds: 5,
    })),
  );
  for (const { name, call, options, verdict, seconds } of [...estates, ...shapes]) {
    let [worst, unknown] = [0, 0];
    for (const seed of SEEDS) {
      const imports = `import * as api from ${source("../entries/adventure.ts")}; import { estate } from ${source("estate.ts")}; import * as shapes from ${source("shapes/index.mjs")};`;
      writeFileSync(file, `${imports} export default ${call}${JSON.stringify({ ...options, seed })});`);
      const start = performance.now();
      const { stdout, resourceUsage } = Bun.spawnSync([
        process.execPath,
        join(import.meta.dir, "../tools/cli/main.ts"),
        "prove",
        file,
        "--json",
        `--seconds=${PATIENCE}`,
      ]);
      worst = Math.max(worst, (performance.now() - start) / 1000);
      megabytes = Math.max(megabytes, resourceUsage.maxRSS / 2 ** 20);
      const found: unknown = JSON.parse(stdout.toString()).verdict;
      if (found === "unknown") unknown++;
      else if (found !== verdict) {
        console.error(`${name}, seed ${seed}: the verdict is ${found}, not ${verdict}.`);
        process.exitCode = 1;
      }
    }
    rows.push({
      name: `inkgate prove, ${name}: worst of ${SEEDS.length} seeds${unknown > 0 ? `, ${unknown} unknown` : ""}`,
      value: worst,
      unit: "s",
      ...(seconds ? { goal: { atMost: seconds } } : {}),
    });
  }
  rmSync(folder, { recursive: true });
  return [
    ...rows,
    { name: "inkgate prove: most memory of all those", value: megabytes, unit: "MB", goal: { atMost: 1000 } },
  ];
}

/** Both search the same model: 12 levers, each of which a move flips. */
async function plainSearchRows(): Promise<Row[]> {
  const levers = Array.from({ length: 12 }, (_, index) => `lever${index}`);
  const states = 2 ** levers.length;
  const down = Object.fromEntries(levers.map((id) => [id, false]));
  const game = (): api.Game => {
    const w = api.defineWorld({ scenes: ["hall"], endings: ["won"], cast: { ida: { in: "hall" } }, vars: down });
    const flags = levers.map((id) => w.v[id] as NonNullable<(typeof w.v)[string]>);
    const things = Object.fromEntries(
      flags.map((flag) => [flag.id, { use: api.when(flag, flag.set(false)).else(flag.set(true)) }]),
    );
    const hall = w.scene("hall", { things: { ...things, door: { use: api.when(api.all(...flags), w.end("won")) } } });
    return w.game({ id: "levers", player: "ida", scenes: { hall } });
  };
  const flip = (id: string) => ({ actions: assign(({ context }) => ({ [id]: !context[id] })) });
  const machine = createMachine({ context: down, on: Object.fromEntries(levers.map((id) => [id, flip(id)])) });
  const counted = (count: number): void => {
    if (count < states) throw new Error(`The search met ${count} states, not ${states}.`);
  };
  const ms = await race(
    {
      inkgate: async () => counted((await prove(game(), { reductions: "never" })).states),
      xstate: () => counted(getShortestPaths(machine).length),
    },
    5,
  );
  return [
    { name: "plain search, as a whole prove()", value: (states / ms.inkgate) * 1000, unit: "states/s" },
    { name: "getShortestPaths of xstate/graph", value: (states / ms.xstate) * 1000, unit: "states/s" },
    { name: "plain search against xstate/graph", value: ms.xstate / ms.inkgate, unit: "times", goal: { atLeast: 20 } },
  ];
}

/** Plays at random for a while, with a hint now and then so as to get deep into the game, and then by hints alone. */
async function hintRows(): Promise<Row[]> {
  const times: number[] = [];
  const first: number[] = [];
  for (const seed of SEEDS.slice(0, 5)) {
    const game = estate(api, { rooms: 100, heroes: 3, seed });
    const app = createApp({ plugins: [api.adventurePlugin], pluginConfigs: { adventure: { game } } });
    await createHeadless(app);
    first.push(await timed(() => hint(app)));
    const below = dice(seed);
    for (let turn = 0, wander = 200 + below(1200); app.adventure.state().ending === null; turn++) {
      for (let left = turn < wander && turn % 50 === 0 ? 30 : 0; left > 0; left--) {
        const moves = app.adventure.moves();
        await app.adventure.play([moves[below(moves.length)] as string]);
      }
      const start = performance.now();
      const next = hint(app);
      times.push(performance.now() - start);
      if (next.kind !== "step" || turn > 20_000) throw new Error(`Hints did not win seed ${seed}: ${next.kind}.`);
      await app.adventure.play([next.next]);
    }
  }
  return [
    { name: "first hint of a 100-room game, which lists its rules: median", value: percentile(first, 0.5), unit: "ms" },
    { name: "a hint while hints are followed: median", value: percentile(times, 0.5), unit: "ms" },
    { name: "a hint after random moves: slowest", value: percentile(times, 1), unit: "ms", goal: { atMost: 100 } },
  ];
}

export default async (): Promise<Row[]> => [
  ...(await plainSearchRows()),
  ...(await hintRows()),
  ...(await commandRows()),
];
