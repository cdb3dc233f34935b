import { chmodSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { harbour } from "./fixtures/editor/files.ts";
import { callsOf } from "./support/editor.ts";
import { CHECKOUT, folderOf, projectOf, run } from "./support/project.ts";

const PADLOCK = { scene: "quay", path: ["things", "padlock", "at"], from: [246, 92, 10, 12], to: [240, 92, 10, 12] };

const serve = (files = {}, args = []) => callsOf(projectOf({ ...harbour, ...files }), args);

it("writes only the number that changed, in a file with a byte order mark and CRLF, and undoes it", async () => {
  const quay = `\uFEFF${harbour["quay.ts"].replaceAll("\n", "\r\n")}`;
  const { call, version, read, folder } = await serve({ "quay.ts": quay });
  chmodSync(join(folder, "quay.ts"), 0o640);

  expect(await call("write", { ...PADLOCK, version: await version() })).toMatchObject({ file: "quay.ts", line: 11 });
  expect(read("quay.ts")).toBe(quay.replace("246", "240"));
  expect(await call("undo")).toMatchObject({ undo: 0, redo: 1 });
  expect(read("quay.ts")).toBe(quay);
  await call("redo");
  expect(read("quay.ts")).toBe(quay.replace("246", "240"));
  expect(statSync(join(folder, "quay.ts")).mode & 0o777).toBe(0o640);
});

it("writes nothing if the file has changed meanwhile, is broken, or computes the value", async () => {
  const { call, version, read, write } = await serve();
  const refused = async (name, body, message) => {
    const before = read("quay.ts");
    expect(await call(name, body)).toMatchObject({ status: 422, error: expect.stringMatching(message) });
    expect(read("quay.ts")).toBe(before);
  };
  const well = { scene: "quay", path: ["things", "well", "at"], from: [200, 96, 24, 26], to: [1, 2, 3, 4] };
  await refused("write", { ...well, version: await version() }, /quay.ts:21: things.well.at is computed by \[WELL, 96/);
  await refused("write", { ...PADLOCK, from: [1, 2, 3, 4], version: await version() }, /changed meanwhile/);
  await refused("write", { ...PADLOCK, scene: "pier", version: "" }, /No file in the game's folder has scene\("pier"/);
  await refused("undo", {}, /nothing to undo/);

  const stale = (await call("write", { ...PADLOCK, version: await version() })).version;
  write({ "quay.ts": `${read("quay.ts")}// mine\n` });
  await refused("write", { ...PADLOCK, from: PADLOCK.to, to: PADLOCK.from, version: stale }, /changed meanwhile/);
  await refused("undo", {}, /changed meanwhile/);

  write({ "quay.ts": `const = 1;\n${harbour["quay.ts"]}` });
  await refused("write", { ...PADLOCK, version: stale }, /quay.ts: Unexpected token/);
});

it("takes calls only from its own pages, and only well-formed ones", async () => {
  const { call, version, read, url } = await serve();
  const good = { ...PADLOCK, version: await version() };
  const { port } = new URL(url);

  for (const [status, body, options, name = "write"] of [
    [403, good, { headers: { origin: "http://other.example" } }],
    [403, good, { headers: { origin: "null" } }],
    [403, good, { headers: { host: `other.example:${port}` } }],
    [403, good, { headers: { "sec-fetch-site": "same-site" } }],
    [415, good, { headers: { "content-type": "text/plain" } }],
    [405, good, { method: "GET" }],
    [404, good, {}, "constructor"],
    [422, "{"],
    [422, { ...good, file: "../quay.ts" }],
    [422, { ...good, path: [] }],
    [422, `{"to":${"[".repeat(1000)}${"]".repeat(1000)}}`],
  ]) {
    expect((await call(name, body, options)).status, JSON.stringify([body, options]).slice(0, 200)).toBe(status);
  }
  expect(read("quay.ts")).toBe(harbour["quay.ts"]);
  expect((await call("write", good, { headers: { origin: url.slice(0, -1) } })).status).toBe(200);
  for (const path of ["editor/main.tsx", "editor/..%2Fquay.ts"]) expect((await fetch(url + path)).status).toBe(404);
});

it("does not read or write a scene through a link out of the game's folder", async () => {
  const { call, version, folder } = await serve();
  const outside = join(folderOf(harbour), "quay.ts");
  const write = { ...PADLOCK, version: await version() };
  rmSync(join(folder, "quay.ts"));
  symlinkSync(outside, join(folder, "quay.ts"));

  expect((await call("write", write)).error).toMatch(/No file in the game's folder/);
  expect(await call("locate", { places: ["quay.things", "shed.things.oar"] })).toEqual({
    status: 200,
    "shed.things.oar": "game.ts:6",
  });
  expect(readFileSync(outside, "utf8")).toBe(harbour["quay.ts"]);
});

it("saves a route as a test that passes, and fails once the game changes", async () => {
  const { call, write, folder } = await serve();
  const moves = ["talk otto", "choose buy", "choose bye", "use key on padlock", "go shed"];
  const name = '../Opens the "shed" `now`';
  const vitest = async () =>
    (await run(process.execPath, [join(CHECKOUT, "node_modules/vitest/vitest.mjs"), "run"], folder)).code;
  write({ "vitest.config.mjs": 'export default { ssr: { resolve: { conditions: ["development"] } } };' });

  expect(await call("saveRoute", { name, seed: 1, moves })).toMatchObject({ file: "opens-the-shed-now.test.ts" });
  expect((await call("saveRoute", { name, seed: 1, moves: [] })).error).toMatch(/already/);
  expect((await call("saveRoute", { name: "x", seed: 1, moves: ["take oar"] })).error).toMatch(/no longer plays/);
  expect((await call("saveRoute", { name: " / ", seed: 1, moves })).error).toMatch(/no name/);
  expect(readdirSync(folder).filter((file) => file.includes(".test."))).toHaveLength(1);
  expect(await vitest()).toBe(0);
  write({ "quay.ts": harbour["quay.ts"].replace("v.shedOpen.set(true)", '"Stuck."') });
  expect(await vitest()).toBe(1);
});

it("serves the game alone with --no-editor", async () => {
  const { url, editor, call } = await serve({}, ["--no-editor"]);

  expect(editor).toBeUndefined();
  expect([(await fetch(url)).status, (await fetch(`${url}editor/`)).status]).toEqual([200, 404]);
  expect((await call("undo")).status).toBe(405);
});
