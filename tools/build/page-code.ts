import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Program } from "../../src/adventure/index.ts";
import { isInk } from "../ink/index.ts";
import type { Content } from "../page/index.ts";
import type { Project } from "../project/index.ts";
import { bundle } from "../project/index.ts";
import { minifyAgain, yogaAsFile } from "./slimming.ts";
import { type StartOrder, startOrder } from "./start-order.ts";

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

const inPage = (name: string): string => JSON.stringify(join(import.meta.dir, "../page", name));

function entryCode(
  { file, screen }: Project,
  adventure: boolean,
  { manifest, locales }: Content,
  worker: string,
): string {
  const parsed = (value: object): string => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
  const start = isInk(file)
    ? [
        `import { storyApp } from ${inPage("story-app.ts")};`,
        `const content = ${parsed({ manifest, locales })};`,
        "const start = async () => startGame(storyApp(game, content), content);",
      ]
    : adventure
      ? [
          `import { adventureApp } from ${inPage("adventure-app.ts")};`,
          screen ? `import screen from ${JSON.stringify(screen)};` : "const screen = undefined;",

          `const content = ${parsed({ manifest, locales })};`,
          `const worker = new URL(${JSON.stringify(worker)}, import.meta.url).href;`,
          "const start = async () => startGame(adventureApp(game, screen, content, worker), content, screen?.pluginConfigs?.menus);",
        ]
      : [`const start = async () => startGame(await game(), ${parsed({ locales })});`];
  return [
    `import { startGame } from ${inPage("start-game.ts")};`,
    `import { playOffline } from ${inPage("offline.ts")};`,
    `import game from ${JSON.stringify(file)};`,
    ...start,
    // With a top-level await, Bun would keep what lazy code shares with this in files apart, which compress worse.
    "export const started = start().then(() => {",
    // Only now, so that storing the whole game does not hold up its first scene. A browser may refuse, and it plays on.
    "playOffline().catch(() => {});",
    "});",
  ].join("\n");
}

/** The game and the engine, minified and split into what loads at once and on demand. Only an adventure has a program. */
export async function bundlePage(project: Project, program: Program | undefined, content: Content): Promise<PageCode> {
  const source = join(project.folder, "inkgate-game.js");
  // A worker shares no code with the page, so it is bundled apart, and loads with the first hint.
  const hints =
    program && !isInk(project.file)
      ? await bundle("release", { entrypoints: [join(import.meta.dir, "../page/hint-worker.ts")], splitting: false })
      : undefined;
  const [worker = ""] = hints?.files.keys() ?? [];
  const config = {
    entrypoints: [source],
    files: { [source]: entryCode(project, program !== undefined, content, worker) },
  };
  const built = await bundle("release", { ...config, plugins: [yogaAsFile], minChunkSize: 16_384 }, project.file);
  const [entry = ""] = [...built.files].find(([, { kind }]) => kind === "entry-point") ?? [];
  const start = startOrder(built.graph, entry);
  const atStart = new Set([...start.first, ...start.rest, ...Object.values(start.backends).flat()]);
  const finished = Array.from(
    [...built.files, ...(hints?.files ?? [])],
    async ([name, file]): Promise<[string, Uint8Array]> => [
      name,
      name.endsWith(".js")
        ? Buffer.from((atStart.has(name) ? COMPILE_AT_ONCE : "") + (await minifyAgain(name, await file.text())))
        : new Uint8Array(await file.arrayBuffer()),
    ],
  );
  const files = new Map(await Promise.all(finished));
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
