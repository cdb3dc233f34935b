// The files in fixtures/saves/format-1 are a promise: every release opens them. Never write them anew.
import { readFileSync } from "node:fs";
import { memoryStorage, savesPlugin } from "inkgate/saves";
import { describe, expect, it } from "vitest";
import { savesScreenPlugin } from "../plugins/adventure/saves-screen/index.ts";
import { startStage } from "../plugins/adventure/stage/fixtures/start-stage.ts";
import island from "./fixtures/saves/island.ts";
import { headless, live, settle } from "./fixtures/saves/player.ts";

const fixture = (name) => readFileSync(new URL(`./fixtures/saves/format-1/${name}`, import.meta.url), "utf8");

describe("format 1", () => {
  it.for([
    ["intro", "Another day.", "idle", 0, { vars: { coins: 1 } }],
    ["mid-line", "Ten.", "idle", 6, { vars: { paid: 3, settled: 3, coins: 21, gulls: 1 }, now: 4000 }],
    ["nested-talk", undefined, "menu", 4, { inventory: ["key"], vars: { paid: 2, settled: 2 }, score: 5 }],
    ["flow", "creak", "flow", 6, { scene: "shed", dial: { turns: 2, total: 44 } }],
    ["ended", undefined, "ended", 4, { ending: "sailed", inventory: ["oar"] }],
  ] as const)("opens, replays and rewinds %s.save", async ([name, showing, waiting, moves, state]) => {
    const app = await live();
    app.shown.length = 0;
    expect(await app.saves.restore(fixture(`${name}.save`))).toEqual({ notes: [] });
    await settle();
    expect(app.shown[0]).toBe(showing);
    await app.finish();
    expect(app.adventure.waiting().op).toBe(waiting);
    expect({ ...app.adventure.state(), dial: app.model.store.current().player.dial }).toMatchObject(state);
    expect(await app.saves.rewind(100)).toBe(moves);
    expect(await (await headless()).saves.replay(fixture(`${name}.save`))).toEqual({ from: 1, moves, diverged: null });
  });

  it("opens the stage's part", async () => {
    const app = await startStage(island, { plugins: [savesPlugin, savesScreenPlugin] });
    await app.saves.restore(fixture("stage.save"));
    expect(app.stage.figure()).toMatchObject({ at: [200, 150], facing: "right" });
    await app.stop();
  });

  it("finds the profiles, settings, saves and log in a player's storage", async () => {
    const texts = new Map(
      fixture("storage.jsonl")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
    const { saves, adventure } = await headless({ storage: memoryStorage(texts) });
    expect([saves.profiles.current().name, saves.settings.get("textSpeed")]).toEqual(["Ana", 2]);
    expect((await saves.list()).map(({ slot, summary }) => [slot, summary.moves])).toEqual([
      [null, 67],
      ["1", 66],
    ]);
    await saves.resume();
    expect([adventure.state().vars.coins, saves.history().length]).toEqual([2, 67]);
  });
});
