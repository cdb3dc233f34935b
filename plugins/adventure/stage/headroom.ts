import type { Point } from "../../../src/geometry/index.ts";
import type { Figure } from "./picture.ts";

/**
 * The point above a speaker from which a line covers no face: not that of someone taller within `reach` either. It is
 * `lifted` if that is so far up that the line could be taken for the other's.
 */
export function headroomOf(
  who: string,
  figures: readonly Figure[],
  reach: number,
): { at: Point; lifted: boolean } | undefined {
  const own = figures.find(({ id }) => id === who)?.box;
  if (!own) return undefined;
  const [x, y] = [own[0] + own[2] / 2, own[1]];
  const beside = figures.filter(({ box: [left, top, width, height] }) => {
    return top + height > y && Math.abs(left + width / 2 - x) < reach;
  });
  const top = Math.min(y, ...beside.map(({ box }) => box[1]));
  return { at: [x, top], lifted: y - top > own[3] / 2 };
}
