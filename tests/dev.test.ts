import { readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, it } from "vitest";
import { makePng } from "./support/browser.ts";
import { CHECKOUT, folderOf, projectOf, run } from "./support/project.ts";

const cloak = readFileSync(join(CHECKOUT, "examples/cloak/game.ts"), "utf8");
const dot = makePng(1, 1, () => 0);

/** The status of a request whose path is sent exactly as it is written. */
function status(url, path, headers = {}, method = "GET") {
  return new Promise((resolve, reject) => {
    request(url, { path, headers, method, agent: false }, (response) => resolve(response.resume().statusCode))
      .on("upgrade", (response, socket) => resolve(socket.destroy() && response.statusCode))
      .on("error", reject)
      .end();
  });
}

it("answers only its own pages, and serves only what the game needs", async () => {
  const project = projectOf({ "game.ts": cloak, "notes.txt": "private", "assets/Café #1.png": dot });
  const { url } = await project.dev();
  const { host, port, hostname } = new URL(url);
  const socket = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
  };

  expect(hostname).toBe("127.0.0.1");
  for (const [expected, path, headers, method] of [
    [200, "/"],
    [200, "/", { host: `localhost:${port}`, origin: `http://localhost:${port}` }],
    [200, "/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }],
    [200, `/assets/${encodeURIComponent("Café #1.png")}`],
    [101, "/editions", { ...socket, origin: `http://${host}` }],
    [403, "/editions", { ...socket, origin: "http://other.example" }],
    [403, "/", { host: `other.example:${port}` }],
    [403, "/", { host: `localhost.other.example:${port}` }],
    [403, "/assets.json", { origin: "http://127.0.0.1:1" }],
    [403, "/assets.json", { origin: "null" }],
    [403, "/assets.json", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" }],
    [405, "/", {}, "POST"],
    [404, "/notes.txt"],
    [404, "/assets/../notes.txt"],
    [404, "/assets/..%2Fnotes.txt"],
    [400, "/%"],
  ]) {
    expect(await status(url, path, headers, method), `${path} ${JSON.stringify(headers)}`).toBe(expected);
  }
});

it("does not follow a link out of the game's folder", async () => {
  const project = projectOf({ "game.ts": cloak, "assets/dot.png": dot });
  symlinkSync(join(folderOf({ "other.txt": "private" }), "other.txt"), join(project.folder, "assets/link.txt"));

  expect(await status((await project.dev()).url, "/assets/link.txt")).toBe(404);
});

it("takes the next port unless one was named, and does without a browser", async () => {
  const project = projectOf({ "game.ts": cloak });
  const first = new URL((await project.dev([])).url);

  const second = new URL((await project.dev(["--open"], { PATH: project.folder })).url);

  expect(Number(second.port)).toBeGreaterThan(Number(first.port));
  expect(await status(second, "/")).toBe(200);
  expect(await project.inkgate("dev", "game.ts", "--port", first.port)).toMatchObject({
    code: 2,
    error: expect.stringMatching(/is taken/),
  });
});

it("serves an error in place of a game that lets JavaScript decide a condition", async () => {
  const project = projectOf({
    "world.ts": `import { defineWorld } from "inkgate/adventure";
      export const { game, scene, v, has } = defineWorld({ scenes: ["a"], cast: { b: { in: "a" } }, items: { key: {} }, vars: { lit: false } });`,
    "game.ts": `import { game, has, scene, v } from "./world.ts";
      export default game({ id: "x", player: "b", scenes: { a: scene("a", { dark: has("key") && v.lit }) } });`,
  });
  const { url } = await project.dev();
  const listen = `new WebSocket("${url.replace("http", "ws")}editions").onmessage = ({ data }) => { console.log(data); process.exit(); }`;
  const { stdout } = await run(join(CHECKOUT, "node_modules/.bin/bun"), ["-e", listen], project.folder);
  expect(JSON.parse(stdout)).toMatchObject({
    type: "error",
    text: expect.stringMatching(/game.ts:2: JavaScript's &&/),
  });
});
