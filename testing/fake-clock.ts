import type { Clock } from "../plugins/logic/clock/index.ts";

export type FakeClock = Clock.ClockSource & {
  /** Moves time on, and fires each timer that falls due on the way, at its own moment. */
  advance(ms: number): void;
  /** Jumps to a moment, backwards too, and fires nothing: a player changing the device's clock. */
  set(moment: number): void;
};

export function fakeClock(start = 0): FakeClock {
  const timers = new Set<{ due: number; callback: () => void }>();
  let now = start;
  return {
    now: () => now,
    setTimer(callback, delayMs) {
      const timer = { due: now + delayMs, callback };
      timers.add(timer);
      return timer;
    },
    clearTimer: (handle) => void timers.delete(handle as never),
    set(moment) {
      now = moment;
    },
    advance(ms) {
      const until = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= until).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.due);
        next.callback();
      }
      now = until;
    },
  };
}
