import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, it } from "vitest";
import { menusMessages } from "../plugins/adventure/index.ts";
import { makePng, screenshot, useBrowser } from "./support/browser.ts";
import { reload, settle, stored, TEST_SCREEN } from "./support/built-game.ts";
import { host, projectOf } from "./support/project.ts";

const browser = useBrowser();
const viewport = { width: 320, height: 224 };
const SCREEN = `import { label, sprite } from "inkgate";\nObject.assign(globalThis, { label, sprite });\n${TEST_SCREEN}`;
const tone = (type) => readFileSync(`plugins/screen/audio/fixtures/tone.${type}`);
const gameOf = (hall, more = "") => `import { defineWorld } from "inkgate/adventure";
const { game, scene } = defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall" } } });
export default game({ id: "files", title: "Files", player: "ida", scenes: { hall: scene("hall", ${hall}) }, ${more} });`;

async function built(files, ...options) {
  const project = projectOf({ "game.ts": gameOf("{}"), "screen.ts": SCREEN, ...files });
  expect(await project.inkgate("build", "game.ts", ...options)).toMatchObject({ code: 0, warnings: [] });
  return { project, site: await host(join(project.folder, "dist")) };
}
async function shown(page) {
  for (const _pass of ["files", "their parts"]) {
    await settle(page);
    await page.evaluate(() => app.text.settled());
  }
  await page.evaluate(() => app.time.step(0));
  return screenshot(page);
}

it("draws a painting past the texture limit, a GIF, a font file and a plain BMFont", async () => {
  const stripes = Buffer.from(Array.from({ length: 9000 }, (_, x) => [Math.floor(x / 1000) * 20 + 40, 0, 0]).flat());
  const wall = sharp(stripes, { raw: { width: 9000, height: 1, channels: 3 } }).resize(9000, 360, { fit: "fill" });
  const flames = [0xffff00, 0x00ffff].map((colour) => makePng(20, 20, () => colour));
  const { site } = await built({
    "game.ts": gameOf('{ background: "wall", things: { fire: { at: [20, 40, 20, 20], sprite: "fire" } } }'),
    "assets/wall.png": await wall.png().toBuffer(),
    "assets/fire.gif": await sharp(flames, { join: { animated: true } })
      .gif({ delay: [20, 60_000] })
      .toBuffer(),
    "assets/story.woff2": readFileSync("node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff2"),
    "assets/blocks.png": makePng(4, 2, (x) => (x < 2 ? 0xffffff : undefined)),
    "assets/blocks.fnt": `info size=2\ncommon lineHeight=2 base=2\npage id=0 file="blocks.png"
char id=65 x=0 y=0 width=4 height=2 xoffset=0 yoffset=0 xadvance=4 page=0`,
  });
  const page = await browser.visit(site.url, { viewport, serviceWorkers: "block" });
  const { at } = await shown(page);
  const inScene = (x, y) => page.evaluate((point) => app.renderer.toClient(point), { x, y });
  const colourAt = async (picture, ...point) => picture(...Object.values(await inScene(...point)).map(Math.floor));

  const wanted = Array.from({ length: 9 }, (_, n) => (n * 20 + 40) << 16);
  expect(await Promise.all(wanted.map((_, n) => colourAt(at, ((n + 0.2) * 320) / 9, 30)))).toEqual(wanted);
  expect(await colourAt(at, 30, 50)).toBe(0x00ffff);
  expect(await page.evaluate(() => app.hud.look().type().font)).toBe("body");

  await page.evaluate(() => {
    const write = (text, x, style) => app.world.spawn(label({ text, at: { x, y: 20 }, anchor: { x: 0, y: 0 }, style }));
    write("A", 80, { font: "blocks", size: 20, fill: 0x0000ff });
    write("H", 220, { font: "story", size: 80, fill: 0x00ff00 });
  });
  const after = (await shown(page)).at;
  // The H of Tiny5 is four of its pixels wide, and open at the top.
  const points = [
    [84, 30],
    [118, 30],
    [225, 45],
    [235, 45],
    [235, 65],
  ];
  expect(await Promise.all(points.map((point) => colourAt(after, ...point)))).toEqual([
    0x0000ff,
    wanted[3],
    0x00ff00,
    wanted[6],
    0x00ff00,
  ]);
});

