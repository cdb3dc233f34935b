// The HUD's trim. Each is a nine-slice that lies over the theme's colours, so its middle is clear.
import { C } from "./palette.ts";
import { box, type Drawing, dot, line, place, shape, times } from "./pen.ts";

const inEachCorner = (side: number, drawing: Drawing): Drawing =>
  times(4, (at) => place(side / 2, side / 2, place(-side / 2, -side / 2, drawing), 1, at * 90));
const border = (side: number, inset: number, radius: number, colour: string, width: number, alpha = 1): string =>
  `<rect x="${inset}" y="${inset}" width="${side - 2 * inset}" height="${side - 2 * inset}" rx="${radius}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${alpha}"/>`;

/** 96 square: a brass frame with a scroll in each corner. */
export const frame: Drawing = [
  [border(96, 2.5, 8, C.tan, 5), border(96, 2, 8, C.gold, 2), border(96, 7, 4, C.brass, 1, 0.5)],
  inEachCorner(96, [shape("M3 22V9q0 -6 6 -6h13q-4 7 -10 5q2 6 -4 4q2 6 -5 10", C.brass), dot(7, 7, 2, C.cream)]),
];

/** 48 square: an enamel plate. */
export const plate: Drawing = [
  box(2, 2, 44, 44, [`${C.cream}30`, `${C.cream}00`, `${C.ink}00`, `${C.ink}66`], 8),
  border(48, 1.5, 9, C.brass, 1.5, 0.75),
  inEachCorner(48, dot(7.5, 7.5, 1.4, C.brass)),
];

/** 48 square: a stitched pocket. */
export const pocket: Drawing = [
  box(0, 0, 48, 48, [`${C.ink}aa`, `${C.ink}00`, `${C.ink}00`], 9),
  border(48, 1, 9, C.violet, 1.5, 0.8),
  inEachCorner(48, line("M6 14V10q0 -4 4 -4h4", C.lilac, 1.2, 0.5)),
];
