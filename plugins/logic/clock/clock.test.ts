import { createApp } from "inkgate";
import { fakeClock } from "inkgate/testing";
import { afterEach, describe, expect, it, vi } from "vitest";

afterEach(() => vi.useRealTimers());

function clockOn(source) {
  const app = createApp({ pluginConfigs: { clock: { source } } });
  const rung = [];
  const remove = app.clock.onElapsed(({ now }) => rung.push(now));
  return { app, clock: app.clock, source, rung, remove };
}

describe("the clock", () => {
  it("rings once, at the last moment that was set", () => {
    const { clock, source, rung } = clockOn(fakeClock(100));
    clock.scheduleAt(150);
    clock.scheduleAt(300);
    source.advance(1000);
    expect([rung, clock.dueAt(), clock.now()]).toEqual([[300], undefined, 1100]);
  });

  it("rings a past moment later, not inside the call", () => {
    const { clock, source, rung } = clockOn(fakeClock(100));
    clock.scheduleAt(0);
    expect(rung).toEqual([]);
    source.advance(0);
    expect(rung).toEqual([100]);
    expect(() => clock.scheduleAt(Number.NaN)).toThrow("cannot ring at NaN");
  });

  it("never goes back, and does not ring early, when the device's clock is set back", () => {
    const { clock, source, rung } = clockOn(fakeClock(1000));
    clock.scheduleAt(1500);
    source.set(0);
    source.advance(900);
    expect([clock.now(), rung]).toEqual([1000, []]);
    source.advance(600);
    expect(rung).toEqual([1500]);
  });

  it("keeps the alarm through a poke, and forgets a removed listener", () => {
    const { clock, source, rung, remove } = clockOn(fakeClock());
    clock.scheduleAt(50);
    clock.poke();
    expect(clock.dueAt()).toBe(50);
    remove();
    source.advance(50);
    expect(rung).toEqual([0]);
  });

  it("waits longer than setTimeout can on the system's clock, and leaves no timer when stopped", async () => {
    vi.useFakeTimers({ now: 0 });
    const { app, clock, rung } = clockOn(undefined);
    await app.start();
    clock.scheduleAt(2 ** 32);
    vi.advanceTimersByTime(2 ** 32);
    clock.scheduleAt(2 ** 33);
    await app.stop();
    expect([rung, vi.getTimerCount()]).toEqual([[2 ** 32], 0]);
  });
});
