import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, it } from "vitest";
import { makeWav, useBrowser } from "./support/browser.ts";
import { CHECKOUT, host, projectOf } from "./support/project.ts";

const browser = useBrowser();
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const example = (path) => readFileSync(join(CHECKOUT, "examples", path), "utf8");
const STORY = example("story/story.ink");

const press = (page, name) => page.getByRole("button", { name }).first().click();
const choices = (page) => page.getByRole("group", { name: "Choices" }).getByRole("button").allTextContents();
const lastLine = (page) => page.getByRole("log").locator("p").last().textContent();
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const violations = (page) => page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id));

it("reads a built story on a phone, with saves, rewind and a translation, and ships no ink", async () => {
  const project = projectOf({ "story.ink": STORY.replace("tar and rain.", "tar and rain. <img src=x> & \\{coins\\}") });
  await project.inkgate("strings", "story.ink", "--add", "de");
  const source = 'msgid "Read the timetable"\nmsgstr "';
  project.write({ "strings/de.po": project.read("strings/de.po").replace(source, `${source}Den Fahrplan lesen`) });
  expect(await project.inkgate("build", "story.ink")).toMatchObject({ code: 0, warnings: [] });
  const code = readdirSync(join(project.folder, "dist/code")).map((name) => project.read(`dist/code/${name}`));
  expect(code.join()).not.toMatch(/inkVersion|PixiJS/);

  const { url } = await host(join(project.folder, "dist"));
  const page = await browser.visit(url, { viewport: { width: 390, height: 760 } });
  await soon(() => choices(page)).toEqual(["Read the timetable", "Knock at the chandler's", "Wake the boatman"]);
  expect(await lastLine(page)).toContain("rain. <img src=x> & {coins}");
  await press(page, "Knock");
  await soon(() => choices(page)).toHaveLength(2);
  await page.keyboard.press("1");
  await soon(() => lastLine(page)).toBe("The rain comes on harder.");
  expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe("Choices");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addScriptTag({ path: AXE });
  expect(await violations(page)).toEqual([]);

  await press(page, "Saves");
  await press(page, "Save here");
  await page.getByRole("button", { name: /^Load: The rain/ }).waitFor();
  expect(await violations(page)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save to a file")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("The rain comes on harder.");
  await press(page, "Close");
  await press(page, "Wake");
  await press(page, "Pay him");
  await page.getByText("The end").waitFor();
  await press(page, "Back");
  await soon(() => choices(page)).toEqual(["Pay him", "Go back along the quay"]);

  await press(page, "Saves");
  await page
    .getByRole("button", { name: /^Load: Autosave/ })
    .first()
    .waitFor();
  await page.reload();
  await soon(() => choices(page)).toEqual(["Pay him", "Go back along the quay"]);
  expect(await page.getByRole("log").textContent()).toMatch(/^The last ferry.*You have 2 coins left.*light to use."$/);
  await press(page, "Saves");
  await press(page, /^Load: The rain/);
  await soon(() => lastLine(page)).toBe("The rain comes on harder.");
  await page.getByLabel("Language").selectOption("de");
  await soon(() => choices(page)).toEqual(["Den Fahrplan lesen", "Wake the boatman"]);
  await press(page, "Start again");
  await soon(() => choices(page)).toHaveLength(3);
  expect(await page.getByRole("log").locator("p").count()).toBe(1);
});

it("plays the voice clips of each new passage in turn, until they are silenced", async () => {
  const story = "Knock.\n- (door)\n+ [Listen] One.\n  Two.\n  -> door\n+ [Leave] -> END";
  const project = projectOf({ "story.ink": story });
  await project.inkgate("strings", "story.ink");
  const rows = project.read("strings/recording/narrator.csv").split("\n");
  // A clip is known by its length: a tenth of a second for One, and two for Two.
  for (const [at, line] of ["One.", "Two."].entries()) {
    const [clip] = rows.find((row) => row.includes(line)).split(",");
    project.write({ [`assets/voice/${clip}.wav`]: makeWav(800 * (at + 1), () => 0) });
  }
  expect(await project.inkgate("build", "story.ink")).toMatchObject({ code: 0, warnings: [] });
  const before = `{ window.heard = []; const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      heard.push(Math.round(this.buffer.duration * 10));
      start.apply(this, given);
    }; }`;
  const page = await browser.visit((await host(join(project.folder, "dist"))).url, { before });
  const heard = () => page.evaluate(() => heard.filter(Boolean));
  await press(page, "Listen");
  await soon(heard).toEqual([1, 2]);
  await press(page, "Silence voices");
  await press(page, "Listen");
  await soon(() => page.getByRole("log").locator("p").count()).toBe(5);
  await press(page, "Play voices");
  await soon(heard).toEqual([1, 2, 1, 2]);
});

it("keeps the reader's place in dev when an included file is saved, and names a slip's line", async () => {
  const project = projectOf({ "story.ink": "INCLUDE parts/quay.ink", "parts/quay.ink": STORY });
  const page = await browser.visit((await project.dev(["--port", "0", "--no-editor"], {}, "story.ink")).url, {
    viewport: { width: 900, height: 600 },
  });
  await press(page, "Wake");
  await soon(() => choices(page)).toHaveLength(2);
  project.write({ "parts/quay.ink": STORY.replace("* [Pay him]", "* [Haggle] -> river\n* [Pay him]") });
  await soon(() => choices(page)).toEqual(["Haggle", "Pay him", "Go back along the quay"]);
  project.write({ "parts/quay.ink": `LIST tides = low, high\n${STORY}` });
  await page.getByText("parts/quay.ink:1: LIST tides").waitFor();
});

it("reloads an adventure in dev when its ink is saved", async () => {
  const files = Object.fromEntries(
    ["game.ts", "talks.ink", "inkgate.ink"].map((name) => [name, example(`ink/${name}`)]),
  );
  const project = projectOf({
    ...files,
    "screen.ts": 'export default { pluginConfigs: { time: { frames: "manual" }, menus: { start: "new" } } };',
  });
  const page = await browser.visit((await project.dev(["--port", "0", "--no-editor"])).url);
  const moves = () => page.evaluate(() => globalThis.inkgate?.app?.adventure.moves());
  await soon(moves).toContain("talk otto");
  await page.evaluate(() => inkgate.app.adventure.play(["talk otto"]).then(() => {}));
  project.write({
    "talks.ink": files["talks.ink"].replace("+ Good night.", "+ Lovely weather. -> DONE\n+ Good night."),
  });
  await soon(moves).toEqual(["choose is-there-no-way-across", "choose lovely-weather", "choose good-night"]);
});
