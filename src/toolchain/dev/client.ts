// The dev page: it runs each edition that the server sends in place of the last, without loading the engine again.
import type { AdventureAppOptions } from "../../../plugins/adventure-app.ts";
import { check, isGame, problemText } from "../../adventure/index.ts";
import { InkgateError, messageOf } from "../../kernel/index.ts";
import { adventureApp } from "../page/adventure-app.ts";
import { type Content, type PageApp, startGame } from "../page/start-game.ts";
import type { Edition } from "./editions.ts";
import { showNotice } from "./notice.ts";

type GameModule = { game: unknown; screen?: AdventureAppOptions };

const inkgate: { app: PageApp | undefined } = { app: undefined };
Object.assign(globalThis, { inkgate, __MOKU_GAME_DEV__: true });

const count = (n: number, word: string): string => `${n} ${word}${n === 1 ? "" : "s"}`;
const showFailure = (error: unknown): void => showNotice("error", "The game failed", [messageOf(error)]);

async function appOf({ game, screen }: GameModule, content: Content): Promise<PageApp> {
  if (isGame(game)) return adventureApp(game, screen, content);
  if (typeof game === "function") return game();
  throw new InkgateError(
    "The default export of the game file is not a game.",
    "Export game({ … }), or a function that returns an app.",
  );
}

/** The running game is stopped only once its successor has loaded and passed `check`. */
async function run(edition: Edition): Promise<void> {
  if (edition.type === "error") return showNotice("error", "This edit does not load", [edition.text]);
  const module: GameModule = await import(edition.url);
  const problems = isGame(module.game) ? check(module.game) : [];
  const errors = problems.filter(({ severity }) => severity === "error").map(problemText);
  if (errors.length > 0) return showNotice("error", `The game has ${count(errors.length, "error")}`, errors);
  const app = await appOf(module, edition.content);
  await inkgate.app?.stop().catch(reportError);
  inkgate.app = undefined;
  const warnings = [...problems.map(problemText), ...edition.warnings];
  showNotice("warning", count(warnings.length, "warning"), warnings);
  app.on("flow:error", ({ error }) => showFailure(error));
  await startGame(app, edition.content);
  inkgate.app = app;
}

let newest: Edition | undefined;
let running = Promise.resolve();

await new Promise((shown) => {
  const socket = new WebSocket(`ws://${location.host}/editions`);
  socket.onmessage = ({ data }) => {
    const edition: Edition = JSON.parse(data);
    newest = edition;
    running = running.then(() => (edition === newest ? run(edition) : undefined)).catch(showFailure);
    running.then(shown);
  };
  socket.onclose = () => showNotice("warning", "inkgate dev has stopped", ["Start it, and load this page again."]);
});
