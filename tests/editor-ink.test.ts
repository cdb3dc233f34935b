import { expect, it } from "vitest";
import { callsOf } from "./support/editor.ts";
import { projectOf } from "./support/project.ts";

const GAME = `import { defineWorld, knot, upTo } from "inkgate/adventure";
import story from "./talks.ink";
const { game, scene } = defineWorld({
  scenes: ["bank"],
  cast: { ida: { in: "bank" }, otto: { in: "bank" } },
  items: { oars: {} },
  vars: { gold: upTo(9, 2) },
});
export default game({ id: "ferry", player: "ida", story, scenes: { bank: scene("bank", { people: { otto: { talk: knot("ferry") } } }) } });
`;
const TALKS =
  "\uFEFFINCLUDE gold.ink // the ferry\r\nEXTERNAL give(item)\r\nVAR gold = 2 // gold\r\nVAR own = 0\r\n=== function give(item)\r\n~ return\r\n";
const ferry = (gold, oars, Otto) => `CONST SPARE = "${oars}"
=== ferry
${Otto} (stern): I am Otto. {${gold} > 1: Two gold for the "oars", out of {${gold}}.}
- (gold_coins) Tell Otto: gold {own < 0: is gold|/* gold */ glitters}.
{ ${gold}:
  - 0: gold: none.
  - else: {${gold} > 1 && (own == 0 || ${gold} > own): ${Otto}: Enough.}
}
* {${gold} >= 2} [Pay gold] ${Otto}: Done.
  ~ ${gold} -= 2
  ~ own = ${gold}
  ~ give("${oars}")
* [Beg] {hand("${oars}", "oars")}
  ~ give(SPARE)
- -> DONE
=== function hand(what, called)
~ give(what)
~ return called
`;

it("renames an id in the game's ink, where it is code or a speaker and not where it is prose", async () => {
  const project = projectOf({
    "game.ts": GAME,
    "talks.ink": TALKS,
    "gold.ink": ferry("gold", "oars", "Otto"),
    "route.txt": "talk olaf\nchoose pay-gold",
  });
  const { call, read, inkgate } = await callsOf(project);
  const rename = async (kind, id, to) => (await call("rename", { kind, id, to })).error;

  expect(await rename("var", "gold", "own")).toMatch(/of its own/);
  expect(await rename("var", "gold", "my-gold")).toMatch(/ink takes no -/);
  for (const ids of ["var gold coins", "item oars paddles", "cast otto olaf"])
    expect(await rename(...ids.split(" "))).toBeUndefined();

  expect(read("gold.ink")).toBe(ferry("coins", "paddles", "Olaf"));
  expect(read("talks.ink")).toBe(TALKS.replace("VAR gold", "VAR coins"));
  expect(await inkgate("play", "game.ts", "--route", "route.txt")).toMatchObject({
    inventory: ["paddles"],
    vars: { coins: 0 },
  });
  for (let steps = 0; steps < 3; steps++) await call("undo");
  expect([read("talks.ink"), read("gold.ink")]).toEqual([TALKS, ferry("gold", "oars", "Otto")]);
});
