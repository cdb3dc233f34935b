const FIRST_MS = 1000;
const LONGEST_MS = 30_000;

/** Gives a function that has something tried again later, and later still each time, until `stopped`. */
export function createRetries<Item extends object>(
  stopped: AbortSignal,
  again: (item: Item) => void,
): (item: Item) => void {
  const waits = new WeakMap<Item, number>();
  const timers = new Map<Item, ReturnType<typeof setTimeout>>();
  stopped.addEventListener("abort", () => timers.forEach(clearTimeout));
  return (item) => {
    const wait = waits.get(item) ?? FIRST_MS;
    waits.set(item, Math.min(wait * 2, LONGEST_MS));
    clearTimeout(timers.get(item));
    timers.set(item, setTimeout(again, wait, item));
  };
}
