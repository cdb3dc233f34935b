import { scene } from "../world.ts";

export default scene("chart", {
  title: "The lamplighter's map",
  closeUp: true,
  background: "chart.town",
  exits: {
    harbour: { name: "harbour", at: [140, 225, 160, 135] },
    bakery: { name: "bakery", at: [390, 125, 120, 115] },
    office: { name: "Lost Property Office", at: [600, 75, 130, 120] },
    square: { name: "square", at: [550, 265, 160, 120], entry: "start" },
    yard: { name: "vault yard", at: [775, 225, 130, 105] },
    observatory: { name: "observatory", at: [940, 55, 160, 140] },
    point: { name: "Moonrise Point", at: [985, 335, 130, 110] },
  },
});
