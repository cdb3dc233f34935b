import { execFile, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const BIN = join(CHECKOUT, "bin/inkgate.js");

/** Writes files by their paths: text, bytes, or anything else as JSON. */
export function write(folder, files) {
  for (const [path, given] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof given === "string" || given instanceof Uint8Array ? given : JSON.stringify(given),
    );
  }
}

/** A folder of these files, which goes when the test ends. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "inkgate é-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

/** Runs a program to its end. */
export function run(program, args, cwd, env = {}) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A maker's folder outside the checkout, with the engine linked into it. */
export function projectOf(files) {
  const folder = folderOf(files);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(CHECKOUT, join(folder, "node_modules/inkgate"), "junction");
  return {
    folder,
    write: (more) => write(folder, more),
    read: (path) => readFileSync(join(folder, path), "utf8"),
    /** A command's exit code, beside the fields of its JSON. */
    async inkgate(...args) {
      const { code, stdout } = await run(process.execPath, [BIN, ...args, "--json"], folder);
      return { code, ...JSON.parse(stdout) };
    },
    /** Starts `inkgate dev` until the test ends, or until `stop`, and gives its JSON. */
    dev(args = ["--port", "0"], env = {}, file = "game.ts") {
      const options = { cwd: folder, env: { ...process.env, ...env } };
      const server = spawn(process.execPath, [BIN, "dev", file, "--json", ...args], options);
      const ended = new Promise((resolve) => server.on("close", resolve));
      const stop = () => {
        server.kill();
        return ended;
      };
      onTestFinished(stop);
      return new Promise((resolve, reject) => {
        server.stdout.once("data", (line) => resolve({ ...JSON.parse(line), stop }));
        ended.then((code) => reject(new Error(`inkgate dev ended with ${code}.`)));
      });
    },
  };
}

/** A plain web host with a folder at a sub-path. After `close` it is unreachable, as when a player is offline. */
export async function host(folder) {
  const base = "/games/my%20game/";
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const requests = [];
  const server = createServer(({ url }, response) => {
    const path = url.split("?")[0].replace(base, "") || "index.html";
    requests.push(path);
    try {
      const contents = readFileSync(join(folder, url.startsWith(base) ? path : "outside"));
      response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" }).end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}${base}`, requests, close };
}
