// A very small synthesiser. A voice gives its sample at a time, in seconds from its start.
export const RATE = 22_050;
export type Voice = (t: number) => number;
export type Note = readonly [start: number, seconds: number, volume: number, voice: Voice];

const sine = (hertz: number, t: number): number => Math.sin(2 * Math.PI * hertz * t);
export const pitch = (midi: number): number => 440 * 2 ** ((midi - 69) / 12);

export const chime =
  (hertz: number, fade = 3): Voice =>
  (t) =>
    (sine(hertz, t) + 0.3 * sine(hertz * 4, t) * Math.exp(-9 * t)) * Math.exp(-fade * t);
export const pluck =
  (hertz: number): Voice =>
  (t) =>
    (sine(hertz, t) + (0.5 * sine(hertz * 2, t) + 0.25 * sine(hertz * 3, t)) * Math.exp(-5 * t)) * Math.exp(-5 * t);
export const reed =
  (hertz: number): Voice =>
  (t) => {
    const bent = t + sine(5, t) * 0.00012;
    return (sine(hertz, bent) + 0.3 * sine(hertz * 3, bent) + 0.08 * sine(hertz * 5, bent)) * Math.min(1, t * 14);
  };
export const pad =
  (hertz: number, seconds: number): Voice =>
  (t) =>
    (sine(hertz, t) + sine(hertz * 1.004, t) + 0.2 * sine(hertz * 2, t)) * Math.sin((Math.PI * t) / seconds);
export const slide =
  (from: number, to: number, seconds: number): Voice =>
  (t) =>
    sine(from + ((to - from) * t) / seconds / 2, t);

/** Seeded noise, duller as `brightness` goes from 1 to 0. */
export function hiss(brightness: number, loudness: Voice): Voice {
  let [seed, level] = [1, 0];
  return (t) => {
    seed = (seed * 48_271) % 2_147_483_647;
    level += (seed / 1_073_741_823 - 1 - level) * brightness;
    return level * loudness(t);
  };
}

/** Mixes notes with a little echo. What runs past the end comes round to the start, so a loop has no seam. */
export function mixDown(seconds: number, notes: readonly Note[], peak: number): Int16Array {
  const mixed = new Float32Array(Math.round(seconds * RATE));
  const echoes = [
    [0, 1],
    [0.11, 0.2],
    [0.23, 0.13],
    [0.37, 0.07],
  ] as const;
  for (const [start, length, volume, voice] of notes) {
    for (let at = 0; at < length * RATE; at++) {
      const t = at / RATE;
      const sample = voice(t) * volume * Math.min(1, t * 300, (length - t) * 25);
      for (const [delay, share] of echoes) {
        const place = (Math.round((start + delay) * RATE) + at) % mixed.length;
        mixed[place] = (mixed[place] ?? 0) + sample * share;
      }
    }
  }
  const loudest = mixed.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return Int16Array.from(mixed, (sample) => (sample / loudest) * peak * 32_767);
}
