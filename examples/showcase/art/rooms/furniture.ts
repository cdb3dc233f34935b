import { C, dark } from "../palette.ts";
import { box, type Drawing, line, place, scatter, shape, times } from "../pen.ts";

export const TIMBER = dark(C.wood, 0.25);
const BINDINGS = [C.red, C.teal, C.brass, C.blue, C.rose, C.lilac];
export const binding = (at: number): string => BINDINGS[Math.floor(scatter(at, 11) * 6)] ?? C.red;

export const shelf = (x: number, y: number, w: number): Drawing => [
  box(x, y + 8, w, 22, [`${C.ink}66`, `${C.ink}00`]),
  box(x, y, w, 11, [C.tan, C.wood], 3),
  shape(`M${x + 16} ${y + 10}h16l-16 24zM${x + w - 16} ${y + 10}h-16l16 24z`, TIMBER),
];
export const books = (x: number, y: number, count: number): Drawing =>
  times(count, (at) => {
    const tall = 34 + scatter(at, x) * 18;
    return [
      box(x + at * 15, y - tall, 14, tall, dark(binding(at + y), 0.2), 2),
      box(x + at * 15, y - tall + 8, 14, 3, C.gold, 0, 0.7),
    ];
  });
export const trunk = (x: number, y: number, w: number, h: number, colour: string): Drawing => [
  box(x, y, w, h, [colour, dark(colour, 0.5)], 9),
  line(`M${x + w * 0.2} ${y + 3}v${h - 6}M${x + w * 0.8} ${y + 3}v${h - 6}`, C.brass, 6, 0.8),
  line(`M${x + 2} ${y + h * 0.35}h${w - 4}`, C.ink, 2, 0.5),
  box(x + w / 2 - 7, y + h * 0.25, 14, 14, C.gold, 3),
];

/** A tiled floor from `top` down, whose lines meet at (`x`, `horizon`). */
export function chequers(
  x: number,
  horizon: number,
  top: number,
  size: number,
  tones: readonly [string, string],
): Drawing {
  const depth = (row: number): number => 1 / (1 - row * 0.075);
  const corner = (column: number, row: number): string =>
    `${x + column * size * depth(row)} ${horizon + (top - horizon) * depth(row)}`;
  return times(10 * 44, (at) => {
    const [column, row] = [(at % 44) - 22, Math.floor(at / 44)];
    const outline = `M${corner(column, row)}L${corner(column + 1, row)}L${corner(column + 1, row + 1)}L${corner(column, row + 1)}z`;
    return shape(outline, dark(tones[(at + row) % 2 ? 0 : 1], scatter(at) * 0.14));
  });
}

/** The wedges of an arch round (`x`, `y`), over so many degrees. */
export function voussoirs(x: number, y: number, r: number, thick: number, colour: string, degrees = 180): Drawing {
  const count = Math.round((r * degrees) / 57 / (thick * 0.75));
  const wide = ((r + thick / 2) * degrees) / 57.3 / count - 3;
  return times(count, (at) => {
    const stone = [
      box(-wide / 2 - 3, -r - thick - 2, wide + 6, thick + 4, dark(colour, 0.6)),
      box(-wide / 2, -r - thick, wide, thick, dark(colour, scatter(at, r) * 0.3), 4),
    ];
    return place(x, y, stone, 1, ((at + 0.5) / count - 0.5) * degrees);
  });
}
