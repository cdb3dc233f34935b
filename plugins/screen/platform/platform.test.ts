import { HAPTIC_KINDS, haptic, webProvider } from "inkgate";
import { expect, it } from "vitest";
import { startGame } from "../anim/fixtures/start-game.ts";

async function withPhone(overrides = {}) {
  const calls = [];
  const listeners = {};
  const on = (name) => (listener) => {
    listeners[name] = listener;
    return () => delete listeners[name];
  };
  const provider = {
    onPause: on("pause"),
    onResume: on("resume"),
    onBack: on("back"),
    haptic: (kind) => calls.push(kind),
    keepAwake: (awake) => calls.push(`awake ${awake}`),
    exit: () => calls.push("exit"),
    ...overrides,
  };
  return { app: await startGame({ platform: { provider, keepAwake: true } }), calls, listeners };
}

it("offers Back to what takes Escape, then to the resting node, and then leaves", async () => {
  const { app, calls, listeners } = await withPhone();
  await app.flow.walk([{ intent: "menu" }]);
  const close = app.input.on("action", ({ action }) => action === "cancel");
  expect([app.platform.back(), app.flow.state().path]).toEqual(["popup", "menu"]);
  close();
  expect(app.platform.back()).toBe("intent");
  await app.frame(0);
  expect([app.flow.state().path, calls.includes("exit")]).toEqual(["home", false]);
  expect([listeners.back(), calls.at(-1)]).toEqual(["exit", "exit"]);
});

it("does not leave in the middle of a move, or with a question open", async () => {
  for (const answers of [undefined, ["yes"]]) {
    const { app, calls } = await withPhone();
    app.flow.fx.handle("slow", () => new Promise(() => {}));
    await app.act(({ fx }) => fx({ kind: "slow", answers }));
    expect([app.platform.back(), calls]).toEqual(["none", ["awake true"]]);
  }
});

it("pauses in the background, stays awake only in front, and lets go when it stops", async () => {
  const { app, calls, listeners } = await withPhone();
  listeners.pause();
  expect(app.lifecycle.reasons()).toEqual(["background"]);
  listeners.resume();
  expect(app.lifecycle.isPaused()).toBe(false);
  await app.stop();
  expect([calls, listeners]).toEqual([["awake true", "awake false", "awake true", "awake false"], {}]);
});

it("passes on each haptic, except in fast mode", async () => {
  const { app, calls } = await withPhone();
  await app.act(({ fx }) => Promise.all(HAPTIC_KINDS.map((kind) => fx(haptic(kind)))));
  app.flow.setMode("fast");
  await app.act(({ fx }) => fx(haptic("heavy")));
  expect(calls.slice(1)).toEqual(["light", "medium", "heavy", "selection", "success", "warning", "error"]);
});

it("logs a provider that throws or rejects, and goes on", async () => {
  const { app } = await withPhone({ haptic: () => JSON.parse("{"), exit: () => Promise.reject(new Error("no")) });
  await app.act(({ fx }) => fx(haptic("light")));
  app.platform.back();
  await app.frame(0);
  expect(app.logged("error")).toEqual([
    "platform: the provider's haptic failed",
    "platform: the provider's exit failed",
  ]);
});

it("is inert with the web provider where there is no page", async () => {
  const app = await startGame({ platform: { provider: webProvider(), keepAwake: true } });
  await app.act(({ fx }) => fx(haptic("light")));
  expect([app.platform.back(), app.flow.state().path]).toEqual(["none", "home"]);
});
