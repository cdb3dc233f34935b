// Light, shadow and filters, as SVG text.
import { C } from "./palette.ts";
import { type Drawing, newId, oval, shape, svg } from "./pen.ts";

function radial(x: number, y: number, rx: number, ry: number, colour: string, alphas: readonly number[]): string {
  const id = newId();
  const stops = alphas.map(
    (alpha, at) => `<stop offset="${at / (alphas.length - 1)}" stop-color="${colour}" stop-opacity="${alpha}"/>`,
  );
  return `<radialGradient id="${id}">${svg(stops)}</radialGradient>${oval(x, y, rx, ry, `url(#${id})`)}`;
}

export const glow = (x: number, y: number, rx: number, alpha = 0.5, colour: string = C.amber, ry = rx): string =>
  radial(x, y, rx, ry, colour, [alpha, alpha * 0.5, alpha * 0.2, alpha * 0.05, 0]);
export const shadow = (x: number, y: number, rx: number, ry = 14): string => radial(x, y, rx, ry, C.ink, [0.6, 0.5, 0]);
export const vignette = (): string => radial(640, 290, 900, 520, C.ink, [0, 0, 0.1, 0.5, 0.9]);
/** A shaft of light that fades on its way down. */
export const beam = (path: string, colour: string, alpha: number): string =>
  shape(path, [colour, `${colour}00`], alpha);

/** Makes ruled lines waver, as a hand would. */
export function byHand(drawing: Drawing): string {
  const id = newId();
  const noise = '<feTurbulence type="fractalNoise" baseFrequency="0.012" numOctaves="2"/>';
  const soften = '<feGaussianBlur stdDeviation="0.5"/>';
  return `<filter id="${id}" color-interpolation-filters="sRGB">${noise}<feDisplacementMap in="SourceGraphic" scale="9" xChannelSelector="R" yChannelSelector="G"/>${soften}</filter><g filter="url(#${id})">${svg(drawing)}</g>`;
}

/** Puts a dark edge round a figure, so that it reads against any wall. */
export function edged(drawing: Drawing, width = 2): string {
  const id = newId();
  const edge = `<feMorphology in="SourceAlpha" operator="dilate" radius="${width}" result="wide"/><feFlood flood-color="${C.ink}"/><feComposite operator="in" in2="wide"/>`;
  return `<filter id="${id}" x="-20%" y="-20%" width="140%" height="140%">${edge}<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter><g filter="url(#${id})">${svg(drawing)}</g>`;
}
