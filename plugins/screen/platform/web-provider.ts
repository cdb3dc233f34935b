import type { HapticKind, PlatformProvider } from "./types.ts";

/** Milliseconds on, off, on. */
const PATTERNS: Record<HapticKind, number[]> = {
  light: [10],
  medium: [20],
  heavy: [40],
  selection: [5],
  success: [10, 50, 20],
  warning: [25, 70, 25],
  error: [40, 50, 40, 50, 40],
};
const GUARD = "inkgateBack";

export type WebProviderOptions = {
  /** Whether the browser's Back button goes to the game first. It costs one entry in the history. */
  back?: boolean;
};

/** The browser as a provider: page visibility, the Back button, vibration and the screen wake lock. */
export function webProvider({ back = true }: WebProviderOptions = {}): PlatformProvider | undefined {
  if (typeof document === "undefined") return undefined;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let leaving = false;

  const onVisibility = (hidden: boolean, listener: () => void): (() => void) =>
    listen(document, ["visibilitychange"], () => document.hidden === hidden && listener());
  const guarded = (): boolean => history.state?.[GUARD] === true;
  const guard = (): void => void (guarded() || history.pushState({ [GUARD]: true }, ""));

  return {
    onPause: (listener) => onVisibility(true, listener),
    onResume: (listener) => onVisibility(false, listener),
    onBack(listener) {
      if (!back) return () => {};
      let armed = guarded();
      // Browsers skip an entry that was added before the player did anything.
      const stopArming = listen(window, ["pointerup", "keydown"], () => {
        guard();
        armed = true;
      });
      const stopListening = listen(window, ["popstate"], () => {
        // A link to a #fragment fires this too, and leaves the guard behind it.
        if (!armed || guarded() || !history.state?.[`${GUARD}Base`]) return;
        leaving = false;
        listener();
        armed = !leaving;
        if (armed) guard();
      });
      if (!armed) history.replaceState({ ...history.state, [`${GUARD}Base`]: true }, "");
      return () => {
        stopArming();
        stopListening();
      };
    },
    haptic: (kind) => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(PATTERNS[kind]),
    async keepAwake(on) {
      const held = lock;
      // A refusal, as on a low battery, is the device's right and no fault.
      lock = on ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
      await (await held)?.release();
    },
    exit() {
      leaving = true;
      history.go(guarded() ? -2 : -1);
    },
  };
}

function listen(target: EventTarget, types: readonly string[], listener: () => unknown): () => void {
  const stop = new AbortController();
  for (const type of types) target.addEventListener(type, listener, { signal: stop.signal, capture: true });
  return () => stop.abort();
}
