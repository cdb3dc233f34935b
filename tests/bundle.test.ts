import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";

const LOGIC = ["time", "lifecycle", "model", "clock", "flow"];
const SCREEN = ["world", "renderer", "input", "assets", "scenes", "anim", "i18n", "text", "ui"];

// Inside the checkout, where "inkgate" resolves.
mkdirSync("scratch", { recursive: true });
const folder = mkdtempSync("scratch/bundle-");
afterAll(() => rmSync(folder, { recursive: true }));
const bun = (...args) => execFileSync("node_modules/.bin/bun", args, { encoding: "utf8" });

/** A game that takes every helper from `defineGame`, and lists only these plugins. */
function gameWith(plugins, more = "") {
  const file = join(mkdtempSync(join(folder, "game-")), "game.ts");
  const listed = plugins.map((name) => `${name}Plugin`).join(", ");
  writeFileSync(
    file,
    `import { createApp, defineGame, type, ${listed} } from "inkgate";
    export const kit = defineGame();
    const home = kit.defineNode({ outcomes: { go: type() }, rest: true, checkpoint: true });
    const mainFlow = kit.defineFlow("main", { nodes: { home }, start: "home", edges: { home: { go: "home" } } });
    export const app = createApp({ plugins: [${listed}], pluginConfigs: { flow: { mainFlow } } });
    ${more}`,
  );
  return file;
}

it.each([
  { plugins: [], libraries: [] },
  { plugins: ["assets", "audio"], libraries: [] },
  { plugins: ["world", "renderer", "input", "assets", "platform"], libraries: ["pixi.js"] },
  { plugins: SCREEN, libraries: ["pixi.js", "yoga-layout"] },
  { plugins: [...SCREEN, "effects", "audio", "platform"], libraries: ["pixi-filters", "pixi.js", "yoga-layout"] },
])("bundles $plugins and no other plugin", ({ plugins, libraries }) => {
  const entry = gameWith(plugins);
  const out = join(entry, "../out");
  bun("build", entry, "--outdir", out, "--splitting", "--target=browser");
  const scripts = readdirSync(out).filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => readFileSync(join(out, name), "utf8")).join("\n");
  const found = (pattern) => [...new Set(Array.from(code.matchAll(pattern), ([, name]) => name))].sort();
  expect(found(/= (?:\/\* @__PURE__ \*\/ )?createPlugin\("(\w+)"/g)).toEqual([...LOGIC, ...plugins].sort());
  expect(found(/^\/\/ node_modules\/(pixi[^/]+|yoga-layout)\//gm)).toEqual(libraries);
});

it.each([
  { plugins: [], loaded: [] },
  { plugins: [...SCREEN.slice(0, -1), "effects", "audio", "platform"], loaded: [] },
  { plugins: SCREEN, loaded: ["yoga-layout"] },
])("plays $plugins headless, and of Pixi and Yoga loads $loaded", ({ plugins, loaded }) => {
  const script = `const game = await (await import("inkgate/testing")).createHeadless(app);
    const { path } = await game.play("go");
    app.time.step(16);
    await game.stop();
    const names = Object.keys(require.cache).flatMap((file) => file.match(/(?<=node_modules.)(pixi[^/]+|yoga-layout)/)?.[0] ?? []);
    console.log(JSON.stringify({ path, loaded: [...new Set(names)] }));`;
  expect(JSON.parse(bun(gameWith(plugins, script)))).toEqual({ path: "home", loaded });
});

it("has no top-level await, which WebKit does not wait for when a module is imported twice", () => {
  const entry = gameWith([...SCREEN, "effects", "audio", "platform"], 'export * from "inkgate/adventure/screen";');
  // Bun refuses to put one into CommonJS.
  expect(() => bun("build", entry, "--outdir", join(entry, "../out"), "--format=cjs")).not.toThrow();
});
