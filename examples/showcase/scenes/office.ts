import { act, knot, ladder, narrate, not, sound, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, moonInTow, solved } from "../phrases.ts";
import { cast, give, lies, meanwhile, run, scene } from "../world.ts";

const { moon, quill } = cast;

export default scene("office", {
  title: "Lost Property",
  background: "office.room",
  layers: [{ sprite: "office.counter", at: [420, 124], z: 486 }, particles("dust", 700, 280, "front")],
  music: "music.town",
  floor: [
    [250, 500],
    [1080, 500],
    [1190, 562],
    [90, 562],
    [110, 526],
  ],
  depth: [
    [480, 1],
    [562, 1.12],
  ],
  exits: { square: { name: "square", at: [14, 150, 140, 370], stand: [150, 530] } },
  things: {
    umbrellas: {
      at: [196, 350, 116, 142],
      look: "Four hundred umbrellas. It is how they migrate.",
      take: quill("Form 3."),
    },
    clock: { at: [594, 20, 92, 92], stand: false, look: "It shows lost time." },
    pigeonholes: {
      at: [900, 20, 360, 450],
      look: ladder(
        "Gloves, left. Gloves, other left.",
        "Tempers, threads, marbles.",
        "One plot. The author never came back for it.",
      ),
    },
    bell: {
      at: [470, 330, 60, 44],
      baseline: 490,
      stand: [430, 506],
      face: "right",
      look: "“Ring for attention.” It does not say whose.",
      use: [
        act("reach"),
        sound("sounds.bell"),
        ladder(quill("I am standing right here.").mood("cross"), quill("That bell is lost property too, you know.")),
      ],
    },
  },
  people: {
    quill: {
      at: [640, 456],
      stand: [530, 516],
      facing: "left",
      look: "He was handed in thirty years ago, and nobody claimed him.",
      talk: by(knot("quill"), quill("Cats are Window 2. We have no Window 2.")),
      give: {
        form: quill("Unsigned. Dr Parallax is up the steps, past the yard.").mood("cross"),
        signed: [give("signed", "quill"), quill("Legible! What a treat.").mood("glad"), run("approve")],
        stamp: [give("stamp", "quill"), solved, quill("Gerald! I had feared the worst.").mood("glad"), run("approve")],
      },
    },
    moon: moonInTow,
  },
});

/** Mr Quill needs the form and the stamp, in either order. */
export const approve = when(not(lies("stamp", "quill")), quill("Now I lack only my stamp.")).else(
  when(not(lies("signed", "quill")), quill("Now I lack only a signed Form 9.")).else(
    cast.quill.act("reach"),
    sound("sounds.stamp"),
    quill("Approved. Here is the key to his cage."),
    give("key"),
    solved,
    quill("The cage is in the vault. The vault is shut. Do call again."),
    meanwhile(
      "vault",
      narrate("Meanwhile, in the vault…"),
      moon("Was that a rubber stamp? Oh dear. They will be wanting me back.").mood("worried"),
    ),
  ),
);
