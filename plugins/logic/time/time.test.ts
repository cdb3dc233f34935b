import { createApp } from "inkgate";
import { stepFrames } from "inkgate/testing";
import { afterEach, describe, expect, it, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

/** An app on a display of so many hertz. `run` lets real time pass, and gives the number of frames that ran. */
async function displayed(hertz, time = {}) {
  let [waiting, now] = [undefined, 5000];
  vi.stubGlobal("requestAnimationFrame", (callback) => (waiting = callback));
  vi.stubGlobal("cancelAnimationFrame", () => (waiting = undefined));
  const app = createApp({ pluginConfigs: { time } });
  await app.start();
  const run = (ms, gap = 1000 / hertz) => {
    const before = app.time.snapshot().frame;
    for (let tick = 0; tick < Math.round(ms / gap); tick++) {
      now += gap;
      waiting?.(now + (tick % 2 ? 0.4 : -0.4));
    }
    return app.time.snapshot().frame - before;
  };
  return { app, time: app.time, run };
}

describe("time", () => {
  it("runs the six phases in order, past a callback that throws, which is logged once", () => {
    const app = createApp({ pluginConfigs: { log: { print: "silent" } } });
    const phases = ["input", "animate", "layout", "sync", "signals", "render"];
    const order = [];
    app.time.onFrame("input", () => JSON.parse("{"));
    const removers = phases.toReversed().map((phase) => app.time.onFrame(phase, () => order.push(phase)));
    app.time.step(16);
    for (const remove of removers) remove();
    app.time.step(16);
    expect([order, app.log.trace().length]).toEqual([phases, 1]);
    expect(() => app.time.onFrame("draw", () => {})).toThrow('There is no phase "draw"');
  });

  it("has no frames of its own outside a browser, and steps scaled and uncapped", async () => {
    const app = createApp();
    await app.start();
    app.time.setScale(2);
    stepFrames(app, 3, 100);
    expect([app.time.isRunning(), app.time.snapshot()]).toEqual([
      false,
      { delta: 200, elapsed: 600, scale: 2, frame: 3, idle: false },
    ]);
    expect(() => app.time.setScale(-1)).toThrow("0 or more");
    expect(() => app.time.step(Number.NaN)).toThrow("0 or more");
  });

  it.each([
    [60, 60, 60],
    [144, 60, 60],
    [75, 60, 60],
    [60, 30, 30],
    [60, 120, 60],
  ])("on a %i Hz display with maxFps %i runs %i frames a second", async (hertz, maxFps, expected) => {
    const { run } = await displayed(hertz, { maxFps, idleFps: 0 });
    expect(Math.abs(run(10_000) / 10 - expected)).toBeLessThan(0.2);
  });

  it("slows down when idle, and wakes at once", async () => {
    const { time, run } = await displayed(60);
    run(1900);
    expect(time.snapshot().idle).toBe(false);
    run(200);
    expect([time.snapshot().idle, run(1000)]).toEqual([true, 30]);
    time.wake();
    expect([time.snapshot().idle, run(1000)]).toEqual([false, 60]);
  });

  it("caps a long frame, stands still while paused, and ends with the app", async () => {
    const { app, time, run } = await displayed(60);
    run(10_000, 5000);
    expect([time.isRunning(), time.snapshot().elapsed]).toEqual([true, 50]);
    time.pause();
    expect([run(100), time.snapshot().elapsed]).toEqual([6, 50]);
    await app.stop();
    expect([time.isRunning(), run(100)]).toEqual([false, 0]);
  });

  it("leaves frames to `step` when they are manual", async () => {
    expect((await displayed(60, { frames: "manual" })).run(100)).toBe(0);
  });
});
