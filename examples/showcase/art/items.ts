// Each item, in a square of 100. Those that lie about in a scene use the same drawing.

import { glow } from "./effects.ts";
import { C, dark, light } from "./palette.ts";
import { phase, scribble } from "./parts.ts";
import { box, type Drawing, dot, line, oval, place, ring, shape, times } from "./pen.ts";

const taper = [
  line("M22 88L62 42", C.tan, 8),
  line("M58 47L70 33", C.cream, 11),
  line("M53 45l9 8", C.brass, 6),
  line("M73 29l3 -4", C.lilac),
];
const spoon = (colour: string): Drawing => [
  line("M20 84L58 42", colour, 9),
  place(67, 32, [oval(0, 0, 16, 23, [light(colour), colour]), oval(2, 2, 9, 15, dark(colour, 0.2))], 1, 42),
];
const sparkle = (x: number, y: number): string =>
  place(x, y, shape("M0 -13q1 12 13 13q-12 1 -13 13q-1 -12 -13 -13q12 -1 13 -13", C.cream));
const fish = (x: number, y: number): string =>
  place(x, y, [shape("M-24 0q18 -14 38 -2l10 -6v16l-10 -6q-20 12 -38 -2", [C.cream, C.steel]), dot(-15, -1, 2, C.ink)]);
const tin = [box(10, 36, 80, 44, [C.steel, C.violet], 14), box(10, 26, 80, 44, C.steel, 14)];
const form = [
  shape("M22 10h44l14 14v66h-58z", [C.cream, light(C.brass, 0.6)]),
  phase(38, 27, 9, 0.3),
  scribble(30, 45, 40, 3),
];
const curl = line("M74 30q18 -4 12 -16q-12 -6 -14 10", C.steel, 6);

export const ITEMS = {
  map: [
    shape("M8 22l28 -8l28 10l28 -8v62l-28 8l-28 -10l-28 8z", light(C.brass, 0.68)),
    shape("M36 14l28 10v62l-28 -10z", C.tan, 0.3),
    shape("M8 52q16 0 20 26l-20 6z", C.teal),
    line("M22 40q16 -10 24 8t26 4", C.wood),
    line("M72 38l12 14M84 38l-12 14", C.red, 4),
  ],
  rag: [
    shape("M14 30q30 -22 62 -14q-2 30 14 54q-26 4 -48 20q-6 -36 -28 -60", [C.gold, C.brass]),
    line("M22 33q26 -16 48 -11M47 80q16 -10 33 -14", C.red, 4),
    line("M44 36q10 14 10 30", C.tan, 2),
  ],
  taper,
  flame: [taper, shape("M76 4q16 18 6 26q-14 6 -16 -8q0 -8 10 -18", [C.amber, C.gold]), oval(75, 24, 4, 6, C.cream)],
  net: [
    line("M12 90L50 44", C.tan, 7),
    shape("M48 40q14 50 36 30q8 -18 4 -40z", C.mint, 0.45),
    line("M56 48l22 24M68 46l18 16M60 62l26 -20M70 72l18 -18", C.mint, 2),
    ring(66, 29, 21, C.brass, 5),
  ],
  boot: [
    shape("M22 12h36q-4 30 4 42q28 4 28 26h-70q6 -34 2 -68", [C.tan, dark(C.tan)]),
    box(18, 78, 74, 10, C.wood, 4),
    oval(40, 13, 18, 5, C.night),
    line("M47 28h10M47 38h11M50 48l10 -2", C.cream),
    box(28, 50, 13, 13, C.brick, 2),
  ],
  bottle: [
    shape("M42 16h16v18q18 8 18 24v30q-26 8 -52 0v-30q0 -16 18 -24z", [C.teal, C.mint]),
    box(43, 5, 14, 12, C.tan, 3),
    oval(50, 83, 24, 8, light(C.mint, 0.6)),
    line("M33 54v18", C.cream, 4, 0.8),
  ],
  tin: [tin, box(16, 32, 68, 32, C.red, 10), fish(48, 48), ring(80, 32, 7, C.gold, 4)],
  sardines: [tin, box(16, 32, 68, 32, C.brass, 10), fish(48, 41), fish(50, 55), curl],
  oil: [
    tin,
    box(16, 32, 68, 32, [C.gold, C.amber], 10),
    curl,
    shape("M46 6q16 22 8 28q-8 5 -16 0q-6 -8 8 -28", [C.cream, C.gold]),
    line("M28 54h24", C.cream),
  ],
  spoon: spoon(C.tan),
  silver: [spoon(light(C.steel, 0.5)), sparkle(36, 26), sparkle(78, 70)],
  stamp: [
    shape("M42 36h16l6 28h-28z", C.tan),
    dot(50, 26, 17, [light(C.tan), C.tan]),
    box(18, 62, 64, 16, C.brass, 4),
    box(22, 78, 56, 9, C.red, 2),
  ],
  form: [form, line("M30 80h42", C.wood, 2)],
  signed: [form, line("M28 80q8 -22 10 -4t10 -4t8 2t18 -6", C.blue, 4)],
  key: [
    ring(30, 32, 16, C.gold, 9),
    line("M42 44L82 84M68 70l10 -10M78 80l10 -10", C.gold, 9),
    line("M22 46v18", C.cream, 2),
    box(12, 64, 22, 26, C.cream, 3),
  ],
  croissant: [0, 4, 1, 3, 2].map((at) =>
    place(
      50,
      78,
      oval(0, -34, 14 - Math.abs(at - 2) * 1.5, 24 - Math.abs(at - 2) * 6, [C.gold, C.tan]),
      1,
      (at - 2) * 36,
    ),
  ),
  yeast: [
    box(22, 36, 56, 56, [C.rose, C.brick], 14),
    times(5, (at) => dot(27 + at * 11.5, 33 - (at % 2) * 7, 12, C.cream)),
    place(52, 14, box(-24, -5, 48, 10, C.tan, 4), 1, 12),
    box(33, 54, 34, 28, C.cream, 4),
    line("M50 77v-17m-7 7l7 -7l7 7", C.red, 4),
  ],
} satisfies Record<string, Drawing>;

export const spark = [glow(16, 16, 16, 1, "#ffffff"), dot(16, 16, 3, "#ffffff", 0.6)];
