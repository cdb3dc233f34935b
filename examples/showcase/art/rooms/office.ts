// A hall of pigeonholes that runs a long way back, with one small window in the middle.

import { glow, shadow, vignette } from "../effects.ts";
import { ITEMS } from "../items.ts";
import { C, dark, light, mix } from "../palette.ts";
import { casement } from "../parts.ts";
import { box, clipped, type Drawing, dot, line, place, scatter, shape, times } from "../pen.ts";
import { binding, books, chequers, TIMBER, trunk } from "./furniture.ts";

const ODDMENTS = [ITEMS.boot, ITEMS.key, ITEMS.rag, ITEMS.bottle, ITEMS.form, ITEMS.spoon, ITEMS.tin];
const GREEN = mix(C.teal, C.deep, 0.45);

/** A point of a side wall: `side` is -1 or 1, `back` runs from 0 to 1, and `y` is as seen at the near end. */
function onWall(side: number, back: number, y: number): [number, number] {
  const near = 1 / (1 + back * 1.75);
  return [640 + side * 660 * near, 320 + (y - 320) * near];
}
const patch = (side: number, from: number, to: number, top: number, foot: number): string =>
  `M${onWall(side, from, top)}L${onWall(side, to, top)}L${onWall(side, to, foot)}L${onWall(side, from, foot)}z`;

function pigeonholes(side: number, start: number): Drawing {
  return [
    shape(patch(side, start - 0.012, 1, -200, 540), [C.wood, C.tan, C.wood]),
    times(Math.round((1 - start) / 0.08) * 8, (at) => {
      const [back, top] = [start + Math.floor(at / 8) * 0.08, -190 + (at % 8) * 90];
      const [[x, y], scale] = [onWall(side, back + 0.034, top + 78), 0.66 / (1 + back * 1.75) ** 1.3];
      const lost = [
        books(-22, 0, 3),
        trunk(-36, -52, 72, 52, binding(at)),
        place(-50, -88, ODDMENTS[(at * 5 + side + 1) % 7] ?? ""),
      ];
      const hole = patch(side, back, back + 0.068, top, top + 80);
      return [
        shape(hole, [C.ink, TIMBER]),
        clipped(hole, place(x, y, lost[Math.min(2, Math.floor(scatter(at, side) * 4))] ?? "", scale)),
      ];
    }),
    shape(patch(side, 0.3, 1, -200, 540), C.deep, 0.25),
  ];
}

const greenLamp = (x: number, y: number, scale: number): string =>
  place(
    x,
    y,
    [
      line("M0 -300V-20", C.ink),
      glow(0, 10, 200, 0.6, C.gold),
      dot(0, 4, 13, C.cream),
      shape("M-46 4q4 -34 46 -34t46 34z", [C.mint, C.teal, C.deep]),
    ],
    scale,
  );

export const office: Drawing = [
  box(-20, -20, 1320, 440, [C.ink, GREEN, C.deep]),
  times(5, (at) =>
    line(
      `M${onWall(-1, 0.4 + at * 0.15, -200)}Q640 ${at * 26 - 60} ${onWall(1, 0.4 + at * 0.15, -200)}`,
      TIMBER,
      14 - at * 2,
    ),
  ),
  [casement(440, 200, 64, 150, false), casement(776, 200, 64, 150, false)],
  chequers(640, 320, 400, 40, [dark(C.deep, 0.2), mix(C.mint, C.teal, 0.62)]),
  box(-20, 400, 1320, 180, [`${C.ink}aa`, `${C.ink}22`, `${C.ink}77`]),
  shape(patch(-1, 0, 0.4, -200, 540), [C.night, GREEN, C.deep]),
  shape(patch(-1, 0, 0.4, 400, 540), [C.wood, TIMBER]),
  [pigeonholes(-1, 0.36), pigeonholes(1, 0.04)],
  shape(patch(-1, 0.035, 0.2, 150, 542), [C.brass, C.wood]),
  shape(patch(-1, 0.048, 0.182, 168, 542), [C.teal, C.deep]),
  [
    shape(patch(-1, 0.066, 0.16, 190, 340), [C.night, C.blue, C.violet]),
    shape(patch(-1, 0.066, 0.16, 400, 510), C.ink, 0.25),
  ],
  [line(`M${onWall(-1, 0.11, 190)}L${onWall(-1, 0.11, 340)}`, C.deep, 5), dot(128, 362, 6, C.gold)],
  // A ladder on its rail, and the tube that the forms go down.
  [
    line("M1010 470L1046 40M1058 486L1090 20", C.brass, 7),
    times(9, (at) => line(`M${1013 + at * 3.9} ${440 - at * 47}l48 ${12 - at * 3}`, C.brass, 5)),
  ],
  [
    line("M760 330V120q0 -30 30 -30h30q30 0 30 -30V-20", C.tan, 18),
    line("M756 330V120q0 -34 34 -34h30q26 0 26 -26V-20", C.gold, 4, 0.7),
  ],
  [line("M640 -10v40", C.ink, 6), dot(640, 66, 46, [C.brass, C.wood]), dot(640, 66, 37, C.cream)],
  [times(12, (at) => place(640, 66, line("M0 -33v5", C.wood, 2), 1, at * 30)), line("M640 41v25l-16 9", C.ink, 4)],
  times(7, (at) =>
    place(
      226 + at * 9,
      474,
      [shape("M0 0l-11 -96h22z", binding(at + 3)), line("M0 -96v-24q7 -12 14 0", C.brass, 4)],
      1,
      at * 8 - 24,
    ),
  ),
  [shadow(254, 492, 64), box(214, 422, 80, 70, [C.brass, C.wood], 8), line("M216 440h76M216 474h76", C.wood, 3)],
  [shape("M560 490h160l90 100H470z", [C.brick, dark(C.red)]), line("M570 490l-80 100M710 490l80 100", C.brass, 4)],
  [
    glow(640, 280, 260, 0.55, C.gold),
    glow(640, 520, 420, 0.35, C.gold, 70),
    greenLamp(360, 110, 1),
    greenLamp(920, 110, 1),
    vignette(),
  ],
];

/** Mr Quill stands behind it. It is 440 by 380, and its foot is at 362. */
export const counter: Drawing = [
  shadow(220, 364, 220, 14),
  [30, 310].map((x) => [
    times(6, (at) => line(`M${x + 10 + at * 16} 110V250`, C.brass, 3)),
    line(`M${x} 110h100M${x} 128h100`, C.brass, 5),
  ]),
  [30, 130, 310, 410].map((x) => [line(`M${x} 96V250`, C.tan, 11), dot(x, 90, 9, C.gold)]),
  [line("M130 96q0 -84 90 -84t90 84", C.tan, 11), line("M130 96q0 -84 90 -84t90 84", C.gold, 3)],
  box(24, 256, 392, 106, [C.tan, dark(C.wood)]),
  [times(3, (at) => box(40 + at * 124, 276, 112, 68, C.ink, 6, 0.28)), box(18, 350, 404, 13, TIMBER, 3)],
  [shape("M192 312a28 24 0 0 1 56 0z", C.gold), line("M220 312v16q-5 8 -11 0", C.gold, 4)],
  box(8, 244, 424, 17, [light(C.tan, 0.45), C.tan], 5),
  [shape("M60 240a20 22 0 0 1 40 0z", [C.cream, C.brass]), box(56, 238, 48, 7, C.wood, 2), dot(80, 215, 4, C.gold)],
  times(20, (at) => box(326 + scatter(at) * 10, 239 - at * 5, 62, 5, at % 2 ? C.cream : C.steel, 1)),
];
