import { readFileSync } from "node:fs";
import { createAdventureApp } from "inkgate/adventure/screen";
import { memoryStorage } from "inkgate/saves";
import { createHeadless, hint } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "../examples/showcase/game.ts";
import screen from "../examples/showcase/screen.ts";

// The files were written by the first release of the showcase, on the engine of its day. They never change.
const SAVES = {
  early: {
    scene: "harbour",
    score: 0,
    holds: "boot",
    next: ["go harbour", "talk barnacle"],
    spent: "choose saw",
    open: "choose sea",
  },
  "mid-conversation": { scene: "office", score: 0, holds: "rag", spent: "choose round", open: "choose cheese" },
  "mid-line": { scene: "eyepiece", score: 25, holds: "form", open: "look chalk", notes: ["script-restarted"] },
  "in-the-lock": { scene: "dials", score: 75, holds: "key", open: "use handle", notes: ["dropped-move"] },
  late: { scene: "point", score: 85, holds: "yeast" },
  "last-words": { scene: "point", score: 95, holds: "yeast", open: "choose together" },
};

it.for(Object.entries(SAVES))("opens the first release's save %s, which can be won", async ([name, expected]) => {
  const pluginConfigs = { ...screen.pluginConfigs, saves: { storage: memoryStorage() }, log: { print: "error" } };
  const app = createAdventureApp(game, { ...screen, pluginConfigs });
  const run = await createHeadless(app);
  const text = readFileSync(new URL(`../examples/showcase/tests/saves/${name}.save`, import.meta.url), "utf8");
  const { notes } = await app.saves.restore(text);
  await run.play(expected.next ?? []);

  expect(
    notes.map(({ code }) => code),
    JSON.stringify(notes),
  ).toEqual(expected.notes ?? []);
  const { scene, score, inventory } = app.adventure.state();
  expect(scene).toBe(expected.scene);
  expect(score).toBe(expected.score);
  expect(inventory).toEqual(expect.arrayContaining([expected.holds, "map"]));
  if (expected.spent) expect(app.adventure.moves()).not.toContain(expected.spent);
  if (expected.open) expect(app.adventure.moves()).toContain(expected.open);

  for (let step = hint(app); step.kind === "step"; step = hint(app)) await run.play(step.next);
  expect(["risen", "company"]).toContain(app.adventure.state().ending);
  await run.stop();
});
