import { beam, glow, shadow, vignette } from "../effects.ts";
import { C, dark, light, mix } from "../palette.ts";
import { hangingLamp, LIT, phase, scribble } from "../parts.ts";
import { box, clipped, type Drawing, dot, line, oval, place, ring, scatter, shape, times } from "../pen.ts";
import { binding, books, TIMBER } from "./furniture.ts";

const SLIT = "M800 330Q780 110 690 -30H960Q1090 110 1120 345z";
const RIM = "M-40 400Q640 250 1320 400";

const star = (at: number): [number, number] => [40 + at * 46 + scatter(at) * 30, 40 + scatter(at, 6) * 190];

const dome: Drawing = clipped(`M-40 -40H1320V620H-40z${SLIT}`, [
  box(-20, -20, 1320, 420, [C.ink, mix(C.blue, C.night, 0.5), mix(C.blue, C.teal, 0.4)]),
  times(13, (at) => line(`M${at * 130 - 140} 400Q${at * 122 - 92} 70 ${at * 30 + 460} -110`, C.night, 10)),
  line("M-40 270Q640 120 1320 270M-40 130Q640 0 1320 130", C.night, 6),
  times(15, (at) => [
    at % 5 ? line(`M${star(at - 1)}L${star(at)}`, C.gold, 1.5, 0.45) : "",
    dot(...star(at), 3.5, C.gold, 0.8),
  ]),
]);

const telescope: Drawing = [
  [
    shadow(720, 486, 150, 20),
    oval(720, 478, 112, 20, C.dusk),
    box(608, 460, 224, 18, C.dusk),
    oval(720, 460, 112, 20, [C.lilac, C.violet]),
  ],
  [
    shape("M660 462q44 -50 36 -210h48q-8 160 36 210z", [C.steel, C.dusk]),
    ring(770, 384, 24, C.brass, 6),
    line("M746 384h48M770 360v48M734 384h14", C.brass, 4),
  ],
  [line("M720 250l66 70", C.steel, 9), dot(792, 326, 24, [C.violet, C.ink])],
  place(
    724,
    238,
    [
      box(-206, -9, 66, 18, [C.cream, C.brass, C.wood], 3),
      box(-150, -26, 110, 52, [C.gold, C.brass, C.wood], 4),
      box(-60, -44, 320, 88, [light(C.red, 0.3), C.red, dark(C.brick)], 5),
      box(250, -56, 54, 112, [C.cream, C.brass, C.wood], 6),
      [-66, 110].map((x) => box(x, -47, 16, 94, [C.gold, C.tan], 3)),
      [box(10, -74, 130, 16, [C.gold, C.tan], 4), line("M36 -58v14M100 -58v14", C.tan, 6)],
      line("M-36 -27h270", C.cream, 5, 0.4),
    ],
    1,
    -33,
  ),
  [
    times(14, (at) => place(720, 252, box(-6, -48, 12, 16, C.brass), 1, at * 25.7)),
    dot(720, 252, 39, [C.gold, C.tan]),
    ring(720, 252, 24, C.wood),
    dot(720, 252, 9, C.wood),
  ],
];

const PLANETS = [
  [-84, 250, 11, C.red],
  [-50, 286, 14, C.mint],
  [46, 296, 10, C.rose],
  [88, 240, 15, C.steel],
] as const;

const orrery: Drawing = [
  [line("M1170 -10V230", C.brass, 4), glow(1170, 240, 190, 0.7), dot(1170, 240, 25, LIT)],
  PLANETS.map(([x, y, r, colour], at) => [
    line(`M1170 ${150 + at * 14}h${x}V${y}`, C.brass),
    dot(1170 + x, y, r, [light(colour), dark(colour)]),
  ]),
  line("M1234 246l48 -12", C.gold, 4),
];

const desk: Drawing = [
  [
    line("M110 490L160 170L214 480", C.tan, 8),
    place(
      50,
      196,
      [
        box(0, 0, 226, 120, light(C.brass, 0.65), 4),
        line("M-4 0h234M-4 120h234", C.wood, 7),
        times(5, (at) => [phase(27 + at * 43, 42, 18, at / 4), scribble(13 + at * 43, 76, 28, 3)]),
      ],
      1,
      -3,
    ),
  ],
  [
    shadow(290, 470, 90),
    times(8, (at) => box(236 + scatter(at) * 14, 456 - at * 14, 70, 13, dark(binding(at), 0.15), 3)),
  ],
  [box(262, 338, 24, 20, C.cream, 5), ring(290, 347, 6, C.cream), line("M272 330q-8 -10 0 -18t0 -16", C.cream, 2, 0.5)],
];

const stair: Drawing = [
  oval(1120, 492, 104, 30, C.brass),
  clipped("M1024 492a96 25 0 1 0 192 0a96 25 0 1 0 -192 0", [
    box(1020, 460, 200, 60, C.ink),
    times(5, (at) => box(1026 + at * 34, 470 + at * 8, 36, 50, [dark(C.brass, at * 0.17), C.ink])),
    glow(1190, 510, 90, 0.9),
  ]),
  times(8, (at) =>
    line(`M${1120 - Math.cos(0.5 + at * 0.38) * 100} ${492 - Math.sin(0.5 + at * 0.38) * 27}v-84`, C.brass, 4),
  ),
  [line("M1032 395A100 27 0 0 1 1220 408", C.gold, 8), dot(1032, 392, 9, C.gold), dot(1220, 404, 9, C.gold)],
];

export const observatory: Drawing = [
  dome,
  line(SLIT, C.brass, 10),
  clipped(`${RIM}V620H-40z`, [
    box(-40, 300, 1360, 220, [C.wood, TIMBER]),
    times(9, (at) => {
      const y = 392 + (at - 4) ** 2 * 4.4;
      return [box(at * 150 - 20, y - 54, 122, 60, C.ink, 5, 0.55), books(at * 150 - 14, y + 4, 5 + (at % 3))];
    }),
  ]),
  [
    line(RIM, C.tan, 16),
    times(42, (at) => box(at * 32 - 20, 310 + ((at * 32 - 660) / 680) ** 2 * 75, 14, 12, C.brass, 2)),
  ],
  [
    oval(640, 570, 860, 160, [C.night, C.violet, C.dusk]),
    times(24, (at) => line(`M700 484l${Math.cos(at * 0.262) * 470} ${Math.sin(at * 0.262) * 62}`, C.brass, 2, 0.3)),
  ],
  [470, 400, 230].map((r) =>
    line(`M${700 - r} 484a${r} ${r * 0.132} 0 1 0 ${2 * r} 0a${r} ${r * 0.132} 0 1 0 ${-2 * r} 0`, C.brass, 3, 0.6),
  ),
  beam("M800 300H1110L900 570H420z", C.mint, 0.16),
  [desk, stair, telescope, orrery],
  [hangingLamp(380, 120), vignette()],
];
