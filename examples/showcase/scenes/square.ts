import { act, knot, ladder, say, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow, solved } from "../phrases.ts";
import { cast, give, lies, lose, playing, scene } from "../world.ts";

const { sergeant } = cast;

export default scene("square", {
  title: "Tallow Square",
  size: [2240, 576],
  background: "square.town",
  layers: [
    { sprite: "common.sky", z: "sky", parallax: 0 },
    { sprite: "square.hills", z: "sky", parallax: 0.4 },
    particles("spray", 990, 290),
    particles("smoke", 214, 40),
    particles("fireflies", 1000, 400, "front"),
    particles("fireflies", 2000, 400, "front"),
    { sprite: "square.bunting", z: "front", parallax: 1.25 },
  ],
  music: "music.town",
  ambience: "sounds.crickets",
  floor: [90, 474, 2060, 88],
  depth: [
    [474, 0.92],
    [562, 1.06],
  ],
  spots: { start: [780, 520], gate: [1710, 480] },
  exits: {
    harbour: { name: "harbour", at: [0, 280, 90, 270], stand: [100, 510] },
    bakery: { name: "bakery", at: [340, 270, 100, 180] },
    roofs: {
      name: "drainpipe",
      at: [498, 150, 44, 300],
      needs: playing("bishop"),
      else: "It would take a cat. Luckily, I know one.",
    },
    office: { name: "Lost Property Office", at: [1335, 260, 110, 190] },
    yard: { name: "vault yard", at: [1640, 270, 140, 180] },
    observatory: { name: "observatory steps", at: [1870, 270, 140, 180] },
    point: { name: "Moonrise Point", at: [2140, 280, 100, 270], stand: [2140, 510] },
  },
  things: {
    sky: {
      name: "gap in the sky",
      at: [900, 70, 200, 130],
      stand: false,
      look: by("That is where he goes. The stars are pretending not to notice.", "I had plans to sing at that."),
    },
    window: { name: "bakery window", at: [165, 290, 145, 115], look: "Not a bun in sight. These are dark times." },
    notices: {
      name: "notice board",
      at: [600, 295, 140, 110],
      look: by(
        ladder(
          "“FOUND: one moon, slightly used. Apply at Lost Property.”",
          "“MISSING: one rubber stamp. The suspect is black and white, and left by the roof.”",
          "“WANTED: small room for quiet mouse. Leather preferred.”",
        ),
        "I cannot read. It has never held me back.",
      ),
    },
    lamp: {
      name: "street lamp",
      at: [802, 205, 46, 255],
      look: by("I lit that one. I do get some things right.", "A moth buffet."),
      with: { taper: "It is sealed against the wind. I need an open fire." },
    },
    fountain: {
      at: [875, 290, 230, 170],
      stand: [1130, 490],
      face: "left",
      look: when(lies("spoon", "square"), "There is a spoon at the bottom. Somebody wished for pudding.").else(
        "A stone herring, being sick for ever.",
      ),
      use: by("Too deep for my arm. I need something with a handle.", "It is wet. I rest my case."),
      with: {
        net: byHand(
          act("stoop"),
          lose("net"),
          give("spoon"),
          solved,
          say("One spoon! The net has died in the attempt.").mood("glad"),
        ),
      },
    },
  },
  people: {
    wren: {
      at: [780, 520],
      look: "My human. I have put years into her.",
      talk: cast.wren("Climb things, Bishop. Talk to things. I will do the doors."),
    },
    bishop: {
      at: [650, 530],
      facing: "right",
      look: "Bishop. He moves diagonally, mostly onto my dinner.",
      take: cast.bishop("I am not luggage, Wren.").mood("cross"),
      talk: ladder(
        cast.bishop("I do roofs, rodents and fish. You do anything with thumbs."),
        cast.bishop("Hand me things. I have pockets. Never ask where."),
      ),
    },
    sergeant: {
      at: [1540, 496],
      facing: "left",
      look: "The whole of the Night Watch, in one coat.",
      talk: by(knot("sergeant"), sergeant("Move along, sir. Or lie down. As you like.")),
      give: sergeant("Not on duty, thank you."),
    },
    moon: moonInTow,
  },
});
