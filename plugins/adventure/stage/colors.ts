import { hashText } from "../../../src/kernel/index.ts";

export const WHITE = 0xffffff;

const SHIFTS = [16, 8, 0];
const channel = (color: number, shift: number): number => (color >> shift) & 255;
const byChannel = (value: (shift: number) => number): number =>
  SHIFTS.reduce((color, shift) => color | (Math.round(value(shift)) << shift), 0);

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: number, to: number, share: number): number {
  return byChannel((shift) => channel(from, shift) + (channel(to, shift) - channel(from, shift)) * share);
}

export function multiply(a: number, b: number): number {
  return b === WHITE ? a : byChannel((shift) => (channel(a, shift) * channel(b, shift)) / 255);
}

/** The hue is in degrees, and the others go from 0 to 1. */
export function hsl(hue: number, saturation: number, lightness: number): number {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return byChannel((shift) => {
    const sector = ((shift === 16 ? 0 : shift === 8 ? 8 : 4) + (((hue % 360) + 360) % 360) / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  });
}

/** The same one of these colours for the same id. */
export function pickBy(id: string, colors: readonly number[]): number {
  return colors[(hashText(id) >>> 5) % colors.length] as number;
}
