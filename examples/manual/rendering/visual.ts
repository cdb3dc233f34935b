import { defineVisualTest, parseVisualArgv, runVisualTests } from "inkgate/testing";

const weeding = defineVisualTest("weeding", {
  start: { player: { coins: 9, weeds: [{ id: "dock", x: 200, y: 120 }] } },
  steps: [
    { checkpoint: "before" },
    { tap: { projection: "weeds", key: "dock" } },
    { frames: 30 },
    { checkpoint: "after" },
  ],
});

const setup = { entry: "src/page.ts", root: "public", dir: "tests/baselines" };
const { ok, results } = await runVisualTests(setup, [weeding], parseVisualArgv(process.argv.slice(2)));
console.table(results);
process.exitCode = ok ? 0 : 1;
