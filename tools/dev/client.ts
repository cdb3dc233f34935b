// The dev page: it runs each edition that the server sends in place of the last, without loading the engine again.

import type { DoorApp } from "../../doors/index.ts";
import { connect, type Doors, type Place, placeOf, returnTo } from "../../doors/index.ts";
import type { AdventureAppOptions } from "../../plugins/adventure/index.ts";
import { check, isGame, isStory, storyGame } from "../../src/adventure/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { type Edition, followEditions, LOST } from "../editions/index.ts";
import { adventureApp, type Content, type PageApp, startGame, storyApp } from "../page/index.ts";
import { showNotice } from "./notice.ts";
import { placedTexts, showFailure } from "./placed-notices.ts";

type GameModule = { game: unknown; screen?: AdventureAppOptions };

const inkgate: { app?: DoorApp; doors?: Doors } = {};
let place: Place | undefined;
let lastGood: { module: GameModule; content: Content } | undefined;
Object.assign(globalThis, { inkgate, __MOKU_GAME_DEV__: true });
// The editor may shrink its frame, and a pixelated canvas would then lose whole strokes of its letters.
const SMOOTH = "<style>canvas { image-rendering: auto !important }</style>";
if (frameElement) document.head.insertAdjacentHTML("beforeend", SMOOTH);

const count = (n: number, word: string): string => `${n} ${word}${n === 1 ? "" : "s"}`;

/** `start` takes the place of the title screen. */
async function appOf({ game, screen }: GameModule, content: Content, start?: "new" | "continue"): Promise<PageApp> {
  if (isStory(game)) return storyApp(game, content, start === "new");
  if (isGame(game)) {
    const configs = screen?.pluginConfigs;
    const menus = { ...configs?.menus, ...(start && { start }) };
    return adventureApp(
      game,
      { ...screen, pluginConfigs: { ...configs, menus } },
      content,
      import.meta.resolve("inkgate/hint-worker"),
    );
  }
  if (typeof game === "function") return game();
  throw new InkgateError(
    "The default export of the game file is not a game.",
    "Export game({ … }), or a function that returns an app.",
  );
}

/** Stops the game that runs, and starts another where the maker was. Resolves to what could not be kept. */
async function takeOver(app: PageApp, content: Content): Promise<string[]> {
  const before = inkgate.app;
  Object.assign(inkgate, { app: undefined, doors: undefined });
  await before?.stop().catch(reportError);
  app.on("flow:error", ({ error }) => void showFailure(error));
  const doors = connect(app);
  try {
    await startGame(app, content);
  } catch (error) {
    await app.stop().catch(reportError);
    throw error;
  }
  const notes = place ? await returnTo(app, place) : [];
  Object.assign(inkgate, { app, doors });
  // The editor holds this page in a frame.
  frameElement?.dispatchEvent(new CustomEvent("doors", { detail: doors }));
  return notes;
}

/** The running game is stopped only once its successor has loaded and passed `check`. */
async function run(edition: Edition): Promise<void> {
  if (edition.type === "error") return showNotice("error", "This edit does not load", [edition.text]);
  const { url, content, assetKeys } = edition;
  const module: GameModule = await import(url);
  const game = isStory(module.game) ? storyGame(module.game) : module.game;
  const problems = isGame(game) ? check(game, { assets: assetKeys }) : [];
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0)
    return showNotice("error", `The game has ${count(errors.length, "error")}`, await placedTexts(errors));
  const atTitle = inkgate.app?.menus?.stack()[0] === "title";
  if (inkgate.app) place = atTitle ? undefined : placeOf(inkgate.app);
  const start = place ? "new" : frameElement && !atTitle ? "continue" : undefined;
  const app = await appOf(module, content, start);
  showNotice("warning", "", []);
  let notes: string[];
  try {
    notes = await takeOver(app, content);
  } catch (error) {
    if (lastGood) await takeOver(await appOf(lastGood.module, lastGood.content, start), lastGood.content);
    throw error;
  }
  lastGood = { module, content };
  const warnings = [...notes, ...(await placedTexts(problems)), ...edition.warnings];
  if (warnings.length > 0) showNotice("warning", count(warnings.length, "warning"), warnings);
}

let newest: Edition | undefined;
let running = Promise.resolve();

await new Promise((shown) => {
  function onEdition(edition: Edition): void {
    newest = edition;
    running = running.then(() => (edition === newest ? run(edition) : undefined)).catch(showFailure);
    running.then(shown);
  }
  followEditions(onEdition, () => showNotice("warning", "inkgate dev has stopped", [LOST]));
});
