// The sky, the square, the yard and the roofs.

import { glow, shadow } from "./effects.ts";
import { C, dark, light, mix } from "./palette.ts";
import {
  barrel,
  bush,
  casement,
  cobbles,
  crate,
  door,
  house,
  LIT,
  lantern,
  phase,
  scribble,
  skyline,
  stones,
  streetLamp,
  tiles,
} from "./parts.ts";
import { arch, box, clipped, type Drawing, dot, line, oval, place, ring, scatter, shape, times } from "./pen.ts";

const cloud = (x: number, y: number, w: number): Drawing =>
  times(5, (at) => box(x + scatter(at, x) * w * 0.5, y + at * 7, w * (0.4 + scatter(at, y) * 0.4), 12, C.rose, 6, 0.1));

export const sky: Drawing = [
  box(0, 0, 1280, 380, [C.ink, mix(C.night, C.blue, 0.25), mix(C.dusk, C.blue, 0.35), mix(C.violet, C.rose, 0.45)]),
  box(0, 379, 1280, 200, mix(C.violet, C.rose, 0.45)),
  times(7, (at) => glow(200 + at * 160, 250 - at * 36, 190, 0.16, at % 2 ? C.mint : C.lilac, 90)),
  times(320, (at) =>
    dot(
      scatter(at) * 1280,
      scatter(at, 1) ** 1.4 * 320,
      0.5 + scatter(at, 2) ** 4 * 1.6,
      C.cream,
      0.35 + scatter(at, 3) * 0.65,
    ),
  ),
  times(14, (at) =>
    place(scatter(at, 7) * 1280, scatter(at, 8) * 220, [
      glow(0, 0, 16, 0.5, C.cream),
      shape("M0 -7q1 6 7 7q-6 1 -7 7q-1 -6 -7 -7q6 -1 7 -7", C.cream),
    ]),
  ),
  [cloud(60, 220, 380), cloud(560, 250, 420), cloud(960, 200, 340)],
];

export const hills: Drawing = [
  shape("M0 330q300 -70 620 -20t560 -30t520 10V600H0z", mix(C.dusk, C.violet, 0.5)),
  skyline(1700, 385, C.dusk, 50, 1),
  skyline(1700, 450, mix(C.dusk, C.night, 0.6), 72, 4),
];

const sign = (x: number, y: number, emblem: Drawing): Drawing =>
  place(x, y, [
    line("M-40 -38h76M-20 -38v14M20 -38v14", C.ink, 4),
    box(-34, -26, 68, 52, C.brass, 10),
    box(-30, -22, 60, 44, C.night, 8),
    emblem,
  ]);
const fingerpost = (x: number, way: number): Drawing => [
  line(`M${x} 335V465`, C.wood, 10),
  shape(`M${x - way * 30} 345h${way * 70}l${way * 18} 17l${-way * 18} 17h${-way * 70}z`, [C.brass, C.tan]),
  way < 0 ? line(`M${x - 34} 363q7 -10 14 0t14 0t14 0t14 0`, C.night, 4) : phase(x + 6, 362, 12, 0.3),
];

const fountain = place(990, 460, [
  shadow(0, 4, 150),
  glow(0, -70, 190, 0.35, C.mint),
  oval(0, -54, 112, 15, C.lilac),
  oval(0, -54, 100, 10, [C.teal, C.mint]),
  shape("M-22 -54q14 -14 8 -36h28q-6 22 8 36z", C.violet),
  shape("M-52 -98h104q-10 20 -52 20t-52 -20", [C.lilac, C.violet]),
  shape("M-16 -98l10 -14q-26 -30 -2 -60l8 10l8 -10q22 30 -2 60l10 14z", [C.mint, C.teal]),
  dot(6, -150, 3, C.ink),
  line("M-50 -96q-14 10 -16 40M50 -96q14 10 16 40", C.mint, 3, 0.6),
  shape("M-112 -54q112 26 224 0l-6 50q-106 22 -212 0z", [C.lilac, C.dusk]),
  times(5, (at) => arch(-90 + at * 38, -32 + Math.sin(at * 0.78) * 4, 26, 28, C.dusk, 0.6)),
]);

