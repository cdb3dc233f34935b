import type { CastLooks } from "inkgate/adventure";

export const MOODS = ["glad", "cross", "worried"] as const;
export type Mood = (typeof MOODS)[number];

export const COLUMNS = 6;

/** Three rows are enough to stand and talk. Five add walking, and reaching high and low. Each mood has a portrait. */
export const FIGURES = {
  wren: { size: [84, 210], rows: 5, moods: MOODS },
  bishop: { size: [100, 104], rows: 5, moods: MOODS },
  sergeant: { size: [110, 270], rows: 5, moods: MOODS },
  crumb: { size: [110, 270], rows: 3, moods: ["glad", "cross"] },
  barnacle: { size: [110, 250], rows: 3, moods: ["glad", "worried"] },
  quill: { size: [90, 270], rows: 3, moods: ["glad", "cross"] },
  parallax: { size: [100, 260], rows: 3, moods: MOODS },
  magpie: { size: [110, 110], rows: 3, moods: ["glad", "cross"] },
  mouse: { size: [64, 64], rows: 5, moods: ["glad"] },
  moon: { size: [150, 270], rows: 4, moods: ["glad", "worried"] },
} as const;

const IDLE = [0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 2];
const STANDING = {
  idle: { frames: IDLE, fps: 4 },
  talk: [3, 4, 5, 4, 3, 5],
  reach: { frames: [6, 7, 7, 6], fps: 9, loop: false },
  wait: { frames: [8, 9, 10, 10, 11, 11, ...IDLE, ...IDLE], fps: 4 },
  "glad-talk": [12, 12, 13],
  "cross-talk": [14, 14, 15],
  "worried-talk": [16, 17, 17],
};
const MOVING = {
  walk: { frames: [18, 19, 20, 21, 22, 23, 24, 25], fps: 13 },
  stretch: { frames: [26, 27, 27, 27, 26], fps: 9, loop: false },
  stoop: { frames: [28, 29, 29, 29, 28], fps: 9, loop: false },
};
/** The Moon only floats, so his last row shows him lit, and with a passenger. */
const SHINING = {
  walk: { frames: [0, 1], fps: 3 },
  lit: { frames: [18, 18, 19, 19, 18, 18, 19, 20], fps: 3 },
  "lit-talk": [21, 21, 18],
  "lit-walk": [18],
  ridden: [22],
  "ridden-talk": [22, 23],
  "ridden-walk": [22],
};

export function figure(who: keyof typeof FIGURES): CastLooks {
  const { size, rows, moods } = FIGURES[who];
  const clips = { ...STANDING, ...(who === "moon" ? SHINING : rows > 3 && MOVING) };
  const faces = Object.fromEntries(moods.map((mood) => [mood, `faces.${who}-${mood}`]));
  return {
    size,
    sprite: { image: `cast.${who}`, columns: COLUMNS, rows, clips, anchor: [0.5, who === "moon" ? 1 : 0.95] },
    portrait: { default: `faces.${who}-default`, ...faces },
  };
}
