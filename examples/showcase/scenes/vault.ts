import { act, face, knot, not, parallel, sound, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, solved } from "../phrases.ts";
import { cast, lose, playing, run, scene, timer, v } from "../world.ts";

const { moon, sergeant } = cast;

export const release = [
  act("stoop"),
  sound("sounds.door"),
  lose("key"),
  v.freed.set(true),
  timer.rounds.stop(),
  solved,
  sound("sounds.whistle"),
  cast.sergeant.moveTo("vault", "yard"),
  parallel(cast.sergeant.walkTo("doorway"), face("left")),
  sergeant.face("wren"),
  sergeant("Aha! Breaking, entering, and interfering with a satellite!").mood("cross"),
  "I have a Form 9. Signed and stamped.",
  sergeant("Stamped? Oh. I do beg your pardon, miss.").mood("worried"),
  cast.sergeant.walkTo("yard"),
  cast.sergeant.moveTo("square"),
  cast.moon.walkTo("outside"),
  moon("Goodbye, pike. To Moonrise Point, then.").mood("glad"),
  cast.moon.follow("wren"),
];

export default scene("vault", {
  title: "The vault",
  background: "vault.room",
  layers: [
    { sprite: "vault.bolts", at: [50, 215], if: not(v.vaultOpen) },
    { sprite: "vault.bars", at: [580, 130], z: 490, if: not(v.freed) },
    particles("dust", 960, 260, "front"),
  ],
  music: "music.hush",
  // The floor goes round the cage.
  floor: [
    [90, 486],
    [300, 486],
    [330, 500],
    [520, 500],
    [560, 520],
    [840, 520],
    [880, 496],
    [1190, 506],
    [1190, 562],
    [90, 562],
  ],
  depth: [
    [478, 1],
    [562, 1.12],
  ],
  spots: { crates: [1100, 520], doorway: [300, 526], outside: [720, 540] },
  exits: {
    yard: {
      name: "yard",
      at: [54, 219, 232, 232],
      stand: [170, 496],
      needs: v.vaultOpen,
      else: "Locked, and the dials are on the outside.",
    },
    roofs: {
      name: "skylight",
      at: [1030, 0, 210, 480],
      needs: playing("bishop"),
      else: "Those crates would not bear me.",
    },
  },
  things: {
    pike: {
      name: "stuffed pike",
      at: [126, 76, 234, 106],
      look: "A good listener.",
      talk: "He lets me finish. It is a rare gift.",
    },
    trunks: { at: [322, 322, 150, 160], look: "Lost luggage. It has seen more of the world than I have." },
    cage: {
      at: [570, 130, 260, 360],
      baseline: 495,
      stand: [530, 514],
      face: "right",
      if: not(v.freed),
      look: "Built for a very large parrot. It has a keyhole.",
      use: "Locked. Mr Quill will have the key.",
      with: { key: byHand(run("release")) },
    },
  },
  people: {
    moon: {
      at: [700, 480],
      facing: "left",
      stand: [530, 514],
      look: when(v.freed, "Free, but still dark.").else("He has gone out, and somebody has tied a label on him."),
      talk: by(knot("apology"), knot("confession")),
      give: moon("Not here. I only dress for work at Moonrise Point."),
      with: { key: byHand(run("release")) },
    },
  },
});
