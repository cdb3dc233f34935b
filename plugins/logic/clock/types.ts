export type ClockSource = {
  now(): number;
  setTimer(callback: () => void, delayMs: number): unknown;
  clearTimer(handle: unknown): void;
};

export type Elapsed = { now: number };
export type Config = { source: ClockSource | undefined };

export type Api = {
  /** Whole milliseconds. It never goes back, whatever the source does. */
  now(): number;
  /** Sets the one alarm, or clears it. */
  scheduleAt(moment: number | undefined): void;
  onElapsed(listener: (elapsed: Elapsed) => void): () => void;
  /** Signals `elapsed` now. */
  poke(): void;
  dueAt(): number | undefined;
  /** Moves the clock ahead of its source, and rings the alarm if that passes it. */
  skip(ms: number): void;
};
