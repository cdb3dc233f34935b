// A map that opens anywhere. It is a close-up whose exits are the places, and a place appears once it is known.
import { defineWorld } from "inkgate/adventure";

const { game, scene, v, go, end } = defineWorld({
  scenes: ["inn", "mill", "cove", "chart"],
  endings: ["found"],
  cast: { ida: { name: "Ida", in: "inn" } },
  items: { map: { in: "ida" } },
  vars: { rumour: false },
});

const chart = scene("chart", {
  title: "The island",
  closeUp: true,
  exits: {
    inn: { at: [50, 90, 40, 30] },
    mill: { at: [140, 45, 40, 30] },
    cove: { at: [230, 100, 40, 30], if: v.rumour },
  },
});

const inn = scene("inn", {
  title: "The inn",
  things: { notice: { at: [200, 60, 24, 30], look: "Lost: one boat. Ask at the mill." } },
});

const mill = scene("mill", {
  title: "The mill",
  things: { ledger: { at: [90, 104, 26, 16], look: [v.rumour.set(true), "Ten sacks, by boat, to the cove."] } },
});

const cove = scene("cove", {
  title: "The cove",
  things: { boat: { at: [180, 104, 70, 26], use: end("found", "Ida rows it home.") } },
});

export default game({
  id: "travel-map",
  title: "The Missing Boat",
  player: "ida",
  scenes: { inn, mill, cove, chart },
  items: { map: { use: go("chart"), look: go("chart") } },
  intro: "A boat is missing. My map will take me anywhere.",
});
