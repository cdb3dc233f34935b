import { act, all, knot, say, sound, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow, solved } from "../phrases.ts";
import { cast, give, lies, lose, playing, scene, v } from "../world.ts";

const { crumb, mouse } = cast;

const rehouse = by(
  [mouse("Squeak?"), "He won't deal with me. Bishop speaks the language."],
  [
    act("stoop"),
    lose("boot"),
    mouse("Is that a steel toe? I'll take it!").mood("glad"),
    cast.mouse.walkTo("square"),
    cast.mouse.moveTo(null),
    v.mouseGone.set(true),
    solved,
    crumb("Oh, you clever article! Send Wren to me. I'm baking!").mood("glad"),
  ],
);

export default scene("bakery", {
  title: "Crumb's bakery",
  background: "bakery.room",
  layers: [
    particles("embers", 520, 370),
    particles("dust", 880, 280, "front"),
    { sprite: "bakery.loaves", at: [774, 214], if: v.mouseGone },
    { sprite: "bakery.pans", z: "front" },
  ],
  music: "music.town",
  ambience: "sounds.fire",
  floor: [
    [90, 500],
    [760, 496],
    [1050, 482],
    [1190, 486],
    [1190, 562],
    [90, 562],
  ],
  depth: [
    [480, 1],
    [562, 1.12],
  ],
  exits: { square: { name: "square", at: [1095, 170, 150, 300], stand: [1160, 496] } },
  things: {
    sacks: { name: "flour sacks", at: [36, 305, 200, 180], look: "One has a very small doormat." },
    shelves: {
      at: [760, 120, 300, 250],
      look: when(v.mouseGone, "That was quick. She must have been holding it in.").else(
        "Bare. Even the smell has been sold.",
      ),
    },
    jar: {
      name: "chained jar",
      at: [167, 180, 76, 80],
      sprite: "bakery.yeast",
      if: lies("yeast", "crumb"),
      look: "It is chained down, and it is still trying.",
      stand: [140, 510],
      take: [act("stretch"), crumb("Ask nicely, dear. It bites.")],
    },
    oven: {
      at: [330, 160, 380, 310],
      stand: [630, 504],
      face: "left",
      look: by("An open fire. Just the thing for a taper.", "I was born behind that. There should be a plaque."),
      with: {
        taper: byHand(
          act("reach"),
          sound("sounds.flame"),
          lose("taper"),
          give("flame"),
          solved,
          say("A lamplighter again.").mood("glad"),
        ),
      },
    },
  },
  people: {
    crumb: {
      at: [830, 500],
      facing: "right",
      look: "Mrs Crumb. About one third flour.",
      talk: by(knot("crumb"), crumb("Who's a handsome loaf, then?").mood("glad")),
      give: crumb("Not near the dough, dear.").mood("cross"),
    },
    mouse: {
      at: [270, 506],
      facing: "right",
      look: "He has the look of a sitting tenant.",
      talk: by([mouse("Squeak."), "I never took Mouse at school. Bishop did."], knot("mouse")),
      give: { boot: rehouse },
    },
    moon: moonInTow,
  },
  triggers: {
    thanks: {
      if: all(v.mouseGone, playing("wren"), lies("croissant", "crumb")),
      do: [crumb("Wren! First out of the oven. Run it up to Dr Parallax, would you?").mood("glad"), give("croissant")],
    },
  },
});
