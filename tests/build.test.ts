import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { CHECKOUT, projectOf, run } from "./support/project.ts";

const cloak = readFileSync(join(CHECKOUT, "examples/cloak/game.ts"), "utf8");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.includes("."))
    .sort();

it("builds a folder and a zip of the same files, with nothing of the dev page", async () => {
  const secret = 'if (globalThis.__MOKU_GAME_DEV__) console.log("only in dev");';
  const project = projectOf({
    "game.ts": cloak.replace('Cloak of Darkness"', '</title><b> & co"') + secret,
    "icon.svg": "<svg/>",
  });

  expect(await project.inkgate("build", "game.ts", "--zip")).toMatchObject({ code: 0, out: "dist", zip: "dist.zip" });

  const files = filesIn(join(project.folder, "dist"));
  const zipped = unzipSync(readFileSync(join(project.folder, "dist.zip")));
  expect(Object.keys(zipped).sort()).toEqual(files);
  expect(Buffer.from(zipped["index.html"]).toString()).toContain("<title>&lt;/title&gt;&lt;b&gt; &amp; co</title>");
  expect(project.read(`dist/${/rel="icon" href="(.*)"/.exec(project.read("dist/index.html"))[1]}`)).toBe("<svg/>");
  const code = files.filter((file) => file.endsWith(".js")).map((file) => project.read(`dist/${file}`));
  expect(code.join().match(/only in dev|inkgate-notice|WebSocket|inkgate é/g)).toBeNull();
  expect(project.read("dist/licenses.txt")).toMatch(/== inkgate ==[\s\S]*OPEN FONT LICENSE[\s\S]*== pixi.js ==/);
});

it("replaces its own files and leaves the maker's", async () => {
  const project = projectOf({
    "game.ts": cloak,
    "dist/CNAME.txt": "mine",
    "site/index.html": "mine",
    "pack.zip": "mine",
  });
  await project.inkgate("build", "game.ts", "--zip");
  const first = filesIn(join(project.folder, "dist"));
  project.write({ "game.ts": cloak.replace("Where is everybody?", "Hello?") });

  expect((await project.inkgate("build", "game.ts", "--zip")).code).toBe(0);

  const second = filesIn(join(project.folder, "dist"));
  expect(second).toHaveLength(first.length);
  expect(second).not.toEqual(first);
  for (const args of [["site"], ["pack", "--zip"], ["."], ["assets/out"], ["game.ts"]]) {
    expect((await project.inkgate("build", "game.ts", "--out", ...args)).code, args[0]).toBe(2);
  }
  expect(["dist/CNAME.txt", "site/index.html", "pack.zip"].map(project.read)).toEqual(["mine", "mine", "mine"]);
  expect([filesIn(join(project.folder, "site")), existsSync(join(project.folder, "pack"))]).toEqual([
    ["index.html"],
    false,
  ]);
});

it("builds no game that has errors, and warns of words that were not extracted", async () => {
  const project = projectOf({ "game.ts": cloak });
  await project.inkgate("strings", "game.ts");
  project.write({ "game.ts": cloak.replace('give("cloak")', 'give("clock")') });

  expect(await project.inkgate("build", "game.ts")).toMatchObject({ code: 1, problems: [{ code: "unknown-id" }] });
  expect(existsSync(join(project.folder, "dist"))).toBe(false);

  project.write({ "game.ts": cloak.replace("Where is everybody?", "Hello?") });
  expect((await project.inkgate("build", "game.ts")).warnings).toEqual([expect.stringMatching(/lacks 1 of/)]);
});

it("starts no project over a maker's files", async () => {
  const project = projectOf({ "mine/README.md": "mine" });

  expect(await project.inkgate("new", "mine")).toMatchObject({
    code: 2,
    error: expect.stringMatching(/README.md is there/),
  });
  expect(readdirSync(join(project.folder, "mine"))).toEqual(["README.md"]);
});

it("names a new game after its folder, whatever that is called", async () => {
  const project = projectOf({});
  const name = 'zoë\'s "$TITLE" 2';

  await project.inkgate("new", name, "--inkgate", "git+file:///engine");

  expect(JSON.parse(project.read(`${name}/package.json`))).toMatchObject({
    name: "zoe-s-title-2",
    dependencies: { inkgate: "git+file:///engine" },
  });
  expect(await project.inkgate("check", `${name}/game.ts`)).toEqual({ code: 0, problems: [] });
});

it("starts a project whose types check with only the packages that it asks for", { timeout: 120_000 }, async () => {
  const project = projectOf({});
  await project.inkgate("new", "mine");
  const mine = join(project.folder, "mine");
  await run("tar", ["-xzf", `vendor/${readdirSync(join(mine, "vendor"))[0]}`], mine);
  const manifest = (folder) => JSON.parse(project.read(`mine/${folder}/package.json`));
  for (const name of Object.keys({ ...manifest("package").dependencies, ...manifest(".").devDependencies })) {
    mkdirSync(dirname(join(mine, "node_modules", name)), { recursive: true });
    symlinkSync(join(CHECKOUT, "node_modules", name), join(mine, "node_modules", name), "junction");
  }
  renameSync(join(mine, "package"), join(mine, "node_modules/inkgate"));

  expect(await run(process.execPath, ["node_modules/typescript/bin/tsc"], mine)).toMatchObject({ code: 0, stdout: "" });
});

it("warns of a misspelt asset key in check and in build, and fails check on a file that build refuses", async () => {
  const project = projectOf({
    "game.js": `import { defineWorld } from "inkgate/adventure";
      const { game, scene } = defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall", sprite: "hall.wall" } } });
      export default game({ id: "g", player: "ida", scenes: { hall: scene("hall", { background: "hall/wall.svg" }) } });`,
    "assets/hall/wall.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
  });
  const hint = expect.stringContaining('Did you mean "hall.wall"?');

  expect(await project.inkgate("check", "game.js")).toMatchObject({
    code: 0,
    problems: [{ code: "missing-asset", where: "hall.background", message: hint }],
  });
  expect(await project.inkgate("build", "game.js")).toMatchObject({ code: 0, warnings: [hint] });

  project.write({ "assets/hall/door.png": "no picture" });
  expect(await project.inkgate("check", "game.js")).toMatchObject({
    code: 1,
    problems: [{ code: "bad-asset", message: expect.stringContaining("assets/hall/door.png") }],
  });
});

it("ships no fonts with a game that draws no text", async () => {
  const project = projectOf({ "game.ts": 'import { createApp } from "inkgate";\nexport default () => createApp({});' });
  expect((await project.inkgate("build", "game.ts")).code).toBe(0);
  expect(project.read("dist/inkgate-build.json")).toContain("code/");
  expect(project.read("dist/inkgate-build.json")).not.toMatch(/\.(fnt|png|wasm)/);
});
