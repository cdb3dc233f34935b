// A disguise: an item is used on the hero, and their name and colour change in every scene. A sprite or portrait could too.
import { defineWorld, when } from "inkgate/adventure";

const { game, scene, v, cast, give, lies, end } = defineWorld({
  scenes: ["laundry", "gate"],
  endings: ["inside"],
  cast: { ida: { name: "Ida", in: "laundry" }, guard: { name: "The guard", in: "gate" } },
  items: { coat: { name: "officer's coat", in: "laundry" } },
  vars: { dressed: false },
});

const laundry = scene("laundry", {
  title: "The laundry",
  exits: { gate: "right" },
  things: { coat: { at: [80, 70, 24, 40], if: lies("coat", "laundry"), take: give("coat") } },
});

const gate = scene("gate", {
  title: "The gate",
  exits: { laundry: "left" },
  people: {
    guard: {
      at: [230, 140],
      talk: when(v.dressed, cast.guard("Captain!"), end("inside", "The gate swings open.")).else(
        cast.guard("Officers only.").mood("angry"),
      ),
    },
  },
});

const change = when(v.dressed, v.dressed.set(false), "Myself again.").else(v.dressed.set(true), "It almost fits.");

export default game({
  id: "disguise",
  title: "Officers Only",
  player: "ida",
  scenes: { laundry, gate },
  cast: { ida: { states: [{ if: v.dressed, name: "Captain Ida", color: 0x6f9bff }] } },
  items: { coat: { with: { ida: change }, states: [{ if: v.dressed, name: "officer's coat (worn)" }] } },
});
