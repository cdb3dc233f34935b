import { act, knot, say, sound, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow, solved } from "../phrases.ts";
import { cast, give, go, lose, scene, v } from "../world.ts";

const { parallax } = cast;

const hungry = parallax("No science before breakfast. Where is my croissant?").mood("cross");

export default scene("observatory", {
  title: "The observatory",
  background: "observatory.dome",
  layers: [{ sprite: "common.sky", z: "sky" }, particles("dust", 800, 260, "front")],
  music: "music.hush",
  floor: [
    [90, 510],
    [360, 484],
    [590, 490],
    [640, 512],
    [820, 512],
    [880, 484],
    [1000, 490],
    [1050, 532],
    [1190, 540],
    [1190, 562],
    [90, 562],
  ],
  depth: [
    [480, 1],
    [562, 1.12],
  ],
  exits: { square: { name: "square", at: [1016, 385, 212, 140], stand: [990, 510] } },
  things: {
    chart: {
      name: "chart of phases",
      at: [48, 184, 232, 132],
      look: "The Moon's phases. Someone hungry has labelled them as pies.",
    },
    orrery: {
      at: [1070, 140, 205, 170],
      stand: [1130, 545],
      look: "The planets, in brass. Saturn is a doorknob.",
      use: by(
        parallax("Don't! You will make it Thursday.").mood("cross"),
        "I have knocked Mercury under the desk. It was retrograde anyway.",
      ),
    },
    telescope: {
      at: [
        [540, 340],
        [920, 20],
        [1010, 120],
        [800, 280],
        [830, 490],
        [610, 490],
        [680, 310],
      ],
      stand: [520, 504],
      face: "right",
      look: when(v.focused, "Forty times magnification, and a smell of rum.").else(
        "There is a round hole where the lens should be.",
      ),
      use: by(
        when(v.focused, go("eyepiece")).else("A blur. It has no lens."),
        "A very small bird, a very long way off. What is the point?",
      ),
      with: {
        bottle: byHand(
          act("stretch"),
          lose("bottle"),
          sound("sounds.click"),
          v.focused.set(true),
          solved,
          say("It fits! Now for a look.").mood("glad"),
        ),
      },
    },
  },
  people: {
    parallax: {
      at: [370, 500],
      facing: "right",
      look: "She has not seen a morning in forty years, and doubts the evidence.",
      talk: by(
        when(v.fed, knot("parallax")).else(hungry),
        parallax("Are you in the box or not? No, that was a colleague."),
      ),
      give: {
        croissant: [
          lose("croissant"),
          parallax("Waxing crescent. Buttery. Mmf.").mood("glad"),
          v.fed.set(true),
          solved,
          parallax("There. I am a person again. What do you need?").mood("glad"),
        ],
        form: when(
          v.fed,
          parallax("“I confirm that the Moon is the Moon.” Bold, but I will sign."),
          lose("form"),
          give("signed"),
          solved,
        ).else(hungry),
      },
    },
    moon: moonInTow,
  },
});
