// One jointed figure in a cell of 200 by 300, dressed six ways.
import { C, dark, light, mix } from "./palette.ts";
import { box, type Drawing, dot, edged, line, oval, place, ring, shadow, shape, times } from "./pen.ts";

/** `stride` runs once round a circle in a walk. The others go from 0 to 1. */
export type Pose = { breath?: number; blink?: boolean; mouth?: number; arm?: number; stride?: number };

type Outfit = {
  readonly coat: string;
  readonly girth: number;
  /** The y of the shoulders, and of the coat's hem. */
  readonly neck: number;
  readonly hem: number;
  readonly head: number;
  readonly skin?: string;
  readonly nose?: number;
  /** Drawn round the middle of the head, or from the shoulders down. */
  readonly hair?: Drawing;
  readonly hat: Drawing;
  readonly trim: Drawing;
};

export const eye = (x: number, y: number, shut = false): Drawing =>
  shut
    ? line(`M${x - 4} ${y + 1}q4 3 8 0`, C.ink, 2.5)
    : [oval(x, y, 3.8, 5.4, C.ink), dot(x + 1.2, y - 2, 1.4, C.cream)];
export const lips = (x: number, y: number, open = 0): Drawing =>
  open > 0
    ? [oval(x, y + 2, 7, 2 + open * 5, dark(C.brick, 0.5)), oval(x, y + 3 + open * 3, 4, open * 2.4, C.rose)]
    : line(`M${x - 7} ${y}q7 6 14 0`, dark(C.brick), 2.5);

function person(
  { coat, girth, neck, hem, head, skin = C.skin, nose = 5, hair = "", hat, trim }: Outfit,
  pose: Pose,
): Drawing {
  const { breath = 0, blink, mouth = 0, arm = 0, stride } = pose;
  const swing = stride === undefined ? 0 : Math.sin(stride);
  const bob = stride === undefined ? breath * 1.6 : Math.abs(swing) * 5 - 3;
  const leg = (side: number): Drawing => {
    const lift = stride === undefined ? 0 : Math.max(0, Math.cos(stride) * side) * 13;
    const [hip, x, y] = [100 - side * 9, 100 - side * (stride === undefined ? 12 : 3) + swing * side * 32, 278 - lift];
    const knee = `${(hip + x) / 2 + lift} ${(hem + y) / 2}`;
    return [
      line(`M${hip} ${hem - 14}Q${knee} ${x} ${y - 4}`, side > 0 ? C.violet : C.dusk, 14),
      place(x, y, shape("M-9 -12h17v7q15 1 15 12h-32z", side > 0 ? C.tan : C.wood), 1, lift - swing * side * 14),
    ];
  };
  const length = (hem - neck) * 0.28 + 28;
  const sleeve = (x: number, degrees: number, colour: string): string =>
    place(
      x,
      neck + 16,
      [
        dot(4, length + 8, 8.5, skin),
        line(`M0 0q-5 ${length / 2} 3 ${length - 4}`, dark(colour, 0.4), 18),
        line(`M0 0q-5 ${length / 2} 3 ${length - 4}`, colour, 15),
      ],
      1,
      degrees,
    );
  const face = [
    hair,
    oval(0, 0, 34, 33, [light(skin, 0.15), skin, mix(skin, C.rose, 0.35)]),
    [dot(-7, 12, 7, C.red, 0.25), dot(28, 11, 5, C.red, 0.25), eye(1, 0, blink), eye(22, 0, blink)],
    [lips(12, 19, mouth), oval(13 + nose / 2, 8, nose, nose * 0.8, mix(skin, C.red, 0.3))],
    hat,
  ];
  const body = `M84 ${neck}Q${100 - girth} ${neck + 8} ${96 - girth} ${hem}Q100 ${hem + 14} ${104 + girth} ${hem}Q${100 + girth} ${neck + 8} 116 ${neck}z`;
  const upper = [
    sleeve(96 + girth * 0.5, swing * -26 - 10 - arm * 62, dark(coat, 0.2)),
    shape(body, [light(coat, 0.15), coat, dark(coat, 0.3)]),
    place(100, neck, trim),
    sleeve(100 - girth * 0.55, swing * 32 + 8 - arm * 26, coat),
    place(102, neck - 27 * head, face, head, mouth * -4 + breath),
  ];
  return [shadow(102, 285, girth + 30, 11), edged([leg(-1), leg(1), place(0, bob, upper)])];
}

const buttons = (count: number): Drawing => times(count, (at) => dot(13 + at, 26 + at * 19, 3.6, C.gold));
const glasses = (r: number): Drawing => [
  ring(0, 0, r, C.brass, 2.5),
  ring(24, 0, r, C.brass, 2.5),
  line(`M${-r} -2l-20 -4`, C.brass, 2.5),
];
const curls = (colour: string, r: number): Drawing =>
  times(9, (at) =>
    dot(Math.cos(1.9 + at * 0.48) * 33 - 2, Math.sin(1.9 + at * 0.48) * 28 - 3, r, [colour, dark(colour, 0.2)]),
  );

