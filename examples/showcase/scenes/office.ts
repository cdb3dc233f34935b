import { act, ask, ladder, not, sound, talk, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, moonInTow, solved } from "../phrases.ts";
import { cast, give, lies, run, scene, v } from "../world.ts";

const { quill } = cast;

const describe = talk({
  round: ask("Round. Pale. Pulls the sea about.", quill("That could be anybody.")).once(),
  cheese: ask("Not made of cheese.", quill("So the Sergeant discovered.")).once(),
  moon: ask(
    "He is THE MOON.",
    quill("Ah. Item 4,012. Form 9, please: signed by an astronomer, and stamped by me."),
    sound("sounds.take"),
    give("form"),
    quill("I cannot stamp it, of course. A magpie has my stamp."),
  ).leave(),
});

const quillTalk = talk({
  claim: ask("I have come for the Moon.", quill("Can you describe it?"), describe).if(lies("form", "quill")),
  stamp: ask("Where did the magpie go?", quill("Up. It is their way. I have written to her twice.")).if(
    lies("stamp", "magpie"),
  ),
  urgent: ask("This is an emergency!", quill("Emergencies are Form 12. There is a waiting list.")).once(),
  vault: ask(
    "When does the vault open?",
    quill("Alternate Februaries. What you do in the meantime is not my department."),
  ).if(not(v.vaultOpen)),
  bye: ask("That will be all.", quill("It so rarely is.")).leave(),
});

export default scene("office", {
  title: "Lost Property",
  background: "office.room",
  layers: [particles("dust", 700, 280, "front")],
  music: "music.town",
  floor: [70, 480, 1150, 82],
  depth: [
    [480, 1],
    [562, 1.12],
  ],
  exits: { square: { name: "square", at: [40, 190, 130, 265] } },
  things: {
    umbrellas: {
      at: [215, 320, 110, 135],
      look: "Four hundred umbrellas. It is how they migrate.",
      take: quill("Form 3."),
    },
    clock: { at: [235, 130, 90, 90], look: "It shows lost time." },
    pigeonholes: {
      at: [880, 100, 340, 340],
      look: ladder(
        "Gloves, left. Gloves, other left.",
        "Tempers, threads, marbles.",
        "One plot. The author never came back for it.",
      ),
    },
    bell: {
      at: [470, 312, 50, 40],
      look: "“Ring for attention.” It does not say whose.",
      use: [
        act("reach"),
        sound("sounds.bell"),
        ladder(quill("I am standing right here."), quill("That bell is lost property too, you know.")),
      ],
    },
  },
  people: {
    quill: {
      at: [790, 490],
      facing: "left",
      look: "He was handed in thirty years ago, and nobody claimed him.",
      talk: by(quillTalk, quill("Cats are Window 2. We have no Window 2.")),
      give: {
        form: quill("Unsigned. Dr Parallax is up the steps, past the yard."),
        signed: [give("signed", "quill"), quill("Legible! What a treat."), run("approve")],
        stamp: [give("stamp", "quill"), solved, quill("Gerald! I had feared the worst."), run("approve")],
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
  ),
);
