import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InkgateError } from "../src/kernel/index.ts";
import { loadPixelmatch, loadPngjs } from "./optional-peers.ts";
import type { VisualResult } from "./visual-types.ts";

type Verdict = Pick<VisualResult, "status" | "problem">;

/** How two pictures differ by more than the tolerance, if they do. The difference is drawn into `diffFile`. */
async function difference(a: Buffer, b: Buffer, tolerance: number, diffFile: string): Promise<string | undefined> {
  const [{ PNG }, { default: pixelmatch }] = await Promise.all([loadPngjs(), loadPixelmatch()]).catch((cause) => {
    throw new InkgateError("Visual tests need two packages.", "Run `npm install -D pngjs pixelmatch`.", { cause });
  });
  const [expected, { width, height, data }] = [PNG.sync.read(a), PNG.sync.read(b)];
  if (expected.width !== width || expected.height !== height) {
    return `It is ${width}×${height}, and the baseline is ${expected.width}×${expected.height}.`;
  }
  const diff = new PNG({ width, height });
  const count = pixelmatch(expected.data, data, diff.data, width, height, { threshold: 0.02, includeAA: true });
  if (count <= tolerance * width * height) return undefined;
  await writeFile(diffFile, PNG.sync.write(diff));
  return `${count} pixels differ, as ${diffFile} shows.`;
}

/** Compares a picture with `<stem>.png`. One that fails is left beside it as `<stem>.actual.png`. */
export async function compare(picture: Buffer, stem: string, tolerance: number, update: boolean): Promise<Verdict> {
  const [baseline, actual, diff] = [`${stem}.png`, `${stem}.actual.png`, `${stem}.diff.png`];
  await mkdir(dirname(stem), { recursive: true });
  const known = existsSync(baseline);
  const problem = known ? await difference(await readFile(baseline), picture, tolerance, diff) : "It has no baseline.";
  if (problem && !update) {
    await writeFile(actual, picture);
    return { status: known ? "different" : "missing", problem: `${problem} If ${actual} is right, run with --update.` };
  }
  await Promise.all([actual, diff].map((file) => rm(file, { force: true })));
  if (problem) await writeFile(baseline, picture);
  return { status: problem ? "written" : "same" };
}
