import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";

export type Curve = (t: number) => number;

const BACK = 1.701_58;

function bounceOut(t: number): number {
  const [centre, floor] =
    t < 1 / 2.75 ? [0, 0] : t < 2 / 2.75 ? [1.5, 0.75] : t < 2.5 / 2.75 ? [2.25, 0.9375] : [2.625, 0.984_375];
  return 7.5625 * (t - centre / 2.75) ** 2 + floor;
}

const CURVES = {
  linear: (t) => t,
  in: (t) => t ** 3,
  out: (t) => 1 - (1 - t) ** 3,
  inOut: (t) => (t < 0.5 ? 4 * t ** 3 : 1 - 4 * (1 - t) ** 3),
  inQuad: (t) => t * t,
  outQuad: (t) => 1 - (1 - t) ** 2,
  inOutSine: (t) => (1 - Math.cos(Math.PI * t)) / 2,
  inBack: (t) => (BACK + 1) * t ** 3 - BACK * t * t,
  outBack: (t) => 1 + (BACK + 1) * (t - 1) ** 3 + BACK * (t - 1) ** 2,
  outBounce: bounceOut,
  outElastic: (t) => 1 - 2 ** (-10 * t) * (1 - t) * Math.cos((20 * Math.PI * t) / 3),
} satisfies Record<string, Curve>;

/** The name of a curve, or a function of your own from 0..1 to progress. */
export type Ease = keyof typeof CURVES | Curve;

export function curveOf(ease: Ease = "out"): Curve {
  if (typeof ease === "function") return ease;
  if (Object.hasOwn(CURVES, ease)) return CURVES[ease];
  const names = Object.keys(CURVES);
  throw new InkgateError(
    `There is no ease "${ease}".`,
    `${didYouMean(String(ease), names)}The eases are: ${names.join(", ")}.`,
  );
}
