import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assetsPlugin, createApp, defineBundles, load } from "inkgate";
import { expect, it, onTestFinished } from "vitest";
import { startScreen } from "../../../tests/support/screen-app.ts";

const MB = 1024 * 1024;
const data = (key, more = {}) => ({ kind: "data", key, path: key, ...more });
const lazy = (...keys) => ({ tier: "lazy", files: keys.map((key) => data(key)) });

/** Every file is a megabyte, except those named "gone". */
async function start(bundles, config = {}, feature = {}) {
  const reads = [];
  const read = async (url) => {
    reads.push(url.split("/").at(-1));
    if (url.endsWith("gone")) throw new Error("not found");
    return new Uint8Array(MB);
  };
  return { reads, ...(await startScreen({ feature, assets: { manifest: { version: 1, bundles }, read, ...config } })) };
}

it("loads boot bundles before the start, core ones after, and the rest on request, each file once", async () => {
  const bundles = { c: { ...lazy("c"), tier: "core" }, b: lazy("b"), l: lazy("l", "m") };
  const { assets, reads, flow } = await start(bundles, {}, { assets: defineBundles({ b: { tier: "boot" } }) });
  expect(reads).toEqual(["b", "c"]);
  flow.fx.dispatch(load("l"));
  expect(assets.status("l")).toBe("loading");
  await Promise.all([assets.load("l"), assets.fetch("m")]);
  expect([reads, assets.isLoaded("l"), assets.bytes("m").length]).toEqual([["b", "c", "l", "m"], true, MB]);
});

it("gives the line to the files that were asked for before the start, until they have come", async () => {
  const reads = new Map();
  const read = (url) => new Promise((deliver) => reads.set(url.split("/").at(-1), () => deliver(new Uint8Array(1))));
  const manifest = { version: 1, bundles: { all: lazy("title", "room") } };
  const app = createApp({ plugins: [assetsPlugin], pluginConfigs: { assets: { manifest, read } } });
  void app.assets.fetch("title");
  await app.start();
  onTestFinished(() => app.stop());
  void app.assets.fetch("room");
  await new Promise(setImmediate);
  expect([...reads.keys()]).toEqual(["title"]);
  reads.get("title")();
  await app.assets.firstFiles();
  expect([app.assets.status("title"), ...reads.keys()]).toEqual(["ready", "title", "room"]);
});

it("reports progress by bytes, and goes on past a missing file with one line in the log", async () => {
  const files = [data("big", { bytes: 300 }), data("gone", { bytes: 100 })];
  const { assets, on, logged, reads } = await start({ room: { tier: "scene", files } });
  const events = [];
  on("assets:progress", ({ fraction }) => events.push(fraction));
  on("assets:loaded", ({ bundle }) => events.push(bundle));
  await assets.fetch("big");
  expect(assets.progress("room")).toEqual({ loaded: 1, total: 2, fraction: 0.75 });
  await assets.load("room");
  expect([events, await assets.fetch("gone"), reads]).toEqual([[1, "room"], undefined, ["big", "gone"]]);
  expect(logged("warn")).toEqual(['assets: "gone" could not be loaded from gone: not found']);
});

it("unloads what was unused for longest past the budget, but nothing that is held or in use", async () => {
  const keys = ["held", "shown", "old", "recent", "new"];
  const { assets } = await start(Object.fromEntries(keys.map((key) => [key, lazy(key)])), { budgetMb: 4 });
  const release = assets.hold("held");
  assets.keep(() => ["shown"]);
  for (const key of ["held", "shown", "recent", "old", "recent", "new"]) await assets.load(key);
  expect(keys.filter(assets.isLoaded)).toEqual(["held", "shown", "recent", "new"]);
  release();
  assets.unload("held");
  expect([assets.usage().usedMb, (await assets.fetch("held")).length]).toEqual([3, MB]);
});

it("knows images and their frames headless, and reads neither them nor streamed sound", async () => {
  const frames = { coin: { x: 8, y: 0, width: 4, height: 6 } };
  const files = [
    { kind: "image", key: "atlas", path: "atlas.png", width: 64, height: 32, frames },
    { kind: "audio", key: "theme", path: "theme.ogg", stream: true },
  ];
  const { assets, reads } = await start({ all: { tier: "boot", files } }, { baseUrl: "http://localhost/game" });
  expect(assets.image("coin")).toMatchObject({ status: "ready", width: 4, height: 6 });
  expect([assets.url("theme"), assets.image("theme").status, reads]).toEqual([
    "http://localhost/game/theme.ogg",
    "missing",
    [],
  ]);
});

it("reads a manifest saved with a BOM and CRLF, and files with odd names beside it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "inkgate-assets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const manifest = { version: 1, bundles: { all: { tier: "boot", files: [data("note", { path: "100% #1 é.txt" })] } } };
  writeFileSync(join(folder, "manifest.json"), `\ufeff${JSON.stringify(manifest, null, 1).replaceAll("\n", "\r\n")}`);
  writeFileSync(join(folder, "100% #1 é.txt"), "hello");
  const at = (name) => startScreen({ assets: { manifest: pathToFileURL(join(folder, name)).href } });
  expect(new TextDecoder().decode((await at("manifest.json")).assets.bytes("note"))).toBe("hello");
  await expect(at("absent.json")).rejects.toThrow("Run `inkgate assets`");
});

it("marks a file that its user rejects, tells listeners, and can try it again", async () => {
  const { assets } = await start({ all: { ...lazy("tune"), tier: "boot" } });
  const changed = [];
  assets.onChange((key) => changed.push([key, assets.status(key)]));
  assets.reject("tune", "it is not a sound");
  expect([changed, assets.usage()]).toMatchObject([[["tune", "missing"]], { usedMb: 0, missing: ["tune"] }]);
  await assets.retry();
  expect([changed[1], assets.usage().missing]).toEqual([["tune", "ready"], []]);
});

it("refuses an unknown bundle or tier, and one key for two files", async () => {
  const { assets } = await start({ cellar: lazy("a") });
  await expect(assets.load("celar")).rejects.toThrow('Did you mean "cellar"?');
  expect(() => assets.add("attic", lazy("a"))).toThrow('"a" means both');
  expect(() => defineBundles({ attic: { tier: "soon" } })).toThrow("boot, core, scene, lazy");
});

it("calls no key missing while the manifest is on its way, and announces it once that is here", async () => {
  const changed = [];
  const manifest = { version: 1, bundles: { art: lazy("light") } };
  const read = async () => {
    for (const key of ["light", "lihgt"]) app.assets.bytes(key);
    return new TextEncoder().encode(JSON.stringify(manifest));
  };
  const app = createApp({
    plugins: [assetsPlugin],
    pluginConfigs: { log: { print: "silent" }, assets: { manifest: "assets.json", read } },
  });
  app.assets.onChange((key) => changed.push(key));
  await app.start();
  onTestFinished(() => app.stop());
  expect([changed, app.assets.usage().missing]).toEqual([["light", "lihgt"], []]);
  app.assets.bytes("lihgt");
  expect(app.assets.usage().missing).toEqual(["lihgt"]);
});
