// What the editor's server takes for an edit of a game of 100 files, in CPU time. The reload that follows is not in it.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCalls } from "../tools/editor/server/calls.ts";
import { openProject } from "../tools/project/index.ts";
import { percentile, type Row } from "./measure.ts";
import { writeEstate } from "./written-estate.ts";

const ROUNDS = 5;

export default async function (): Promise<Row[]> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "inkgate-bench-")));
  writeEstate(folder, 100);
  const calls = createCalls(openProject(join(folder, "game.ts")), () => []);
  const rows: Row[] = [];
  async function add(
    name: string,
    call: string,
    atMost: number,
    ask: (round: number) => object,
    rounds = ROUNDS,
  ): Promise<void> {
    const costs: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const before = process.cpuUsage();
      await calls.get(call)?.(ask(round), new AbortController().signal);
      const { user, system } = process.cpuUsage(before);
      costs.push((user + system) / 1000);
    }
    rows.push({ name, value: percentile(costs, 0.5), unit: "ms", goal: { atMost } });
  }
  try {
    await add("reading all of the code, once", "status", 2000, () => ({}), 1);
    await add("showing a thing in the inspector", "describe", 50, (n) => ({ address: [`room${n}`, "things", "lock"] }));
    await add("showing an item in the inspector", "describe", 50, (n) => ({ address: ["@world", "items", `key${n}`] }));
    await add("writing a line", "set", 100, (n) => ({
      writes: [{ address: [`room${n}`, "things", "lock", "look"], to: '"Shut."' }],
    }));
    await add("adding a scene", "create", 1000, (n) => ({ kind: "scene", id: `annex${n}`, in: "room7" }));
    await add("renaming an item", "rename", 1000, (n) => ({ kind: "item", id: `key${n}`, to: `card${n}` }));
    await add("undoing that", "undo", 50, () => ({}));
  } finally {
    rmSync(folder, { recursive: true });
  }
  return rows;
}