const observatoryHill = [
  shape("M1740 460q60 -260 230 -280q150 10 290 250v40z", [C.deep, C.night]),
  [
    box(1925, 128, 110, 62, [C.violet, C.dusk]),
    shape("M1918 130a62 62 0 0 1 124 0z", [C.mint, C.teal]),
    line("M1996 100l52 -44", C.brass, 13),
    casement(1968, 148, 22, 32),
  ],
  times(17, (at) =>
    box(
      1960 - at * 5.4 + Math.sin(at * 0.4) * 14 - at * 0.4,
      194 + at * 15.4,
      44 + at * 5.6,
      15,
      [mix(C.lilac, C.dusk, 0.3), C.night],
      3,
    ),
  ),
  [bush(1850, 330, 44), bush(2060, 300, 46), bush(2050, 440, 52), bush(2200, 440, 60)],
];

export const square: Drawing = [
  observatoryHill,
  stones(780, 395, 420, 62, C.dusk, 40),
  [
    stones(1590, 236, 245, 220, C.violet, 46),
    box(1585, 226, 256, 14, C.lilac, 4),
    times(11, (at) => line(`M${1600 + at * 22} 226v-24`, C.ink, 4)),
  ],
  [
    arch(1630, 260, 160, 196, [C.lilac, C.dusk]),
    arch(1644, 274, 132, 182, [C.ink, C.night, C.violet]),
    glow(1720, 420, 80, 0.5),
    times(6, (at) => line(`M${1660 + at * 20} 290v${at % 5 ? 26 : 34}`, C.dusk, 5)),
  ],
  house(530, 130, 240, mix(C.teal, C.dusk, 0.35), C.brick),
  [stones(192, 36, 46, 60, C.brick, 22), house(130, 116, 370, mix(C.rose, C.dusk, 0.3), C.blue)],
  house(1190, 104, 400, mix(C.lilac, C.dusk, 0.3), C.teal),
  cobbles(2240, 452),
  [
    glow(240, 490, 240, 0.55, C.amber, 60),
    box(157, 284, 160, 128, C.wood, 6),
    box(167, 294, 140, 108, LIT),
    line("M214 294v108M260 294v108M167 362h140", C.wood, 5),
    glow(237, 350, 190, 0.4),
  ],
  times(7, (at) => shape(`M${156 + at * 23} 266h23l${at - 2} 34q-12 16 -25 0z`, at % 2 ? C.cream : C.red)),
  door(345, 282, 90, 170, C.tan),
  sign(100, 232, line("M-17 9q17 -34 34 0", C.gold, 12)),
  [
    line("M518 126v316l-10 12", C.ink, 16),
    line("M518 126v316l-10 12", C.steel, 10, 0.7),
    times(4, (at) => box(508, 170 + at * 76, 20, 8, C.dusk, 2)),
  ],
  [box(600, 295, 140, 110, C.wood, 6), box(608, 303, 124, 94, dark(C.tan, 0.2))],
  times(3, (at) =>
    place(
      632 + at * 39,
      346 + (at % 2) * 10,
      [box(-17, -32, 34, 58, light(C.brass, 0.7)), dot(0, -16, 8, C.violet), scribble(-12, 0, 24, 3)],
      1,
      at * 5 - 6,
    ),
  ),
  [
    door(1340, 272, 100, 180, C.teal),
    casement(1230, 300, 60, 96),
    casement(1492, 300, 60, 96),
    glow(1390, 490, 280, 0.45, C.amber, 60),
  ],
  sign(1160, 262, [shape("M-20 0a20 17 0 0 1 40 0z", C.mint), line("M0 0v13q-4 6 -8 0", C.gold)]),
  [bush(790, 450, 34), bush(1170, 450, 38), bush(1595, 452, 30), barrel(566, 462)],
  fountain,
  [fingerpost(66, -1), fingerpost(2170, 1), streetLamp(825), streetLamp(1832)],
];

