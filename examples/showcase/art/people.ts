// One jointed figure in a cell of 200 by 300, dressed six ways.
import type { Mood } from "../figures.ts";
import { edged } from "./effects.ts";
import { C, dark, light, mix } from "./palette.ts";
import { box, type Drawing, dot, line, oval, place, ring, scatter, shape, times } from "./pen.ts";

/**
 * `stride` runs once round a circle in a walk, `stretch` from a crouch at -1 to tiptoe at 1, and `habit` counts the four
 * frames of what they do when left alone. The others go from 0 to 1.
 */
export type Pose = {
  breath?: number;
  blink?: boolean;
  mouth?: number;
  arm?: number;
  stride?: number;
  stretch?: number;
  habit?: number;
  mood?: Mood;
};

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
  readonly brow?: string;
  /** A frame of their habit: how they stand, and what is drawn over them. */
  readonly habit: (frame: number) => Pose & { prop?: Drawing };
};

export const eye = (x: number, y: number, shut = false): Drawing =>
  shut
    ? line(`M${x - 4} ${y + 1}q4 3 8 0`, C.ink, 2.5)
    : [oval(x, y, 3.8, 5.4, C.ink), dot(x + 1.2, y - 2, 1.4, C.cream)];

export function lips(x: number, y: number, open = 0, mood?: Mood): Drawing {
  const inside = dark(C.brick, 0.5);
  const drop = 16 + open * 10;
  if (mood === "glad")
    return [shape(`M${x - 10} ${y - 2}q10 ${drop} 20 0z`, inside), oval(x, y + drop / 2 - 5, 4.5, 2.4, C.rose)];
  if (mood && open > 0) return shape(`M${x - 9} ${y + 8}q9 ${-drop} 18 0z`, inside);
  if (open > 0) return [oval(x, y + 2, 7, 2 + open * 5, inside), oval(x, y + 3 + open * 3, 4, open * 2.4, C.rose)];
  return line(mood ? `M${x - 7} ${y + 4}q7 -6 14 0` : `M${x - 7} ${y}q7 6 14 0`, dark(C.brick), 2.5);
}

/** Over eyes at `left` and `right`. Their inner ends carry the mood. */
export function brows(left: number, right: number, y: number, colour: string, mood?: Mood): Drawing {
  const [outer, inner] = mood ? { glad: [-2, -3], cross: [-4, 4], worried: [2, -5] }[mood] : [0, -1];
  const brow = (x: number, way: number): string =>
    line(`M${x - way * 6} ${y + (outer ?? 0)}Q${x} ${y - 3} ${x + way * 6} ${y + (inner ?? 0)}`, colour, 3);
  return [brow(left, 1), brow(right, -1)];
}

/** Snores that drift up from a point. */
export const snore = (x: number, y: number, frame: number): Drawing =>
  times(frame, (at) => place(x + at * 11, y - at * 16, line("M0 0h8l-8 9h8", C.cream, 2.5), 0.8 + at * 0.25));

