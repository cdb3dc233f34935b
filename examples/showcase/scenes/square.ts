import { ask, ladder, not, talk, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow, pickUp, solved } from "../phrases.ts";
import { cast, give, lies, lose, playing, scene, v } from "../world.ts";

const { sergeant } = cast;

const sergeantTalk = talk({
  moon: ask(
    "You have locked up the Moon!",
    sergeant("Found loitering on the quay, miss. No collar, no fixed address."),
    "He has a very fixed address. People navigate by it.",
    sergeant("Then he can tell that to Lost Property."),
  ).if(not(v.freed)),
  rounds: ask(
    "Do you guard the yard all night?",
    sergeant("Yard, square, yard, square. While I am here, nobody is watching the yard at all."),
    sergeant("Which is why I keep it secret."),
  ).if(not(v.freed)),
  code: ask(
    "How do you remember the vault's combination?",
    sergeant("I don't. I chalked it on top of my sentry box."),
    sergeant("You would have to be up a hill with a telescope."),
  ).if(not(v.vaultOpen)),
  job: ask("Caught many criminals?", sergeant("One goose. She had a very good lawyer.")).once(),
  bye: ask("Good night, Sergeant.", sergeant("Mind how you go.")).leave(),
});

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
  floor: [20, 474, 2200, 88],
  depth: [
    [474, 0.92],
    [562, 1.06],
  ],
  spots: { start: [780, 520], gate: [1710, 480] },
  exits: {
    harbour: { name: "harbour", at: [0, 280, 90, 270], stand: [24, 510] },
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
    point: { name: "Moonrise Point", at: [2140, 280, 100, 270], stand: [2216, 510] },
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
        net: byHand(pickUp, lose("net"), give("spoon"), solved, "One spoon! The net has died in the attempt."),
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
      talk: ladder(
        cast.bishop("I do roofs, rodents and fish. You do anything with thumbs."),
        cast.bishop("Hand me things. I have pockets. Never ask where."),
      ),
    },
    sergeant: {
      at: [1540, 496],
      facing: "left",
      look: "The whole of the Night Watch, in one coat.",
      talk: by(sergeantTalk, sergeant("Move along, sir. Or lie down. As you like.")),
      give: sergeant("Not on duty, thank you."),
    },
    moon: moonInTow,
  },
});
