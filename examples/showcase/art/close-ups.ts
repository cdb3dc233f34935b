// What is seen from near: the vault's lock, the view through the telescope, and the map.
import { magpie } from "./creatures.ts";
import { glow, vignette } from "./effects.ts";
import { C, dark, light, mix } from "./palette.ts";
import { phase, skyline, stones } from "./parts.ts";
import { box, clipped, type Drawing, dot, line, oval, place, ring, scatter, shape, times } from "./pen.ts";

const DIALS = [420, 640, 860];

export const lock: Drawing = [
  stones(-20, -20, 1320, 620, C.violet, 190),
  [
    dot(640, 290, 540, [C.lilac, C.night]),
    dot(640, 290, 500, [C.gold, C.brass, C.wood]),
    dot(640, 290, 440, [C.teal, C.deep, C.night]),
  ],
  times(36, (at) => place(640, 290, [dot(0, -468, 13, C.wood), dot(0, -470, 10, C.gold)], 1, at * 10)),
  [
    ring(640, 290, 416, C.mint, 2, 0.3),
    box(284, 88, 712, 268, C.ink, 130, 0.5),
    box(288, 78, 704, 264, [C.brass, C.wood], 130),
    box(298, 88, 684, 244, [C.ink, C.night], 122),
  ],
  DIALS.map((x) => [
    shape(`M${x - 16} 70h32l-16 32z`, C.gold),
    line(`M${x - 30} 362q30 14 60 0m-12 -6l12 6l-8 12`, C.mint, 4, 0.6),
  ]),
  [line("M560 44q40 -26 80 0t80 0", C.brass, 4), line("M560 44q40 26 80 0t80 0", C.brass, 4)],
  [
    box(490, 436, 300, 34, C.ink, 17, 0.5),
    dot(640, 446, 52, C.ink, 0.5),
    box(490, 422, 300, 32, [C.cream, C.gold, C.tan], 16),
  ],
  [490, 790].map((x) => dot(x, 438, 27, [C.cream, C.gold, C.tan])),
  [dot(640, 438, 50, [C.gold, C.tan]), dot(640, 438, 32, [C.wood, C.brass]), phase(640, 438, 20, 0.25)],
  [glow(60, 60, 520, 0.5), glow(1220, 60, 520, 0.5), vignette()],
];

export function dial(share: number): Drawing {
  return [
    times(24, (at) => place(100, 100, box(-8, -98, 16, 20, C.tan, 3), 1, at * 15)),
    dot(100, 100, 88, [C.gold, C.tan]),
    dot(100, 100, 72, C.night),
    phase(100, 100, 58, share),
  ];
}

const CHALK = light(C.steel, 0.8);
/** A pie in its dish, with as much left of it as `filling` draws. */
const pie = (x: number, filling: string): string =>
  place(x, 356, [
    times(16, (at) => dot(Math.cos(at * 0.393) * 47, Math.sin(at * 0.393) * 47, 3, CHALK, 0.6)),
    shape(filling, CHALK, 0.9),
  ]);
const LENS = "M290 288a350 350 0 1 0 700 0a350 350 0 1 0 -700 0";

export const eyepiece: Drawing = [
  box(-20, -20, 1320, 620, C.ink),
  times(4, (at) => ring(640, 288, 400 + at * at * 22 + at * 30, C.night, 16 - at * 3)),
  clipped(LENS, [
    box(280, -20, 720, 420, [C.night, C.blue, C.rose]),
    times(60, (at) => dot(290 + scatter(at) * 700, scatter(at, 2) * 170, 1 + scatter(at, 3) * 1.6, C.cream)),
    [place(280, 0, [skyline(720, 260, C.dusk, 70, 5), skyline(720, 380, C.night, 120, 9)]), glow(640, 520, 480, 0.7)],
    [
      stones(800, 150, 110, 200, C.brick, 44),
      box(790, 142, 130, 18, C.violet, 4),
      place(780, 40, magpie({ arm: 0.4 }), 0.7),
    ],
    [
      box(450, 450, 380, 160, C.cream),
      times(6, (at) => shape(`M${450 + at * 66} 450h34v160h-34z`, C.red)),
      box(450, 450, 380, 150, [`${C.ink}dd`, `${C.ink}55`]),
    ],
    [
      shape("M440 262h400l56 200H384z", [C.blue, dark(C.blue, 0.5)]),
      line("M440 262h400M384 462h512", C.dusk, 14),
      line("M424 324h432M406 392h468", C.ink, 2, 0.3),
    ],
    [
      pie(510, "M0 -40a40 40 0 0 1 0 80z"),
      pie(640, "M0 -40a40 40 0 0 1 0 80a40 40 0 0 1 0 -80"),
      pie(770, "M0 -40a40 40 0 0 1 0 80a24 40 0 0 0 0 -80"),
    ],
    line("M566 356h18m-7 -7l7 7l-7 7M696 356h18m-7 -7l7 7l-7 7M470 428q170 12 340 -2", CHALK, 3, 0.8),
    [
      ring(640, 288, 340, C.teal, 70, 0.25),
      ring(640, 288, 345, C.mint, 22, 0.25),
      line("M376 150q40 -80 120 -124", C.cream, 12, 0.3),
    ],
  ]),
  [ring(640, 288, 362, C.tan, 30), ring(640, 288, 352, C.gold, 6), ring(640, 288, 376, C.wood, 5)],
];

