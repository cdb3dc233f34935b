// The harbour and Moonrise Point.

import { glow, shadow } from "./effects.ts";
import { C, dark, light, mix } from "./palette.ts";
import { barrel, boards, bush, casement, crate, LIT, lantern, phase, stones, streetLamp, tiles } from "./parts.ts";
import { box, clipped, type Drawing, dot, line, oval, place, ring, scatter, shape, times } from "./pen.ts";

const smack = (x: number, y: number, scale: number, degrees: number): string =>
  place(
    x,
    y,
    [
      shape("M-24 -8h50l-10 12h-32zM0 -10v-42l20 38zM-3 -12v-30l-15 30z", C.night),
      glow(-20, -14, 22, 0.9),
      dot(-20, -14, 2.5, C.cream),
    ],
    scale,
    degrees,
  );

export const mud: Drawing = [
  box(-20, 306, 1320, 290, [mix(C.wood, C.violet, 0.55), dark(C.wood, 0.25), C.night]),
  times(70, (at) => {
    const near = scatter(at, 9);
    return oval(scatter(at, 8) * 1280, 322 + near * 220, 3 + near * 11, 1.5 + near * 5, [C.violet, C.ink]);
  }),
  times(26, (at) => {
    const near = scatter(at, 5);
    return oval(
      scatter(at, 4) * 1280,
      314 + near ** 1.5 * 220,
      22 + near * 70,
      1 + near * 5,
      at % 3 ? mix(C.rose, C.lilac, near) : C.night,
      0.4,
    );
  }),
];

export const tide: Drawing = [
  box(0, 0, 1280, 310, [C.blue, mix(C.blue, C.mint, 0.55)], 0, 0.55),
  glow(800, 200, 620, 0.7, C.cream, 420),
  box(0, 306, 1280, 280, [mix(C.teal, C.mint, 0.5), C.teal, C.deep]),
  glow(800, 340, 300, 0.7, C.cream, 190),
  times(130, (at) => {
    const near = scatter(at, 5);
    const x = at % 2 ? 800 + (scatter(at) - 0.5) * (90 + near * 320) : scatter(at) * 1280;
    return oval(x, 310 + near ** 1.4 * 250, 8 + near * 26, 1 + near * 1.6, C.cream, at % 2 ? 0.8 : 0.25);
  }),
  times(12, (at) => smack(450 + at * 70, 326 + scatter(at) * 70, 0.6 + scatter(at) * 0.7, 0)),
];

const lighthouse = [
  shape("M-20 320v-50q120 -40 200 -6q70 14 130 56z", C.night),
  clipped("M118 142L720 60v150z", glow(118, 142, 620, 0.55, C.cream)),
  [
    shape("M98 262l8 -106h26l8 106z", [C.steel, C.violet]),
    shape("M103 196h32l2 22h-36z", C.brick),
    box(106, 130, 26, 24, LIT),
    shape("M99 131l20 -20l20 20zM98 153h42v6h-42z", C.ink),
    glow(119, 142, 110, 0.8, C.gold),
  ],
];

const boat = place(
  285,
  415,
  [
    shadow(0, 18, 210, 20),
    line("M10 -70V-290M10 -110l-130 -6", C.wood, 9),
    line("M10 -286L172 -92M10 -286L-160 -78", C.ink, 2),
    shape("M2 -270q-40 80 -118 146l118 4z", [C.rose, C.brick]),
    [
      box(-40, -190, 24, 22, C.brass, 2, 0.7),
      box(40, -122, 76, 50, C.steel, 6),
      dot(78, -102, 12, LIT),
      box(32, -128, 92, 10, C.deep, 4),
    ],
    shape("M-168 -78q170 22 344 -20q-14 96 -80 116h-210q-46 -30 -54 -96", [light(C.teal, 0.15), C.deep]),
    line("M-166 -76q170 22 340 -20", C.cream, 9),
    line("M-156 -44q160 20 318 -16M-140 -14q140 16 278 -12", C.ink, 2, 0.4),
    [ring(-70, -34, 17, C.cream, 9), line("M-70 -55v8M-70 -21v8M-91 -34h8M-57 -34h8", C.red, 8)],
  ],
  1,
  -7,
);