const OUTFITS = {
  wren: {
    coat: C.gold,
    girth: 34,
    neck: 138,
    hem: 228,
    head: 1.3,
    hair: [shape("M-38 -12q-10 36 0 44q16 4 26 -6z", dark(C.red, 0.3)), dot(-42, 22, 11, dark(C.red, 0.3))],
    hat: [
      shape("M-36 12q-6 -44 36 -46q34 2 36 26q-14 0 -22 -10q-12 12 -34 8q-2 16 -16 22", dark(C.red, 0.2)),
      shape("M-40 -16q-6 -36 40 -36q34 0 36 28z", [light(C.teal, 0.2), C.teal]),
      shape("M-40 -20q46 -14 90 -2q2 8 -14 6q-40 -6 -76 4z", C.deep),
      dot(14, -35, 5, C.gold),
    ],
    trim: [buttons(4), box(-22, 0, 48, 15, C.red, 7), shape("M-18 6q-16 10 -30 6l4 16q18 0 32 -14", C.red)],
  },
  sergeant: {
    coat: C.blue,
    girth: 52,
    neck: 112,
    hem: 236,
    head: 1,
    nose: 9,
    hat: [
      shape("M14 11q-18 -2 -26 14q16 4 27 -6q10 10 26 4q-8 -14 -27 -12", C.wood),
      shape("M-35 -12q-2 -58 35 -60q36 2 35 60z", [C.blue, C.night]),
      box(-41, -17, 86, 9, C.night, 4),
      dot(10, -40, 10, C.gold),
      dot(0, -74, 6, C.steel),
    ],
    trim: [buttons(3), box(-51, 80, 104, 14, C.night, 3), box(6, 77, 20, 20, C.gold, 3), box(11, 82, 10, 10, C.night)],
  },
  crumb: {
    coat: C.rose,
    girth: 54,
    neck: 128,
    hem: 262,
    head: 1.05,
    skin: mix(C.skin, C.tan, 0.75),
    hair: curls(C.wood, 12),
    hat: [
      times(4, (at) => dot(-27 + at * 18, -60 - (at % 3 ? 8 : 0), 19, C.cream)),
      box(-31, -54, 62, 34, [C.cream, light(C.lilac, 0.6)], 5),
      dot(-27, 16, 4, C.gold),
    ],
    trim: [
      shape("M-10 14h40l2 34q18 34 18 76q-36 12 -72 2q0 -44 12 -78z", [C.cream, light(C.lilac, 0.55)]),
      box(2, 76, 28, 22, C.rose, 6),
      line("M-40 52h84", C.cream, 5),
    ],
  },
  barnacle: {
    coat: C.teal,
    girth: 44,
    neck: 118,
    hem: 222,
    head: 1.1,
    nose: 9,
    hair: shape("M-34 0q-6 56 42 66q38 -18 28 -66z", [C.cream, C.steel]),
    hat: [
      shape("M-30 6q6 14 26 10q2 16 18 15q14 0 20 -18q2 30 -26 40q-34 -10 -38 -47", C.cream),
      line("M22 22l26 8", C.wood, 4),
      box(44, 15, 14, 19, C.tan, 4),
      shape("M-32 -20q2 -32 34 -32t32 30q16 4 16 10q-56 -8 -100 18q0 -16 18 -26", [C.gold, C.brass]),
      line("M-6 -8l12 1M18 -7l12 -1", C.cream, 5),
    ],
    trim: times(3, (at) => line(`M-38 ${54 + at * 16}q40 10 78 0`, C.mint, 5, 0.7)),
  },
  quill: {
    coat: mix(C.teal, C.wood, 0.5),
    girth: 25,
    neck: 92,
    hem: 206,
    head: 0.95,
    nose: 7,
    hair: dot(-27, -2, 14, C.steel),
    hat: [
      glasses(10),
      shape("M-34 -20q40 -16 68 -2l20 14q-44 -10 -88 -4z", [C.mint, C.teal]),
      shape("M-28 4q-22 -22 -20 -54q20 20 20 54", C.cream),
      line("M-4 -33q4 -12 14 -10", C.steel, 2),
    ],
    trim: [
      shape("M-4 2h22l-6 50z", C.cream),
      shape("M-4 4l24 14v-14l-24 14z", C.red),
      dot(13, 62, 3, C.gold),
      line("M13 62q-6 18 -22 10", C.gold, 2),
    ],
  },
  parallax: {
    coat: mix(C.violet, C.red, 0.2),
    girth: 40,
    neck: 116,
    hem: 266,
    head: 1.1,
    skin: mix(C.skin, C.tan, 0.35),
    hair: [curls(light(C.steel, 0.6), 19), dot(-8, -52, 17, light(C.steel, 0.6))],
    hat: [
      glasses(12),
      shape("M-34 -6q0 -34 36 -30q26 0 32 20q-34 -14 -68 10", light(C.steel, 0.6)),
      line("M-34 -66l50 18", C.gold, 4),
    ],
    trim: [
      line("M-14 4L16 60L20 4M16 60v90", C.gold, 4),
      times(9, (at) => dot(-30 + ((at * 29) % 66), 70 + at * 8.5, 2.6, C.cream)),
    ],
  },
} satisfies Record<string, Outfit>;

export const PEOPLE = Object.fromEntries(
  Object.entries(OUTFITS).map(([who, outfit]) => [who, (pose: Pose): Drawing => person(outfit, pose)]),
);
