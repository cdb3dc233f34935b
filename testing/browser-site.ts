import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { InkgateError, messageOf } from "../src/kernel/index.ts";

export type SiteOptions = {
  /** Files to serve, by path: `{ "art/hero.png": bytes }`. */
  files?: Readonly<Record<string, string | Uint8Array>> | undefined;
  /** A folder to serve beside them. */
  root?: string | URL | undefined;
  /** Markup for the page's body. */
  body?: string | undefined;
  /** More headers for every response. */
  headers?: Readonly<Record<string, string>> | undefined;
};
/** A page on loopback that runs one entry. `requests` is every path that was asked for. */
export type Site = { readonly url: string; readonly requests: string[]; close(): Promise<void> };

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

export const pathOf = (place: string | URL): string =>
  typeof place === "string" ? resolve(place) : fileURLToPath(place);

function bunProgram(): string {
  if (process.versions.bun) return process.execPath;
  const require = createRequire(import.meta.url);
  const manifest = require.resolve("bun/package.json");
  return join(dirname(manifest), require(manifest).bin.bun);
}

/** A script for Bun, since `bun build` takes no plugin and a game may import ink. */
const BUILD = `
  const { entry, outdir, here } = JSON.parse(process.argv.at(-1));
  const { inkForBun } = await import(Bun.resolveSync("inkgate/ink", here));
  const naming = { entry: "page.[ext]", chunk: "page-[hash].[ext]" };
  await Bun.build({ entrypoints: [entry], outdir, naming, splitting: true, target: "browser", plugins: [inkForBun()] });`;

async function bundle(entry: string, folder: string): Promise<void> {
  const job = JSON.stringify({ entry, outdir: folder, here: dirname(fileURLToPath(import.meta.url)) });
  try {
    await promisify(execFile)(bunProgram(), ["--eval", BUILD, job]);
  } catch (cause) {
    await rm(folder, { recursive: true });
    throw new InkgateError(`${entry} could not be bundled.`, messageOf(cause), { cause });
  }
}

async function readInside(folders: readonly string[], path: string): Promise<Buffer | undefined> {
  for (const folder of folders) {
    const file = join(folder, path);
    const contents = file.startsWith(folder + sep) && (await readFile(file).catch(() => undefined));
    if (contents) return contents;
  }
  return undefined;
}

/** Bundles an entry with Bun and serves it. */
export async function serveEntry(entry: string | URL, options: SiteOptions = {}): Promise<Site> {
  const built = await mkdtemp(join(tmpdir(), "inkgate-page-"));
  await bundle(pathOf(entry), built);
  const folders = [built, ...(options.root ? [resolve(pathOf(options.root))] : [])];
  const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,"><body style="margin:0">${options.body ?? ""}
<script type="module">window.pageLoaded = import("./page.js")</script>`;
  const files = new Map(Object.entries({ "index.html": page, ...options.files }));
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname).slice(1) || "index.html";
      requests.push(path);
      const contents = files.get(path) ?? (await readInside(folders, path));
      response.writeHead(contents === undefined ? 404 : 200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        ...options.headers,
      });
      response.end(contents);
    } catch {
      response.writeHead(400).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    requests,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await rm(built, { recursive: true, force: true });
    },
  };
}