export const bunting: Drawing = times(4, (swag) => [
  line(`M${swag * 640} -4q320 110 640 0`, C.ink),
  times(13, (at) => {
    const share = (at + 1) / 14;
    const colour = [C.red, C.gold, C.teal, C.rose][at % 4] ?? C.red;
    return place(
      swag * 640 + share * 640,
      220 * share * (1 - share) - 4,
      shape("M-14 0h28l-14 34z", [dark(colour, 0.45), dark(colour, 0.1)]),
      1,
      (0.5 - share) * 36,
    );
  }),
]);

export const yard: Drawing = [
  skyline(1280, 190, C.dusk, 84, 6),
  [
    stones(-20, 190, 730, 270, C.dusk),
    box(-20, 180, 730, 16, C.violet),
    times(30, (at) => shape(`M${at * 24} 181l4 -30l4 30z`, C.ink)),
  ],
  [
    stones(700, 70, 600, 390, C.violet, 74),
    tiles("M670 84L740 -20H1320V84z", 670, -20, 650, 104, C.blue),
    box(670, 76, 640, 20, [C.lilac, C.dusk]),
  ],
  [712, 1062].map((x) => [
    box(x, 96, 36, 360, [C.dusk, C.lilac, C.dusk]),
    line(`M${x + 12} 110v330M${x + 24} 110v330`, C.night, 2, 0.4),
  ]),
  cobbles(1280, 452),
  [
    arch(28, 258, 164, 198, [C.lilac, C.dusk]),
    arch(42, 272, 136, 184, [C.night, C.violet, C.tan]),
    glow(110, 420, 110, 0.6),
  ],
  [
    dot(900, 320, 139, [C.lilac, C.night]),
    dot(900, 320, 122, [C.brass, C.wood]),
    dot(900, 320, 102, [C.teal, C.deep]),
    ring(900, 320, 90, C.ink, 2, 0.4),
  ],
  times(16, (at) => dot(900 + Math.cos(at * 0.3927) * 112, 320 + Math.sin(at * 0.3927) * 112, 4, C.gold)),
  times(3, (at) => [dot(846 + at * 54, 296, 24, C.brass), phase(846 + at * 54, 296, 18, [0.25, 0.75, 0.5][at] ?? 0)]),
  [line("M866 362h68", C.gold, 11), dot(900, 362, 14, C.brass), box(790, 448, 220, 14, [C.lilac, C.dusk], 4)],
  [shadow(375, 464, 110), box(305, 240, 140, 222, C.cream)],
  clipped("M305 240h140v222h-140z", [
    times(8, (at) => line(`M295 ${220 + at * 44}l80 -36l80 36`, C.red, 20)),
    box(305, 240, 140, 222, [`${C.night}aa`, `${C.night}55`]),
  ]),
  [
    arch(332, 272, 86, 190, [C.ink, C.wood]),
    glow(375, 400, 60, 0.6),
    shape("M288 246l87 -58l87 58z", [C.blue, C.night]),
    oval(362, 454, 11, 5, C.rose),
    oval(388, 454, 11, 5, C.rose),
  ],
  [
    line("M474 462L452 250M502 462L480 250", C.tan, 5),
    times(7, (at) => line(`M${455 + at * 2.8} ${274 + at * 27}h27`, C.tan, 4)),
  ],
  [
    box(560, 270, 110, 80, light(C.steel), 6),
    shape("M592 322q10 16 32 8q10 -8 0 -20q-2 -10 8 -12l-6 -6q-14 0 -10 20z", C.dusk),
    ring(615, 310, 31, C.red, 6),
    line("M594 288l42 44", C.red, 6),
  ],
  [crate(1130, 372, 100, 92), barrel(1250, 470), bush(230, 450, 36), bush(660, 450, 38), bush(240, 215, 46)],
  [lantern(730, 230, 300), lantern(1080, 230, 300), glow(900, 500, 420, 0.5, C.amber, 80)],
];

