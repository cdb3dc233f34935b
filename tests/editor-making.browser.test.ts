import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { makePng, useBrowser } from "./support/browser.ts";
import { contentsOf, editorOf, soon } from "./support/editor.ts";
import { CHECKOUT, folderOf, host, projectOf, run } from "./support/project.ts";

const browser = useBrowser();
const room = (wall, floor) => makePng(480, 270, (_, y) => (y < 180 ? wall : floor));
const PAINTING = makePng(480, 270, (x, y) => 0x400000 + (x >> 2) * 256 + (y >> 1));
const blob = (width, height, colour) => makePng(width, height, (x, y) => ((x % 24) * y > 12 ? colour + x : undefined));
const MUSIC = readFileSync(join(CHECKOUT, "examples/showcase/assets/music/hush.ogg"));

it("makes a game from inkgate new in the editor alone, which is proved, built and won, and undoes it all", {
  timeout: 600_000,
}, async () => {
  const project = projectOf({});
  await project.inkgate("new", ".", "--inkgate", "git+file:///engine");
  for (const name of ["@types", "vitest"])
    symlinkSync(join(CHECKOUT, "node_modules", name), join(project.folder, "node_modules", name), "junction");
  const before = contentsOf(project.folder);
  // A picture whose drop has just been undone is a 404.
  const { page, read, button, tab, told, drag, drawn, shape, drop, settled } = await editorOf(browser, project, {
    allow: /status of (404|422)/,
  });
  await button("Pause").click();
  const dialog = page.getByRole("dialog").last();
  const inspector = page.getByRole("group", { name: "Inspector" });
  const field = (name) => inspector.getByLabel(name, { exact: true });
  async function answer(fields, action = "Add") {
    for (const [label, value] of Object.entries(fields)) {
      const control = dialog.locator("label", { has: page.getByText(label, { exact: true }) }).locator("input, select");
      await ((await control.evaluate(({ tagName }) => tagName)) === "SELECT"
        ? control.selectOption(value)
        : control.fill(value));
    }
    await dialog.getByRole("button", { name: action, exact: true }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await settled();
  }
  async function create(kind, fields) {
    await button("New ▾").click();
    await button(`${kind}…`).click();
    await answer(fields);
  }
  async function type(name, text) {
    await field(name).fill(text);
    await page.keyboard.press("Enter");
    await soon(() => project.read("game.ts")).toContain(text);
    await settled();
  }
  async function pick(what, files, fields = {}) {
    await button(`Choose the ${what}`).click();
    await drop(files);
    await answer(fields, "Use");
  }
  async function step(handler, fields) {
    await button(`Add a step: ${handler}`).click();
    await answer(fields);
  }
  const heading = (name) => inspector.getByRole("heading", { name, exact: true }).waitFor();
  const openScene = async (id) => {
    await page.getByRole("combobox", { name: "Scene" }).selectOption(id);
    await heading(id);
  };

  // Art: the first background sets the view, and the shapes follow it.
  await drop({ "wall.png": PAINTING });
  await button("Use as the background of kitchen").click();
  await button("Set the view to 480 × 270").click();
  await soon(() => shape("things.padlock.at")).toEqual([336, 132, 18, 21]);
  await pick("music", { "hush.ogg": MUSIC });
  await openScene("tower");
  await pick("background", { "glass.png": room(0x27406b, 0x30303a) });

  // A third room, with a character, a conversation and an item puzzle.
  await create("Variable", { Id: "oiled" });
  await soon(async () => (await read("world"))?.vars.length).toBe(2);
  await openScene("kitchen");
  await create("Scene", { Title: "The cellar" });
  await heading("cellar");
  await pick("background", { "vault.png": room(0x3c4a44, 0x222a26) });
  await create("Item", { Name: "oil can", "At first": "" });
  await heading("oilCan");
  await pick("icon", { "can.png": blob(24, 24, 0xd0a000) });
  await type("Look at", "Half full.");
  await tab("Scene");
  await button("Person").click();
  await page.mouse.click(...(await drawn([300, 220])));
  await dialog.getByRole("button", { name: "Add" }).click();
  await page.getByRole("dialog", { name: "New character" }).waitFor();
  await answer({ Name: "Rat" });
  await heading("rat");
  await pick("sprite", { "rat.png": blob(96, 30, 0x909000) }, { Columns: "4", idle: "0-1", talk: "2, 3" });
  await page.locator('[data-picture="people.rat.at"]').waitFor();
  await step("Talk to", { Step: "Start a conversation" });
  await button("Add a choice: Talk to").waitFor();
  await button("Open the code: Talk to").click();
  await page.locator(".cm-activeLine", { hasText: "talk: talk({" }).waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.insertText('oil: ask("Any oil?", cast.rat("Take it."), give("oi');
  await page.keyboard.press("Control+Space");
  await page.getByRole("option", { name: /oilCan/ }).click();
  await page.keyboard.insertText('")).once().if(not(v.oiled)),');
  await page.keyboard.press("Control+s");
  await told("Saved game.ts");

  await tab("Scene");
  await button("Hotspot").click();
  await drag([100, 120], [160, 190]);
  await answer({ "Its id or name": "old barrel" });
  await heading("oldBarrel");
  await type("Look at", "Dry as a bone.");
  await openScene("kitchen");
  await button("padlock").click();
  await field("Use an item on it…").selectOption("oilCan");
  await type("Use oilCan on it", "That should free it.");
  await step("Use oilCan on it", { Step: "Use up an item" });
  await field("Use oilCan on it, step 2, in the code").waitFor();
  await step("Use oilCan on it", { Step: "Set a variable", Set: "oiled to true" });
  await field("Use oilCan on it, step 3, in the code").waitFor();
  await field("Use key on it, step 1, in the code").click();
  await page.locator(".cm-activeLine", { hasText: "It turns." }).waitFor();
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText(
    'key: when(v.oiled, lose("key"), v.unlocked.set(true), "It turns.").else("Too stiff."),',
  );
  await page.keyboard.press("Control+k");
  await page.keyboard.type("oil can");
  await page.keyboard.press("Enter");
  await heading("oilCan");
  await button("Rename").click();
  await answer({ "New id": "oil" }, "Rename");
  await heading("oil");

  expect(project.read("game.ts").replace(/\n {2}id: .*\n {2}title: .*/, "")).toMatchSnapshot();
  await tab("Problems");
  await page.getByText("Up to date").waitFor();
  await page.getByText("Proved.").waitFor();
  await page.getByText("No problems.").waitFor();
  expect(await run(join(CHECKOUT, "node_modules/.bin/tsc"), [], project.folder)).toMatchObject({ code: 0, stdout: "" });

  const out = join(folderOf(), "site");
  project.write({ "screen.ts": "export default { onStart: (app) => void Object.assign(globalThis, { app }) };" });
  expect(await project.inkgate("build", "game.ts", "--out", out)).toMatchObject({ code: 0 });
  const built = await browser.visit((await host(out)).url);
  await built.waitForFunction(() => globalThis.app);
  const route = [
    "take matches",
    "talk keeper",
    "choose help",
    "choose bye",
    "go cellar",
    "talk rat",
    "choose oil",
    "choose bye",
  ];
  route.push("go kitchen", "use oil on padlock", "use key on padlock", "go tower", "use matches on lamp");
  const ending = await built.evaluate(async (route) => {
    await app.saves.newGame();
    await app.flow.walk([]);
    await app.adventure.play(route);
    return app.adventure.state().ending;
  }, route);
  expect(ending).toBe("lit");
  await built.close();
  const download = Object.values(contentsOf(out)).join("");
  expect(["cm-scroller", "/editor/api", "Fill window", "/editions"].filter((text) => download.includes(text))).toEqual(
    [],
  );

  await tab("Assets");
  // A game that reloaded on the way back would ask for art that the next undo has taken away.
  await page.route("**/game/**", () => {});
  while (await button("Undo").isEnabled()) await page.keyboard.press("Control+z");
  const { "screen.ts": _, ...after } = contentsOf(project.folder);
  expect(after).toEqual(before);
});
