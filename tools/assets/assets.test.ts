import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { assetsPlugin, createApp } from "inkgate";
import { buildAssets, emitKeys, emitManifest, packAssets, runCli, scanAssets } from "inkgate/assets";
import { PNG } from "pngjs";
import sharp from "sharp";
import { describe, expect, it, onTestFinished, vi } from "vitest";

/** Every pixel differs, in its alpha too. */
function png(width, height, seed = 0) {
  const image = new PNG({ width, height });
  for (let at = 0; at < image.data.length; at++) image.data[at] = (at * 7 + seed * 31) % 256;
  return PNG.sync.write(image);
}
const svg =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><rect width="30" height="20" fill="red"/></svg>';

function game(files) {
  const root = mkdtempSync(join(tmpdir(), "inkgate assets é-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  return root;
}
const entries = ({ bundles }) => Object.values(bundles).flatMap(({ files }) => files);
const entry = (manifest, key) => entries(manifest).find((file) => file.key === key);
const cli = (...args) =>
  spawnSync("node_modules/.bin/bun", ["tools/cli/main.ts", "assets", ...args], { encoding: "utf8" });

describe("scanning", () => {
  it("keys files by feature and path, however they are named", async () => {
    const root = game({
      "features/hud/assets/icons/Gear Wheel.PNG": png(3, 2),
      "features/hud/Assets/Cafe\u0301 #1 100%.svg": `\ufeff<?xml version="1.0"?>\r\n${svg}`,
      "features/hud/assets/panel {nine=1,2,3,4}.png": png(8, 8),
      "features/hud/assets/.DS_Store": "",
      "features/hud/assets/Thumbs.db": "",
      "features/hud/assets/panel.psd": "layers",
      "assets/quay/theme{loop=4.5,62}.ogg": "sound",
      "assets/quay/sea.mp3": Buffer.alloc(1_100_000),
      "assets/levels.json": "{}",
    });
    const { keys, manifest, warnings } = await scanAssets({ root });
    expect(keys).toEqual(["hud.Café #1 100%", "hud.icons.Gear Wheel", "hud.panel", "levels", "quay.sea", "quay.theme"]);
    expect(Object.keys(manifest.bundles).sort()).toEqual(["hud", "main", "quay"]);
    expect(entry(manifest, "hud.Café #1 100%")).toMatchObject({ kind: "image", width: 30, height: 20 });
    expect(entry(manifest, "hud.panel").borders).toEqual({ left: 1, top: 2, right: 3, bottom: 4 });
    expect([entry(manifest, "quay.theme").loop, entry(manifest, "quay.sea").stream]).toEqual([
      { start: 4.5, end: 62 },
      true,
    ]);
    expect(warnings).toEqual([expect.stringContaining("panel.psd is left out")]);
  });

  it("measures JPEG, upright, and WebP", async () => {
    const photo = await sharp(png(6, 4)).jpeg().withMetadata({ orientation: 6 }).toBuffer();
    const root = game({ "assets/a.jpeg": photo, "assets/b.webp": await sharp(png(6, 4)).webp().toBuffer() });
    expect(entries((await scanAssets({ root })).manifest).map(({ width, height }) => [width, height])).toEqual([
      [4, 6],
      [6, 4],
    ]);
  });

  it("takes the shipped font with its pages", async () => {
    const root = game({});
    cpSync("fonts", join(root, "features/ui/assets"), {
      recursive: true,
      filter: (path) => /fonts$|font-body/.test(path),
    });
    const { keys, manifest } = await scanAssets({ root });
    expect(keys).toEqual(["ui.font-body"]);
    expect(entry(manifest, "ui.font-body").pages).toContain("features/ui/assets/font-body.latin.webp");
  });

  it("sorts files into the bundles that a feature declares", async () => {
    const root = game({
      "features/inn/assets.ts":
        'export const bundles = { inn: { tier: "core" }, cellar: { tier: "lazy", files: ["cellar/**", "*.gif"] } };',
      "features/inn/assets/sign.png": png(2, 2),
      "features/inn/assets/Cellar/rat.png": png(2, 2),
    });
    const { manifest, warnings } = await scanAssets({ root });
    const summary = Object.entries(manifest.bundles).map(([name, { tier, files }]) => [
      name,
      tier,
      ...files.map(({ key }) => key),
    ]);
    expect(summary).toEqual([
      ["inn", "core", "inn.sign"],
      ["cellar", "lazy", "inn.Cellar.rat"],
    ]);
    expect(warnings).toEqual([expect.stringContaining('"*.gif", which matches nothing')]);
  });

  it("lists every problem at once, each with its file", async () => {
    const root = game({
      "assets/hero.png": png(2, 2),
      "assets/hero.ogg": "sound",
      "assets/fake.png": "text",
      "assets/empty.wav": "",
      "assets/box{nine=9}.png": png(4, 4),
      "assets/tune{lop=1}.ogg": "sound",
      "assets/title.fnt": 'page id=0 file="title_0.png"',
    });
    const { message } = await scanAssets({ root }).catch((error) => error);
    const wanted = [
      'hero.png: Its key "hero" is also',
      "fake.png: It is not an image",
      "empty.wav: It is empty",
      "only 4×4",
      "{lop=1}",
      '"title_0.png" is not there',
    ];
    for (const part of wanted) expect(message).toContain(part);
    await expect(scanAssets({ root: join(root, "nowhere") })).rejects.toThrow("There is no folder");
  });

  it("writes keys as text, and a manifest that the game loads from any folder", async () => {
    const root = game({ 'assets/say "hi" #1 é.txt': "hello" });
    const scan = await scanAssets({ root });
    expect(emitKeys(scan)).toContain('export type AssetKey =\n  | "say \\"hi\\" #1 é";');
    expect(emitKeys(await scanAssets({ root: game({}) }))).toContain("export type AssetKey = never;");
    mkdirSync(join(root, "public"));
    writeFileSync(join(root, "public/m.json"), emitManifest(scan, join(root, "public")));
    const manifest = pathToFileURL(join(root, "public/m.json")).href;
    const app = createApp({ plugins: [assetsPlugin], pluginConfigs: { assets: { manifest } } });
    await app.start();
    expect(new TextDecoder().decode(await app.assets.fetch(scan.keys[0]))).toBe("hello");
  });
});

describe("packing", () => {
  const sprites = Object.fromEntries(
    Array.from({ length: 30 }, (_, n) => [`assets/art/Sprite ${n}.png`, png(5 + (n % 11), 16 - (n % 7), n)]),
  );

  it("puts small images on atlas pages pixel for pixel, with their edges repeated", async () => {
    const root = game({
      ...sprites,
      "assets/art/big.png": png(40, 40),
      "assets/art/Été{nine=2}.png": png(9, 9),
      "assets/art/Ding.WAV": "sound",
    });
    const out = join(root, "dist");
    const { manifest, files, atlases } = await packAssets({ root, out, atlasSide: 64 });
    expect(atlases).toBeGreaterThan(1);
    for (const file of files) expect(file).toMatch(/^assets\/[a-z\d-]+\.[\da-f]{10}\.(png|wav)$/);
    expect(readFileSync(join(out, entry(manifest, "art.big").path))).toEqual(png(40, 40));
    const frames = entries(manifest).flatMap((file) =>
      Object.entries(file.frames ?? {}).map(([key, frame]) => ({ key, frame, file })),
    );
    expect(frames.find(({ key }) => key === "art.Été").frame.borders.left).toBe(2);
    expect(frames).toHaveLength(31);
    for (const { key, frame, file } of frames.filter(({ key }) => key !== "art.Été")) {
      const page = PNG.sync.read(readFileSync(join(out, file.path)));
      const source = PNG.sync.read(sprites[`assets/art/${key.slice(4)}.png`]);
      const cut = (x, y, width, height) => {
        const part = new PNG({ width, height });
        PNG.bitblt(page, part, x, y, width, height, 0, 0);
        return part.data;
      };
      expect(Math.max(page.width, page.height)).toBeLessThanOrEqual(64);
      expect(cut(frame.x, frame.y, frame.width, frame.height).equals(source.data)).toBe(true);
      expect(cut(frame.x - 1, frame.y, 1, frame.height)).toEqual(cut(frame.x, frame.y, 1, frame.height));
    }
  });

  it("renames only what changed, and clears away only its own old files", async () => {
    const root = game({
      "assets/a/one.svg": svg,
      "assets/a/two.png": png(4, 4),
      "assets/b/tune.ogg": "first",
      "dist/assets/mine.txt": "keep",
    });
    const out = join(root, "dist");
    const before = (await packAssets({ root, out })).files;
    writeFileSync(join(root, "assets/b/tune.ogg"), "second");
    const after = (await packAssets({ root, out })).files;
    expect([after[0] === before[0], after[1] === before[1]]).toEqual([true, false]);
    expect(readdirSync(join(out, "assets")).map((name) => `assets/${name}`)).toEqual([...after, "assets/mine.txt"]);
    for (const inside of ["", "assets/a", "features"]) {
      await expect(packAssets({ root, out: join(root, inside) })).rejects.toThrow("with their sources");
    }
  });

  it("keeps lossy WebP out of an atlas, and packs lossless", async () => {
    const webp = (lossless) => sharp(png(8, 8)).webp({ lossless }).toBuffer();
    const [lossy, lossless] = [await webp(false), await webp(true)];
    const root = game({ "assets/a/lossy.webp": lossy, "assets/a/one.webp": lossless, "assets/a/two.png": png(8, 8) });
    const { manifest } = await packAssets({ root, out: join(root, "dist") });
    const held = entries(manifest).map(({ key, frames }) => (frames ? Object.keys(frames).sort() : key));
    expect(held).toEqual([["a.one", "a.two"], "a.lossy"]);
  });
});

describe("the command", () => {
  const small = {
    "game.ts": "",
    "features/hud/assets/gear.png": png(2, 2),
    "features/hud/strings/en.json": '{ "hi": "Hello" }',
  };

  it("writes, checks and packs", () => {
    const root = game(small);
    expect([cli(root, "--check").status, existsSync(join(root, "generated"))]).toEqual([1, false]);
    expect(cli(join(root, "game.ts")).stdout).toContain("Assets: 1. Bundles: 1. Locales: 1.");
    expect(readdirSync(join(root, "generated"))).toEqual(["assets.ts", "strings.en.ts", "strings.ts"]);
    const keys = join(root, "generated/assets.ts");
    writeFileSync(keys, readFileSync(keys, "utf8").replaceAll("\n", "\r\n"));
    expect(cli("--root", root, "--check").status).toBe(0);
    const packed = JSON.parse(cli(root, "--pack", join(root, "dist"), "--json").stdout);
    expect([packed.changed, packed.packed.files, existsSync(join(root, "dist/assets.json"))]).toEqual([[], 1, true]);
    expect(cli(join(root, "nowhere"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("There is no folder"),
    });
  });

  it.each(["assets.json", "generated/assets.ts", "generated/strings.ts"])(
    "leaves a maker's own %s alone, and writes nothing",
    async (path) => {
      const root = game({ ...small, [path]: "mine" });
      const listing = () => readdirSync(root, { recursive: true }).sort();
      const before = listing();
      await expect(buildAssets({ root })).rejects.toThrow("was not written by");
      expect([readFileSync(join(root, path), "utf8"), listing()]).toEqual(["mine", before]);
    },
  );

  it("draws each SVG file once, and again when it changes", async () => {
    const root = game({ "assets/flag.svg": svg, "generated/svg/mine.png": "keep" });
    const drawn = async (options = {}) => {
      const { changed } = await buildAssets({ root, ...options });
      const folder = options.pack ?? root;
      const { path } = entry(JSON.parse(readFileSync(join(folder, "assets.json"), "utf8")), "flag");
      const { width, data } = PNG.sync.read(readFileSync(join(folder, path)));
      return [changed.length, width, data.readUInt32BE(0).toString(16)];
    };
    expect([await drawn(), await drawn()]).toEqual([
      [3, 30, "ff0000ff"],
      [0, 30, "ff0000ff"],
    ]);
    writeFileSync(join(root, "assets/flag.svg"), svg.replace("red", "white"));
    expect(await drawn({ pack: join(root, "dist") })).toEqual([3, 30, "ffffffff"]);
    expect(readdirSync(join(root, "generated/svg"))).toEqual([expect.stringMatching(/^flag/), "mine.png"]);
  });

  it("runs from a script, with a manifest that lies among the assets", async () => {
    const root = game(small);
    for (const level of ["log", "error"]) vi.spyOn(console, level).mockImplementation(() => {});
    onTestFinished(() => vi.restoreAllMocks());
    const argv = [
      "--root",
      root,
      "--manifest",
      join(root, "assets/manifest.json"),
      "--keys",
      join(root, "out/keys.ts"),
    ];
    const codes = [];
    for (const more of [["--check"], [], ["--check"], ["--chek"]]) codes.push(await runCli([...argv, ...more]));
    expect(codes).toEqual([1, 0, 0, 2]);
  });
});
