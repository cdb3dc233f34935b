import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { makePng, pictureOf } from "./support/browser.ts";
import { click, settle } from "./support/built-game.ts";
import { BROWSERS, eventually } from "./support/other-browsers.ts";
import { folderOf, host, projectOf } from "./support/project.ts";

/** M4A is left out, as Firefox on Linux plays it only with the system's own codecs. */
const SOUNDS = ["ogg", "opus", "mp3", "flac"];
const SCREEN = `import { StageTargets, StageView } from "inkgate/adventure/screen";
const errors: string[] = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
// The engine logs what fails in a frame, and plays on.
console.error = (...parts) => void errors.push(parts.map((part) => part?.error ?? part).join(" "));
const persist = async () => !Object.assign(globalThis, { askedToPersist: true });
Object.defineProperty(navigator, "storage", { value: { persist } });
export default {
  pluginConfigs: { time: { frames: "manual" }, hud: { themes: { own: { font: "story" } } } },
  onStart(app) {
    Object.assign(globalThis, { app, errors, StageTargets, StageView });
    parent.postMessage({ fleeting: app.saves.fleeting() }, "*");
  },
};`;

async function builtCloak() {
  const game = readFileSync("examples/cloak/game.ts", "utf8")
    .replace('title: "Opera house foyer",', '$& background: "wall",')
    .replace(
      'id: "cloak",',
      '$& theme: "own", pixelArt: false, timers: { rain: { every: 1e7, do: "Still raining." } },',
    )
    .replace("defineWorld({", '$& timers: ["rain"],');
  const project = projectOf({
    "game.ts": game,
    "screen.ts": SCREEN,
    "assets/wall.png": makePng(9000, 20, (x) => (x < 4500 ? 0xff0000 : 0x0000ff)),
    "assets/story.woff2": readFileSync("node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff2"),
    ...Object.fromEntries(
      SOUNDS.map((type) => [`assets/${type}.${type}`, readFileSync(`plugins/screen/audio/fixtures/tone.${type}`)]),
    ),
  });
  expect(await project.inkgate("build", "game.ts")).toMatchObject({ code: 0, warnings: [] });
  project.write({ "dist/elsewhere.html": "<!doctype html><title>Elsewhere</title>" });
  const site = await host(join(project.folder, "dist"));
  const frame = `<script>onmessage = ({ data }) => { window.framed = data; }</script><iframe src="${site.url}"></iframe>`;
  return { site, portal: await host(folderOf({ "index.html": frame })) };
}

/** Runs frames until the title screen has this button, and presses it. */
async function pressOnTitle(page, key) {
  const loadingScreen = () => page.evaluate(() => document.querySelector("#loading p")?.textContent ?? "gone");
  await eventually(async () => expect(await loadingScreen()).toBe("gone"));
  const place = () =>
    page.evaluate((key) => {
      for (let frame = 0; frame < 5; frame++) app.time.step(200);
      const flatten = (node) => [node, ...node.children.flatMap(flatten)];
      const shown = app.ui.tree().flatMap(flatten);
      const { rect } = shown.find((node) => node.key === key) ?? {};
      if (!rect) {
        const screen = {
          menus: app.menus.stack(),
          keys: shown.flatMap((node) => node.key ?? []),
          errors: [...new Set(errors)],
        };
        throw new Error(`The title has no "${key}": ${JSON.stringify(screen)}`);
      }
      return app.renderer.toClient({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });
    }, key);
  const { x, y } = await eventually(place);
  await page.mouse.click(x, y);
  await settle(page);
}

it.each(Object.keys(BROWSERS))("plays a built game to its end in %s, across a visit to another page", async (name) => {
  const { site, portal } = await builtCloak();
  const page = await BROWSERS[name]();
  const state = () => page.evaluate(() => ({ ...app.adventure.state(), asked: !!globalThis.askedToPersist, errors }));

  await page.goto(site.url);
  await pressOnTitle(page, "menu:new");
  await page.evaluate(() => app.text.settled());
  await settle(page);
  const { at, width, height } = pictureOf(await page.evaluate(() => app.renderer.capture()));
  expect([0.3, 0.65].map((across) => at(Math.round(width * across), Math.round(height / 5)))).toEqual([
    0xff0000, 0x0000ff,
  ]);
  for (const key of SOUNDS)
    await eventually(async () =>
      expect(await page.evaluate((key) => app.audio.voice(key).done, key), key).toBe("ended"),
    );

  await click(page, "exit:cloakroom");
  expect(await state()).toMatchObject({ scene: "cloakroom", asked: false, errors: [] });
  const saved = await page.evaluate(async () => (await app.saves.save()).id);
  expect(await state()).toMatchObject({ asked: true });

  // The page is left with time that has passed since the last save, so it writes one as it goes.
  await click(page, "item:cloak", "hook", "exit:foyer");
  await page.evaluate(async () => {
    await app.saves.flush();
    for (let frame = 0; frame < 10; frame++) app.time.step(100);
  });
  await page.goto(`${site.url}elsewhere.html`);
  await page.goto(site.url);
  await pressOnTitle(page, "menu:continue");
  await eventually(async () => expect(await settle(page).then(state)).toMatchObject({ scene: "foyer", inventory: [] }));
  expect(await page.evaluate(async () => (await app.saves.list()).map(({ id }) => id))).toContain(saved);

  await click(page, "exit:bar", "message");
  expect(await state()).toMatchObject({ ending: "won", errors: [] });
  expect(await page.evaluate(() => app.assets.usage().missing)).toEqual([]);

  await page.goto(portal.url);
  await eventually(async () =>
    expect(await page.evaluate(() => window.framed)).toEqual({ fleeting: name === "webkit" }),
  );
});
