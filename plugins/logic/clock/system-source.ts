import type { ClockSource } from "./types.ts";

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

export const systemSource: ClockSource = {
  now: () => Date.now(),
  setTimer: (callback, delayMs) => setTimeout(callback, Math.min(delayMs, LONGEST_DELAY_MS)),
  clearTimer: (handle) => clearTimeout(handle as number),
};
