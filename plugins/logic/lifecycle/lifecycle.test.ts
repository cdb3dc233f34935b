import { createApp } from "inkgate";
import { expect, it } from "vitest";

it("pauses time while any reason stands, and reports each change", () => {
  const { lifecycle, time, on } = createApp();
  const changes = [];
  on("lifecycle:changed", (change) => changes.push({ ...change, timePaused: time.isPaused() }));
  for (const reason of ["background", "menu", "menu"]) lifecycle.push(reason);
  expect([lifecycle.reasons(), lifecycle.isPaused()]).toEqual([["background", "menu"], true]);
  for (const reason of ["background", "devtools", "menu", "menu"]) lifecycle.pop(reason);
  const paused = { paused: true, resumed: false, timePaused: true };
  expect(changes).toEqual([
    { action: "push", reason: "background", reasons: ["background"], ...paused },
    { action: "push", reason: "menu", reasons: ["background", "menu"], ...paused },
    { action: "pop", reason: "background", reasons: ["menu"], ...paused },
    { action: "pop", reason: "menu", reasons: [], paused: false, resumed: true, timePaused: false },
  ]);
});