const PAPER = light(C.brass, 0.68);
const inked = (path: string, fill: string): Drawing => [shape(path, fill), line(path, C.wood, 3)];
const cottage = (x: number, y: number, roof: string, scale: number, emblem: Drawing = ""): string =>
  place(
    x,
    y,
    [
      inked("M-36 0v-48h72v48z", C.cream),
      inked("M-46 -48l20 -34h52l20 34z", roof),
      emblem || inked("M-8 0v-26h16v26z", C.brass),
    ],
    scale,
  );
const fir = (x: number, y: number): string =>
  place(x, y, [line("M0 0v10", C.wood), inked("M-13 0l13 -36l13 36z", mix(C.teal, PAPER, 0.35))]);
const SHEET = "M70 24l380 8l380 -10l380 10l-8 250l10 264l-382 8l-380 -8l-384 6l10 -260z";
const COAST =
  "M60 150q150 10 190 110t-10 150q120 90 330 70t330 10q140 20 230 -50q60 -60 -20 -110q60 -80 110 -80V10H60z";

export const chart: Drawing = [
  [box(-20, -20, 1320, 620, [C.night, C.ink]), place(8, 10, shape(SHEET, C.ink, 0.7))],
  clipped(SHEET, [
    box(50, 10, 1180, 560, mix(C.mint, PAPER, 0.5)),
    times(70, (at) => line(`M${70 + scatter(at) * 1120} ${170 + scatter(at, 1) * 380}q7 -9 14 0t14 0`, C.teal, 2, 0.5)),
    [line(COAST, C.teal, 26, 0.2), inked(COAST, PAPER)],
    [
      "M640 330Q460 420 270 340",
      "M640 330Q520 290 450 220",
      "M640 330Q620 260 660 170",
      "M640 330Q760 330 830 290",
      "M640 330Q760 190 1010 170",
      "M640 330Q820 450 1040 420",
    ].map((road) => [line(road, C.tan, 16, 0.5), line(road, C.cream, 10)]),
    times(9, (at) =>
      cottage(310 + at * 64, 96 + scatter(at) * 26 + (at === 5 || at === 6 ? -30 : 0), mix(C.rose, PAPER, 0.5), 0.36),
    ),
    times(12, (at) => fir(950 + scatter(at) * 170, 272 + at * 4)),
    times(7, (at) => fir(120 + at * 24, 86 + scatter(at, 4) * 50)),
    [
      inked("M170 336h120v16H170z", C.tan),
      place(200, 322, [
        inked("M-46 -14h92l-18 26h-56z", C.teal),
        inked("M0 -18v-70l44 66zM-6 -20v-52l-30 52z", C.rose),
      ]),
    ],
    cottage(450, 230, C.blue, 1.15, line("M-17 -12q17 -34 34 0", C.amber, 12)),
    cottage(665, 186, C.teal, 1.25, [shape("M-20 -24a20 17 0 0 1 40 0z", C.teal), line("M0 -24v13q-4 6 -8 0", C.wood)]),
    place(840, 316, [
      inked("M-54 0v-76h18v12h18v-12h36v12h18v-12h18v76z", C.lilac),
      dot(0, -28, 23, C.brass),
      dot(0, -28, 16, C.teal),
    ]),
    place(1020, 170, [
      inked("M-90 20q90 -70 180 0z", mix(C.teal, PAPER, 0.5)),
      inked("M-32 -10v-40h64v40z", C.cream),
      line("M10 -72l42 -30", C.tan, 12),
      inked("M-38 -50a38 38 0 0 1 76 0z", C.mint),
    ]),
    place(630, 350, [
      oval(0, -6, 74, 40, C.cream),
      inked("M-44 -10h88l-8 24h-72z", C.lilac),
      inked("M-8 -10q-14 -28 8 -50q22 22 8 50z", C.teal),
      line("M-6 -62q-26 -14 -32 34M6 -62q26 -14 32 34", C.blue),
    ]),
    place(1050, 426, [
      inked("M-50 -44q8 44 50 44t50 -44q-16 28 -50 28t-50 -28", C.brass),
      dot(0, -52, 28, C.cream),
      ring(0, -52, 28, C.wood),
      line("M-10 -58v4M10 -58v4M-10 -44q10 8 20 0", C.wood),
    ]),
    place(150, 470, [
      ring(0, 0, 36, C.wood, 2),
      times(4, (at) => place(0, 0, inked("M0 -54l10 44l-10 10l-10 -10z", at ? C.cream : C.red), 1, at * 90)),
    ]),
    times(3, (at) =>
      place(380 + at * 36, 440 - (at % 2) * 18, [
        oval(0, 0, 8, 7, C.tan, 0.5),
        times(3, (toe) => dot(9 + (toe % 2) * 3, toe * 8 - 8, 3.4, C.tan, 0.5)),
      ]),
    ),
    [line("M450 20V560M830 20V560M60 284H1220", C.tan, 2, 0.3), line(SHEET, C.tan, 30, 0.35)],
  ]),
];