function person(
  { coat, girth, neck, hem, head, skin = C.skin, nose = 5, hair = "", hat, trim, brow = C.wood, habit }: Outfit,
  given: Pose,
): Drawing {
  const pose: ReturnType<typeof habit> = given.habit === undefined ? given : habit(given.habit);
  const { breath = 0, blink, mouth = 0, arm = 0, stride, stretch = 0, mood, prop = "" } = pose;
  const [up, down] = [Math.max(0, stretch), Math.max(0, -stretch)];
  const lean = down * 20 - up * 5 + (mood ? { glad: -3, cross: 4, worried: -2 }[mood] : 0);
  const swing = stride === undefined ? 0 : Math.sin(stride);
  const bob = stride === undefined ? breath * 1.6 : Math.abs(swing) * 5 - 3;
  const leg = (side: number): Drawing => {
    const lift = stride === undefined ? 0 : Math.max(0, Math.cos(stride) * side) * 13;
    const [hip, x, y] = [100 - side * 9, 100 - side * (stride === undefined ? 12 : 3) + swing * side * 32, 278 - lift];
    const knee = `${(hip + x) / 2 + lift + down * 44} ${(hem + y) / 2 + down * 8}`;
    return [
      line(`M${hip - down * 18} ${hem - 14 + down * 26}Q${knee} ${x} ${y - 4}`, side > 0 ? C.violet : C.dusk, 14),
      place(
        x,
        y,
        shape("M-9 -12h17v7q15 1 15 12h-32z", side > 0 ? C.tan : C.wood),
        1,
        lift + up * 24 - swing * side * 14,
      ),
    ];
  };
  const length = (hem - neck) * 0.28 + 28;
  const sleeve = (x: number, degrees: number, colour: string, scale = 1): string =>
    place(
      x,
      neck + 16,
      [
        dot(4, length + 8, 8.5, skin),
        line(`M0 0q-5 ${length / 2} 3 ${length - 4}`, dark(colour, 0.4), 18),
        line(`M0 0q-5 ${length / 2} 3 ${length - 4}`, colour, 15),
      ],
      scale,
      degrees,
    );
  const flush = mood === "cross" ? 0.55 : 0.25;
  const face = [
    hair,
    oval(0, 0, 34, 33, [light(skin, 0.15), skin, mix(skin, C.rose, 0.35)]),
    [dot(-7, 12, 7, C.red, flush), dot(28, 11, 5, C.red, flush)],
    [1, 22].map((x) => [blink ? "" : oval(x - 0.6, 0, 6.4, 7.4, "#ffffff"), eye(x + up, -up * 2, blink)]),
    [lips(12, 19, mouth, mood), oval(13 + nose / 2, 8, nose, nose * 0.8, mix(skin, C.red, 0.3))],
    hat,
    brows(1, 22, -11, brow, mood),
  ];
  const body = `M84 ${neck}Q${100 - girth} ${neck + 8} ${96 - girth} ${hem}Q100 ${hem + 14} ${104 + girth} ${hem}Q${100 + girth} ${neck + 8} 116 ${neck}z`;
  const upper = [
    sleeve(96 + girth * 0.5, swing * -26 - 10 - arm * 62 - up * 128 - down * 40, dark(coat, 0.2), 1 + up * 0.4),
    shape(body, [light(coat, 0.15), coat, dark(coat, 0.3)]),
    shape(
      `M84 ${neck}Q${100 - girth} ${neck + 8} ${96 - girth} ${hem}l${girth * 0.5} 5Q${100 - girth * 0.5} ${neck + 40} 116 ${neck + 20}z`,
      C.dusk,
      0.2,
    ),
    place(100, neck, trim),
    sleeve(100 - girth * 0.55, swing * 32 + 8 - arm * 26, coat),
    place(102, neck - 27 * head, face, head, mouth * -4 + breath * (blink ? 9 : 1) - up * 14),
  ];
  const bent = place(100 - down * 22, hem + bob + down * 26 - up * 9, place(-100, -hem, upper), 1, lean);
  return [oval(102, 285, girth + 16, 9, C.ink, 0.4), edged([leg(-1), leg(1), bent]), prop];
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
    // She yawns: it is long past her bedtime.
    habit: (frame) => ({
      blink: frame > 0,
      mouth: [0.2, 0.8, 1.3, 0][frame] ?? 0,
      stretch: [0.2, 0.95, 1, 0][frame] ?? 0,
    }),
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
    habit: (frame) => ({ blink: true, breath: 0.5 + frame * 0.4, prop: snore(146, 62, frame) }),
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
    // She claps the flour from her hands.
    habit: (frame) => ({
      arm: frame % 2 ? 0.5 : 0.7,
      blink: frame > 1,
      prop: times(frame * 4, (at) =>
        dot(164 + (scatter(at) - 0.5) * frame * 12, 184 - scatter(at, 1) * frame * 20, 7, C.cream, 0.55),
      ),
    }),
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
    brow: C.cream,
    // He blows rings, whether or not the pipe is lit.
    habit: (frame) => ({
      blink: frame < 2,
      prop: ring(162 + frame * 5, 92 - frame * 20, 4 + frame * 3, C.cream, 3, 0.8 - frame * 0.15),
    }),
    hair: shape("M-34 0q-6 56 42 66q38 -18 28 -66z", [C.cream, C.steel]),
    hat: [
      shape("M-30 6q6 14 26 10q2 16 18 15q14 0 20 -18q2 30 -26 40q-34 -10 -38 -47", C.cream),
      line("M22 22l26 8", C.wood, 4),
      box(44, 15, 14, 19, C.tan, 4),
      shape("M-32 -20q2 -32 34 -32t32 30q16 4 16 10q-56 -8 -100 18q0 -16 18 -26", [C.gold, C.brass]),
    ],
    trim: times(3, (at) => line(`M-38 ${54 + at * 16}q40 10 78 0`, C.mint, 5, 0.7)),
  },
  quill: {
    coat: mix(C.teal, C.wood, 0.5),
    girth: 25,
    neck: 92,
    hem: 206,
    head: 0.95,
    // He reads a form, and finds fault with it.
    habit: (frame) => ({
      arm: 1.5,
      mood: frame > 1 ? "cross" : "worried",
      blink: frame === 3,
      prop: place(
        168,
        76,
        [box(-16, -22, 32, 44, C.cream, 2), line("M-9 -12h18M-9 -4h18M-9 4h12", C.wood, 2)],
        1,
        frame * 4,
      ),
    }),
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
    // She counts stars that only she can see.
    habit: (frame) => ({
      stretch: 0.2,
      arm: (frame % 2) * 0.3,
      prop: times(frame + 1, (at) => dot(150 + at * 12, 40 + (at % 2) * 16, 3.5, C.gold)),
    }),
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
) as Record<keyof typeof OUTFITS, (pose: Pose) => Drawing>;
