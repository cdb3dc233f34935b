import { check, defineWorld, knot, upTo } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { storyOf } from "./support/ink.ts";

function shop(source) {
  const { game, scene, end } = defineWorld({
    scenes: ["shop"],
    endings: ["done"],
    cast: { ida: { in: "shop" }, otto: { in: "shop" } },
    vars: { oilPrice: upTo(9, 4) },
  });
  const room = scene("shop", { people: { otto: { talk: knot("otto"), use: end("done") } } });
  return game({ id: "shop", player: "ida", scenes: { shop: room }, ...(source && { story: storyOf(source, true) }) });
}
const problemsOf = (source) => check(shop(source)).map(({ where, message }) => `${where}: ${message}`);

describe("slips in a first story", () => {
  it.each([
    ['== otto\n~ sound("bell")\n-> DONE\n== function sound(key)\n~ return', /^story.ink:4: .*EXTERNAL sound\(key\)/s],
    ['== otto\n{has("oil"):Oil.}\n-> DONE\n== function has(item)\n~ return false', /EXTERNAL has\(item\)/],
    ["EXTERNAL shak()\n== otto\n~ shak()\n-> DONE\n== function shak\n~ return", /Did you mean "shake"/],
    ["VAR oilPrice = 4\n== otto\noilPrice -= 1\n-> DONE", /^story.ink:3: .*Write: ~ oilPrice -= 1/s],
    ['EXTERNAL sound(key)\n== otto\nsound("bell")\n-> DONE', /Write: ~ sound\("bell"\)/],
    ["VAR oil_price = 4\n== otto\n{oil_price}\n-> DONE", /^story.ink:1: .*Did you mean "oilPrice"/s],
    [undefined, /the game has no story.*game\(\{ story \}\)/s],
  ])("names the place and the fix in %j", (source, expected) => {
    expect(problemsOf(source)).toEqual([expect.stringMatching(expected)]);
  });

  it.each([
    "== otto\n~ wait(2)\n-> DONE\n== function wait(days)\nTime passes.",
    "EXTERNAL twice(n)\n== otto\n{twice(2)}\n-> DONE\n== function twice(n)\n~ return n * 2",
    "EXTERNAL shake()\n== otto\n~ shake()\n-> DONE\n== function shake\n~ return",
    "VAR oilPrice = 4\nVAR oilPrices = 0\n== otto\nE = mc2\noilPrice = {oilPrice}\n-> DONE",
  ])("leaves %j alone", (source) => {
    expect(problemsOf(source)).toEqual([]);
  });

  it("says that the world's variables need a VAR too", () => {
    const compile = () => storyOf("== otto\n~ oilPrice -= 1\n-> DONE", true);
    expect(compile).toThrow(/Declare it with VAR, even if defineWorld has it/);
    expect(compile).not.toThrow(/descriptionOfScope|lists them all/);
  });

  it("says how to declare a word that is only called", () => {
    expect(() => storyOf('== otto\n~ lose("oil")\n-> DONE', true)).toThrow(/story.ink:2: .*EXTERNAL lose\(/s);
  });
});

it("knows which items can be had, though nothing tests for them", async () => {
  const { game, scene, give, put, end } = defineWorld({
    scenes: ["shop"],
    endings: ["done"],
    cast: { ida: { in: "shop" } },
    items: { toffee: {}, bun: { in: "shop" }, gem: {} },
  });
  const things = {
    jar: { take: give("toffee"), look: give("bun"), use: put("gem", "shop") },
    door: { use: end("done") },
  };
  const proof = await prove(game({ id: "shop", player: "ida", scenes: { shop: scene("shop", { things }) } }));
  expect(proof.unreachable).toMatchObject({ items: ["gem"], exact: true });
});
