import { afterEach, expect, it, vi } from "vitest";
import { startScreen } from "../../../tests/support/screen-app.ts";
import { bindingOf } from "./key-names.ts";

afterEach(() => vi.unstubAllGlobals());

async function start(actions = {}) {
  const app = await startScreen({ input: { actions } });
  const seen = [];
  app.input.on("action", ({ action, repeat }) => seen.push(repeat ? `${action} again` : action) > 0);
  return { ...app, seen };
}

it("turns keys into actions, however a binding is spelt, unless the key is consumed", async () => {
  const { input, seen } = await start({ save: ["shift + ctrl + s"], zoom: ["+"] });
  input.on("key", ({ key }) => key === "Space");
  const keys = ["Ctrl+Shift+S", "esc", "Shift+Tab", "+", " ", "S"];
  expect(keys.map(input.key)).toEqual([true, true, true, true, true, false]);
  expect(seen).toEqual(["save", "cancel", "previous", "zoom"]);
});

it("names a misspelt key or action", async () => {
  await expect(start({ jump: ["Spcae"] })).rejects.toThrow('Did you mean "Space"?');
  const { input } = await start();
  expect(() => input.bind("confrim", ["X"])).toThrow('Did you mean "confirm"?');
  expect(() => input.key("A+B")).toThrow('"A" has no meaning there');
});

it("rebinds to a captured key, and takes the bindings back in another session", async () => {
  const { input, seen, on } = await start();
  let saved;
  on("input:rebound", ({ changed }) => (saved = changed));
  input.captureKey((binding) => input.bind("confirm", [binding]));
  for (const key of ["Shift", "Shift+E", "Enter", "Shift+E"]) input.key(key);
  expect([seen, saved]).toEqual([["confirm"], { confirm: ["Shift+E"] }]);

  const later = await start({ map: ["M"] });
  later.input.defineActions({ map: ["Tab"], hint: ["H"] });
  later.input.setBindings({ ...saved, removed: ["Q"] });
  expect(later.input.bindings()).toMatchObject({ confirm: ["Shift+E"], map: ["M"], hint: ["H"] });
  later.input.setBindings();
  expect(later.input.actionsOf("enter")).toEqual(["confirm"]);
});

it.each([
  [{ key: "ы", code: "KeyS", ctrlKey: true }, "Ctrl+S"],
  [{ key: "a", code: "KeyQ" }, "A"],
  [{ key: "&", code: "Digit1" }, "1"],
  [{ key: "?", code: "Slash", shiftKey: true }, "?"],
  [{ key: "Control", code: "ControlLeft", ctrlKey: true }, "Ctrl"],
  [{ key: "ß", code: "Minus" }, "ß"],
  [{ key: "[", code: "Digit8", ctrlKey: true, altKey: true }, "["],
  [{ key: "[", code: "Digit8", getModifierState: (name) => name === "AltGraph" }, "["],
  [{ key: "[", code: "Digit5", altKey: true }, "["],
  [{ key: "@", code: "KeyQ", ctrlKey: true, altKey: true }, "@"],
  [{ key: "[", code: "BracketLeft", altKey: true }, "Alt+["],
  [{ key: "8", code: "Digit8", ctrlKey: true, altKey: true }, "Ctrl+Alt+8"],
  [{ key: "Dead", code: "Equal" }, undefined],
])("reads the keystroke %j as %s", (event, binding) => {
  expect(bindingOf(event)).toBe(binding);
});

it("reads a sign on a digit's key as the sign, if an action is bound to it", () => {
  const slash = { key: "/", code: "Digit7", shiftKey: true };
  expect([bindingOf(slash, (sign) => sign === "/"), bindingOf(slash)]).toEqual(["/", "Shift+7"]);
});

it("ignores a device with no standard mapping", async () => {
  const { input, time, seen } = await start();
  vi.stubGlobal("navigator", { getGamepads: () => [{ mapping: "", axes: [-1, -1], buttons: [{ pressed: true }] }] });
  for (const ms of [16, 500, 500]) time.step(ms);
  expect([seen, input.stick()]).toEqual([[], { x: 0, y: 0 }]);
});

it("reads a gamepad: buttons once, the stick as directions that repeat, and lets go when it is unplugged", async () => {
  const { input, time, seen } = await start();
  const pads = [null, { axes: [0.1, 0], buttons: [{ pressed: true }] }];
  vi.stubGlobal("navigator", { getGamepads: () => pads });
  expect(input.label("confirm")).toBe("Enter");
  time.step(16);
  expect([input.isDown("confirm"), input.label("confirm"), input.stick()]).toEqual([true, "A", { x: 0, y: 0 }]);
  pads[1].axes = [0.9, 0];
  for (const ms of [16, 399, 1, 120]) time.step(ms);
  expect(seen).toEqual(["confirm", "right", "right again", "right again"]);
  pads.pop();
  time.step(16);
  expect(["confirm", "right"].map(input.isDown)).toEqual([false, false]);
});
