// Makes the music and effects in assets/: `bun examples/showcase/sound/compose.ts`. It needs oggenc.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { chime, hiss, mixDown, type Note, pad, pitch, pluck, RATE, reed, slide, type Voice } from "./synth.ts";

/** Bars of three beats: a chord, and the tune as MIDI notes. A 0 holds the note before. */
type Bar = readonly [chord: readonly [number, number, number], tune: readonly number[]];
const [F, Dm, Bb, C, Gm, A] = [
  [53, 57, 60],
  [50, 53, 57],
  [46, 53, 58],
  [48, 55, 60],
  [55, 58, 62],
  [45, 52, 61],
] as const;

const THEME: Bar[] = [
  [F, [72, 0, 69]],
  [F, [77, 76, 77]],
  [Dm, [74, 0, 69]],
  [Dm, [65, 67, 69]],
  [Bb, [70, 0, 74]],
  [F, [72, 69, 65]],
  [Gm, [67, 69, 70]],
  [C, [67, 0, 0]],
  [F, [72, 0, 69]],
  [F, [77, 79, 81]],
  [A, [79, 76, 73]],
  [Dm, [74, 0, 77]],
  [Bb, [77, 74, 70]],
  [F, [69, 72, 77]],
  [C, [76, 74, 76]],
  [F, [77, 0, 0]],
];
const TIPTOE: Bar[] = [
  [Dm, [74, 0, 77]],
  [Dm, [81, 0, 0]],
  [Bb, [82, 81, 77]],
  [A, [76, 0, 0]],
  [Gm, [79, 0, 74]],
  [Dm, [77, 76, 74]],
  [A, [73, 76, 69]],
  [Dm, [74, 0, 0]],
];

function melody(bars: readonly Bar[], beat: number, from: number, lead: "reed" | "chime"): Note[] {
  const tune = bars.flatMap(([, notes]) => notes);
  return tune.flatMap((midi, at): Note[] => {
    if (midi === 0) return [];
    const beats = 1 + [...tune.slice(at + 1), 1].findIndex(Boolean);
    const start = (from * 3 + at) * beat;
    return [
      lead === "reed"
        ? [start, beats * beat * 0.92, 0.3, reed(pitch(midi - 12))]
        : [start, 2, 0.55, chime(pitch(midi))],
    ];
  });
}

const waltz = (bars: readonly Bar[], beat: number): Note[] =>
  bars.flatMap(([[root, ...rest]], bar): Note[] => [
    [bar * 3 * beat, 1, 0.6, pluck(pitch(root - 12))],
    ...[1, 2].flatMap((step) => rest.map((midi): Note => [(bar * 3 + step) * beat, 0.5, 0.16, pluck(pitch(midi))])),
  ]);
const strings = (bars: readonly Bar[], beat: number): Note[] =>
  bars.flatMap(([chord], bar) =>
    chord.map((midi): Note => [bar * 3 * beat, beat * 4, 0.07, pad(pitch(midi), beat * 4)]),
  );
const run = (notes: readonly number[], gap: number): Note[] =>
  notes.map((midi, at) => [at * gap, 0.9, 1, chime(pitch(midi), 6)]);
const falling =
  (rate: number): Voice =>
  (t) =>
    Math.exp(-rate * t);
const thud = (start: number): Note[] => [
  [start, 0.3, 1, pluck(70)],
  [start, 0.2, 1.5, hiss(0.2, falling(30))],
];
const many = (count: number, note: (at: number) => Note): Note[] => Array.from({ length: count }, (_, at) => note(at));

const TOWN = [...THEME, ...TIPTOE, ...THEME];
const SOUNDS: Record<string, readonly [seconds: number, peak: number, notes: Note[]]> = {
  "music/town": [
    40 * 1.38,
    0.6,
    [...waltz(TOWN, 0.46), ...melody([...THEME, ...TIPTOE], 0.46, 0, "chime"), ...melody(THEME, 0.46, 24, "reed")],
  ],
  "music/hush": [
    16 * 2.1,
    0.45,
    [...strings([...TIPTOE, ...TIPTOE], 0.7), ...melody(TIPTOE, 0.7, 0, "chime"), ...melody(TIPTOE, 0.7, 8, "reed")],
  ],
  "music/moonrise": [
    16 * 1.5,
    0.75,
    [...waltz(THEME, 0.5), ...strings(THEME, 0.5), ...melody(THEME, 0.5, 0, "chime"), ...melody(THEME, 0.5, 0, "reed")],
  ],
  "sounds/take": [1.4, 0.35, run([79, 84], 0.07)],
  "sounds/solved": [1.7, 0.45, run([77, 81, 84, 89], 0.09)],
  "sounds/bell": [
    2.4,
    0.4,
    [
      [0, 2, 1, chime(1760)],
      [0, 1, 0.4, chime(2490)],
    ],
  ],
  "sounds/click": [0.6, 0.4, [0, 0.08].map((start) => [start, 0.08, 1, hiss(0.7, falling(70))])],
  "sounds/stamp": [0.8, 0.6, thud(0)],
  "sounds/door": [1.7, 0.5, [...many(14, (at) => [at * 0.06, 0.06, 0.4, chime(190 + at * 11, 50)]), ...thud(0.95)]],
  "sounds/flame": [1.3, 0.4, [[0, 0.9, 1, hiss(0.15, (t) => t * Math.exp(-7 * t))]]],
  "sounds/whistle": [1.2, 0.2, many(16, (at) => [at * 0.04, 0.07, 1, reed(at % 2 ? 1900 : 2050)])],
  "sounds/rise": [3, 0.3, [[0, 2.5, 1, slide(220, 880, 2.5)]]],
  "sounds/crickets": [
    6,
    0.035,
    many(20, (at) => [Math.floor(at / 4) * 1.13 + (at % 4) * 0.06, 0.045, 1, chime(at < 12 ? 4200 : 3900)]),
  ],
  "sounds/wind": [
    8,
    0.09,
    [0, 4].map((start) => [start, 8, 1, hiss(0.03 + start / 200, (t) => Math.sin((Math.PI * t) / 8) ** 2)]),
  ],
  "sounds/fire": [
    5,
    0.1,
    [
      [0, 5.04, 1, hiss(0.02, () => 1)],
      ...many(17, (at) => [(at * at * 0.731) % 5, 0.04, 0.5, hiss(0.6, falling(150))]),
    ],
  ],
};

for (const [name, [seconds, peak, notes]] of Object.entries(SOUNDS)) {
  const file = fileURLToPath(new URL(`../assets/${name}.ogg`, import.meta.url));
  mkdirSync(dirname(file), { recursive: true });
  const options = ["--quiet", "--raw", "--raw-chan=1", `--raw-rate=${RATE}`, "--quality=1", "--serial=1"];
  execFileSync("oggenc", [...options, "-o", file, "-"], { input: mixDown(seconds, notes, peak) });
}
