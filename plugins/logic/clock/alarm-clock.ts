import { InkgateError } from "../../../src/kernel/index.ts";
import type { Api, ClockSource, Elapsed } from "./types.ts";

export function checkMoment(moment: number | undefined): void {
  if (moment === undefined || Number.isFinite(moment)) return;
  throw new InkgateError(`The clock cannot ring at ${moment}.`, "Pass milliseconds, such as now + 1000.");
}

export function createAlarmClock(source: ClockSource): Api {
  const listeners = new Set<(elapsed: Elapsed) => void>();
  let latest = -Infinity;
  let skipped = 0;
  let due: number | undefined;
  let timer: { handle: unknown } | undefined;

  function now(): number {
    latest = Math.max(latest, Math.floor(source.now()));
    return latest + skipped;
  }

  function arm(moment: number | undefined): void {
    if (timer) source.clearTimer(timer.handle);
    due = moment;
    timer = moment === undefined ? undefined : { handle: source.setTimer(check, Math.max(0, moment - now())) };
  }

  /** A timer can fire early, or after the source went back: the moment decides. */
  function check(): void {
    if (due !== undefined && now() >= due) poke();
    else arm(due);
  }

  function poke(): void {
    const moment = now();
    arm(due !== undefined && moment < due ? due : undefined);
    for (const listener of [...listeners]) listener({ now: moment });
  }

  return {
    now,
    poke,
    dueAt: () => due,
    scheduleAt(moment) {
      checkMoment(moment);
      if (moment !== due) arm(moment);
    },
    onElapsed(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    skip(ms) {
      if (!Number.isSafeInteger(ms) || ms < 0) {
        throw new InkgateError(`The clock cannot skip ${ms} ms.`, "Pass a whole number that is 0 or more.");
      }
      skipped += ms;
      check();
    },
  };
}
