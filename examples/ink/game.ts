import { defineWorld, knot, upTo } from "inkgate/adventure";
import story from "./talks.ink";

const { game, scene, end } = defineWorld({
  scenes: ["bank", "island"],
  endings: ["across"],
  cast: { ida: { name: "Ida", in: "bank" }, otto: { name: "Otto", in: "bank" } },
  items: { oars: { name: "oars" } },
  vars: { coins: upTo(9, 2) },
});

export default game({
  id: "ferry",
  player: "ida",
  story,
  scenes: {
    bank: scene("bank", { title: "The bank", people: { otto: { talk: knot("otto") } } }),
    island: scene("island", { title: "The island", enter: end("across", "Dry land.") }),
  },
});
