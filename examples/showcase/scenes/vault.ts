import { act, ask, face, not, parallel, sound, talk, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, solved } from "../phrases.ts";
import { cast, lose, playing, scene, timer, v } from "../world.ts";

const { moon, sergeant } = cast;

const withWren = talk({
  sorry: ask(
    "I am so sorry.",
    moon("Was it a good puppet show?"),
    "There was a crocodile.",
    moon("Then I quite understand."),
  ).once(),
  out: ask("How do I get you out?", moon("Mr Quill has the key. Take a packed lunch.")).if(not(v.freed)),
  well: ask("Are you all right?", moon("Oh, it's only a phase."), "He is hiding something. People tell cats things."),
  bye: ask("Chin up.", moon("I am mostly chin.")).leave(),
});

const withBishop = talk({
  how: ask("You look dreadful.", moon("I have gone out. I need oil, a flame, and something to make me rise.")),
  secret: ask(
    "You do not seem keen to leave.",
    moon("May I tell you something? I like it here. There is a stuffed pike to talk to."),
    moon("It is very quiet up there. Everyone I shine on is asleep."),
    "I am awake all night.",
    moon("I know. I have always enjoyed your singing."),
    v.lonely.set(true),
    solved,
    "Nobody has ever said that.",
  ).once(),
  bye: ask("Stay there.", moon("Very droll.")).leave(),
});

const release = [
  act("reach"),
  sound("sounds.door"),
  lose("key"),
  v.freed.set(true),
  timer.rounds.stop(),
  solved,
  sound("sounds.whistle"),
  cast.sergeant.moveTo("vault", "yard"),
  parallel(cast.sergeant.walkTo("doorway"), face("left")),
  sergeant("Aha! Breaking, entering, and interfering with a satellite!"),
  "I have a Form 9. Signed and stamped.",
  sergeant("Stamped? Oh. I do beg your pardon, miss."),
  cast.sergeant.walkTo("yard"),
  cast.sergeant.moveTo("square"),
  cast.moon.walkTo("outside"),
  moon("Goodbye, pike. To Moonrise Point, then."),
  cast.moon.follow("wren"),
];

export default scene("vault", {
  title: "The vault",
  background: "vault.room",
  layers: [{ sprite: "vault.bars", at: [580, 130], z: 490, if: not(v.freed) }, particles("dust", 960, 260, "front")],
  music: "music.hush",
  floor: [70, 478, 1150, 84],
  depth: [
    [478, 1],
    [562, 1.12],
  ],
  spots: { crates: [1100, 510], doorway: [300, 520], outside: [720, 530] },
  exits: {
    yard: {
      name: "yard",
      at: [40, 190, 130, 265],
      needs: v.vaultOpen,
      else: "Locked, and the dials are on the outside.",
    },
    roofs: {
      name: "skylight",
      at: [1030, 40, 200, 400],
      needs: playing("bishop"),
      else: "Those crates would not bear me.",
    },
  },
  things: {
    pike: {
      name: "stuffed pike",
      at: [240, 170, 230, 90],
      look: "A good listener.",
      talk: "He lets me finish. It is a rare gift.",
    },
    trunks: { at: [230, 340, 240, 115], look: "Lost luggage. It has seen more of the world than I have." },
    cage: {
      at: [580, 400, 240, 90],
      baseline: 495,
      stand: [530, 510],
      face: "right",
      if: not(v.freed),
      look: "Built for a very large parrot. It has a keyhole.",
      use: "Locked. Mr Quill will have the key.",
      with: { key: byHand(release) },
    },
  },
  people: {
    moon: {
      at: [700, 480],
      facing: "left",
      stand: [530, 510],
      look: when(v.freed, "Free, but still dark.").else("He has gone out, and somebody has tied a label on him."),
      talk: by(withWren, withBishop.id("cat")),
      give: moon("Not here. I only dress for work at Moonrise Point."),
      with: { key: moon("Kind, but try it in the cage.") },
    },
  },
});
