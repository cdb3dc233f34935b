import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { click, reload, stored, TEST_SCREEN } from "./support/built-game.ts";
import { CHECKOUT, folderOf, host, run, write } from "./support/project.ts";

const browser = useBrowser();
const BUN = join(CHECKOUT, "node_modules/.bin/bun");
const QUICK = ["--prefer-offline", "--no-audit", "--no-fund"];
const WIN = ["matches", "keeper", "choice:help", "choice:bye", "item:key", "padlock", "exit:tower", "lamp"];

/** Runs a program in a folder, as in a maker's own shell, and gives its output if it succeeds. */
async function sh(folder, program, ...args) {
  const inherited = Object.keys(process.env).filter((name) =>
    /^(npm_(?!config_(cache|registry))|VITEST|NODE_ENV|INIT_CWD)/.test(name),
  );
  const { code, stdout, stderr } = await run(
    program,
    args,
    folder,
    Object.fromEntries(inherited.map((name) => [name, undefined])),
  );
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Packing writes dist/, so it is done in a copy. */
function copyOfCheckout() {
  const copy = folderOf();
  for (const name of readdirSync(CHECKOUT).filter((name) => !/^(node_modules|scratch|dist|\.git)$/.test(name))) {
    cpSync(join(CHECKOUT, name), join(copy, name), { recursive: true });
  }
  return copy;
}

async function tarball() {
  const copy = copyOfCheckout();
  symlinkSync(join(CHECKOUT, "node_modules"), join(copy, "node_modules"), "junction");
  const packed = JSON.parse(await sh(copy, "npm", "pack", "--json"));
  const [{ filename, files }] = Object.values(packed);
  expect(
    files
      .map(({ path }) => path)
      .filter((path) => /\.test|fixtures|^(tests|bench|examples(?!\/(manual|mechanics)))\//.test(path)),
  ).toEqual([]);
  expect(existsSync(join(copy, "dist"))).toBe(false);
  return join(copy, filename);
}

async function gitUrl() {
  const copy = copyOfCheckout();
  await sh(copy, "git", "init");
  await sh(copy, "git", "add", ".");
  await sh(copy, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Engine");
  return `git+file://${copy}`;
}

/** Installs the engine, starts a game with it, and installs and checks that game once the first copy is gone. */
async function newGame(source, install, exec) {
  const [first, second] = [folderOf({ "package.json": {} }), folderOf()];
  await sh(first, ...install, source);
  await sh(first, ...exec, "inkgate", "new", join(second, "lighthouse"));
  rmSync(first, { recursive: true });
  const game = join(second, "lighthouse");
  await sh(game, ...install);
  await sh(game, install[0], "run", "check");
  expect(await sh(game, install[0], "run", "test")).toMatch(/2 passed/);
  expect(JSON.parse(await sh(game, ...exec, "inkgate", "prove", "game.ts", "--json")).verdict).toBe("proved");
  write(game, { "screen.ts": TEST_SCREEN });
  await sh(game, install[0], "run", "build");
  return game;
}
const NPM = [
  ["npm", "install", ...QUICK],
  ["npx", "--no"],
];
const ONLY_BUN = [
  [BUN, "install"],
  [BUN, "--bun", "run"],
];

it("goes from a tarball to a built game that is won at a sub-path, and again offline", {
  timeout: 300_000,
}, async () => {
  const game = await newGame(await tarball(), ...NPM);
  const source = readFileSync(join(game, "game.ts"), "utf8");
  write(game, { "game.ts": source.replace("unlocked: false", "unlocked: false, coins: 0") });
  expect((await run("npm", ["run", "check"], game)).stdout).toContain("Write upTo(100, 0)");
  const entries = [
    "",
    "/adventure",
    "/adventure/screen",
    "/testing",
    "/assets",
    "/saves",
    "/saves/files",
    "/jsx-runtime",
  ];
  await sh(
    game,
    process.execPath,
    "--input-type=module",
    "-e",
    entries.map((entry) => `import "inkgate${entry}";`).join(""),
  );

  const site = await host(join(game, "dist"));
  const page = await browser.visit(site.url, { viewport: { width: 320, height: 224 } });
  const win = async () => {
    expect(await page.evaluate(() => app.adventure.state().ending)).toBeNull();
    await click(page, ...WIN);
    expect(await page.evaluate(() => app.adventure.state().ending)).toBe("lit");
  };
  await win();
  await stored(page);
  site.close();
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(site.url).origin,
    storageTypes: "indexeddb,local_storage",
  });
  await reload(page);
  await win();
});

// These download and install far more, so they run only when asked for.
it.runIf(process.env.INKGATE_ALL_INSTALLS).each([
  ["a git URL with npm", gitUrl, NPM],
  ["a tarball with Bun", tarball, ONLY_BUN],
  ["a git URL with Bun", gitUrl, ONLY_BUN],
])("installs from %s", { timeout: 600_000 }, async (_, source, tools) => {
  expect(existsSync(join(await newGame(await source(), ...tools), "dist.zip"))).toBe(true);
});
