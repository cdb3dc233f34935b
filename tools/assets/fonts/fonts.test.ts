import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { convert } from "fontverter";
import { createApp, screen } from "inkgate";
import { buildAssets, packAssets, readPath, scanAssets } from "inkgate/assets";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { parseBitmapFont } from "../../../plugins/screen/text/index.ts";
import { folderOf, write } from "../../../tests/support/project.ts";

const noto = (part, type = "woff2") =>
  readFileSync(`node_modules/@fontsource/noto-sans/files/noto-sans-${part}-400-normal.${type}`);

async function fontIn(files) {
  const scan = await scanAssets({ root: folderOf(files) });
  const [entry] = Object.values(scan.manifest.bundles).flatMap((bundle) => bundle.files);
  return { scan, entry, ...parseBitmapFont(new TextDecoder().decode(await readPath(scan, entry.path)), entry.key) };
}

describe("a font file", () => {
  it("is the same font as TTF, WOFF and WOFF2", async () => {
    const ttf = await fontIn({ "assets/fonts/Story.TTF": await convert(noto("latin"), "sfnt") });
    expect(ttf.scan).toMatchObject({ keys: ["fonts.Story"], warnings: [] });
    // Noto Sans gives A 639 units of 1,000, and kerns AV by -40.
    expect(ttf.advances.get("A") / ttf.size).toBeCloseTo(0.639, 2);
    expect(ttf.kernings.get("AV") / ttf.size).toBeCloseTo(-0.04, 2);
    expect(ttf.kernings.has("HH")).toBe(false);
    for (const type of ["woff", "woff2"]) {
      const { advances, kernings } = await fontIn({ [`assets/story.${type}`]: noto("latin", type) });
      expect({ advances, kernings }).toEqual({ advances: ttf.advances, kernings: ttf.kernings });
    }
  });

  it("keeps the letters of the game's code, translations and data, in both cases", async () => {
    const { glyphs, entry } = await fontIn({
      "assets/story.woff2": noto("latin"),
      "scenes/inn.ts": 'say("Café \\u00f1")',
      "strings/fr.po": 'msgstr "œ"',
      "node_modules/other/index.js": "'ß'",
      "dist/inkgate-build.json": "{}",
      "dist/code/old.js": "'ø'",
    });
    // The cedilla is that of "français", which the browser supplies.
    expect([..."éÉñœŒç7?ßøå"].filter((letter) => glyphs.has(letter)).join("")).toBe("éÉñœŒç7?");
    expect(entry.face).toBeUndefined();
  });

  it("keeps every letter where the player types, and loads the others' pages only on demand", async () => {
    const { glyphs, entry } = await fontIn({ "assets/story.woff2": noto("latin"), "game.ts": 'v.name.ask("Name?")' });
    expect([..."ßøå"].map((letter) => glyphs.get(letter).page)).toEqual([1, 1, 1]);
    expect(entry).toMatchObject({ eager: 1, face: expect.stringMatching(/\.woff2$/) });
  });

  it("leaves a joined script to the browser, with the font cut down to its letters", async () => {
    const { glyphs, entry, scan } = await fontIn({ "assets/story.woff2": noto("devanagari"), "game.ts": '"नमस्ते"' });
    expect(glyphs.has("न")).toBe(false);
    expect((await readPath(scan, entry.face)).length).toBeLessThan(noto("devanagari").length / 3);
  });

  it("is measured by a headless game from what `assets` writes, and its old files go", async () => {
    const root = folderOf({ "assets/story.woff2": noto("greek") });
    await buildAssets({ root });
    write(root, { "assets/story.woff2": noto("latin") });
    await buildAssets({ root });
    expect(readdirSync(join(root, "generated/fonts"))).toHaveLength(2);
    expect((await buildAssets({ root, check: true })).changed).toEqual([]);

    await packAssets({ root, out: join(root, "out") });
    const assets = { manifest: pathToFileURL(join(root, "out/assets.json")).href };
    const app = createApp({ plugins: screen, pluginConfigs: { assets, text: { fonts: { body: "story" } } } });
    await app.start();
    expect(app.text.measure("AV", { size: 1000 }).width).toBeCloseTo(639 + 600 - 40, -1);
    await app.stop();
  });

  it("gives way to a file of the same name", async () => {
    const kit = { "assets/story.woff": noto("latin", "woff"), "assets/story.woff2": noto("latin") };
    expect(await scanAssets({ root: folderOf(kit) })).toMatchObject({ keys: ["story"], warnings: [] });
    const { warnings } = await scanAssets({ root: folderOf({ ...kit, "assets/story.txt": "Once" }) });
    expect(warnings[0]).toBe('assets/story.woff2 is left out, as assets/story.txt has its key "story".');
  });

  it.each([
    ["a web page", Buffer.from("<!doctype html>")],
    ["half a download", noto("latin").subarray(0, 3000)],
    ["a header alone", Buffer.from([0, 1, 0, 0, 0, 9, 0, 0])],
  ])("is refused by name if it is %s", async (_, bytes) => {
    const scan = scanAssets({ root: folderOf({ "assets/story.ttf": bytes }) });
    await expect(scan).rejects.toThrow("assets/story.ttf: It is not a font that can be read");
  });
});

describe("a BMFont", () => {
  const plain = `info size=8\ncommon lineHeight=9 base=7\npage id=0 file="page.png"
char id=65 x=0 y=0 width=2 height=1 xoffset=0 yoffset=0 xadvance=3 page=0`;
  const grey = sharp(Buffer.from([255, 0]), { raw: { width: 2, height: 1, channels: 1 } }).png();

  it("that is white on black gets its brightness as alpha", async () => {
    const { scan, entry, range } = await fontIn({ "assets/a.fnt": plain, "assets/page.png": await grey.toBuffer() });
    const pixels = await sharp(await readPath(scan, entry.pages[0]))
      .raw()
      .toBuffer();
    expect([scan.keys, range, ...pixels]).toEqual([["a"], 0, 255, 255, 255, 255, 255, 255, 255, 0]);
  });

  it.each([
    ["BMF\u0003", "binary"],
    [plain.replace("base=7", "base=7 packed=1"), "colour channels"],
    [plain.replace("base=7", ""), 'no number for "base"'],
  ])("that the game could not draw is not built", async (text, problem) => {
    const root = folderOf({ "assets/a.fnt": text, "assets/page.png": await grey.toBuffer() });
    await expect(scanAssets({ root })).rejects.toThrow(problem);
  });
});
