import { defineWorld, oneOf, text, upTo } from "inkgate/adventure";
import { expect, it } from "vitest";
import { compile } from "../../src/adventure/index.ts";
import { extract } from "./extract.ts";

it("lists each name that something can have, questions and bags, and marks those with values as ICU", () => {
  const { game, scene, v } = defineWorld({
    scenes: ["hall"],
    cast: { ida: { name: "{name}", in: "hall" } },
    items: { nails: { name: "{n} nails", bag: "tools" } },
    vars: { n: upTo(3), name: text("Sam"), hour: oneOf("dawn", "high noon") },
  });
  const door = {
    states: [{ if: v.n.is(1), name: "open door" }],
    use: v.name.ask("Who?"),
    with: { "*": "Not {item}." },
  };
  const states = [{ if: v.n.is(2), name: "The captain" }];
  const hall = scene("hall", { things: { door }, people: { ida: {} } });
  const entries = extract(compile(game({ id: "x", player: "ida", scenes: { hall }, cast: { ida: { states } } })));
  const flagged = (source) => entries.filter((entry) => entry.source === source).map(({ flags }) => flags.length > 0);
  expect(["door", "open door", "Who?", "The captain", "Tools"].flatMap(flagged)).toEqual(Array(5).fill(false));
  expect(["{name}", "{n} nails", "Not {item}."].flatMap(flagged)).toEqual([true, true, true]);
  expect(entries.filter(({ id }) => id.startsWith("vars.")).map(({ id, source }) => [id, source])).toEqual([
    ["vars.hour.dawn", "dawn"],
    ["vars.hour.high noon", "high noon"],
  ]);
});
