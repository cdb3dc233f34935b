import { expect, it } from "vitest";
import { projectOf } from "./support/project.ts";

const files = {
  "world.ts": `import { defineWorld } from "inkgate/adventure";
export const { game, scene, give, lose, has, end } = defineWorld({
  scenes: ["yard"],
  endings: ["out"],
  cast: { ida: { in: "yard" }, otto: { in: "yard" } },
  items: {
    key: { in: "ida" },
    bun: { in: "ida" },
  },
});`,
  "items.ts": `import { lose } from "./world.ts";
export const items = {
  bun: { look: "Stale." },
  key: {
    look: "Iron.",
  },
};`,
  "my rooms/yard.ts": `import { ask, talk, when } from "inkgate/adventure";
import { end, give, has, lose, scene } from "../world.ts";
const chat = talk({
  bye: ask("Bye.").leave(),
  gift: ask(
    "For you.",
    lose("bun"),
  ),
});
export default scene("yard", {
  floor: [0, 120, 320, 60],
  things: { gate: { at: [290, 90, 20, 40], with: { key: end("out") } } },
  people: { otto: { at: [100, 150], talk: ["Hello.", when(has("bun"), chat)] } },
});`,
  "game.ts": `import { items } from "./items.ts";
import yard from "./my rooms/yard.ts";
import { game } from "./world.ts";
export default game({ id: "yard", player: "ida", scenes: { yard }, items });`,
};
const YARD = "my rooms/yard.ts";
const slipped = (file, from, to) => projectOf({ ...files, [file]: files[file].replace(from, to) });

it.each([
  ["check", "world.ts", 'bun: { in: "ida" }', 'bun: { in: "idda" }', 8],
  ["play", "items.ts", '"Iron."', 'lose("kye")', 5],
  ["prove", YARD, 'lose("bun")', 'lose("bnu")', 7],
  ["build", "items.ts", 'look: "Iron."', 'lok: "Iron."', 5],
])("%s gives a slip in %s its own line", async (command, file, from, to, line) => {
  const { problems, error = `${file}:${line}` } = await slipped(file, from, to).inkgate(command, "game.ts");
  expect(problems[0].source).toBe(`${file}:${line}`);
  expect(error).toContain(`${file}:${line}`);
});

it("gives the line of a word that does not exist", async () => {
  const { error } = await slipped(YARD, "gift: ask(", "gift: aks(").inkgate("check", "game.ts");
  expect(error).toMatch(/aks is not defined \(.*my rooms\/yard.ts:5:/);
});

it.each([
  ["items.ts", 'look: "Iron."', 'use: lose("key")', 5],
  [YARD, 'lose("bun")', 'lose("key")', 5],
])("gives a dead end in %s its own line", async (file, from, to, line) => {
  const { deadEnds } = await slipped(file, from, to).inkgate("prove", "game.ts");
  expect(deadEnds[0].source).toBe(`${file}:${line}`);
});

it("names the floor when a hole cuts a thing off", async () => {
  const holed = slipped(YARD, "[0, 120, 320, 60]", "{ outline: [0, 120, 320, 60], holes: [[250, 110, 20, 80]] }");
  expect((await holed.inkgate("check", "game.ts")).problems).toMatchObject([
    { code: "cut-off", message: expect.stringMatching(/floor cuts the thing "gate" off/), source: `${YARD}:12` },
  ]);
  expect((await projectOf(files).inkgate("check", "game.ts")).problems).toEqual([]);
});
