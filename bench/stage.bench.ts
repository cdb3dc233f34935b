import * as api from "inkgate/adventure";
import { startStage } from "../plugins/adventure/stage/fixtures/start-stage.ts";
import { dice, estate } from "./estate.ts";
import { percentile, type Row, race } from "./measure.ts";

type Stage = Awaited<ReturnType<typeof startStage>>;

const [FRAMES, TRIPS, FRAME_MS] = [2000, 100, 1000 / 60];
const SAME = { atMost: 1.5 };

/** The milliseconds of each frame, with the hero standing or walking up and down. */
function frames({ stage, time }: Stage, walking: boolean): number[] {
  stage.halt();
  return Array.from({ length: FRAMES }, () => {
    const { at, walking: underWay } = stage.figure() ?? {};
    const start = performance.now();
    if (walking && !underWay) stage.walkTo([(at?.[0] ?? 0) > 160 ? 20 : 300, 150]);
    time.step(FRAME_MS);
    return performance.now() - start;
  });
}

/** Changes scene back and forth, and builds each scene's picture. */
async function trips({ adventure, time }: Stage): Promise<void> {
  for (let trip = 0; trip < TRIPS; trip++) {
    await adventure.play([trip % 2 === 0 ? "go room1" : "go room0"]);
    time.step(FRAME_MS);
  }
}

async function open(rooms: number): Promise<Stage> {
  const stage = await startStage(estate(api, { rooms, heroes: 3 }));
  // The first door may be locked: play whatever is on offer until it has been passed.
  const below = dice(1);
  for (let turn = 0; stage.state().scene !== "room1"; turn++) {
    if (turn === 2000) throw new Error("The estate's first door stays shut.");
    const moves = stage.adventure.moves().filter((move) => !/^(switch|give|go (?!room1$))/.test(move));
    await stage.adventure.play([moves[below(moves.length)] as string]);
  }
  await stage.adventure.play(["go room0"]);
  await stage.finish();
  return stage;
}

/** The stage's work in a small game and a large one, with placeholders and without Pixi's drawing. */
export default async function stage(): Promise<Row[]> {
  const [small, large] = [await open(10), await open(1000)];
  const rows: Row[] = [];
  const compare = async (name: string, count: number, work: (stage: Stage) => unknown): Promise<void> => {
    const ms = await race({ small: () => work(small), large: () => work(large) });
    rows.push(
      { name: `${name}, 10 rooms`, value: (ms.small / count) * 1000, unit: "µs" },
      { name: `${name}, 1,000 rooms`, value: (ms.large / count) * 1000, unit: "µs" },
      { name: `${name}, 1,000 rooms over 10`, value: ms.large / ms.small, unit: "×", goal: SAME },
    );
  };
  await compare("a still frame", FRAMES, (one) => frames(one, false));
  await compare("a frame of a walk", FRAMES, (one) => frames(one, true));
  const slowest = percentile(frames(large, true), 0.99);
  rows.push({
    name: "a frame of a walk, 1,000 rooms, 99th percentile",
    value: slowest,
    unit: "ms",
    goal: { atMost: 1 },
  });
  await compare("a change of scene", TRIPS, trips);
  await Promise.all([small.stop(), large.stop()]);
  return rows;
}
