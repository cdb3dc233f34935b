import { didYouMean, InkgateError } from "../src/kernel/index.ts";
import type { VisualOptions, VisualReport, VisualSetup, VisualTest } from "./visual-types.ts";

const STEPS = ["tap", "hover", "drag", "key", "answer", "walk", "frames", "checkpoint"];
/** Names become the names of files. */
const FILE_NAME = /^[\p{L}\d][\p{L}\d _.,-]*$/u;

function checkNames(kind: string, names: readonly string[]): void {
  const folded = names.map((name) => name.toLowerCase());
  const odd = names.find((name) => !FILE_NAME.test(name));
  if (odd !== undefined) {
    throw new InkgateError(`"${odd}" cannot name a ${kind}.`, "Use letters, digits, spaces, commas, dots and dashes.");
  }
  const twice = folded.find((name, index) => folded.indexOf(name) < index);
  if (twice) throw new InkgateError(`"${twice}" names more than one ${kind}.`, "Rename one of them.");
}

/** Declares a route through the game, with checkpoints at which the picture is compared with a baseline. */
export function defineVisualTest(name: string, spec: Omit<VisualTest, "name">): VisualTest {
  for (const [index, step] of spec.steps.entries()) {
    const kind = Object.keys(step).join(" and ");
    if (STEPS.includes(kind)) continue;
    const fix = `${didYouMean(kind, STEPS)}A step has one of: ${STEPS.join(", ")}.`;
    throw new InkgateError(`Step ${index + 1} of the visual test "${name}" has "${kind}".`, fix);
  }
  const checkpoints = spec.steps.flatMap((step) => ("checkpoint" in step ? [step.checkpoint] : []));
  if (checkpoints.length === 0) {
    throw new InkgateError(`The visual test "${name}" compares nothing.`, 'Add a step { checkpoint: "name" }.');
  }
  checkNames("visual test", [name]);
  checkNames(`checkpoint of "${name}"`, checkpoints);
  return Object.freeze({ ...spec, name });
}

/** Reads `--update` and `--only <name>`, which may be repeated, from a script's arguments. */
export function parseVisualArgv(argv: readonly string[]): VisualOptions {
  const rest = argv.flatMap((word) => (word.startsWith("--only=") ? ["--only", word.slice("--only=".length)] : [word]));
  const only: string[] = [];
  let update = false;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--update") update = true;
    else if (word === "--only" && rest[0]) only.push(rest.shift() as string);
    else throw new InkgateError(`"${word}" is not understood here.`, "The options are --update and --only <name>.");
  }
  return { update, only };
}

/** Plays each test in a fresh page in Chromium. */
export async function runVisualTests(
  setup: VisualSetup,
  tests: readonly VisualTest[],
  { update = false, only = [] }: VisualOptions = {},
): Promise<VisualReport> {
  const names = tests.map(({ name }) => name);
  checkNames("visual test", names);
  const stray = only.find((name) => !names.includes(name));
  if (stray !== undefined) {
    const fix = `${didYouMean(stray, names)}The tests are: ${names.join(", ")}.`;
    throw new InkgateError(`There is no visual test "${stray}".`, fix);
  }
  // The path is computed so that a bundler does not follow it: a page can import inkgate/testing without Playwright.
  const runner = import.meta.url.replace(/visual(\.\w+)$/, "visual-run$1");
  const { playAll }: typeof import("./visual-run.ts") = await import(/* @vite-ignore */ runner);
  const chosen = tests.filter(({ name }) => only.length === 0 || only.includes(name));
  const results = await playAll(setup, chosen, update);
  return { ok: results.every(({ status }) => status === "same" || status === "written"), results };
}
