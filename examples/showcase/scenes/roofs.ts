import { act, knot } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { solved } from "../phrases.ts";
import { cast, give, lose, scene } from "../world.ts";

const { magpie } = cast;

export default scene("roofs", {
  title: "The rooftops",
  background: "roofs.tiles",
  layers: [{ sprite: "common.sky", z: "sky" }, particles("smoke", 250, 215), particles("fireflies", 640, 330, "front")],
  music: "music.town",
  ambience: "sounds.wind",
  floor: [100, 446, 1080, 26],
  depth: [
    [446, 1.2],
    [472, 1.25],
  ],
  exits: {
    square: { name: "drainpipe", at: [20, 400, 90, 170], stand: [110, 460] },
    vault: { name: "vault skylight", at: [520, 345, 170, 100], entry: "crates" },
  },
  things: {
    chimney: { at: [205, 220, 100, 220], look: "My winter residence." },
    vane: {
      name: "weathervane",
      at: [1120, 150, 100, 130],
      stand: false,
      look: "I stalked that for a whole summer. We do not discuss it.",
    },
    box: {
      name: "sentry box, far below",
      at: [730, 325, 70, 70],
      stand: false,
      look: "There is chalk on its roof. Human scratchings. Wren would need a telescope.",
    },
    nest: {
      at: [950, 262, 130, 60],
      look: "Nine thimbles, a medal and somebody's tooth.",
      take: magpie("Paws off the collection!").mood("cross"),
    },
  },
  people: {
    magpie: {
      at: [890, 456],
      facing: "left",
      look: "One for sorrow. She does her best.",
      talk: knot("magpie"),
      give: {
        spoon: magpie("It's BROWN, darling. Come back when it's had a polish.").mood("cross"),
        silver: [
          magpie("Oh! I'm upside down in it! It's so TRUE.").mood("glad"),
          lose("silver"),
          act("stretch"),
          give("stamp"),
          solved,
          magpie("Take the stamp. I've outgrown my rubber period."),
        ],
      },
    },
  },
});
