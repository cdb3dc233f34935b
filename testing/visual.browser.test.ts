import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { defineVisualTest, runVisualTests } from "../entries/testing.ts";
import { pictureOf, useBrowser } from "../tests/support/browser.ts";

useBrowser();
const dir = mkdtempSync(join(tmpdir(), "inkgate-visual-"));
afterAll(() => rmSync(dir, { recursive: true }));

const entry = new URL("../tests/support/visual-page.ts", import.meta.url);
const setup = { entry, dir, viewport: { width: 160, height: 90 } };
const steps = [{ checkpoint: "first" }, { tap: { projection: "square" } }, { frames: 10 }, { checkpoint: "later" }];
const statuses = ({ results }) => results.map(({ test, status }) => `${test}: ${status}`);

it("writes baselines on request, matches them again, and shows what differs", async () => {
  const [same, changed] = ["same", "changed"].map((name) => defineVisualTest(name, { steps }));
  const written = await runVisualTests(setup, [same, changed], { update: true });
  expect([written.ok, ...new Set(written.results.map(({ status }) => status))]).toEqual([true, "written"]);
  const later = pictureOf(readFileSync(join(dir, "same/later.png")));
  expect([9, 10, 29, 30].map((x) => later.at(x, 5))).toEqual([0, 0xff0000, 0xff0000, 0]);

  const report = await runVisualTests(setup, [
    same,
    defineVisualTest("changed", { start: { player: { fill: 0x00ff00 } }, steps: [{ checkpoint: "first" }] }),
    defineVisualTest("new", { steps: [{ checkpoint: "first" }, { answer: { intent: "fly" } }] }),
  ]);
  expect(report.ok).toBe(false);
  expect(statuses(report)).toEqual(["same: same", "same: same", "changed: different", "new: missing", "new: failed"]);
  expect(report.results[2].problem).toContain("400 pixels differ");
  expect(report.results[4].problem).toMatch(/At step 2.*refused "fly"/);
  expect(["changed/first.diff.png", "new/first.png"].map((file) => existsSync(join(dir, file)))).toEqual([true, false]);
});
