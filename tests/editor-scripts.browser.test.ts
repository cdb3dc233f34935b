import { expect, it } from "vitest";
import { harbour } from "./fixtures/editor/files.ts";
import { useBrowser } from "./support/browser.ts";
import { editorOf, soon } from "./support/editor.ts";
import { projectOf } from "./support/project.ts";

const browser = useBrowser();

it("writes a conversation and a puzzle in the inspector, with no code typed", { timeout: 240_000 }, async () => {
  const project = projectOf(harbour);
  const { page, button, tab, settled } = await editorOf(browser, project);
  await button("Pause").click();
  // The inspector goes by the files alone, and reloading and proving the game for each edit would take most of the time.
  await page.route(/\/game\/|\/api\/(check|prove)/, () => {});
  const dialog = page.getByRole("dialog");
  async function written(code) {
    await soon(() => project.read("quay.ts").replace(/\s+/g, " ")).toContain(code);
    await settled();
  }
  async function add() {
    await button("Add").click();
    await dialog.waitFor({ state: "detached" });
  }

  await button("otto").click();
  await button("Add a choice: Talk to").click();
  await dialog.getByLabel("Player says").fill('2 "oars"?');
  await dialog.getByLabel("Answer").fill("Just one.");
  await dialog.getByLabel("Only once").check();
  await add();
  await written('choice2Oars: ask("2 \\"oars\\"?", cast.otto("Just one.")).once(), bye:');
  await page.getByLabel("choice2Oars, step 2", { exact: true }).fill("Here.");
  await button("Add a step: choice2Oars").click();
  await written('cast.otto("Here.")');
  await dialog.getByLabel(/^Step/).selectOption("Give the player an item");
  await add();
  await written('cast.otto("Here."), give("oar")).once()');
  await button("Remove: tide, step 2").click();
  await written('tide: ask("How is the tide?", cast.otto("Rising.")),');

  await page.getByLabel("tide, only if").selectOption("has coin");
  await written('cast.otto("Rising.")).if(has("coin")),');
  await page.getByLabel("tide, leaves").click();
  await written('.if(has("coin")).leave(),');
  await page.getByLabel("tide, only if").selectOption("");
  await written('cast.otto("Rising.")).leave(),');

  // The first line of a script moves no button, as the press that writes it may be on one.
  const places = () => button("Add a step: Look at").boundingBox();
  const empty = await places();
  await page.getByLabel("Look at", { exact: true }).fill("A sailor.");
  await button("Add a step: Look at").click();
  await written('look: "A sailor."');
  expect(await places()).toMatchObject({ x: empty.x });
  await dialog.getByLabel("Line", { exact: true }).fill("He eyes my coin.");
  await dialog.getByLabel("Only if").selectOption("has coin");
  await add();
  await written('look: ["A sailor.", when(has("coin"), "He eyes my coin.")]');
  await page.getByLabel("Look at, step 2, if").selectOption("has oar");
  await written('when(has("oar"), ');
  for (const [branch, line] of ["or else/A.", "then/B.", "or else/C."].map((one) => one.split("/"))) {
    await button(`Add a step: Look at, step 2, ${branch}`).click();
    await dialog.getByLabel("Line", { exact: true }).fill(line);
    await add();
    await written(line);
  }
  await written('when(has("oar"), "He eyes my coin.", "B.").else("A.", "C.")]');
  await button("Remove: Look at, step 2, or else, step 1").click();
  await written('"B.").else("C.")]');
  await button("Remove: Look at, step 2, or else, step 1").click();
  await written('"B.")]');

  // What is used up is the item of the handler, unless the maker picks another.
  await page.getByLabel("Give them an item…").selectOption("coin");
  await button("Add a step: Give them coin").click();
  await dialog.getByLabel(/^Step/).selectOption("Use up an item");
  await add();
  await written('give: { coin: lose("coin") }');

  // The code is where it was left. CodeMirror guesses at the heights of lines until it has measured them, in a frame.
  await page.setViewportSize({ width: 1280, height: 400 });
  await button("Open the code: Give them coin").click();
  await page.locator(".cm-activeLine", { hasText: 'lose("coin") }' }).waitFor();
  await settled();
  const line = page.locator(".cm-line", { hasText: "well: {" });
  await line.evaluate((element) => element.scrollIntoView());
  await settled();
  const top = async () => (await line.boundingBox()).y;
  const before = await top();
  expect(await page.locator(".cm-scroller").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(200);
  await tab("World");
  await tab("Code");
  await soon(top).toBeCloseTo(before, -1);
});
