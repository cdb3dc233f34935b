import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { memoryStorage, SaveError } from "inkgate/saves";
import { fileStorage } from "inkgate/saves/files";
import { expect, it } from "vitest";
import { dice } from "../bench/estate.ts";
import cloak from "../examples/cloak/game.ts";
import { checksumOf } from "../plugins/adventure/saves/format.ts";
import { headless, standing, wander } from "./fixtures/saves/player.ts";

const KILLS = Number(process.env.INKGATE_KILLS ?? 6);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const DAMAGE = [
  (text, at) => text.slice(0, at),
  (text, at) => text.slice(at + 1),
  (text, at, below) =>
    text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ (1 << below(7))) + text.slice(at + 1),
  (text, at, below) => text.slice(0, at) + text.slice(at + 1 + below(40)),
  (text, at, below) => text.slice(0, at) + "\0".repeat(1 + below(512)) + text.slice(at),
  (text, at) => text.slice(0, at) + text,
  (text, at) => text.slice(0, at).padEnd(text.length, "\0"),
  (text, at) =>
    text.slice(0, at) +
    text
      .slice(at)
      .replace(/\d/, (digit) => String((+digit + 1) % 10))
      .replace("true", "false")
      .replace('"log"', '"gol"'),
];

function resealed(text, change) {
  const file = JSON.parse(text);
  change(file.body, file);
  return JSON.stringify({ ...file, checksum: checksumOf("save", file.body) });
}

it("refuses 1,000 damaged saves, touches neither them nor the game, and offers the last good autosave", async () => {
  const texts = new Map();
  const below = dice(11);
  const app = await headless({ storage: memoryStorage(texts) });
  await wander(app, 30, below);
  const { id } = await app.saves.save("1");
  const auto = (await app.saves.list()).find(({ kind }) => kind === "auto");
  const key = [...texts.keys()].find((name) => name.endsWith(id));
  const good = texts.get(key).trim();
  const before = standing(app);
  const seen = new Set([good]);
  while (seen.size <= 1000) {
    const bad = DAMAGE[below(DAMAGE.length)](good, 1 + below(good.length - 2), below);
    if (seen.has(bad)) continue;
    seen.add(bad);
    texts.set(key, bad);
    const stored = new Map(texts);
    const errors = await Promise.all(
      [app.saves.load("1"), app.saves.import(bad)].map((call) => call.catch((error) => error)),
    );
    for (const error of errors) expect(error, bad).toBeInstanceOf(SaveError);
    expect(errors[0].fallback).toEqual(auto);
    expect(texts).toEqual(stored);
  }
  expect(standing(app)).toEqual(before);
  await app.saves.list();
  await app.saves.save("1");
  expect(texts.has(key)).toBe(true);
});

it("names the cause", async () => {
  const app = await headless();
  const good = app.saves.capture();
  const deep = JSON.parse(`${"[".repeat(300)}${"]".repeat(300)}`);
  const cases = [
    ["", "damaged", "empty"],
    [good.slice(0, 200), "damaged", "cut short"],
    [good.replace('"coins":1', '"coins":9'), "damaged", "checksum"],
    ["look hook\n", "foreign", "not JSON"],
    ['{"name":"package"}', "foreign", "not a save"],
    ["[".repeat(1e6) + "]".repeat(1e6), "foreign", "not a save"],
    [" ".repeat(129 * 2 ** 20), "foreign", "larger than 128 MB"],
    [(await headless({ game: cloak })).saves.capture(), "foreign", '"cloak"'],
    [good.replace('"format":1', '"format":2'), "newer", "format 2"],
    [resealed(good, (save) => (save.version = 2)), "newer", "version 2"],
    [resealed(good, (save) => (save.state.vars = 4)), "damaged", "state.vars"],
    [resealed(good, (save) => (save.state.game.seed = "x")), "damaged", "chance"],
    [resealed(good, (save) => (save.state.custom.deep = deep)), "damaged", "nested"],
    [resealed(good, (save) => (save.log.previous = "../x")), "damaged", "log.previous"],
    [resealed(good, (save) => (save.thumbnail = "https://example.com/a.png")), "damaged", "thumbnail"],
  ];
  for (const [text, reason, words] of cases) {
    await expect(app.saves.restore(text)).rejects.toMatchObject({ reason, message: expect.stringContaining(words) });
  }
});

it("reads a save that an editor or a mail program has laid out anew, and one with keys from a later release", async () => {
  const app = await headless();
  await app.play("use well", "talk otto");
  const good = app.saves.capture();
  const pretty = `\uFEFF\r\n${JSON.stringify(JSON.parse(good), null, "\t").replaceAll("\n", " \r\n")}\r\n\r\n`;
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  for (const text of [
    pretty,
    JSON.stringify(JSON.parse(good), backwards),
    resealed(good, (save, file) => (save.later = file.later = true)),
  ]) {
    const next = await headless();
    await next.saves.restore(text);
    expect(standing(next)).toEqual(standing(app));
  }
});

it("goes on from the spare autosave when the last is damaged, and loads without a damaged log", async () => {
  const texts = new Map();
  const app = await headless({ storage: memoryStorage(texts) });
  for (let move = 0; move < 100; move++) await app.play("use bench").then(app.saves.flush);
  const { id } = await app.saves.latest();
  for (const key of texts.keys())
    if (key.endsWith(id) || key.includes("/log/")) texts.set(key, texts.get(key).slice(0, 300));
  const next = await headless({ storage: memoryStorage(texts) });
  const errors = [];
  next.on("saves:error", ({ reason }) => errors.push(reason));
  await next.saves.resume();
  expect([errors, next.adventure.state().vars.coins]).toEqual([["damaged"], 100]);
  expect(await next.saves.replay((await next.saves.export()).text)).toEqual({ from: 64, moves: 36, diverged: null });
});

it(`leaves a save no older than the last acknowledged write after each of ${KILLS} hard kills`, {
  timeout: KILLS * 20_000,
}, async () => {
  const folder = mkdtempSync(join(tmpdir(), "inkgate-kills-"));
  const below = dice(2);
  for (let kill = 0; kill < KILLS; kill++) {
    const child = spawn(here("../node_modules/.bin/bun"), [here("fixtures/saves/saver.ts"), folder], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    let output = "";
    child.stdout.on("data", (data) => {
      if (output === "") setTimeout(() => child.kill("SIGKILL"), below(40));
      output += data;
    });
    expect(await new Promise((closed) => child.on("close", (_, signal) => closed(signal)))).toBe("SIGKILL");

    const app = await headless({ storage: fileStorage(folder), autosave: false });
    const listed = await app.saves.list();
    expect(listed.filter(({ problem }) => problem)).toEqual([]);
    for (const kind of ["auto", "slot"]) {
      const acknowledged = Number([...output.matchAll(RegExp(`${kind} (\\d+)\n`, "g"))].at(-1)?.[1] ?? 0);
      if (acknowledged === 0) continue;
      await app.saves.load(listed.find((listing) => listing.kind === kind).id);
      expect(app.adventure.state().vars.coins).toBeGreaterThanOrEqual(acknowledged + 1);
    }
    await app.stop();
  }
  rmSync(folder, { recursive: true });
});
