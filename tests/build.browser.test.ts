import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { makePng, screenshot, useBrowser } from "./support/browser.ts";
import { click, reload, settle, stored, TEST_SCREEN } from "./support/built-game.ts";
import { CHECKOUT, host, projectOf } from "./support/project.ts";

const browser = useBrowser();
const withWebGpu = useBrowser(undefined, { webgpu: true });
const viewport = { width: 320, height: 224 };
const flat = (colour) => makePng(32, 18, () => colour);
const aseprite = {
  frames: [0, 1].map((x) => ({ frame: { x: x * 20, y: 0, w: 20, h: 20 } })),
  meta: { app: "https://www.aseprite.org/", frameTags: [{ name: "idle", from: 1, to: 1 }] },
};
const packed = {
  frames: { "lid.png": { frame: { x: 0, y: 0, w: 20, h: 10 }, rotated: true } },
  meta: { app: "https://www.codeandweb.com/texturepacker" },
};

const house = (title) => `import { defineWorld } from "inkgate/adventure";
const { game, scene } = defineWorld({ scenes: ["hall", "stairs", "attic"], cast: { ida: { in: "hall" } } });
const things = {
  cat: { at: [60, 60, 20, 20], sprite: "cat" },
  box: { at: [100, 60, 20, 10], sprite: "props.lid" },
};
export default game({ id: "house", title: "The house", player: "ida", scenes: {
  hall: scene("hall", { title: "${title}", background: "hall.wall", exits: { stairs: "left" }, things }),
  stairs: scene("stairs", { background: "stairs.wall", exits: { attic: "left" } }),
  attic: scene("attic", { background: "attic.wall" }),
} });`;

const PAGE_IN_FRENCH = `
msgctxt "inkgate.game.title"
msgid "The house"
msgstr "La maison </script>"

msgctxt "inkgate.menu.page.failed"
msgid "The game could not start. Check the connection and load the page again."
msgstr "Le jeu ne démarre pas."
`;

async function builtHouse(screen = TEST_SCREEN) {
  const project = projectOf({
    "game.ts": house("First"),
    "screen.ts": screen,
    "assets/hall/wall.png": flat(0xff0000),
    "assets/stairs/wall.png": flat(0x00ff00),
    "assets/attic/wall.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="18"><path d="M0 0h32v18H0" fill="#00f"/></svg>',
    "assets/cat.png": makePng(40, 20, (x) => (x < 20 ? 0x111111 : 0xffff00)),
    "assets/cat.json": aseprite,
    "assets/props.png": makePng(10, 20, (_, y) => (y < 10 ? 0x00ffff : 0xff00ff)),
    "assets/props.json": packed,
    "strings/fr.po": `msgctxt "hall.title"\nmsgid "First"\nmsgstr "Premier"\n${PAGE_IN_FRENCH}`,
  });
  expect((await project.inkgate("build", "game.ts")).code).toBe(0);
  return { project, site: await host(join(project.folder, "dist")) };
}
const titleIn = (page) =>
  page.evaluate(() => app.stage.translate({ id: "hall.title", text: app.adventure.program.scenes.get("hall").title }));

it("loads a scene's art and its neighbours', and a language only when it is chosen", async () => {
  const { site } = await builtHouse();
  const page = await browser.visit(site.url, { viewport, serviceWorkers: "block" });
  const fetched = async () => {
    await settle(page);
    await page.evaluate(() => app.assets.settled());
    return site.requests.flatMap((path) => path.match(/\w+(?=-wall)|^strings/) ?? []);
  };

  expect(await fetched()).toEqual(["hall", "stairs"]);
  await settle(page);
  const { at } = await screenshot(page);
  expect([at(200, 60), at(70, 70), at(104, 65), at(116, 65)]).toEqual([0xff0000, 0xffff00, 0x00ffff, 0xff00ff]);
  await click(page, "exit:stairs");
  expect(await fetched()).toEqual(["hall", "stairs", "attic"]);
  await page.evaluate(() => app.i18n.setLocale("fr"));
  expect([await titleIn(page), await page.getAttribute("html", "lang")]).toEqual(["Premier", "fr"]);
  expect(await page.title()).toBe("La maison </script>");

  // A page of its own, since this one is meant to fail.
  const broken = await page.context().browser().newPage();
  await broken.route("**/code/*", (route) => route.abort());
  await broken.goto(`${site.url}?lang=fr-CA`);
  await broken.getByRole("alert").getByText("Le jeu ne démarre pas.").waitFor();
  expect([await broken.title(), await broken.textContent("h1")]).toEqual(Array(2).fill("La maison </script>"));
  await broken.close();
});

it.each(["webgl", "webgpu"])("draws a built game on %s, and plays it", async (backend) => {
  const { site } = await builtHouse(TEST_SCREEN.replace("time:", `renderer: { backend: "${backend}" }, time:`));
  const page = await withWebGpu.visit(site.url, { viewport, serviceWorkers: "block" });
  await settle(page);
  await page.evaluate(() => app.assets.settled());
  await settle(page);
  const { at } = await screenshot(page);
  expect([await page.evaluate(() => app.renderer.stats().backend), at(200, 60), at(70, 70)]).toEqual([
    backend,
    0xff0000,
    0xffff00,
  ]);
  const drawsWhileStill = await page.evaluate(() => {
    const { draws } = app.renderer.stats();
    for (let frame = 0; frame < 120; frame++) app.time.step(16);
    return app.renderer.stats().draws - draws;
  });
  expect(drawsWhileStill).toBe(0);
  await click(page, "exit:stairs");
  expect((await screenshot(page)).at(200, 60)).toBe(0x00ff00);
});