export const harbour: Drawing = [
  mud,
  lighthouse,
  times(12, (at) => smack(480 + at * 22, 309 + scatter(at) * 22, 0.35 + scatter(at) * 0.3, 18)),
  boat,
  shape("M110 452q50 -26 120 -16t120 -14t110 30z", [C.wood, C.night]),
  boards(452, mix(C.wood, C.violet, 0.35)),
  box(-20, 446, 1320, 12, [C.tan, C.wood]),
  [40, 480, 680].map((x) => [
    box(x - 14, 396, 28, 66, [C.tan, dark(C.wood)], 7),
    line(`M${x - 14} 416h28M${x - 14} 423h28`, C.brass, 5),
  ]),
  line("M494 420q86 44 172 0", C.brass, 4),
  [
    box(960, 200, 250, 256, [C.night, C.brick, C.wood]),
    times(10, (at) => line(`M${972 + at * 25} 205v250`, C.ink, 2, 0.35)),
  ],
  tiles("M930 214l60 -110h190l56 110z", 930, 104, 310, 110, C.teal),
  [
    casement(996, 262, 56, 80),
    times(4, (at) => [
      line(`M${1098 + at * 26} 214v30`, C.ink, 2),
      oval(1098 + at * 26, 254, 8, 13, at % 2 ? C.mint : C.amber),
    ]),
  ],
  [shadow(910, 500, 60), barrel(908, 498), crate(1000, 396, 76, 66), stones(1205, 400, 100, 56, C.dusk, 36)],
  [
    shadow(560, 482, 44, 8),
    shape("M534 440h52l-6 42h-40z", [C.steel, C.violet]),
    times(5, (at) => dot(540 + at * 10, 438 - (at % 2) * 6, 8, C.cream, 0.9)),
    line("M570 436l20 -36", C.tan, 5),
  ],
  [streetLamp(838), lantern(1236, 300), line("M1208 256h28", C.ink, 5)],
];

const bough = (x: number, y: number, w: number): Drawing =>
  times(7, (at) =>
    oval(x + (scatter(at, x) - 0.5) * w, y + at * 5 - 16, w * 0.36, 14, [mix(C.deep, C.teal, 0.6), C.night]),
  );

export const point: Drawing = [
  shape("M-20 420q200 -24 460 14t480 18q50 14 30 50q30 40 10 100H-20z", [C.dusk, C.ink]),
  shape("M-20 416q200 -24 460 14t480 18q56 12 26 50q-10 50 -40 100H-20z", [mix(C.teal, C.deep, 0.4), C.deep, C.ink]),
  shape("M-20 490q300 -14 520 -2t380 -14q20 30 -60 50q-400 40 -840 30z", [C.violet, C.dusk], 0.75),
  times(120, (at) =>
    line(
      `M${scatter(at) * 900} ${at % 2 ? 450 + scatter(at, 1) * 26 : 552 + scatter(at, 1) * 24}q1 -8 6 -14`,
      C.teal,
      2.5,
      0.8,
    ),
  ),
  times(22, (at) => dot(scatter(at, 3) * 880, 444 + scatter(at, 4) * 30, 2.5, at % 2 ? C.cream : C.rose)),
  [
    shape("M240 456q40 -110 -30 -200l-40 -70l14 -4l50 64q10 -50 50 -74l8 8q-40 40 -34 100q46 80 28 176z", [
      C.wood,
      dark(C.wood, 0.5),
    ]),
    bough(170, 180, 150),
    bough(300, 160, 130),
    bough(230, 112, 140),
  ],
  [bush(60, 430, 50), bush(340, 444, 34)],
  times(5, (at) => [
    shape(`M${400 + at * 54} ${446 + at * 3}l3 -52q15 -16 30 0l3 52z`, [C.lilac, C.dusk]),
    phase(418 + at * 54, 410 + at * 3, 10, at / 4),
  ]),
  [
    shadow(800, 482, 130),
    box(716, 462, 168, 20, [C.lilac, C.dusk], 6),
    shape("M760 464l16 -30h48l16 30z", C.tan),
    shape("M700 356q14 78 100 78t100 -78q-30 56 -100 56t-100 -56", [C.gold, C.tan]),
    dot(700, 354, 7, C.gold),
    dot(900, 354, 7, C.gold),
  ],
  streetLamp(668),
];
