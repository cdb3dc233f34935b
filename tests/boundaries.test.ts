import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, it } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const imports = (name) => `export * from "${name}";`;
const uses = (code) => `export const value = ${code};`;

/** A folder, a line of code there, and whether the linter must refuse it. */
const cases = [
  ["plugins/renderer", imports("pixi.js"), false],
  ["plugins/effects", imports("pixi-filters"), false],
  ["plugins/ui", imports("yoga-layout/load"), false],
  ["plugins/model", imports("immer"), false],
  ["plugins/flow", imports("../model/index.ts"), false],
  ["src/adventure", imports("../graph/index.ts"), false],
  ["src/prover", imports("../adventure/index.ts"), false],
  ["src/cli", imports("../toolchain/index.ts"), false],
  ["plugins/renderer", uses("performance.now()"), false],
  ["plugins/stage", imports("pixi.js"), true],
  ["plugins/stage", uses('import("pixi.js")'), true],
  ["plugins/ui", imports("pixi.js"), true],
  ["plugins/renderer", imports("yoga-layout"), true],
  ["plugins/flow", imports("immer"), true],
  ["testing", imports("immer"), true],
  ["plugins/flow", imports("../model/store.ts"), true],
  ["plugins/hud/widgets", imports("../../ui/flex.ts"), true],
  ["plugins/flow", imports("../../src/toolchain/index.ts"), true],
  ["src/toolchain", imports("../cli/main.ts"), true],
  ["src/kernel", imports("../../plugins/flow/index.ts"), true],
  ["src/geometry", imports("../adventure/index.ts"), true],
  ["src/adventure", imports("../prover/index.ts"), true],
  ["src/prover", imports("../../plugins/flow/index.ts"), true],
  ["plugins/flow", imports("../renderer/index.ts"), true],
  ["plugins/model", imports("../world/index.ts"), true],
  ["plugins/saves", imports("../ui/index.ts"), true],
  ...["plugins/flow", "plugins/saves", "src/adventure"].flatMap((folder) =>
    ["Date.now()", "new Date()", "performance.now()", "Math.random()", "setTimeout(String)"].map((code) => [
      folder,
      uses(code),
      true,
    ]),
  ),
];
const fileOf = (row) => `${row[0]}/case-${cases.indexOf(row)}.ts`;
let report;

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), "inkgate-lint-"));
  for (const name of ["biome.json", ".ci"]) cpSync(join(root, name), join(project, name), { recursive: true });
  for (const row of cases) {
    mkdirSync(dirname(join(project, fileOf(row))), { recursive: true });
    writeFileSync(join(project, fileOf(row)), row[1]);
  }
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  report = spawnSync(process.execPath, [biome, "lint", ...flags], { cwd: project, encoding: "utf8" }).stdout;
  rmSync(project, { recursive: true });
});

it.for(cases.map((row) => [...row, fileOf(row)]))("in %s, `%s` is refused: %s", ([, , refused, file]) => {
  expect(report.split("\n").some((line) => line.includes(file) && /^::error.*(noRestricted|plugin,)/.test(line))).toBe(
    refused,
  );
});
