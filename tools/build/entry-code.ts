import { join } from "node:path";
import { isInk } from "../ink/index.ts";
import type { Content } from "../page/index.ts";
import type { Project } from "../project/index.ts";

export const inPage = (name: string): string => join(import.meta.dir, "../page", name);

const importOf = (names: string, file: string): string => `import ${names} from ${JSON.stringify(file)};`;
/** A browser reads JSON faster than the same as code. */
const parsed = (value: object): string => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** The lines that define `start`. Only an adventure has a `worker`, for its hints. */
function startCode({ file, screen }: Project, content: Content, worker: string | undefined): string[] {
  if (isInk(file)) {
    return [
      importOf("{ storyApp }", inPage("story-app.ts")),
      `const content = ${parsed(content)};`,
      "const start = async () => startGame(storyApp(game, content), content);",
    ];
  }
  if (!worker) return [`const start = async () => startGame(await game(), ${parsed({ locales: content.locales })});`];
  return [
    importOf("{ adventureApp }", inPage("adventure-app.ts")),
    screen ? importOf("screen", screen) : "const screen = undefined;",
    `const content = ${parsed(content)};`,
    `const worker = new URL(${JSON.stringify(worker)}, import.meta.url).href;`,
    "const start = async () => startGame(adventureApp(game, screen, content, worker), content, screen?.pluginConfigs?.menus);",
  ];
}

/** The module that starts a built game. */
export function entryCode(project: Project, content: Content, worker: string | undefined): string {
  return [
    importOf("{ startGame }", inPage("start-game.ts")),
    importOf("{ playOffline }", inPage("offline.ts")),
    importOf("game", project.file),
    ...startCode(project, content, worker),
    // With a top-level await, Bun would keep what lazy code shares with this in files apart, which compress worse.
    "export const started = start().then(() => {",
    // Only now, so that storing the whole game does not hold up its first scene. A browser may refuse, and it plays on.
    "playOffline().catch(() => {});",
    "});",
  ].join("\n");
}
