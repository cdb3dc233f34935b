import { beam, glow, shadow, vignette } from "../effects.ts";
import { C, dark, light, mix } from "../palette.ts";
import { cobbles, crate, lantern, stones } from "../parts.ts";
import { arch, box, clipped, type Drawing, dot, line, place, ring, shape, times } from "../pen.ts";
import { trunk, voussoirs } from "./furniture.ts";

const COLD = mix(C.deep, C.dusk, 0.4);
const SHEET = [light(C.steel, 0.1), C.violet];

/** Arch behind arch, each darker than the last. */
const nave: Drawing = times(4, (at) => {
  const [r, y, foot] = [250 * 0.72 ** at, 250 + at * 22, 456 - at * 17];
  const tone = dark(mix(C.teal, C.violet, 0.5), at * 0.2);
  return [
    arch(700 - r, y - r, 2 * r, foot - y + r, [C.ink, dark(COLD, 0.35 + at * 0.15)]),
    box(700 - r, foot - 17, 2 * r, 18, dark(C.dusk, 0.3 + at * 0.15)),
    voussoirs(700, y, r, r * 0.16, tone),
    [700 - r * 1.17, 700 + r * 0.99].map((x) => [
      stones(x, y, r * 0.18, foot - y, tone, r * 0.3),
      box(x - 5, y - 4, r * 0.18 + 10, r * 0.06, light(tone, 0.12), 3),
    ]),
  ];
});

const cobweb = (x: number, y: number, degrees: number): string =>
  place(
    x,
    y,
    [
      line("M0 0h130M0 0l110 60M0 0l60 110M0 0v130", C.steel, 1.5, 0.4),
      times(3, (at) => place(0, 0, line("M40 0q-10 8 -6 19q-14 2 -15 15q-11 -4 -19 6", C.steel, 0.7, 0.4), at + 1)),
    ],
    1,
    degrees,
  );

export const vault: Drawing = [
  stones(-20, -20, 1320, 480, COLD, 84),
  nave,
  cobbles(1280, 452),
  [voussoirs(170, 335, 116, 28, C.violet, 360), dot(170, 335, 116, [C.night, C.blue, C.violet])],
  clipped("M54 335a116 116 0 1 0 232 0a116 116 0 1 0 -232 0", [
    stones(50, 310, 240, 100, C.dusk, 30),
    box(50, 404, 240, 60, C.violet),
    glow(170, 420, 130, 0.7),
  ]),
  box(70, 452, 200, 22, [C.lilac, C.dusk], 5),
  place(
    130,
    76,
    [
      [
        line("M40 0L115 -30L190 0", C.ink, 2),
        box(0, 0, 230, 90, [C.brass, C.wood], 8),
        box(9, 9, 212, 72, [C.deep, C.teal], 4),
      ],
      shape("M208 46q-60 -36 -140 -12l-14 -14l-4 16l-30 -16l8 26l-8 24l34 -14q80 26 150 2l-24 -8z", [C.mint, C.brass]),
      [dot(174, 39, 5, C.cream), dot(175, 39, 2.5, C.ink)],
    ],
    1,
    4,
  ),
  [
    shadow(410, 482, 130),
    trunk(322, 408, 150, 74, C.brick),
    trunk(336, 360, 110, 48, C.teal),
    place(356, 326, trunk(0, 0, 66, 36, C.blue), 1, -4),
  ],
  // Somebody's statue, under a dust sheet.
  [
    shadow(910, 470, 70),
    shape(
      "M856 470q14 -90 24 -130l-26 -50l12 -8l28 30q-4 -48 20 -48t18 50q22 30 28 156q-20 -12 -34 0t-34 -2t-36 2",
      SHEET,
    ),
    line("M900 340q-8 60 -6 120M928 350q8 50 4 110", C.dusk, 3, 0.5),
  ],
  [
    shape("M1030 -10h210l-24 84h-162z", C.ink),
    shape("M1046 -6h178l-18 70h-142z", [C.blue, C.mint]),
    line("M1135 -6v70M1054 30h162", C.ink, 5),
  ],
  [
    shadow(1130, 490, 190),
    crate(1000, 392, 116, 100),
    crate(1120, 372, 150, 122),
    crate(1070, 284, 110, 96, C.brass),
    crate(1184, 290, 90, 82, C.teal),
    crate(1120, 202, 100, 82),
    place(1096, 140, crate(0, 0, 74, 62, C.rose), 1, -3),
  ],
  [
    shadow(700, 490, 180, 20),
    box(574, 462, 252, 28, [C.brass, C.wood], 8),
    times(12, (at) => ring(700, at * 11, 5, C.steel, 2.5)),
  ],
  times(6, (at) => line(`M700 146Q${600 + at * 40} 150 ${600 + at * 40} 270V462`, dark(C.brass, 0.5), 4)),
  [
    beam("M1064 64h142L940 560H520z", C.mint, 0.3),
    glow(1135, 40, 240, 0.5, C.mint),
    glow(740, 520, 330, 0.35, C.mint, 60),
  ],
  [lantern(428, 200, 260), line("M428 -10v170", C.ink), cobweb(0, 0, 0), cobweb(1280, 0, 90), vignette()],
];

/** The door from inside, while it is shut: all bolts, and no handle. */
export const bolts: Drawing = [
  [dot(120, 120, 118, [C.brass, C.wood]), dot(120, 120, 102, [C.teal, C.deep]), ring(120, 120, 76, C.ink, 3, 0.4)],
  times(8, (at) =>
    place(
      120,
      120,
      [box(-7, -117, 14, 90, [C.cream, C.steel, C.violet], 4), box(-13, -90, 26, 13, C.brass, 3)],
      1,
      at * 45,
    ),
  ),
  [
    times(12, (at) => place(120, 120, box(-6, -45, 12, 14, C.brass), 1, at * 30)),
    dot(120, 120, 36, [C.gold, C.tan]),
    dot(120, 120, 11, C.wood),
  ],
];

export const bars: Drawing = [
  [4, 40, 82, 158, 200, 236].map((x) => line(`M120 16Q${x} 20 ${x} 140V340`, C.brass, 4.5)),
  line("M4 140q116 16 232 0M4 296q116 14 232 0", C.brass, 6),
  [
    ring(120, 12, 9, C.gold, 5),
    box(102, 288, 36, 38, [C.gold, C.tan], 7),
    dot(120, 303, 5, C.ink),
    line("M120 303v12", C.ink, 4),
  ],
];
