import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, it } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const imports = (name) => `export * from "${name}";`;
const uses = (code) => `export const value = ${code};`;

const FOLDERS = ["src/novel", "plugins/adventure/novel", "doors", "testing", "tools/novel", "entries"];
const fromFolder = (from, to) => imports(`${relative(from, to)}/index.ts`.replaceAll("\\", "/"));

/** A folder, a line of code there, and whether the linter must refuse it. */
const cases = [
  ["plugins/screen/renderer", imports("pixi.js"), false],
  ["plugins/screen/effects", imports("pixi-filters"), false],
  ["plugins/screen/ui", imports("yoga-layout/load"), false],
  ["plugins/logic/model", imports("immer"), false],
  ["plugins/logic/flow", imports("../model/index.ts"), false],
  ["plugins/logic/flow", imports("../../../src/adventure/index.ts"), false],
  ["src/adventure", imports("../graph/index.ts"), false],
  ["src/adventure/compile", imports("../rules/cases.ts"), false],
  ["src/prover", imports("../adventure/index.ts"), false],
  ["tools/cli", imports("../project/index.ts"), false],
  ["tools/editor/page/scene", imports("../../protocol.ts"), false],
  ["plugins/adventure/hud/widgets", imports("../types.ts"), false],
  ["plugins/adventure/novel", imports("../../screen/ui/index.ts"), false],
  ["plugins/adventure/stage", imports("pixi.js"), true],
  ["plugins/screen/ui", imports("pixi.js"), true],
  ["plugins/screen/renderer", imports("yoga-layout"), true],
  ["plugins/logic/flow", imports("immer"), true],
  ["testing", imports("immer"), true],
  ["plugins/logic/flow", imports("../model/store.ts"), true],
  ["plugins/logic", imports("./model/store.ts"), true],
  ["plugins/adventure/hud/widgets", imports("../../stage/actor.ts"), true],
  ["plugins/adventure/stage", imports("../../../src/adventure/compile/layout.ts"), true],
  ["tools/assets/sheets", imports("../../project/bundle.ts"), true],
  ["doors", imports("../plugins/logic/flow/gate.ts"), true],
  ["entries", imports("../doors/command.ts"), true],
  ["src/geometry", imports("../adventure/index.ts"), true],
  ["src/adventure", imports("../prover/index.ts"), true],
  ["plugins/logic/novel", imports("../../screen/world/index.ts"), true],
  ["plugins/logic/novel", imports("../../adventure/rules/index.ts"), true],
  ["plugins/screen/novel", imports("../../adventure/stage/index.ts"), true],
  ["plugins/adventure/saves", imports("../../screen/ui/index.ts"), true],
  ["plugins/adventure/rules", imports("../hud/index.ts"), true],
  ["plugins/screen/ui", imports("inkgate"), true],
  ["tools/cli", imports("../../testing/index.ts"), true],
  ["plugins/adventure/stage", uses('import("pixi.js")'), true],
  ["plugins/screen/renderer", uses("performance.now()"), false],
  ["plugins/screen/novel", uses("ctx.require(modelPlugin).store"), true],
  ["plugins/adventure/hud", uses("flow.walk([], { restart })"), true],
  ["plugins/adventure/saves", uses("ctx.require(modelPlugin).store"), false],
  // No top-level folder imports one that comes after it.
  ...FOLDERS.flatMap((from, at) => FOLDERS.slice(at + 1).map((to) => [from, fromFolder(from, to), true])),
  ...["plugins/logic/flow", "plugins/adventure/saves", "src/adventure"].flatMap((folder) =>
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
