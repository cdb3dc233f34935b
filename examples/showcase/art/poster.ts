// The title screen. Its middle is left clear for the title and the buttons.
import { cat, moon } from "./creatures.ts";
import { byHand, glow } from "./effects.ts";
import { C, dark, light, mix } from "./palette.ts";
import { casement, lantern, skyline, stones, tiles } from "./parts.ts";
import { box, type Drawing, dot, line, place, ring, shape, times } from "./pen.ts";
import { PEOPLE } from "./people.ts";
import { sky } from "./town.ts";

/** Item 4,012. */
const label = place(
  1170,
  540,
  [
    shape("M-20 0h40l22 26v96h-84v-96z", [light(C.brass, 0.6), C.brass]),
    [
      dot(0, 16, 6, C.wood),
      line("M-26 48h52M-26 64h36", C.wood, 3),
      ring(6, 94, 17, C.red, 4),
      line("M-2 94l6 7l11 -14", C.red, 4),
    ],
  ],
  1,
  -14,
);

export const poster: Drawing = [
  place(-260, 0, sky, 1.4),
  // His hook, and the gap where he should hang.
  [
    line("M640 -10V34q-16 4 -12 18q6 14 22 4", C.brass, 5),
    times(26, (at) => dot(640 + Math.sin(at * 0.2417) * 50, 104 + Math.cos(at * 0.2417) * 50, 2.2, C.cream, 0.7)),
  ],
  glow(1100, 430, 640, 0.55, C.cream),
  `<g transform="translate(1380 150) scale(-2.05 2.05)">${place(0, 0, moon({}, "lit"))}</g>`,
  byHand([
    place(0, 190, [
      skyline(1280, 430, C.dusk, 56, 2),
      glow(640, 480, 700, 0.5, C.amber, 120),
      skyline(1280, 520, mix(C.night, C.dusk, 0.3), 90, 8),
    ]),
    [line("M1204 510q-30 0 -30 44M1204 510q10 30 -30 44", C.tan, 3), label],
    [stones(-20, 380, 90, 240, C.brick, 40), box(-20, 368, 102, 18, [C.lilac, C.violet], 4)],
    tiles("M-20 600H330L450 760H-20z", -20, 600, 480, 160, C.blue, 48),
    times(6, (at) => box(at * 58 - 12, 588, 56, 28, [C.rose, C.brick, C.wood], 9)),
    [shape("M900 760l110 -130h300v130z", dark(C.night)), casement(1120, 668, 44, 70)],
  ]),
  [line("M262 470L290 320q4 -18 36 -10", C.tan, 6), lantern(328, 356, 240)],
  place(50, 222, PEOPLE.wren({ arm: 1, mood: "glad" }), 1.3),
  place(205, 478, cat({}), 0.76),
];