export const openVault: Drawing = [
  dot(140, 140, 104, [C.ink, C.night, C.deep]),
  glow(140, 190, 100, 0.6, C.mint),
  oval(246, 140, 28, 118, [C.brass, C.wood]),
  oval(253, 140, 18, 100, [C.teal, C.deep]),
];

const chimney = (x: number, y: number, w: number): Drawing => [
  box(x + 18, y - 28, 26, 32, [C.tan, C.wood], 3),
  box(x + w - 42, y - 20, 24, 24, [C.tan, C.wood], 3),
  stones(x, y, w, 452 - y, C.brick, 34),
  box(x - 8, y - 2, w + 16, 16, [C.lilac, C.violet], 3),
];

export const roofs: Drawing = [
  shape("M-20 300q260 -80 520 -30t800 -10V600H-20z", mix(C.dusk, C.violet, 0.6)),
  [
    skyline(1280, 340, C.dusk, 46, 2),
    glow(640, 400, 700, 0.5, C.amber, 130),
    skyline(1280, 440, mix(C.night, C.dusk, 0.4), 88, 8),
  ],
  [
    shape("M400 440V190l36 -110l36 110v250z", C.night),
    dot(436, 215, 20, LIT),
    glow(436, 215, 80),
    line("M436 202v13l9 5", C.ink),
  ],
  [
    glow(765, 365, 70, 0.7),
    stones(700, 384, 140, 60, C.dusk, 14),
    box(748, 352, 36, 50, C.red),
    arch(757, 364, 18, 38, C.ink),
    shape("M738 354l28 -24l28 24z", C.blue),
    line("M754 348h22M760 342h12", C.cream, 2),
  ],
  [chimney(205, 246, 100), chimney(960, 318, 110)],
  [
    line("M300 290Q620 380 964 334", C.ink, 2),
    times(3, (at) => place(340 + at * 38, 301 + at * 9, shape("M0 0h14v26h10v11h-24z", at % 2 ? C.cream : C.rose))),
  ],
  tiles("M-20 440H1300V600H-20z", -20, 440, 1320, 150, C.blue, 48),
  times(23, (at) => box(at * 58 - 20, 436, 56, 36, [light(C.brick, 0.25), C.brick, dark(C.brick)], 9)),
  [
    shape("M520 442l22 -92h126l22 92z", C.night),
    shape("M534 434l17 -75h108l17 75z", [C.mint, C.teal]),
    line("M605 358v78M544 396h122", C.night, 5),
    shape("M608 399h58l8 34h-66z", C.ink),
    glow(605, 390, 190, 0.45, C.mint),
  ],
  [
    line("M1170 440V190M1140 262h60", C.ink, 6),
    shape("M1128 176q18 2 26 18q20 4 26 -22l8 -8l16 14l-10 4q0 40 -30 38q-30 0 -36 -44", [C.gold, C.tan]),
  ],
  times(36, (at) =>
    line(
      `M${950 + scatter(at) * 60} ${284 + scatter(at, 1) * 30}q34 16 70 ${scatter(at, 2) * 20 - 12}`,
      at % 3 ? C.tan : C.wood,
      4,
    ),
  ),
  times(5, (at) => [
    glow(978 + at * 19, 282, 22, 0.6, C.gold),
    dot(978 + at * 19, 284 - (at % 2) * 6, 6, at % 2 ? C.gold : C.mint),
  ]),
  [
    line("M62 470v120", C.ink, 26),
    line("M62 470v120", C.steel, 18, 0.8),
    shape("M34 446h56l-12 34h-32z", [C.steel, C.violet]),
    box(-20, 490, 1320, 100, [`${C.ink}00`, `${C.ink}cc`]),
  ],
];
