// The four interiors.
import { ITEMS } from "./items.ts";
import { C, dark, light, mix } from "./palette.ts";
import {
  barrel,
  boards,
  casement,
  cobbles,
  crate,
  hangingLamp,
  LIT,
  lantern,
  phase,
  scribble,
  stones,
  wayOut,
} from "./parts.ts";
import {
  arch,
  beam,
  box,
  clipped,
  type Drawing,
  dot,
  glow,
  line,
  oval,
  place,
  ring,
  scatter,
  shadow,
  shape,
  times,
  vignette,
} from "./pen.ts";

const TIMBER = dark(C.wood, 0.25);
const BINDINGS = [C.red, C.teal, C.brass, C.blue, C.rose, C.lilac];
const binding = (at: number): string => BINDINGS[Math.floor(scatter(at, 11) * 6)] ?? C.red;

function room(wall: string, panel: string): Drawing {
  return [
    box(-20, -20, 1320, 480, [dark(wall, 0.6), wall, dark(wall, 0.2)]),
    times(33, (at) => box(at * 40, 0, 16, 340, C.cream, 0, 0.04)),
    box(-20, 336, 1320, 120, [panel, dark(panel, 0.45)]),
    times(15, (at) => box(at * 90 + 8, 356, 72, 78, C.ink, 4, 0.22)),
    box(-20, 330, 1320, 10, light(panel, 0.15)),
    boards(452, mix(C.tan, C.wood, 0.5)),
    [box(-20, -20, 1320, 62, [C.ink, TIMBER]), times(8, (at) => box(at * 180 - 10, 30, 40, 34, TIMBER, 5))],
  ];
}

const shelf = (x: number, y: number, w: number): Drawing => [
  box(x, y + 8, w, 22, [`${C.ink}66`, `${C.ink}00`]),
  box(x, y, w, 11, [C.tan, C.wood], 3),
  shape(`M${x + 16} ${y + 10}h16l-16 24zM${x + w - 16} ${y + 10}h-16l16 24z`, TIMBER),
];
const books = (x: number, y: number, count: number): Drawing =>
  times(count, (at) => {
    const tall = 34 + scatter(at, x) * 18;
    return [
      box(x + at * 15, y - tall, 14, tall, dark(binding(at + y), 0.2), 2),
      box(x + at * 15, y - tall + 8, 14, 3, C.gold, 0, 0.7),
    ];
  });
const counter = (x: number, w: number, colour: string): Drawing => [
  shadow(x + w / 2, 468, w * 0.62),
  box(x, 360, w, 106, [colour, dark(colour, 0.5)]),
  times(3, (at) => box(x + 14 + (at * (w - 14)) / 3, 380, (w - 14) / 3 - 14, 68, C.ink, 5, 0.25)),
  box(x - 12, 350, w + 24, 16, [light(C.tan, 0.4), C.tan], 5),
];
const rug = (x: number, colour: string): Drawing => [
  oval(x, 522, 300, 38, dark(colour, 0.3)),
  oval(x, 522, 276, 31, C.brass, 0.5),
  oval(x, 522, 266, 28, dark(colour, 0.15)),
  oval(x, 522, 150, 14, C.brass, 0.25),
];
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
const trunk = (x: number, y: number, w: number, h: number, colour: string): Drawing => [
  box(x, y, w, h, [colour, dark(colour, 0.5)], 9),
  line(`M${x + w * 0.2} ${y + 3}v${h - 6}M${x + w * 0.8} ${y + 3}v${h - 6}`, C.brass, 6, 0.8),
  line(`M${x + 2} ${y + h * 0.35}h${w - 4}`, C.ink, 2, 0.5),
  box(x + w / 2 - 7, y + h * 0.25, 14, 14, C.gold, 3),
];

export const bakery: Drawing = [
  room(mix(C.rose, C.tan, 0.55), C.wood),
  wayOut(),
  [
    shelf(430, 200, 330),
    shelf(430, 276, 330),
    shelf(225, 258, 130),
    times(9, (at) => [-1, 1].map((side) => ring(288 + side * (24 + at * 3.6), 208 + at * 6, 4, C.steel, 2))),
  ],
  [
    shape("M900 458V230l70 -90V20h160v120l70 90v228z", C.ink),
    clipped("M904 458V232l70 -90V20h152v122l70 90v226z", stones(900, 20, 300, 440, mix(C.brick, C.red, 0.3), 44)),
  ],
  [arch(954, 250, 192, 156, [C.brass, C.wood]), arch(972, 268, 156, 134, [C.ink, C.brick, C.amber])],
  times(7, (at) =>
    place(
      992 + at * 19,
      398,
      shape("M-15 0q-8 -24 15 -58q20 34 15 58z", [C.amber, C.gold, C.cream]),
      0.6 + scatter(at) * 0.7,
    ),
  ),
  [
    box(940, 398, 220, 16, [C.lilac, C.dusk], 4),
    times(7, (at) => [dot(984 + at * 22, 440, 12, C.wood), dot(984 + at * 22, 440, 7, C.tan)]),
  ],
  [line("M1226 460L1214 250", C.tan, 7), oval(1212, 220, 22, 38, [C.brass, C.tan])],
  times(3, (at) => [
    line(`M${800 + at * 36} 60v${70 + at * 16}`, C.ink, 4),
    dot(800 + at * 36, 146 + at * 16, 22 - at * 3, [C.amber, C.brick]),
    ring(800 + at * 36, 146 + at * 16, 15 - at * 3, C.gold, 2, 0.5),
  ]),
  rug(640, C.teal),
  counter(420, 310, C.teal),
  [
    shape("M450 318h80q-4 32 -40 32t-40 -32", [C.cream, C.lilac]),
    line("M500 320l26 -30", C.tan, 6),
    line("M570 342h84", C.brass, 13),
    line("M556 342h112", C.tan, 5),
    shape("M676 350q20 -34 44 0z", C.cream),
  ],
  [
    shadow(290, 464, 120),
    sack(250, 460, -5),
    sack(335, 462, 6),
    arch(322, 432, 24, 30, C.ink),
    box(316, 463, 36, 6, C.red, 2),
  ],
  [glow(1050, 360, 380, 0.65), glow(1020, 505, 330, 0.6, C.amber, 70), hangingLamp(390, 120), vignette()],
];

