import { act, knot, narrate, say, sound, wait, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow, solved } from "../phrases.ts";
import { cast, give, lies, meanwhile, scene, v } from "../world.ts";

const { barnacle, moon } = cast;

const inTheVault = meanwhile(
  "vault",
  narrate("Meanwhile, in the vault…"),
  moon("…and that is how eclipses work. But enough about me."),
  wait(1200),
  moon("You are so right, pike. Nobody has ever put it like that.").mood("glad"),
);

export default scene("harbour", {
  title: "The harbour",
  background: "harbour.quay",
  layers: [{ sprite: "common.sky", z: "sky" }, particles("fireflies", 640, 380, "front")],
  music: "music.town",
  ambience: "sounds.wind",
  floor: [90, 480, 1100, 82],
  depth: [
    [480, 0.92],
    [562, 1.06],
  ],
  exits: { square: { name: "square", at: [1200, 280, 80, 270], stand: [1180, 520] } },
  things: {
    fleet: {
      name: "stranded fleet",
      at: [470, 280, 250, 55],
      stand: false,
      look: "Twelve little lanterns, all leaning the same way.",
    },
    boat: {
      name: "Barnacle's boat",
      at: [110, 300, 350, 140],
      look: when(lies("tin", "harbour"), "The Unsinkable II. There is a tin of sardines aboard.").else(
        "The Unsinkable II. Nobody mentions the first.",
      ),
      use: by(
        "I would sink to the hat in that mud. It needs lighter feet.",
        when(
          lies("tin", "harbour"),
          act("stoop"),
          give("tin"),
          solved,
          say("Sardines. In armour. How cruel.").mood("cross"),
        ).else("I have had the best of it."),
      ),
    },
    bucket: {
      name: "polishing bucket",
      at: [530, 430, 60, 52],
      look: by(
        say("I left him right here. Five minutes, I was gone.").mood("worried"),
        "It was forty minutes. There was a puppet show.",
      ),
    },
    boot: {
      name: "old boot",
      at: [170, 470, 64, 60],
      sprite: "harbour.boot",
      if: lies("boot", "harbour"),
      look: "Barnacle's catch of the day. Roomy, dry, and all leather.",
      take: [act("stoop"), give("boot")],
    },
    bottle: {
      name: "thick bottle",
      at: [884, 352, 50, 60],
      sprite: "harbour.bottle",
      if: lies("bottle", "harbour"),
      look: "Its bottom is so thick that everything behind it looks enormous.",
      take: [act("reach"), give("bottle"), barnacle("Have it. I've read the message.")],
    },
    net: {
      name: "shrimping net",
      at: [1090, 300, 100, 130],
      sprite: "harbour.net",
      if: lies("net", "harbour"),
      look: "Mostly holes, on a good long handle.",
      take: when(v.pipeLit, act("stretch"), give("net")).else(barnacle("Ask first. I'm told it's manners.")),
    },
  },
  people: {
    barnacle: {
      at: [770, 494],
      facing: "left",
      look: "He has been about to go home since before I was born.",
      talk: by(knot("barnacle"), barnacle("No fish, puss. No sea to keep them in.")),
      with: {
        taper: barnacle("That's the right idea, short of a flame. Try the baker's oven."),
        flame: when(v.pipeLit, barnacle("She's drawing nicely, thanks.")).else(
          byHand(
            sound("sounds.flame"),
            v.pipeLit.set(true),
            solved,
            barnacle("Ahh. Tastes like a burning pier. Take the net.").mood("glad"),
            give("net"),
            inTheVault,
          ),
        ),
      },
    },
    moon: moonInTow,
  },
});
