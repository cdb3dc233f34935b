import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { inkForBun } from "inkgate/ink";
import type { Row } from "./measure.ts";

const SUFFIX = ".bench.ts";
const known = readdirSync(import.meta.dir)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
const [first, second] = process.argv.slice(2);

function line({ name, value, unit, goal }: Row): string {
  const figure = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const met = goal && ("atLeast" in goal ? value >= goal.atLeast : value <= goal.atMost);
  const aim = goal && ("atLeast" in goal ? `≥ ${goal.atLeast}` : `≤ ${goal.atMost}`);
  return `  ${name.padEnd(66)} ${figure.padStart(11)} ${unit.padEnd(9)} ${goal ? `${met ? "meets" : "MISSES"} ${aim}` : ""}`;
}

if (first === "--one") {
  Bun.plugin(inkForBun());
  const bench: { default: () => Promise<Row[]> } = await import(`./${second}${SUFFIX}`);
  for (const row of await bench.default()) console.log(line(row).trimEnd());
  process.exit();
}

const names = first === undefined ? known : process.argv.slice(2);
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}".\n  The benchmarks are: ${known.join(", ")}.`);
  process.exit(2);
}
console.log(`Bun ${Bun.version}, ${process.platform} ${process.arch}, ${cpus().length} cores`);
for (const name of names) {
  console.log(`\n${name}`);
  // Each has a process of its own, so that none inherits another's heap or compiled code.
  const { exitCode } = Bun.spawnSync([process.execPath, import.meta.path, "--one", name], {
    stdout: "inherit",
    stderr: "inherit",
  });
  if (exitCode !== 0) process.exitCode = 1;
}
