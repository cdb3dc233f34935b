import { defineConfig } from "vitest/config";
import { ink } from "./bin/vite.js";

const skipped = ["**/node_modules/**", "scratch/**"];
const browser = "**/*.browser.test.{ts,tsx}";
const system = "**/*.system.test.{ts,tsx}";
const data = "**/*.data.test.{ts,tsx}";

export default defineConfig({
  plugins: [ink()],
  test: {
    // By default vitest leaves a core free, which on two cores is half the machine.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["**/*.test.{ts,tsx}"], exclude: [...skipped, browser, data, system] },
      },
      { extends: true, test: { name: "browser", include: [browser], exclude: skipped, testTimeout: 120_000 } },
      // These two need programs besides Chromium, which `.ci/run` installs.
      { extends: true, test: { name: "system", include: [system], exclude: skipped, testTimeout: 600_000 } },
      { extends: true, test: { name: "gettext", include: ["tests/strings.test.ts"], env: { INKGATE_GETTEXT: "1" } } },
      { extends: true, test: { name: "data", include: [data], exclude: skipped } },
    ],
  },
});
