import { Shape, sprite } from "inkgate";

/** `sprite` gives a Sprite and its Transform. This sheet has six columns and four rows; the feet are at `at`. */
export const hero = (frame: number, facingLeft: boolean) =>
  sprite({
    texture: "cast.hero",
    at: { x: 160, y: 150 },
    anchor: { x: 0.5, y: 1 },
    columns: 6,
    rows: 4,
    frame,
    flipX: facingLeft,
  });

export const outline = Shape({
  kind: "polygon",
  points: [
    [10, 10],
    [60, 14],
    [40, 50],
  ],
  stroke: 0xffe082,
});
