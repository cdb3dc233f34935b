import type { Rect } from "./types.ts";

/** Moves a box up or down, by as little as takes it off the others and keeps it in the frame. Nothing if no place does. */
export function clearOf(box: Rect, others: readonly Rect[], frame: Pick<Rect, "y" | "height">): Rect | undefined {
  const beside = others.filter(({ x, width }) => box.x < x + width && x < box.x + box.width);
  const isClear = (top: number): boolean =>
    top >= frame.y &&
    top + box.height <= frame.y + frame.height &&
    beside.every(({ y, height }) => top + box.height <= y + 1e-6 || top >= y + height - 1e-6);
  const tops = [box.y, ...beside.flatMap(({ y, height }) => [y - box.height, y + height])];
  const [y] = tops.filter(isClear).sort((a, b) => Math.abs(a - box.y) - Math.abs(b - box.y));
  return y === undefined ? undefined : { ...box, y };
}
