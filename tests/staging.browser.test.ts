import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compile } from "../src/adventure/index.ts";
import { theatre } from "./fixtures/staging/theatre.ts";
import { makePng, makeWav, screenshot, useBrowser } from "./support/browser.ts";

/** Loud for a second, and then silent for two minutes, so that it outlasts the test on any machine. */
const clip = makeWav(968_000, (at) => (at < 8000 ? Math.sin(at / 4) : 0));

const browser = useBrowser(new URL("./fixtures/staging/page.ts", import.meta.url), {
  files: {
    "face.png": makePng(20, 40, () => 0xffcc99),
    "red.png": makePng(20, 40, () => 0xff0000),
    "intro.webm": readFileSync(new URL("./fixtures/staging/film.webm", import.meta.url)),
    "intro.vtt": "WEBVTT\n\n00:00.000 --> 00:04.000\nA &lt;b&gt; night\n",
    "out.wav": clip,
    "out.tsv": "0.00\tX\n1.50\tD\n",
  },
});
const { id: line } = [...compile(theatre()).lines.values()].find(({ text }) => text === "Keep it.");

async function open(more = [], before = "") {
  const page = await browser.open({ viewport: { width: 640, height: 448 }, before });
  const files = [
    ...["face", "red"].map((key) => ({ kind: "image", key, path: `${key}.png` })),
    { kind: "video", key: "intro", path: "intro.webm" },
    { kind: "data", key: "intro#subtitles", path: "intro.vtt" },
    { kind: "audio", key: `voice.${line}`, path: "out.wav" },
    ...more,
  ];
  await page.evaluate(async (files) => {
    await boot(globalThis.theatre(), {
      assets: { manifest: { version: 1, bundles: { main: { tier: "boot", files } } } },
    });
    await driver.settle();
    globalThis.textOf = (key) => driver.elements().find((node) => node.key === key)?.text;
  }, files);
  // A press lets sound play.
  await page.keyboard.press("Shift");
  await page.mouse.click(320, 5);
  await page.evaluate(() => driver.settle());
  return page;
}

it("plays a video with its subtitles to its end, or until it is skipped", async () => {
  // The film stands at its first frame while it is `held`.
  const page = await open(
    [],
    `{ window.held = true; const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () { return held ? Promise.resolve() : play.call(this); }; }`,
  );
  const filmUntil = (done) => page.waitForFunction(`(app.time.step(100), ${done})`, undefined, { polling: 50 });
  await page.evaluate(() => app.stage.perform("use screen"));
  await filmUntil('app.world.resource(ink.StageFilm).paint && textOf("subtitle") === "A <b> night"');
  await page.evaluate(() => app.time.step(0));
  const colour = (await screenshot(page)).at(320, 200);
  expect(Math.max(colour >> 16, colour & 255)).toBeGreaterThan(160);
  expect((colour >> 8) & 255).toBeLessThan(120);
  await page.evaluate("held = false");
  await filmUntil('textOf("line") === "Over."');

  await page.evaluate(async () => {
    window.held = true;
    await driver.settle();
    app.stage.perform("use screen");
  });
  await filmUntil('app.ui.find("film:skip")');
  await page.keyboard.press("Enter");
  await page.evaluate(() => app.time.step(0));
  expect(await page.evaluate(() => app.world.resource(ink.StageFilm).key)).toBeUndefined();
}, 60_000);

it.each([
  ["its loudness", [], ["mouth-D", "mouth-X"]],
  ["its cue file", [{ kind: "data", key: `voice.${line}#mouths`, path: "out.tsv" }], ["mouth-X", "mouth-D"]],
])(
  "moves the lips to a clip by %s",
  async (_, more, expected) => {
    const clock =
      'window.now = 0; Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => now });';
    const page = await open(more, clock);
    await page.evaluate(async () => {
      app.stage.perform("give box to otto");
      await driver.settle(() => app.world.resource(ink.StageSpeech).lines[0]?.who === "otto");
    });
    for (const [at, seconds] of [0.5, 2].entries()) {
      await page.waitForFunction(() => app.stage.figure("otto").pose.includes("mouth"), undefined, { polling: 20 });
      await page.evaluate(`now = ${seconds}`);
      await expect.poll(() => page.evaluate('app.stage.figure("otto").pose'), { timeout: 30_000 }).toBe(expected[at]);
    }
  },
  60_000,
);

it("takes an answer from a real keyboard, whose letters are no hotkeys", async () => {
  const page = await open();
  await page.evaluate(async () => {
    await tapOut(driver, "use lock");
    await driver.settle();
  });
  await page.keyboard.type("hi 1v!");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await page.evaluate(() => driver.settle());
  expect(await page.evaluate(() => [app.adventure.state().vars.word, app.hud.state().hotspots])).toEqual([
    "hi 1v",
    false,
  ]);
}, 60_000);

it("wins the password example by real keys and clicks, and draws nothing while nothing moves", async () => {
  const page = await browser.open({ viewport: { width: 640, height: 448 } });
  const settle = () => page.evaluate(() => driver.settle());
  async function answer(question, text) {
    await page.getByRole("textbox", { name: question }).pressSequentially(text);
    await page.keyboard.press("Enter");
    await settle();
  }
  async function talk() {
    const { x, y } = await page.evaluate(() => app.renderer.toClient(driver.pointOf("doorman")));
    await page.mouse.move(x, y + 30);
    await page.mouse.click(x, y);
    await settle();
  }
  await page.evaluate(() => boot(playthroughs.password[0], { input: { longPressMs: 60_000 } }));
  await page.evaluate(() => app.access.ready());
  await settle();
  await answer("What is your name?", "Zoe");
  await talk();
  await answer("Password?", "tuna");

  const drawn = await page.evaluate(async () => {
    app.hud.set({ teaches: false });
    await app.text.settled();
    await driver.settle();
    const { draws } = app.renderer.stats();
    for (let frame = 0; frame < 60; frame++) app.time.step(16);
    return app.renderer.stats().draws - draws;
  });
  expect(drawn).toBe(0);

  await talk();
  await answer("Password?", "Swordfish");
  expect(await page.getByRole("log").textContent()).toMatch(/tuna\? Try again.*Come in, Zoe/);
  expect(await page.getByRole("dialog", { name: "The End" }).textContent()).toMatch(/The band is playing/);
}, 60_000);
