import { basename } from "node:path";
import { InkgateError } from "../../src/kernel/index.ts";
import type { Edition } from "../editions/index.ts";
import { createEditorSite, EDITOR_PATH, GUARD_HEADERS, LARGEST_DROP_MB, refusal } from "../editor/index.ts";
import { pageHtml, scriptJson } from "../page/index.ts";
import { openProject } from "../project/index.ts";
import { Editions } from "./editions.ts";
import { bundleEngine } from "./engine-bundle.ts";
import { findPlaces } from "./places.ts";

export const DEFAULT_PORT = 4650;
const PORTS_TRIED = 50;
/** Dropped files come in base64, which is a third longer. */
const LARGEST_REQUEST = LARGEST_DROP_MB * 1.5 * 2 ** 20;

export type DevOptions = {
  /** With 0, any free port. By default the first free one from `DEFAULT_PORT` on. */
  readonly port?: number | undefined;
  /** With false, only the game is served, and nothing is ever written. */
  readonly editor?: boolean;
  readonly onEdition?: (edition: Edition) => void;
};
export type DevServer = { readonly url: string; readonly editor: string | undefined; close(): Promise<void> };

/** Serves a game on loopback, and sends each edit to the open pages. */
export async function serveGame(file: string, options: DevOptions = {}): Promise<DevServer> {
  const { port, onEdition } = options;
  const project = openProject(file);
  const engine = await bundleEngine();
  const imports = Object.fromEntries(Object.entries(engine.imports).map(([name, path]) => [name, `/engine/${path}`]));
  const head = `<script type="importmap">${scriptJson({ imports })}</script>`;
  const page = pageHtml({ title: basename(project.folder), head, script: `/engine/${engine.client}` });
  const fixed = new Map<string, Blob>([...engine.files].map(([name, blob]) => [`/engine/${name}`, blob]));
  fixed.set("/", new Blob([page], { type: "text/html;charset=utf-8" }));

  const editions = new Editions(project, Object.keys(imports), (edition) => {
    server.publish("editions", JSON.stringify(edition));
    onEdition?.(edition);
  });
  const editor = options.editor === false ? undefined : createEditorSite(project, () => editions.sources);
  const server = listen(port, {
    async fetch(request, server) {
      const refused = refusal(request);
      if (refused) return new Response(refused, { status: 403 });
      const { pathname, search } = new URL(request.url);
      const path = decodeURIComponent(pathname);
      const call = editor?.answer(path, request);
      if (call) {
        // A proof takes as long as it takes.
        server.timeout(request, 0);
        return call;
      }
      if (!["GET", "HEAD"].includes(request.method)) return new Response("Only GET is served.", { status: 405 });
      if (path === "/editions" && server.upgrade(request)) return undefined;
      if (path === "/places") {
        const places = await findPlaces(project, editions, JSON.parse(decodeURIComponent(search.slice(1))));
        return Response.json(places, { headers: GUARD_HEADERS });
      }
      const found = fixed.get(path) ?? (await editions.file(path)) ?? (await editor?.file(path));
      if (!found) return new Response("The game has no such file.", { status: 404 });
      // A picture that is opened by itself must not run scripts as a page of the editor.
      const sandbox = /xml/.test(found.type) && { "content-security-policy": "sandbox" };
      return new Response(found, {
        headers: { ...GUARD_HEADERS, ...sandbox, "content-type": found.type, "cache-control": "no-cache" },
      });
    },
    error: (error) => new Response(error.message, { status: error instanceof URIError ? 400 : 404 }),
    websocket: {
      open(socket) {
        socket.subscribe("editions");
        if (editions.latest) socket.send(JSON.stringify(editions.latest));
      },
      message() {},
    },
  });
  await editions.refresh();
  const origin = `http://127.0.0.1:${server.port}`;
  return {
    url: `${origin}/`,
    editor: editor && origin + EDITOR_PATH,
    async close() {
      editor?.close();
      await editions.close();
      await server.stop(true);
    },
  };
}

type Handlers = {
  fetch(request: Request, server: Bun.Server<undefined>): Promise<Response | undefined>;
  error(error: Error): Response;
  websocket: Bun.WebSocketHandler<undefined>;
};

function listen(asked: number | undefined, handlers: Handlers): Bun.Server<undefined> {
  const ports = asked === undefined ? Array.from({ length: PORTS_TRIED }, (_, n) => DEFAULT_PORT + n) : [asked];
  for (const port of ports) {
    try {
      return Bun.serve({
        ...handlers,
        hostname: "127.0.0.1",
        port,
        development: false,
        reusePort: false,
        maxRequestBodySize: LARGEST_REQUEST,
      });
    } catch (error) {
      if (!["EADDRINUSE", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
  throw new InkgateError(
    `The port ${ports[0]} is taken.`,
    "Choose another with --port, or any free one with --port 0.",
  );
}
