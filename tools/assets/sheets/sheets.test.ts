import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildAssets, packAssets, scanAssets } from "inkgate/assets";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { makePng, pictureOf } from "../../../tests/support/browser.ts";
import { folderOf } from "../../../tests/support/project.ts";
import { clipsIn, pixelsOf } from "./fixtures/read-back.ts";

const packer = { app: "https://www.codeandweb.com/texturepacker" };
const aseprite = { app: "https://www.aseprite.org/" };
const box = (x, y, w, h) => ({ x, y, w, h });
const plain = (x) => ({ frame: box(x, 0, 1, 1) });
/** Each pixel is its own number, counted along the rows from `first`. */
const numbered = (width, height, first = 1) => makePng(width, height, (x, y) => first + y * width + x);
const scanOf = (files) => scanAssets({ root: folderOf(files) });

describe("TexturePacker sheets", () => {
  it("puts back what was trimmed, and turns rotated frames upright", async () => {
    const trimmed = { spriteSourceSize: box(1, 0, 2, 3), sourceSize: { w: 3, h: 4 } };
    const frames = { "Café/sign.png": { frame: box(0, 0, 2, 3), rotated: true, ...trimmed } };
    const scan = await scanOf({
      "assets/My Props.json": `\ufeff${JSON.stringify({ frames, meta: { ...packer, image: "C:\\art\\PROPS.png" } })}`,
      "assets/props.png": numbered(3, 2),
    });

    expect(scan.keys).toEqual(["My Props", "My Props.Café.sign", "My Props.json"]);
    // 1 2 3
    // 4 5 6 is what a quarter turn clockwise makes of it.
    expect(pixelsOf(scan, "My Props.Café.sign")).toEqual([
      [null, 3, 6],
      [null, 2, 5],
      [null, 1, 4],
      [null, null, null],
    ]);
  });

  const pages = { "assets/ida-0.png": numbered(2, 1), "assets/ida-1.png": numbered(2, 1, 3) };
  const first = { "walk_10.png": plain(0), "walk_2.png": plain(1) };
  const second = { "walk_1.png": plain(0), "wave.png": plain(1) };
  const listed = (frames) => Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame }));
  it.each([
    [
      "a file a page",
      {
        "assets/ida-0.json": { frames: first, meta: { ...packer, related_multi_packs: ["ida-1.json"] } },
        "assets/ida-1.json": { frames: listed(second), meta: { ...packer, related_multi_packs: ["ida-0.json"] } },
      },
    ],
    [
      "one file for all pages",
      {
        "assets/ida.json": {
          textures: [
            { image: "ida-0.png", frames: listed(first) },
            { image: "ida-1.png", frames: listed(second) },
          ],
          meta: packer,
        },
      },
    ],
  ])("makes clips by name and number across pages, with %s", async (_, files) => {
    const scan = await scanOf({ ...pages, ...files });

    const walk = clipsIn(scan, "ida.json").walk.map(({ region }) => pixelsOf(scan, "ida", region).flat());
    expect(walk).toEqual([[3], [2], [1]]);
    expect(scan.keys).toEqual(["ida", "ida.json", "ida.walk_1", "ida.walk_10", "ida.walk_2", "ida.wave"]);
  });

  it("keeps its frames when packed, and is written once by `inkgate assets`", async () => {
    const root = folderOf({
      ...pages,
      "assets/ida-0.json": { frames: first, meta: packer },
      "assets/dot.png": numbered(1, 1),
    });

    const { manifest } = await packAssets({ root, out: join(root, "dist") });
    const { path, frames } = manifest.bundles.main.files.find(({ key }) => key === "ida-0");
    const { x, y } = frames["ida-0.walk_2"];
    expect(pictureOf(readFileSync(join(root, "dist", path))).at(x, y)).toBe(2);

    await buildAssets({ root });
    expect(readdirSync(join(root, "generated/sheets"))).toHaveLength(2);
    expect((await buildAssets({ root, check: true })).changed).toEqual([]);
    rmSync(join(root, "assets/ida-0.json"));
    await buildAssets({ root });
    expect(readdirSync(join(root, "generated/sheets"))).toEqual([]);
  });
});

it("gives an Aseprite export and its image keys of their own", async () => {
  const json = { frames: [plain(0)], meta: { ...aseprite, image: "otto.png" } };
  const scan = await scanOf({
    "assets/otto.png": numbered(1, 1),
    "assets/otto.json": json,
    "assets/otto.aseprite": "the artist's file",
    "assets/other-tags.json": json,
    "assets/level.json": { frames: "not a sheet" },
  });

  expect([scan.keys, scan.warnings]).toEqual([["level", "other-tags", "otto", "otto.json"], []]);
});