export const loaves: Drawing = [
  times(5, (at) => [
    shape(`M${6 + at * 62} 50q-2 -36 28 -36t28 36z`, [C.gold, C.tan]),
    line(`M${20 + at * 62} 32l7 -9m5 11l7 -10m4 12l6 -8`, C.cream, 3),
  ]),
  times(5, (at) => place(4 + at * 62, 78, ITEMS.croissant, 0.62)),
];

const ODDMENTS = [ITEMS.boot, ITEMS.key, ITEMS.rag, ITEMS.bottle, ITEMS.form, ITEMS.spoon];

export const office: Drawing = [
  room(mix(C.teal, C.deep, 0.45), C.wood),
  wayOut(),
  [
    dot(280, 175, 46, [C.brass, C.wood]),
    dot(280, 175, 37, C.cream),
    times(12, (at) => place(280, 175, line("M0 -33v5", C.wood, 2), 1, at * 30)),
    line("M280 150v25l-16 9", C.ink, 4),
  ],
  [
    casement(400, 110, 96, 160, false),
    times(6, (at) => dot(410 + scatter(at) * 76, 140 + scatter(at, 2) * 110, 1.5, C.cream)),
  ],
  [shelf(680, 190, 170), books(692, 190, 10), shelf(680, 268, 170), books(700, 268, 8)],
  [shadow(1050, 462, 220), box(872, 88, 356, 372, [C.tan, C.wood], 6), box(862, 78, 376, 16, C.tan, 4)],
  times(25, (at) => {
    const [x, y] = [884 + (at % 5) * 68, 102 + Math.floor(at / 5) * 70];
    const lost =
      at % 3 === 1
        ? books(x + 7, y + 61, 3)
        : at % 3
          ? place(x + 6, y + 15, ODDMENTS[((at * 7) % 11) % 6] ?? "", 0.5)
          : trunk(x + 6, y + 30, 48, 31, binding(at));
    return [box(x, y, 60, 61, [C.ink, TIMBER], 3), lost, box(x + 20, y + 62, 20, 6, C.cream, 1, 0.7)];
  }),
  times(6, (at) =>
    place(
      245 + at * 10,
      440,
      [shape("M0 0l-11 -96h22z", binding(at + 3)), line("M0 -96v-24q7 -12 14 0", C.brass, 4)],
      1,
      at * 8 - 20,
    ),
  ),
  [shadow(270, 464, 64), box(230, 392, 80, 70, [C.brass, C.wood], 8)],
  rug(640, C.brick),
  counter(430, 300, C.tan),
  [shape("M475 346a20 22 0 0 1 40 0z", [C.cream, C.brass]), box(471, 344, 48, 7, C.wood, 2), dot(495, 321, 4, C.gold)],
  times(22, (at) => box(640 + scatter(at) * 10, 345 - at * 5, 62, 5, at % 2 ? C.cream : C.steel, 1)),
  [box(566, 332, 22, 19, C.night, 5), shape("M577 334q-4 -34 22 -54q0 34 -22 54", C.cream)],
  [hangingLamp(580, 130), vignette()],
];

const SLIT = "M640 300Q650 90 740 -20H1040Q1090 110 1070 300z";

