import { ask, talk } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { pickUp, solved } from "../phrases.ts";
import { cast, give, lies, lose, scene } from "../world.ts";

const { magpie } = cast;

const magpieTalk = talk({
  stamp: ask(
    "You have a stamp that is not yours.",
    magpie("It's a PIECE, darling. It's called “Approved”."),
    magpie("I might swap it for silver. Something I can see my face in."),
  ).if(lies("stamp", "magpie")),
  where: ask(
    "Where does one find silver at this hour?",
    magpie("People throw it in the fountain. And they call ME a birdbrain."),
  ).if(lies("spoon", "square")),
  moon: ask("Did you never think of stealing the Moon?", magpie("Every night. But where would one PUT it?")).once(),
  bye: ask("Sleep lightly.", magpie("You're too stout to be sinister, darling.")).leave(),
});

export default scene("roofs", {
  title: "The rooftops",
  background: "roofs.tiles",
  layers: [{ sprite: "common.sky", z: "sky" }, particles("smoke", 250, 215), particles("fireflies", 640, 330, "front")],
  music: "music.town",
  ambience: "sounds.wind",
  floor: [60, 446, 1140, 26],
  depth: [
    [446, 1.2],
    [472, 1.25],
  ],
  exits: {
    square: { name: "drainpipe", at: [20, 400, 90, 170], stand: [90, 460] },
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
      take: magpie("Paws off the collection!"),
    },
  },
  people: {
    magpie: {
      at: [890, 456],
      facing: "left",
      look: "One for sorrow. She does her best.",
      talk: magpieTalk,
      give: {
        spoon: magpie("It's BROWN, darling. Come back when it's had a polish."),
        silver: [
          magpie("Oh! I'm upside down in it! It's so TRUE."),
          lose("silver"),
          pickUp,
          give("stamp"),
          solved,
          magpie("Take the stamp. I've outgrown my rubber period."),
        ],
      },
    },
  },
});
