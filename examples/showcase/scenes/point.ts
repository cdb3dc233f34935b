import {
  act,
  all,
  award,
  face,
  fade,
  knot,
  music,
  narrate,
  not,
  say,
  shake,
  sound,
  wait,
  when,
} from "inkgate/adventure";
import { particles } from "../particles.ts";
import { by, byHand, solved } from "../phrases.ts";
import { cast, end, lose, run, scene, v } from "../world.ts";

const { moon, bishop } = cast;

const needs = when(not(v.oiled), moon("Oil first. Sardine, if you have it.")).else(
  when(not(v.shining), moon("Now a light, please.")).else(moon("All I need now is something to make me rise.")),
);

/** The Moon walks into the sky, up a strip of floor that is there only for him. */
export const moonrise = [
  music("music.moonrise"),
  sound("sounds.rise"),
  shake(700, 5),
  v.rising.set(true),
  cast.moon.walkTo("heaven"),
  fade("out", 400),
  v.risen.set(true),
  fade("in", 1400),
  face("right"),
  narrate("The sea came in like someone late for dinner, with twelve boats on its back."),
  wait(900),
];

export const alone = [
  moon("Yes. Well. Back to the quiet."),
  run("moonrise"),
  say("He looks a little wistful. I wonder if he told Bishop why.").mood("worried"),
  end(
    "risen",
    "The tide is in, and Agnes is home for breakfast. Wren never left the Moon unattended again, except for crocodiles.",
  ),
];

export const together = [
  bishop.moveTo("point", "square"),
  bishop.walkTo("cradle"),
  bishop("Nights only. I shall want sardines, and I shall sing.").mood("glad"),
  moon("Oh, would you?"),
  bishop.moveTo(null),
  moon.pose("ridden"),
  award(10),
  run("moonrise"),
  say("Home by breakfast, both of you!").mood("glad"),
  end("company", "The tide is in, and the Moon has never been so bright. Look closely: that is not a man in it."),
];

export default scene("point", {
  title: "Moonrise Point",
  background: "point.cliff",
  layers: [
    { sprite: "common.sky", z: "sky" },
    { sprite: "point.mud", z: "sky" },
    { sprite: "point.tide", z: "sky", if: v.risen },
    particles("fireflies", 640, 400, "front"),
  ],
  music: "music.hush",
  ambience: "sounds.wind",
  floor: [90, 480, 810, 76],
  floors: { sky: { at: [780, 270, 40, 220], if: v.rising } },
  depth: [
    [318, 0.85],
    [480, 1],
    [556, 1.08],
  ],
  spots: { perch: [800, 484], heaven: [800, 318] },
  exits: { square: { name: "square", at: [0, 280, 80, 270], stand: [100, 520] } },
  things: {
    cradle: {
      name: "launching cradle",
      at: [700, 420, 200, 62],
      baseline: 470,
      look: "Every moonrise since 1604 has started here.",
    },
    sea: {
      name: "missing sea",
      at: [930, 320, 340, 130],
      stand: false,
      look: "Mud, all the way to the horizon. The crabs look embarrassed.",
    },
    tree: {
      name: "bent pine",
      at: [130, 130, 230, 320],
      look: by("It grew that way from ducking.", "I was rescued from that twice. On purpose."),
    },
  },
  people: {
    moon: {
      at: [800, 484],
      facing: "left",
      stand: [640, 510],
      states: [{ if: all(v.shining, not(v.rising)), clip: "lit" }],
      look: when(v.shining, say("There he is. That is my Moon.").mood("glad")).else("Dark as a pudding."),
      talk: needs,
      give: {
        tin: moon("Just the oil. Could someone open it, and someone else eat the fish?"),
        sardines: moon("Just the oil. Do you know anyone who likes fish?"),
        oil: [act("stretch"), lose("oil"), v.oiled.set(true), solved, moon("Ah, a good year.").mood("glad")],
        taper: moon("It works better lit."),
        flame: when(v.shining, moon("Once is plenty.")).else(
          when(
            v.oiled,
            byHand(
              act("stretch"),
              sound("sounds.flame"),
              v.shining.set(true),
              moon.pose("lit"),
              solved,
              moon("Oh, that's better. I can feel my craters."),
            ),
          ).else(needs),
        ),
        yeast: when(v.shining, byHand(moon("One sniff of that and I'm off. Any last words?"), knot("farewell"))).else(
          needs,
        ),
      },
    },
  },
  triggers: {
    arrived: {
      if: cast.moon.in("point"),
      once: true,
      do: [
        moon.follow(null),
        moon.walkTo("perch"),
        moon.face("left"),
        moon("Oil, flame, and a rise. In that order, or I get hiccups."),
      ],
    },
  },
});
