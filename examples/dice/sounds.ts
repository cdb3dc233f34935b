import type { Audio } from "inkgate";

const RATE = 22_050;

/** A struck note: when it starts and how long it rings, in seconds, and its pitch in semitones from middle A. */
type Note = [start: number, ring: number, pitch: number, volume: number];

/** Notes that ring past the end wrap round to the start, so a tune loops with no seam. */
function strike(seconds: number, notes: Note[]): Audio.Samples {
  const samples = new Float32Array(Math.round(seconds * RATE));
  for (const [start, ring, pitch, volume] of notes) {
    const step = (2 * Math.PI * 440 * 2 ** (pitch / 12)) / RATE;
    for (let at = 0; at < ring * RATE; at++) {
      const fade = Math.min(1, at / 40) * (1 - at / (ring * RATE)) ** 3;
      const index = (Math.round(start * RATE) + at) % samples.length;
      const wave = Math.sin(at * step) + 0.3 * fade * Math.sin(3 * at * step);
      samples[index] = (samples[index] ?? 0) + volume * fade * wave;
    }
  }
  return { sampleRate: RATE, channels: [samples] };
}

const run = (pitches: number[], gap: number, ring: number, volume: number): Note[] =>
  pitches.map((pitch, index) => [index * gap, ring, pitch, volume]);

/** A minor, F, C and E minor, broken, two seconds each. */
const CHORDS = [
  [-24, -12, -5, 0, 3, 0],
  [-28, -16, -4, 0, 3, 0],
  [-21, -14, -5, -2, 3, -2],
  [-29, -17, -5, -2, 2, -2],
];

export const SOUNDS = {
  clack: () =>
    strike(0.08, [
      [0, 0.03, 19, 0.3],
      [0, 0.06, 4, 0.3],
      [0.02, 0.04, 13, 0.2],
    ]),
  chink: () => strike(0.4, run([19, 26], 0.05, 0.3, 0.14)),
  double: () => strike(0.8, run([3, 7, 10, 15], 0.07, 0.5, 0.18)),
  skull: () => strike(1.1, run([-12, -15, -18], 0.14, 0.7, 0.3)),
  win: () => strike(1.8, run([3, 7, 10, 15, 10, 15, 19], 0.11, 1, 0.17)),
  theme: () => strike(8, run(CHORDS.flat(), 1 / 3, 1.6, 0.09)),
} satisfies Record<string, () => Audio.Samples>;

export type SoundKey = keyof typeof SOUNDS;
