import type { CastLooks } from "inkgate/adventure";

/** Every sheet that art/cast.ts draws has these sixteen cells. */
const GRID = { columns: 8, rows: 2 };
const CLIPS = {
  idle: { frames: [0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 2], fps: 4 },
  talk: [3, 4, 5, 4, 3, 5],
  reach: { frames: [6, 7, 7, 6], fps: 9, loop: false },
  walk: { frames: [8, 9, 10, 11, 12, 13, 14, 15], fps: 13 },
};

export function figure(who: string, size: readonly [number, number]): CastLooks {
  return { size, sprite: { image: `cast.${who}`, ...GRID, clips: CLIPS, anchor: [0.5, 0.95] } };
}

/** The Moon never walks, so his cells hold three moods: gone out, lit, and with a passenger. */
export const moonFigure: CastLooks = {
  size: [150, 270],
  sprite: {
    image: "cast.moon",
    ...GRID,
    clips: {
      idle: { frames: [0, 0, 1, 1, 0, 0, 1, 2], fps: 3 },
      talk: [3, 4, 0, 4],
      walk: { frames: [0, 1], fps: 3 },
      lit: { frames: [8, 8, 9, 9, 8, 8, 9, 10], fps: 3 },
      "lit-talk": [11, 12, 8, 12],
      "lit-walk": [8],
      ridden: [13],
      "ridden-talk": [13, 14],
      "ridden-walk": [13],
    },
  },
};
