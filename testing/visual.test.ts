import { expect, it } from "vitest";
import { defineVisualTest, parseVisualArgv, runVisualTests } from "../entries/testing.ts";
import { findChromium } from "./browser-launch.ts";

it("reads a script's options, and refuses others", () => {
  expect(parseVisualArgv(["--only", "a", "--update", "--only=b c"])).toEqual({ update: true, only: ["a", "b c"] });
  expect(() => parseVisualArgv(["--updat"])).toThrow("--update and --only");
  expect(() => parseVisualArgv(["--only"])).toThrow("--only <name>");
});

it.each([
  [[{ tapp: 1 }], 'Did you mean "tap"?'],
  [[{ frames: 1 }], "compares nothing"],
  [[{ checkpoint: "../up" }], "cannot name a checkpoint"],
  [[{ checkpoint: "a" }, { checkpoint: "A" }], "more than one checkpoint"],
])("refuses the steps %j", (steps, message) => {
  expect(() => defineVisualTest("test", { steps })).toThrow(message);
});

it("refuses to run only a test that does not exist", async () => {
  const tests = [defineVisualTest("title", { steps: [{ checkpoint: "a" }] })];
  await expect(runVisualTests({ url: "", dir: "" }, tests, { only: ["titel"] })).rejects.toThrow('mean "title"');
});

it("finds Chromium by its setting, and says when that names no program", () => {
  expect(findChromium({ INKGATE_CHROMIUM: process.execPath })).toBe(process.execPath);
  expect(findChromium({})).toBeUndefined();
  expect(() => findChromium({ INKGATE_CHROMIUM: "/no/such/browser" })).toThrow("not a program");
});
