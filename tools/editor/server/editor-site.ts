import { basename, resolve } from "node:path";
import { messageOf } from "../../../src/kernel/index.ts";
import type { Project } from "../../project/index.ts";
import { bundle } from "../../project/index.ts";
import { createCalls } from "./calls.ts";
import { GUARD_HEADERS } from "./guard.ts";

export const EDITOR_PATH = "/editor/";
const API_PATH = `${EDITOR_PATH}api/`;
const FOLDER = resolve(import.meta.dir, "../page");

export type EditorSite = {
  /** The page, or one of its files. They are bundled when first asked for. */
  file(path: string): Promise<Blob | undefined>;
  /** Answers a request for a call. Any other gets nothing. */
  answer(path: string, request: Request): Promise<Response> | undefined;
  /** Ends the checks and proofs that are running. */
  close(): void;
};

/** The server's side of the editor. Requests must have passed the dev server's guard. */
export function createEditorSite(project: Project, sources: () => readonly string[]): EditorSite {
  const calls = createCalls(project, sources);
  const closing = new AbortController();
  let files: Promise<ReadonlyMap<string, Blob>> | undefined;
  const reply = (status: number, body: unknown): Response => Response.json(body, { status, headers: GUARD_HEADERS });

  async function answer(name: string, request: Request): Promise<Response> {
    const call = calls.get(name);
    if (!call) return reply(404, { error: "The editor has no such call." });
    if (request.method !== "POST") return reply(405, { error: "Calls are POSTed." });
    // No form or link of another site can send this type.
    if (request.headers.get("content-type") !== "application/json") return reply(415, { error: "Calls take JSON." });
    try {
      return reply(200, await call(await request.json(), AbortSignal.any([request.signal, closing.signal])));
    } catch (error) {
      return reply(422, { error: messageOf(error) });
    }
  }

  return {
    async file(path) {
      if (!`${path}/`.startsWith(EDITOR_PATH)) return undefined;
      files ??= bundlePage(basename(project.folder));
      return (await files).get(path.slice(EDITOR_PATH.length));
    },
    answer: (path, request) => (path.startsWith(API_PATH) ? answer(path.slice(API_PATH.length), request) : undefined),
    close: () => closing.abort(),
  };
}

async function bundlePage(title: string): Promise<ReadonlyMap<string, Blob>> {
  const { files } = await bundle("dev", {
    entrypoints: ["main.tsx", "graph/layout-worker.ts", "editor.css"].map((name) => resolve(FOLDER, name)),
    naming: { entry: "[name].[ext]" },
    jsx: { runtime: "automatic", importSource: "preact", development: false },
  });
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${Bun.escapeHTML(title)} · Inkgate</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${EDITOR_PATH}editor.css">
<script type="module" src="${EDITOR_PATH}main.js"></script>
</head>
<body></body>
</html>
`;
  return new Map<string, Blob>([...files, ["", new Blob([page], { type: "text/html;charset=utf-8" })]]);
}
