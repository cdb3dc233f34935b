/** Calls `tick` with the timestamp of each animation frame, and returns how to stop. Nothing outside a browser. */
export function startFrames(tick: (timestamp: number) => void): (() => void) | undefined {
  if (typeof requestAnimationFrame !== "function") return undefined;
  let handle = requestAnimationFrame(function onFrame(timestamp) {
    handle = requestAnimationFrame(onFrame);
    tick(timestamp);
  });
  return () => cancelAnimationFrame(handle);
}
