import { act, ask, fade, narrate, not, sound, talk, when } from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, moonInTow, solved } from "../phrases.ts";
import { cast, give, lose, scene, v } from "../world.ts";

const { parallax } = cast;

const hungry = parallax("No science before breakfast. Where is my croissant?");

const parallaxTalk = talk({
  missing: ask(
    "Have you noticed that the Moon is missing?",
    parallax("Noticed? I have published!"),
    "I am going to put him back.",
    parallax("Must you? It is my first discovery."),
  ).once(),
  rise: ask(
    "How do I get him up again?",
    parallax("Oil him, light him, and make him rise. From Moonrise Point, naturally."),
    parallax("The rising is poorly understood. My baker has a theory."),
  ),
  lens: ask(
    "What is wrong with the telescope?",
    parallax("I sat on the lens. Any thick round glass would do. I am not proud."),
  ).if(not(v.focused)),
  bye: ask("Clear skies, Doctor.").leave(),
});

const peer = [
  "Stars. Chimneys. The top of the sentry box…",
  fade("out", 300),
  narrate("In chalk: “VAULT. Half a pie. A whole pie. Only the crust.”"),
  fade("in", 300),
  v.sawCode.set(true),
  "Half, whole, crust. He thinks in suppers.",
];

export default scene("observatory", {
  title: "The observatory",
  background: "observatory.dome",
  layers: [{ sprite: "common.sky", z: "sky" }, particles("dust", 800, 260, "front")],
  music: "music.hush",
  floor: [70, 480, 1150, 82],
  depth: [
    [480, 1],
    [562, 1.12],
  ],
  exits: { square: { name: "square", at: [40, 190, 130, 265] } },
  things: {
    chart: {
      name: "chart of phases",
      at: [215, 190, 230, 100],
      look: "The Moon's phases. Someone hungry has labelled them as pies.",
    },
    orrery: {
      at: [1060, 290, 160, 165],
      look: "The planets, in brass. Saturn is a doorknob.",
      use: by(
        parallax("Don't! You will make it Thursday."),
        "I have knocked Mercury under the desk. It was retrograde anyway.",
      ),
    },
    telescope: {
      at: [
        [610, 330],
        [900, 70],
        [970, 150],
        [800, 300],
        [820, 455],
        [690, 455],
      ],
      stand: [590, 500],
      face: "right",
      look: when(v.focused, "Forty times magnification, and a smell of rum.").else(
        "There is a round hole where the lens should be.",
      ),
      use: by(
        when(v.focused, peer).else("A blur. It has no lens."),
        "A very small bird, a very long way off. What is the point?",
      ),
      with: {
        bottle: byHand(
          act("reach"),
          lose("bottle"),
          sound("sounds.click"),
          v.focused.set(true),
          solved,
          "It fits! Now for a look.",
        ),
      },
    },
  },
  people: {
    parallax: {
      at: [440, 496],
      facing: "left",
      look: "She has not seen a morning in forty years, and doubts the evidence.",
      talk: by(
        when(v.fed, parallaxTalk).else(hungry),
        parallax("Are you in the box or not? No, that was a colleague."),
      ),
      give: {
        croissant: [
          lose("croissant"),
          parallax("Waxing crescent. Buttery. Mmf."),
          v.fed.set(true),
          solved,
          parallax("There. I am a person again. What do you need?"),
        ],
        form: when(
          v.fed,
          parallax("“I confirm that the Moon is the Moon.” Bold, but I will sign."),
          lose("form"),
          sound("sounds.take"),
          give("signed"),
          solved,
        ).else(hungry),
      },
    },
    moon: moonInTow,
  },
});