it.each([
  [{ frames: [plain(5)], meta: aseprite }, /frames lie outside assets\/a.png, which is 2×1/],
  [{ frames: [plain(0)], meta: { ...aseprite, frameTags: [{ name: "run", from: 0, to: 3 }] } }, /"run" names frames/],
  [`{ "meta": ${JSON.stringify(aseprite)}, "frames": [`, /cannot be read as a sprite sheet/],
  ['{ "frames": [{ "filename": "a 0', /cannot be read as a sprite sheet/],
  ["", /cannot be read as a sprite sheet/],
  [{ frames: [plain(0), plain("1")], meta: aseprite }, /at frames.1.frame.x/],
  [{ frames: { b: plain(5) }, meta: packer }, /"b" lies outside assets\/a.png/],
  [{ frames: { b: { frame: box(-1, 0, 1, 1) } }, meta: packer }, /frames.0.frame.x/],
  [{ frames: { b: { ...plain(0), sourceSize: { w: 1e6, h: 1e6 } } }, meta: packer }, /do not fit into 8192/],
  [{ frames: { "b.png": plain(0), "b.jpg": plain(1) }, meta: packer }, /Two of its frames are named "b"/],
  [{ frames: { b: plain(0) }, animations: { run: ["c"] }, meta: packer }, /"run" names a frame "c"/],
  [{ frames: { b: plain(0) }, meta: { ...packer, related_multi_packs: ["gone.json"] } }, /"gone.json" is not there/],
])("names the file and the fault of a broken sheet: %#", async (json, fault) => {
  const scanning = scanOf({ "assets/a.json": json, "assets/a.png": numbered(2, 1) });

  await expect(scanning).rejects.toThrow(fault);
  await expect(scanning).rejects.toThrow(/^assets\/a.json: /);
});

describe("Aseprite's export options", () => {
  const tag = (name, from, to, more) => ({ name, from, to, ...more });
  const exported = (names, frameTags) =>
    scanOf({
      "assets/a.png": numbered(names.length, 1),
      "assets/a.json": {
        frames: names.map((filename, x) => ({ filename, ...plain(x) })),
        meta: { ...aseprite, frameTags },
      },
    });
  const named = (...names) => names.map((name) => `${name}.aseprite`);
  const places = (scan) => clipsIn(scan, "a.json").walk.map(({ region }) => region.x);

  it.each([
    ["Ignore Empty", named("a 0", "a 2", "a 3"), [tag("walk", 0, 1)]],
    ["Ignore Empty", named("a 1", "a 2", "a 3"), [tag("walk", 1, 2)]],
    ["Ignore Empty", named("a 0", "a 1"), [tag("walk", 1, 2)]],
    ["Split Layers", named("a (Body) 0", "a (Body) 1", "a (Hat) 0", "a (Hat) 1"), [tag("walk", 0, 1)]],
    ["Split Tags", named("a #walk 0", "a #walk 1", "a #idle 0"), [tag("walk", 1, 2), tag("idle", 0, 0)]],
    ["a sheet of its own", named("ida 0", "ida 1", "otto 0", "otto 1"), [tag("walk", 0, 1), tag("run", 0, 1)]],
    ["a sheet of its own", named("walk 0", "walk 1", "run 0", "run 1"), [tag("walk", 0, 1), tag("run", 0, 1)]],
  ])("are refused where tags would name the wrong frames: %s", async (option, names, tags) => {
    await expect(exported(names, tags)).rejects.toThrow(option);
  });

  it("may have been sorted by another program", async () => {
    const frames = { "a 0.ase": plain(0), "a 2.ase": plain(2), "a 1.ase": plain(1) };
    const json = { frames, meta: { ...aseprite, frameTags: [tag("walk", 0, 2)] } };
    expect(places(await scanOf({ "assets/a.png": numbered(3, 1), "assets/a.json": json }))).toEqual([0, 1, 2]);
  });

  it("are warned of in a sheet with no tags", async () => {
    const { warnings } = await exported(named("a (Body) 0", "a (Hat) 0"), []);
    expect(warnings).toEqual([expect.stringContaining("Split Layers")]);
  });

  it.each([
    [named("a #idle 0", "a #walk 0", "a #walk 1")],
    [["idle:0", "walk:0", "walk:1"]],
    [["1", "2", "3"]],
    [["r2d2_idle_0", "r2d2_walk_1", "r2d2_walk_2"]],
  ])("may name the frames %j", async (names) => {
    expect(places(await exported(names, [tag("idle", 0, 0), tag("walk", 1, 2)]))).toEqual([1, 2]);
  });

  it.each([
    [{ repeat: "3" }, "012012012"],
    [{ repeat: "2", direction: "reverse" }, "210210"],
    [{ repeat: "1", direction: "pingpong" }, "012"],
    [{ repeat: "3", direction: "pingpong" }, "0121012"],
    [{ repeat: "2", direction: "pingpong_reverse" }, "21012"],
    [{ repeat: "0", direction: "pingpong" }, "0121"],
  ])("play a tag with %j as %s", async (options, order) => {
    expect(places(await exported(named("a 0", "a 1", "a 2"), [tag("walk", 0, 2, options)])).join("")).toBe(order);
  });
});

it("makes a clip of an animated GIF, and a picture of a still one", async () => {
  const frames = [0xff0000, 0x00ff00, undefined].map((colour) => makePng(2, 1, (x) => (x ? 0x0000ff : colour)));
  const scan = await scanOf({
    "assets/fire.GIF": await sharp(frames, { join: { animated: true } })
      .gif({ delay: [50, 0, 300] })
      .toBuffer(),
    "assets/still.gif": await sharp(frames[0]).gif().toBuffer(),
  });

  expect(scan.keys).toEqual(["fire", "fire.json", "still"]);
  expect(pixelsOf(scan, "fire")).toEqual([[0xff0000, 0x0000ff]]);
  expect(clipsIn(scan, "fire.json").idle.map(({ region, ms }) => [...pixelsOf(scan, "fire", region)[0], ms])).toEqual([
    [0xff0000, 0x0000ff, 50],
    [0x00ff00, 0x0000ff, 100],
    [null, 0x0000ff, 300],
  ]);
});