export const observatory: Drawing = [
  clipped(`M-40 -40H1320V620H-40z${SLIT}`, [
    room(C.violet, C.deep),
    box(-20, -20, 1320, 352, [C.ink, C.deep, mix(C.teal, C.dusk, 0.5)]),
    times(11, (at) => line(`M${at * 140 - 60} 330Q${at * 130 - 10} 90 ${at * 70 + 370} -60`, C.night, 9)),
    line("M-20 200Q640 90 1300 200M-20 90Q640 -10 1300 90", C.night, 6),
    times(60, (at) => dot(scatter(at) * 1280, scatter(at, 6) * 300, 1.8, C.gold, 0.5)),
  ]),
  line(SLIT, C.brass, 9),
  wayOut(),
  [
    box(215, 190, 230, 100, light(C.brass, 0.65), 4),
    line("M211 190h238M211 290h238", C.wood, 7),
    times(5, (at) => [phase(244 + at * 43, 226, 17, at / 4), scribble(230 + at * 43, 258, 28, 2)]),
  ],
  [counter(220, 150, C.wood), books(226, 350, 6), box(330, 330, 22, 20, C.cream, 5)],
  rug(720, C.blue),
  beam("M650 290H1070L980 570H440z", C.lilac, 0.2),
  [
    shadow(756, 470, 120),
    shape("M690 466l44 -50l6 -170h34l6 170l44 50z", [C.steel, C.dusk]),
    box(680, 456, 154, 14, C.violet, 5),
  ],
  place(
    764,
    236,
    [
      box(-200, -9, 60, 18, [C.cream, C.brass, C.wood], 3),
      box(-150, -22, 110, 44, [C.gold, C.brass, C.wood], 4),
      box(-50, -36, 230, 72, [light(C.red, 0.3), C.red, dark(C.brick)], 5),
      box(170, -45, 44, 90, [C.cream, C.brass, C.wood], 6),
      box(-56, -39, 16, 78, [C.gold, C.tan], 3),
      box(20, -58, 90, 13, C.brass, 4),
      line("M-30 -22h190", C.cream, 4, 0.4),
    ],
    1,
    -36,
  ),
  [
    times(12, (at) => place(758, 252, box(-5, -38, 10, 14, C.brass), 1, at * 30)),
    dot(758, 252, 30, [C.gold, C.tan]),
    dot(758, 252, 9, C.wood),
  ],
  [
    shadow(1140, 464, 70),
    shape("M1104 462l30 -26v-96h12v96l30 26z", [C.brass, C.wood]),
    glow(1140, 326, 150, 0.7),
    dot(1140, 326, 21, LIT),
  ],
  [
    [-70, 330, C.red],
    [-44, 304, C.mint],
    [48, 346, C.rose],
    [72, 308, C.steel],
  ].map(([x, y, colour]) => [
    line(`M1140 ${Number(y) + 62}h${x}V${y}`, C.brass),
    dot(1140 + Number(x), Number(y), 10, String(colour)),
  ]),
  [hangingLamp(520, 130), vignette()],
];

export const vault: Drawing = [
  stones(-20, -20, 1320, 480, mix(C.deep, C.dusk, 0.5), 70),
  [200, 540, 880].map((x) => [
    arch(x - 14, 46, 338, 410, C.violet, 0.55),
    arch(x + 6, 66, 298, 390, [C.ink, C.night], 0.8),
  ]),
  cobbles(1280, 452),
  wayOut(),
  [
    box(240, 170, 230, 90, [C.tan, C.wood], 8),
    box(249, 179, 212, 72, [C.deep, C.teal], 4),
    shape("M262 216q60 -36 140 -12l14 -14l4 16l30 -16l-8 26l8 24l-34 -14q-80 26 -150 2l24 -8z", [C.mint, C.brass]),
    dot(296, 209, 5, C.cream),
    dot(295, 209, 2.5, C.ink),
  ],
  [
    shadow(350, 464, 160),
    trunk(230, 388, 150, 74, C.brick),
    trunk(250, 340, 104, 48, C.teal),
    trunk(386, 404, 90, 58, C.blue),
  ],
  [
    shape("M1040 30h170l-14 56h-142z", C.ink),
    shape("M1052 36h146l-11 42h-124z", [C.blue, C.mint]),
    line("M1125 36v42", C.ink, 5),
  ],
  [
    shadow(1110, 464, 180),
    crate(990, 362, 116, 100),
    crate(1110, 350, 130, 112),
    crate(1060, 262, 110, 96, C.brass),
    crate(1110, 180, 92, 82),
    crate(1086, 120, 70, 60, C.rose),
    barrel(930, 464),
  ],
  [
    shadow(700, 486, 170, 18),
    box(574, 462, 252, 24, [C.brass, C.wood], 8),
    line("M700 -10v140", C.night, 6),
    times(6, (at) => line(`M700 146Q${600 + at * 40} 150 ${600 + at * 40} 270V462`, dark(C.brass, 0.6), 4)),
  ],
  [
    beam("M1056 78h134L980 560H560z", C.mint, 0.3),
    glow(1125, 60, 220, 0.5, C.mint),
    glow(760, 510, 330, 0.3, C.mint, 60),
    lantern(520, 200, 300),
    line("M520 -10v170", C.ink),
    vignette(),
  ],
];

export const bars: Drawing = [
  [4, 50, 190, 236].map((x) => line(`M120 16Q${x} 20 ${x} 140V350`, C.brass, 5)),
  line("M4 140q116 16 232 0M4 296q116 14 232 0", C.brass, 6),
  times(5, (at) => line(`M${74 + at * 23} 304V350`, C.brass, 4)),
  [
    ring(120, 12, 9, C.gold, 5),
    box(102, 288, 36, 38, [C.gold, C.tan], 7),
    dot(120, 303, 5, C.ink),
    line("M120 303v12", C.ink, 4),
  ],
];
