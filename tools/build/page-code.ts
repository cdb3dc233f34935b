import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Content } from "../page/index.ts";
import { bundle, type Project } from "../project/index.ts";
import { entryCode, inPage } from "./entry-code.ts";
import { minifyAgain, yogaAsFile } from "./slimming.ts";
import { neededAtStart, type StartOrder, startOrder } from "./start-order.ts";

export type PageCode = {
  /** By file name, fonts too. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly entry: string;
  readonly start: StartOrder;
  /** The paths of the modules that have code in it. */
  readonly sources: readonly string[];
};

/** Has Chrome compile all of a script beside the page as it arrives, and not each function when it is first called. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";

/** The game and the engine, minified and split into what loads at once and on demand. `hints` adds the worker for them. */
export async function bundlePage(project: Project, content: Content, hints: boolean): Promise<PageCode> {
  // A worker shares no code with the page, so it is bundled apart, and loads with the first hint.
  const worker = hints
    ? (await bundle("release", { entrypoints: [inPage("hint-worker.ts")], splitting: false })).files
    : [];
  const source = join(project.folder, "inkgate-game.js");
  const config = { entrypoints: [source], files: { [source]: entryCode(project, content, [...worker][0]?.[0]) } };
  const built = await bundle("release", { ...config, plugins: [yogaAsFile], minChunkSize: 16_384 }, project.file);
  const [entry = ""] = [...built.files].find(([, { kind }]) => kind === "entry-point") ?? [];
  const start = startOrder(built.graph, entry);
  const atStart = new Set([...neededAtStart(start), ...start.backends.webgpu]);

  async function finish([name, file]: [string, Blob]): Promise<[string, Uint8Array]> {
    if (!name.endsWith(".js")) return [name, new Uint8Array(await file.arrayBuffer())];
    return [
      name,
      Buffer.from((atStart.has(name) ? COMPILE_AT_ONCE : "") + (await minifyAgain(name, await file.text()))),
    ];
  }
  const files = new Map(await Promise.all([...built.files, ...worker].map(finish)));
  // Bun copies every file that it came across, even the fonts of a game that draws no text.
  const code = [...files]
    .flatMap(([name, contents]) => (/\.(js|css)$/.test(name) ? [new TextDecoder().decode(contents)] : []))
    .join();
  for (const [name, { kind }] of built.files) if (kind === "asset" && !code.includes(name)) files.delete(name);
  // What a plugin makes up has a path too, but no file.
  const sources = Object.values(built.graph.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs).map((path) => resolve(path)))
    .filter((path) => existsSync(path));
  return { files, entry, start, sources };
}
