import type { Adventure } from "../rules/index.ts";

export type Timing = Pick<Adventure.CueContext, "signal" | "instant">;

/** Something that takes frames. `finish` is called once, also when it is cut short. */
export type Task = { step(ms: number): boolean; finish?(): void };

/** Runs cues by frame time, so that they pause with the game. */
export class Ticker {
  readonly #running = new Map<Task, () => void>();

  get busy(): boolean {
    return this.#running.size > 0;
  }

  /** Resolves when the task's `step` returns true. */
  run(task: Task, { signal, instant }: Timing): Promise<void> | undefined {
    if (instant || signal.aborted) return void task.finish?.();
    return new Promise((resolve) => {
      const end = (): void => {
        signal.removeEventListener("abort", end);
        this.#running.delete(task);
        task.finish?.();
        resolve();
      };
      this.#running.set(task, end);
      signal.addEventListener("abort", end);
    });
  }

  /** Calls `show` with the progress of so many milliseconds, from 0 to 1. */
  over(ms: number, timing: Timing, show?: (progress: number) => void): Promise<void> | undefined {
    let elapsed = 0;
    const step = (delta: number): boolean => {
      elapsed += delta;
      if (elapsed < ms) show?.(elapsed / ms);
      return elapsed >= ms;
    };
    return this.run({ step, finish: () => show?.(1) }, { signal: timing.signal, instant: timing.instant || ms <= 0 });
  }

  end(task: Task): void {
    this.#running.get(task)?.();
  }

  step(ms: number): void {
    for (const [task, end] of this.#running) if (task.step(ms)) end();
  }
}
