import { type Area, boundsOf, type Point, polygonOf, type Rect } from "../../../../src/geometry/index.ts";
import { isArea } from "./reshape.ts";

export type Caption = { readonly text: string; readonly at: Area | Point };

/** The room of a letter and of a line of a label, in pixels of the screen. */
const [LETTER, LINE] = [7, 15];
/** How far a pin or a handle reaches from its middle, in pixels of the screen. */
const DOT = 6;

const overlap = ([x, y, wide, high]: Rect, [left, top, width, height]: Rect): boolean =>
  x < left + width && left < x + wide && y < top + height && top < y + high;

/** Where the top left of a label can stand, the best first: around an area's first corner, or around a pin. */
function cornersFor(at: Area | Point, width: number, line: number): Point[] {
  const gap = line * 0.55;
  if (!isArea(at)) {
    const [x, y] = at;
    const middle = x - width / 2;
    return [
      [middle, y + gap],
      [x + gap, y - line / 2],
      [x - gap - width, y - line / 2],
      [middle, y - gap - line],
    ];
  }
  const [left, top] = polygonOf(at).reduce((a, b) => (b[0] + b[1] < a[0] + a[1] ? b : a));
  const [x, y, wide, high] = boundsOf(at);
  const rows = [top - line, top - line - gap, top, y + high, y + high + gap, y + high - line];
  return [left, x + wide - width].flatMap((column) => rows.map((row): Point => [column, row]));
}

/**
 * Gives each caption a box in which it covers no other, and none of the `dots`, which are pins and handles. The earlier
 * ones choose first, and one that finds no room is left out. `pixel` is one pixel of the screen, in the scene's units.
 */
export function labelsOf<Given extends Caption>(
  captions: readonly Given[],
  dots: readonly Point[],
  sceneWidth: number,
  pixel: number,
): (Given & { readonly box: Rect })[] {
  const labels: (Given & { readonly box: Rect })[] = [];
  const reach = DOT * pixel;
  const taken = dots.map(([x, y]): Rect => [x - reach, y - reach, 2 * reach, 2 * reach]);
  for (const caption of captions) {
    const [width, line] = [caption.text.length * LETTER * pixel, LINE * pixel];
    const box = cornersFor(caption.at, width, line)
      .map(([x, y]): Rect => [Math.max(0, Math.min(sceneWidth - width, x)), y, width, line])
      .find((one) => !taken.some((other) => overlap(one, other)));
    if (!box) continue;
    taken.push(box);
    labels.push({ ...caption, box });
  }
  return labels;
}
