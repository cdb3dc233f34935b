import type { Rect, Size, SpriteData } from "./types.ts";

export type SpriteLayout = {
  /** The part of the picture that shows, in its pixels. */
  readonly source: Rect;
  /** Where that part lies in the entity's units, before mirroring. */
  readonly target: Rect;
};

/** Works out a sprite's cell, size, fit and anchor. */
export function layOutSprite(sprite: Readonly<SpriteData>, picture: Size): SpriteLayout {
  const { region, columns, rows, anchor, fit } = sprite;
  const cells = columns * rows;
  const cell = ((Math.floor(sprite.frame) % cells) + cells) % cells;
  const [cellWidth, cellHeight] = [(region ?? picture).width / columns, (region ?? picture).height / rows];
  const x = (region?.x ?? 0) + (cell % columns) * cellWidth;
  const y = (region?.y ?? 0) + Math.floor(cell / columns) * cellHeight;
  const aspect = cellWidth / cellHeight || 1;
  const width = sprite.width || sprite.height * aspect || cellWidth;
  const height = sprite.height || sprite.width / aspect || cellHeight;
  const source = { x, y, width: cellWidth, height: cellHeight };
  const target = { x: -anchor.x * width, y: -anchor.y * height, width, height };
  if (fit === "contain") return { source, target: inscribed(target, aspect) };
  return { source: fit === "cover" ? inscribed(source, width / height) : source, target };
}

/** The largest rectangle of these proportions in the middle of a box. */
function inscribed(box: Rect, aspect: number): Rect {
  const width = Math.min(box.width, box.height * aspect);
  const height = width / aspect;
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}
