// Takes the manual's pictures from the running tools: `npm run screenshots`, or `npm run screenshots -- room proof`.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Frame, Page } from "playwright-core";
import sharp from "sharp";
import { launchChromium } from "../testing/browser-launch.ts";
import { serveGame } from "../tools/dev/server.ts";
import { scaffold } from "../tools/scaffold/index.ts";

type Shot = {
  /** The game file, from `examples/`. */
  game: string;
  editor?: boolean;
  window?: [width: number, height: number];
  /** Brings the page to what the picture shows. */
  pose(page: Page): Promise<unknown>;
};

const NEW_GAME = "../scratch/new-game/game.ts";
const LIGHTHOUSE = "manual/lighthouse/game.ts";
const SHOWCASE = "showcase/game.ts";

const gameIn = (page: Page): Frame => page.frames().at(-1) as Frame;
const run = (page: Page, command: string, input: object = {}): Promise<unknown> =>
  gameIn(page).evaluate(`inkgate.doors.run("${command}", ${JSON.stringify(input)}).then(() => {})`);

/** Steps frames by hand until `done` holds in the game's page, so that a slow machine takes the same picture. */
async function stepUntil(page: Page, done: string): Promise<void> {
  for (let tries = 0; tries < 200; tries++) {
    await run(page, "step", { frames: 5, deltaMs: 50 });
    await gameIn(page).evaluate("inkgate.app.assets.settled()");
    if (await gameIn(page).evaluate(done)) return;
  }
  throw new Error(`The game never came to ${done}.`);
}

/** Leaves the title and the intro behind, plays the moves at once, and waits for the scene to fade in. */
async function play(page: Page, moves: string[], scene?: string): Promise<void> {
  await gameIn(page).waitForFunction("globalThis.inkgate?.doors");
  if (await gameIn(page).evaluate("inkgate.app.menus.stack().length")) {
    await gameIn(page).evaluate("inkgate.app.menus.keys('Enter')");
    // The keyboard's marks go when the mouse moves.
    await page.mouse.move(300, 8, { steps: 2 });
  }
  await run(page, "pause");
  await run(page, "skip");
  if (scene) await run(page, "teleport", { scene });
  await run(page, "play", { moves });
  await stepUntil(page, "(globalThis.steps = (globalThis.steps ?? 0) + 1) > 4");
}

/** Makes a move with its walk, and stops at its first line. */
async function speak(page: Page, move: string): Promise<void> {
  await gameIn(page).evaluate("inkgate.app.on('stage:line', () => { globalThis.spoke = true }), 0");
  await gameIn(page).evaluate(`inkgate.app.stage.perform("${move}")`);
  await stepUntil(page, "globalThis.spoke");
  await run(page, "step", { frames: 6, deltaMs: 50 });
}

async function select(page: Page, thing: string): Promise<void> {
  await page.getByRole("button", { name: thing, exact: true }).first().click();
  await page.getByText("Shown if").waitFor();
  await page.waitForSelector(".badge.good, .badge.bad");
}

const SHOTS: Record<string, Shot> = {
  start: { game: NEW_GAME, pose: (page) => play(page, []) },
  room: {
    game: LIGHTHOUSE,
    editor: true,
    pose: (page) => play(page, ["go shore"]).then(() => select(page, "boat")),
  },
  puzzle: {
    game: LIGHTHOUSE,
    pose: (page) => play(page, ["go shore", "take net"]).then(() => speak(page, "use net on pool")),
  },
  conversation: {
    game: LIGHTHOUSE,
    async pose(page) {
      await play(page, ["go shore"]);
      await speak(page, "talk pedlar");
      await run(page, "skip");
      await run(page, "step", { frames: 10, deltaMs: 50 });
    },
  },
  keypad: { game: "mechanics/keypad/game.ts", window: [640, 448], pose: (page) => play(page, ["use keypad"]) },
  proof: {
    game: "manual/shrine/game.ts",
    editor: true,
    window: [1280, 560],
    async pose(page) {
      await play(page, []);
      await page.waitForSelector(".badge.bad");
      await page.getByRole("tab", { name: "Problems" }).click();
    },
  },
  ink: {
    game: "story/story.ink",
    pose: (page) =>
      page
        .getByRole("button", { name: /\w+ \w+ \w+/ })
        .first()
        .waitFor(),
  },
  showcase: {
    game: SHOWCASE,
    window: [1024, 576],
    pose: (page) => play(page, [], "harbour").then(() => speak(page, "look boat")),
  },
  editor: { game: SHOWCASE, editor: true, pose: (page) => play(page, [], "harbour").then(() => select(page, "boot")) },
};

const newProject = join(import.meta.dirname, "../scratch/new-game");
await rm(newProject, { recursive: true, force: true });
await scaffold(newProject, "unused");
// With no package of its own, it finds the engine in this checkout.
await rm(join(newProject, "package.json"));

const asked = process.argv.slice(2);
const browser = await launchChromium();
try {
  for (const name of asked.length > 0 ? asked : Object.keys(SHOTS)) {
    const shot = SHOTS[name];
    if (!shot) throw new Error(`There is no picture "${name}". There are ${Object.keys(SHOTS).join(", ")}.`);
    const [width, height] = shot.window ?? (shot.editor ? [1280, 720] : [768, 538]);
    const server = await serveGame(join(import.meta.dirname, "../examples", shot.game), { port: 0 });
    try {
      const page = await browser.newPage({ viewport: { width, height } });
      page.setDefaultTimeout(120_000);
      await page.goto(shot.editor ? `${server.url}editor/` : server.url);
      if (shot.editor) await page.waitForSelector(".drawing");
      await shot.pose(page);
      const { size } = await sharp(await page.screenshot({ animations: "disabled" }))
        .png({ palette: true, dither: 0.5 })
        .toFile(join(import.meta.dirname, "images", `${name}.png`));
      console.log(`${name}.png, ${Math.round(size / 1000)} kB`);
      await page.close();
    } finally {
      await server.close();
    }
  }
} finally {
  await browser.close();
}
