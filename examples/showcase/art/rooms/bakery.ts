// A brick cellar, with a beehive oven at one end and the shop at the other.

import { glow, shadow, vignette } from "../effects.ts";
import { ITEMS } from "../items.ts";
import { C, dark, light, mix } from "../palette.ts";
import { hangingLamp, phase, skyline, stones } from "../parts.ts";
import { arch, box, clipped, type Drawing, dot, line, oval, place, ring, scatter, shape, times } from "../pen.ts";
import { chequers, shelf, voussoirs } from "./furniture.ts";

const sack = (x: number, y: number, degrees: number): string =>
  place(
    x,
    y,
    [
      shape("M-40 0q-16 -56 22 -90l-10 -18h56l-10 18q38 34 22 90z", [C.cream, mix(C.tan, C.lilac, 0.5)]),
      line("M-18 -88h36", C.tan, 5),
      line("M0 -20v-40m0 14l-9 -9m9 9l9 -9m-9 22l-9 -9m9 9l9 -9", C.tan),
    ],
    1,
    degrees,
  );

const DOME = "M320 470V330Q320 150 520 140Q720 150 720 330V470z";

const oven: Drawing = [
  [
    shadow(520, 474, 260, 22),
    shape("M470 160l14 -180h72l14 180z", [C.ink, C.brick]),
    line("M478 70h84M473 122h94", C.night, 8),
  ],
  line(DOME, dark(C.brick, 0.6), 8),
  clipped(DOME, [
    box(320, 140, 400, 330, [light(C.brass, 0.55), C.brass, C.tan]),
    glow(720, 330, 190, 0.8, C.wood, 300),
    glow(320, 330, 120, 0.6, C.wood, 300),
    [
      [372, 262],
      [620, 214],
      [650, 300],
    ].map(([x = 0, y = 0]) =>
      times(3, (at) => box(x + (at % 2) * 26 + (at > 1 ? 12 : 0), y + (at > 1 ? 14 : 0), 24, 12, C.brick, 3, 0.6)),
    ),
    box(320, 392, 400, 80, C.cream),
    times(12, (at) => [
      box(322 + at * 34, 404, 31, 62, at % 2 ? C.blue : C.teal, 2),
      phase(337 + at * 34, 435, 9, (at % 5) / 4),
    ]),
  ]),
  arch(430, 246, 180, 140, [C.ink, C.brick, C.amber]),
  times(9, (at) =>
    place(
      452 + at * 17,
      384,
      shape("M-15 0q-8 -24 15 -58q20 34 15 58z", [C.red, C.amber, C.gold, C.cream]),
      0.6 + scatter(at) * 0.9,
      at * 3 - 12,
    ),
  ),
  [
    voussoirs(520, 336, 88, 30, mix(C.brick, C.red, 0.5)),
    stones(400, 336, 32, 50, C.brick, 32),
    stones(608, 336, 32, 50, C.brick, 32),
  ],
  box(306, 380, 428, 18, [C.lilac, C.dusk], 5),
  [line("M742 474L722 250", C.tan, 7), place(720, 222, oval(0, 0, 22, 38, [C.brass, C.tan]), 1, -5)],
];

const rack: Drawing = [
  [
    shadow(910, 466, 190),
    arch(760, 110, 300, 356, [C.teal, C.deep]),
    arch(774, 124, 272, 330, [C.ink, dark(C.deep, 0.3)]),
  ],
  line("M884 184q26 -50 52 0", C.gold, 17),
  [262, 330].map((y) => [
    box(766, y, 288, 10, [C.brass, C.tan], 3),
    times(4, (at) => box(796 + at * 68, y + 4, 22, 14, C.cream, 2)),
  ]),
  [
    box(766, 384, 288, 82, [C.teal, C.deep]),
    times(3, (at) => [box(778 + at * 90, 398, 82, 56, C.ink, 5, 0.25), dot(819 + at * 90, 424, 5, C.gold)]),
  ],
  box(752, 376, 316, 12, [C.brass, C.tan], 4),
];

/** The shop's door, three steps up at the level of the street. */
const street: Drawing = [
  arch(1100, 170, 140, 250, [C.brass, C.wood]),
  arch(1112, 182, 116, 238, [C.night, C.blue, C.violet]),
  clipped("M1112 230h116v110h-116z", place(1100, -10, skyline(160, 340, C.night, 44, 3))),
  [
    box(1112, 316, 116, 104, [C.teal, C.deep]),
    line("M1122 328h96v80h-96zl96 80", C.deep, 5),
    box(1106, 308, 128, 10, C.brass, 3),
  ],
  [
    line("M1170 184v124M1112 250h116", C.wood, 5),
    shape("M1078 196q12 -30 24 0z", C.gold),
    line("M1090 180q0 -20 22 -8", C.ink),
  ],
  times(3, (at) => box(1092 - at * 12, 418 + at * 19, 156 + at * 24, 20, [C.lilac, C.dusk], 4)),
];

export const bakery: Drawing = [
  stones(-20, -20, 1320, 480, mix(C.brick, C.tan, 0.55), 46),
  clipped("M-40 -40H1320V300Q1240 30 640 26Q40 30 -40 300z", [
    box(-40, -40, 1360, 340, [C.ink, C.wood]),
    times(40, (at) => line(`M640 620L${at * 60 - 530} -60`, C.ink, 3, 0.4)),
  ]),
  line("M1320 300Q1240 30 640 26Q40 30 -40 300", dark(C.tan, 0.3), 16),
  chequers(640, 150, 452, 62, [mix(C.red, C.wood, 0.55), mix(C.brass, C.tan, 0.6)]),
  box(-20, 452, 1320, 130, [`${C.ink}aa`, `${C.ink}22`, `${C.ink}66`]),
  [oven, rack, street],
  [
    shelf(130, 258, 150),
    times(9, (at) => [-1, 1].map((side) => ring(205 + side * (24 + at * 4.4), 208 + at * 6, 4, C.steel, 2))),
  ],
  [shadow(160, 486, 160), sack(150, 412, 4), sack(84, 480, -7), sack(190, 484, 3), oval(246, 492, 60, 8, C.cream, 0.5)],
  [arch(180, 452, 24, 32, C.ink), box(174, 485, 36, 6, C.red, 2)],
  [glow(520, 350, 400, 0.6), glow(520, 510, 380, 0.7, C.amber, 80), hangingLamp(1080, 110), vignette()],
];

/** In front of everyone: pans on a beam. */
export const pans: Drawing = [
  line("M-20 34L420 -12", C.ink, 34),
  times(4, (at) => {
    const [x, y, r] = [50 + at * 76, 108 - at * 15 + (at % 2) * 16, 34 - at * 4];
    return [
      line(`M${x} 10V${y}`, C.ink, 8),
      dot(x, y, r + 3, C.ink),
      dot(x, y, r, [C.brick, C.amber]),
      dot(x - 2, y - 2, r - 7, [C.wood, C.tan]),
    ];
  }),
];

export const loaves: Drawing = [
  times(4, (at) => [
    shape(`M${10 + at * 66} 48q-2 -38 28 -38t28 38z`, [C.gold, C.tan]),
    line(`M${24 + at * 66} 30l7 -9m5 11l7 -10m4 12l6 -8`, C.cream, 3),
  ]),
  times(4, (at) => place(6 + at * 66, 72, ITEMS.croissant, 0.64)),
];