it("fetches a picture again that the connection dropped", async () => {
  const { site } = await built({
    "game.ts": gameOf('{ background: "wall" }'),
    "assets/wall.png": makePng(32, 18, () => 0xff0000),
  });
  const before = `const whole = fetch;
    window.drops = 1;
    window.fetch = (url, init) => (/wall/.test(url) && drops-- > 0 ? Promise.reject(new TypeError("Failed")) : whole(url, init));`;
  const page = await browser.visit(site.url, { viewport, serviceWorkers: "block", before });
  await expect.poll(async () => (await shown(page)).at(100, 40), { timeout: 60_000 }).toBe(0xff0000);
  expect(await page.evaluate("drops")).toBe(-1);
});

it("fits more clips than itch.io takes files, and plays them where the browser lacks Ogg", async () => {
  const clips = Array.from({ length: 1200 }, (_, n) => [`assets/sfx/${n}.wav`, `clip ${n}`]);
  const types = ["ogg", "opus", "m4a", "flac"];
  const tones = types.map((type) => [`assets/sfx/${type}.${type}`, tone(type)]);
  const { project, site } = await built(Object.fromEntries([...clips, ...tones]), "--zip");
  expect(Object.keys(unzipSync(readFileSync(join(project.folder, "dist.zip")))).length).toBeLessThan(1000);
  const page = await browser.visit(site.url, { viewport });
  const read = (key) => page.evaluate(async (key) => new TextDecoder().decode(await app.assets.fetch(key)), key);

  expect([await read("sfx.0"), await read("sfx.777")]).toEqual(["clip 0", "clip 777"]);
  await stored(page);
  site.close();
  await page.addInitScript(() => {
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = function (bytes) {
      const ogg = new TextDecoder().decode(bytes.slice(0, 4)) === "OggS";
      return ogg ? Promise.reject(new Error("Decoding failed")) : decodeAudioData.call(this, bytes);
    };
    navigator.audioSession = { type: "auto" };
  });
  await reload(page);
  await page.keyboard.press("Shift+A");

  expect(await read("sfx.1199")).toBe("clip 1199");
  await page.waitForFunction(() => app.audio.unlocked());
  for (const type of types) {
    // A clip that a busy machine decodes late is given up, and is ready the next time.
    await expect
      .poll(() => page.evaluate((key) => app.audio.voice(key).done, `sfx.${type}`), { timeout: 60_000 })
      .toBe("ended");
  }
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");
});

it("can be installed, and clears the release that a host kept at another path", async () => {
  const { project } = await built({
    "strings/de.po": `msgctxt "inkgate.menu.page.oldBrowser"
msgid "${menusMessages["inkgate.menu.page.oldBrowser"]}"
msgstr "Zu alt </script>"`,
    "icon.png": makePng(16, 16, () => 0x336699),
    "assets/wall.png": makePng(2, 2, () => 1),
  });
  project.write({ "game.ts": gameOf("{}").replace('"files"', '"other"') });
  await project.inkgate("build", "game.ts", "--out", "site/other");
  for (const path of ["1", "2"])
    cpSync(join(project.folder, "dist"), join(project.folder, "site", path), { recursive: true });
  const site = await host(join(project.folder, "site"));
  const page = await browser.visit(`${site.url}other/index.html`, { viewport });
  await stored(page);
  for (const path of ["1", "2"]) {
    site.requests.length = 0;
    await page.goto(`${site.url}${path}/index.html`);
    await stored(page);
  }

  const kept = () =>
    page.evaluate(async () => {
      const scopes = (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope);
      return [await caches.keys(), scopes].map((names) => names.map((name) => name.split("/").at(-2)).sort());
    });
  await expect.poll(kept, { timeout: 60_000 }).toEqual([
    ["2", "other"],
    ["2", "other"],
  ]);
  expect(site.requests.filter((path) => path.includes("wall"))).toEqual([]);

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { data, errors } = await devtools.send("Page.getAppManifest");
  expect([JSON.parse(data), errors]).toMatchObject([
    { name: "Files", display: "standalone", icons: { length: 2 } },
    [],
  ]);
  site.close();
  await reload(page);
  expect(await page.locator("#loading").count()).toBe(0);

  await page.addInitScript(() => delete AbortSignal.any);
  await page.reload();
  expect(await page.getByRole("alert").textContent()).toMatch(/too old.*Safari 17.4/s);
  await page.goto(`${site.url}2/index.html?lang=de-AT`);
  expect(await page.getByRole("alert").textContent()).toMatch(/^Zu alt <.script>/);
});
