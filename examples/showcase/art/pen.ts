// Shapes as SVG text. A paint is a colour, or a list of colours from top to bottom.

export type Paint = string | readonly string[];
export type Drawing = string | readonly Drawing[];
export type Picture = {
  readonly size: readonly [number, number];
  readonly drawing: Drawing;
  readonly scale?: number;
  /** From 0 to 100, of its colours and of its transparency. */
  readonly quality?: readonly [number, number];
  readonly format?: "webp" | "jpeg";
};

let lastId = 0;
export const newId = (): string => `n${++lastId}`;
export const svg = (drawing: Drawing): string => (typeof drawing === "string" ? drawing : drawing.map(svg).join(""));

function filled(shape: string, paint: Paint, alpha: number): string {
  if (typeof paint === "string") return `<${shape} fill="${paint}" opacity="${alpha}"/>`;
  const id = newId();
  const stops = paint.map((colour, at) => `<stop offset="${at / (paint.length - 1)}" stop-color="${colour}"/>`);
  return `<linearGradient id="${id}" x2="0" y2="1">${svg(stops)}</linearGradient>${filled(shape, `url(#${id})`, alpha)}`;
}

export const box = (x: number, y: number, w: number, h: number, paint: Paint, radius = 0, alpha = 1): string =>
  filled(`rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${radius}"`, paint, alpha);
export const oval = (x: number, y: number, rx: number, ry: number, paint: Paint, alpha = 1): string =>
  filled(`ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"`, paint, alpha);
export const dot = (x: number, y: number, r: number, paint: Paint, alpha = 1): string => oval(x, y, r, r, paint, alpha);
export const shape = (path: string, paint: Paint, alpha = 1): string => filled(`path d="${path}"`, paint, alpha);
export const line = (path: string, colour: string, width = 3, alpha = 1): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${alpha}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const ring = (x: number, y: number, r: number, colour: string, width = 3, alpha = 1): string =>
  line(`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`, colour, width, alpha);
/** A doorway or window with a round head. */
export const arch = (x: number, y: number, w: number, h: number, paint: Paint, alpha = 1): string =>
  shape(`M${x} ${y + h}V${y + w / 2}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${y + h}z`, paint, alpha);

export const place = (x: number, y: number, drawing: Drawing, scale = 1, degrees = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${svg(drawing)}</g>`;
export const times = (count: number, draw: (at: number) => Drawing): Drawing =>
  Array.from({ length: count }, (_, at) => draw(at));

export function clipped(path: string, drawing: Drawing): string {
  const id = newId();
  return `<clipPath id="${id}"><path clip-rule="evenodd" d="${path}"/></clipPath><g clip-path="url(#${id})">${svg(drawing)}</g>`;
}

/** A number from 0 to 1 that looks random, and is always the same for the same numbers. */
export function scatter(at: number, salt = 0): number {
  const wave = Math.sin(at * 127.1 + salt * 311.7 + 1.3) * 43758.5453;
  return wave - Math.floor(wave);
}
