import { all, face, ladder, sound } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow } from "../phrases.ts";
import { cast, go, playing, scene, v } from "../world.ts";

const { sergeant } = cast;

export default scene("yard", {
  title: "The vault yard",
  background: "yard.walls",
  layers: [
    { sprite: "common.sky", z: "sky" },
    { sprite: "yard.open", at: [760, 180], if: v.vaultOpen },
    particles("fireflies", 640, 400, "front"),
  ],
  music: "music.hush",
  ambience: "sounds.crickets",
  floor: [90, 480, 1100, 82],
  depth: [
    [480, 0.94],
    [562, 1.06],
  ],
  spots: { post: { at: [560, 500], face: "left" } },
  exits: {
    square: { name: "square", at: [40, 270, 140, 185] },
    vault: { name: "vault", at: [780, 200, 240, 250], if: v.vaultOpen },
  },
  things: {
    box: {
      name: "sentry box",
      at: [300, 190, 150, 270],
      look: "Slippers, a pie dish, and a ladder with chalk on it.",
      use: "The ladder is padlocked. He has thought of one thing.",
    },
    sign: {
      at: [560, 270, 110, 80],
      look: by("“No entry. No exceptions. No geese.”", "It probably says “Cats welcome”."),
    },
    lock: {
      name: "vault door",
      at: [780, 200, 240, 250],
      if: v.vaultOpen.is(false),
      look: "Three dials, with little moons on them.",
      use: byHand(go("dials")),
      with: { key: "This is for the cage. The door wants a combination." },
    },
  },
  people: {
    sergeant: {
      at: [560, 500],
      facing: "left",
      look: "He does not count cats. Nobody can.",
      talk: sergeant("Evening, sir. Seen any intruders?"),
    },
    moon: moonInTow,
  },
  triggers: {
    caught: {
      if: all(cast.sergeant.in("yard"), playing("wren")),
      do: [
        sound("sounds.whistle"),
        sergeant.walkTo("post"),
        sergeant.face("wren"),
        face("sergeant"),
        ladder(
          sergeant("Oi! No members of the public while I'm looking!").mood("cross"),
          sergeant("Out! And wait till I'm in the square, like everybody else.").mood("cross"),
        ),
        go("square", "gate"),
      ],
    },
  },
});