/** Notes the canvases that the page has by its first drawing. A GPU in software passes for a real one. */
const WATCH_FIRST_DRAWING = `const canvases = [], { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (...args) { canvases.push(this); return getContext.apply(this, args); };
const owners = [[WebGL2RenderingContext, "drawElements"], [window.GPUQueue ?? class {}, "submit"]];
for (const [{ prototype }, name] of owners) {
  const draw = prototype[name];
  prototype[name] = function (...args) { window.early ??= [...canvases]; return draw.apply(this, args); };
}
if (window.GPUAdapterInfo) Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { value: false });`;
const GRAPHICS = JSON.stringify(join(CHECKOUT, "node_modules/pixi.js/lib/scene/graphics/init.mjs"));
const WITH_GRAPHICS = `import { createPlugin, rendererPlugin } from "inkgate";
const own = createPlugin("own", { onInit: ({ require }) => require(rendererPlugin).beforeStart(() => import(${GRAPHICS})) });
${TEST_SCREEN.replace("pluginConfigs:", "plugins: [own], pluginConfigs:")}`;

it.each([
  { backend: "webgl", screen: TEST_SCREEN, takenOver: true },
  { backend: "webgpu", screen: TEST_SCREEN, takenOver: true },
  { backend: "webgl", screen: WITH_GRAPHICS, takenOver: false },
])(
  "starts $backend before the engine is there, and draws with it if it lacks no extension: $takenOver",
  async (one) => {
    const { site } = await builtHouse(one.screen);
    const options = { viewport, serviceWorkers: "block", before: WATCH_FIRST_DRAWING };
    const page = await (one.backend === "webgpu" ? withWebGpu : browser).visit("about:blank", options);
    const [engine] = /(?<=modulepreload href=")[^"]+/.exec(await (await fetch(site.url)).text());
    const held = new Promise((hold) => page.route(`**/${engine}`, hold));
    await page.goto(site.url, { waitUntil: "commit" });
    await page.waitForFunction(() => window.early);
    await (await held).continue();
    await page.waitForSelector("#loading", { state: "detached" });
    await settle(page);
    await page.evaluate(() => app.assets.settled());
    await settle(page);

    expect((await screenshot(page)).at(200, 60)).toBe(0xff0000);
    const found = await page.evaluate(() => ({
      backend: app.renderer.stats().backend,
      takenOver: early.includes(app.renderer.canvas()),
      graphics: "graphics" in app.renderer.surface().pixi.renderPipes,
    }));
    expect(found).toEqual({ backend: one.backend, takenOver: one.takenOver, graphics: !one.takenOver });
  },
);

it("takes up a new release, and then plays all of it offline", async () => {
  const { project, site } = await builtHouse();
  const page = await browser.visit(`${site.url}index.html?from=a-link`, { viewport });
  await stored(page);
  project.write({ "game.ts": house("Second") });
  await project.inkgate("build", "game.ts");
  site.requests.length = 0;

  await reload(page);
  await stored(page);
  expect(await titleIn(page)).toBe("Second");
  expect(site.requests.filter((path) => path.endsWith(".png"))).toEqual([]);

  site.close();
  await reload(page);
  await click(page, "exit:stairs", "exit:attic");
  expect([await titleIn(page), (await screenshot(page)).at(200, 60)]).toEqual(["Second", 0x0000ff]);
});

it("builds a game that makes its own app, which runs offline too", async () => {
  const project = projectOf({});
  expect((await project.inkgate("build", join(CHECKOUT, "examples/dice/game.ts"), "--out", "dice")).code).toBe(0);
  const site = await host(join(project.folder, "dice"));
  const page = await browser.visit(site.url);
  await stored(page);

  site.close();
  await reload(page);

  expect([await page.locator("canvas").count(), await page.locator("#loading").count()]).toEqual([1, 0]);
});

it("needs at most 390 kB of gzipped page, scripts and wasm before Cloak can be played", async () => {
  const project = projectOf({});
  expect((await project.inkgate("build", join(CHECKOUT, "examples/cloak/game.ts"), "--out", "dist")).code).toBe(0);
  const site = await host(join(project.folder, "dist"));
  const page = await browser.visit(site.url, { viewport, serviceWorkers: "block" });
  await page.waitForLoadState("networkidle");
  const fetched = [...new Set(site.requests)].filter((path) => /\.(html|js|wasm)$/.test(path));
  const sizes = fetched.map((path) => gzipSync(readFileSync(join(project.folder, "dist", path))).length);
  expect(fetched).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(390_000);
});

it("keeps the reader of plurals in a game that has one, and asks for the first scripts before any has run", async () => {
  const project = projectOf({
    "game.ts": `import { defineWorld, narrate, upTo } from "inkgate/adventure";
const { game, scene, v } = defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall" } }, vars: { n: upTo(9) } });
const intro = narrate("{n, plural, one {# coin} other {# coins}} left.");
export default game({ id: "purse", player: "ida", intro, scenes: { hall: scene("hall", {}) } });`,
  });
  expect((await project.inkgate("build", "game.ts")).code).toBe(0);
  const site = await host(join(project.folder, "dist"));
  const page = await browser.visit(site.url, { viewport, serviceWorkers: "block" });
  const html = project.read("dist/index.html");
  expect(site.requests.filter((path) => /\.(js|wasm)$/.test(path) && !html.includes(path.slice(5)))).toEqual([]);
  await page.keyboard.press("Enter");
  await page.getByText("0 coins left.").first().waitFor({ state: "attached" });

  // A phone's layouts are made from the parts of the HUD that the build has kept.
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction((least) => document.querySelector("canvas").clientHeight >= least, height - 2);
  }
});
