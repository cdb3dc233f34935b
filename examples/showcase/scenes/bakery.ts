import { act, all, ask, not, sound, talk, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow, solved } from "../phrases.ts";
import { cast, give, lies, lose, playing, scene, v } from "../world.ts";

const { crumb, mouse } = cast;

const crumbTalk = talk({
  bread: ask(
    "Why are the shelves empty?",
    crumb("There is a MOUSE in my flour. I shan't bake a crumb until he goes."),
    crumb("And no violence! Can't your cat have a word?"),
  ).if(not(v.mouseGone)),
  doctor: ask(
    "Who buys bread at midnight?",
    crumb("Dr Parallax. It's her breakfast. She is a horror without her croissant."),
  ),
  jar: ask(
    "What is in the chained-up jar?",
    crumb("Grandmother's yeast. It will make anything rise."),
    crumb("We lost a tin of teacakes over Norway."),
  ).if(lies("yeast", "crumb")),
  yeast: ask(
    "Could I have some of that yeast?",
    when(v.mouseGone, crumb("For you, dear, the jar. Keep a hand on the lid."), give("yeast"), solved).else(
      crumb("It's behind the mouse, dear. Everything is behind the mouse."),
    ),
  ).if(lies("yeast", "crumb")),
  bye: ask("Good night, Mrs Crumb.").leave(),
});

const mouseTalk = talk({
  eat: ask(
    "I could simply eat you.",
    mouse("You? You have your fish cut up for you."),
    "That was told in confidence.",
  ).once(),
  terms: ask(
    "What would it take to move you?",
    mouse("A place of my own. Leather walls, high ceiling, a smell of the sea."),
    mouse("Laces, if the budget allows."),
  ),
  bye: ask("I shall consult my portfolio.").leave(),
});

const rehouse = by(
  [mouse("Squeak?"), "He won't deal with me. Bishop speaks the language."],
  [
    act("reach"),
    lose("boot"),
    mouse("Is that a steel toe? I'll take it!"),
    cast.mouse.walkTo("square"),
    cast.mouse.moveTo(null),
    v.mouseGone.set(true),
    solved,
    crumb("Oh, you clever article! Send Wren to me. I'm baking!"),
  ],
);

export default scene("bakery", {
  title: "Crumb's bakery",
  background: "bakery.room",
  layers: [
    particles("embers", 1050, 380),
    particles("dust", 560, 280, "front"),
    { sprite: "bakery.loaves", at: [440, 150], if: v.mouseGone },
  ],
  music: "music.town",
  ambience: "sounds.fire",
  floor: [70, 480, 1150, 82],
  depth: [
    [480, 1],
    [562, 1.12],
  ],
  exits: { square: { name: "square", at: [40, 190, 130, 265] } },
  things: {
    sacks: { name: "flour sacks", at: [205, 345, 170, 115], look: "One has a very small doormat." },
    shelves: {
      at: [430, 140, 330, 150],
      look: when(v.mouseGone, "That was quick. She must have been holding it in.").else(
        "Bare. Even the smell has been sold.",
      ),
    },
    jar: {
      name: "chained jar",
      at: [250, 180, 76, 80],
      sprite: "bakery.yeast",
      if: lies("yeast", "crumb"),
      look: "It is chained down, and it is still trying.",
      take: crumb("Ask nicely, dear. It bites."),
    },
    oven: {
      at: [920, 250, 260, 200],
      stand: [940, 500],
      face: "right",
      look: by("An open fire. Just the thing for a taper.", "I was born behind that. There should be a plaque."),
      with: {
        taper: byHand(
          act("reach"),
          sound("sounds.flame"),
          lose("taper"),
          give("flame"),
          solved,
          "A lamplighter again.",
        ),
      },
    },
  },
  people: {
    crumb: {
      at: [790, 492],
      facing: "left",
      look: "Mrs Crumb. About one third flour.",
      talk: by(crumbTalk, crumb("Who's a handsome loaf, then?")),
      give: crumb("Not near the dough, dear."),
    },
    mouse: {
      at: [330, 492],
      look: "He has the look of a sitting tenant.",
      talk: by([mouse("Squeak."), "I never took Mouse at school. Bishop did."], mouseTalk),
      give: { boot: rehouse },
    },
    moon: moonInTow,
  },
  triggers: {
    thanks: {
      if: all(v.mouseGone, playing("wren"), lies("croissant", "crumb")),
      do: [
        crumb("Wren! First out of the oven. Run it up to Dr Parallax, would you?"),
        sound("sounds.take"),
        give("croissant"),
      ],
    },
  },
});
