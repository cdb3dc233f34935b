import { expect, it } from "vitest";
import { harbour } from "./fixtures/editor/files.ts";
import { makePng, pictureOf, useBrowser } from "./support/browser.ts";
import { editorOf, soon } from "./support/editor.ts";
import { projectOf } from "./support/project.ts";

const browser = useBrowser();
const quay = harbour["quay.ts"];
const flat = (colour) => makePng(32, 18, () => colour);

it("gives the line of a slip that keeps the game from starting, mends it there, and outlasts its server", async () => {
  const project = projectOf({ ...harbour, "quay.ts": quay.replace("tide: ask(", "tide: aks(") });
  const server = await project.dev();
  // A request that is under way when the server stops can fail in any way.
  const allow = /status of 422|net::ERR_|WebSocket connection/;
  const { page, frame, read, button, tab, told } = await editorOf(browser, project, { server, allow });

  await page.getByLabel("Check").getByRole("link", { name: "quay.ts:28" }).waitFor();
  await frame().getByRole("link", { name: "quay.ts:28" }).click();
  await page.locator(".cm-lintRange-error", { hasText: "aks" }).first().waitFor();
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText('tide: ask("Mine?"),');
  project.write({ "quay.ts": quay.replace("The quay", "Theirs") });
  await page.getByText("quay.ts was changed elsewhere").waitFor();
  await page.keyboard.press("Control+s");
  await button("Take that version").click();
  await page.locator(".cm-line", { hasText: "Theirs" }).waitFor();
  expect(project.read("quay.ts")).toBe(quay.replace("The quay", "Theirs"));
  await soon(async () => (await read("scene"))?.title).toBe("Theirs");
  project.write({ "quay.ts": quay.replace("The quay", "Theirs").replace("the bow", "the prow") });
  await page.locator(".cm-line", { hasText: "// the prow" }).waitFor();
  await tab("Scene");

  await server.stop();
  await told("has stopped");
  project.write({ "quay.ts": quay.replace("The quay", "Later") });
  await project.dev(["--port", new URL(server.url).port]);
  await soon(async () => (await read("scene"))?.title).toBe("Later");
  await told("is back");
});

it("lists cheats in History and takes them back like moves, with the transcript and the badge", async () => {
  const { page, frame, read, play, button, tab } = await editorOf(browser, projectOf(harbour));
  const cheat = (key, input) => frame().evaluate(([key, input]) => inkgate.doors.run(key, input), [key, input]);
  const badge = () => page.locator("header .badge").allTextContents();
  await play("use boat");
  await cheat("give", { item: "oar" });
  await cheat("teleport", { scene: "shed" });
  await play("go quay");
  await tab("History");
  await soon(badge).toEqual(["2 cheats"]);

  await button(/^1 use boat/).click();
  await soon(badge).toEqual([]);
  await soon(() => read("situation")).toMatchObject({ scene: "quay", inventory: ["coin"] });
  await soon(() => page.getByRole("log").innerText()).not.toContain("go quay");
  await button(/^cheat: ida to shed Play on/).click();
  await soon(() => read("situation")).toMatchObject({ scene: "shed", items: { oar: "ida" } });
  await soon(badge).toEqual(["2 cheats"]);
  await button("Restart").click();
  await soon(badge).toEqual([]);
});

it("shows new art, keeps every shape that is drawn, and moves, copies, hides and locks shapes", async () => {
  const painted = quay.replace("floor:", 'background: "wall",\n  floor:');
  const project = projectOf({ ...harbour, "quay.ts": painted, "assets/wall.png": flat(0xff0000) });
  const { page, frame, button, drag, drawn, shape, told } = await editorOf(browser, project);
  const wall = async () => {
    const [x, y] = await drawn([100, 30]);
    return pictureOf(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).at(0, 0);
  };
  await soon(wall).toBe(0xff0000);
  project.write({ "assets/wall.png": flat(0x0000ff) });
  await soon(wall).toBe(0x0000ff);

  await button("Lock boat").click();
  await drag([60, 105], [60, 80]);
  await button("Fit").click();
  await button("Hide well").click();
  await page.locator('[data-shape="things.well.at"]').waitFor({ state: "detached" });
  await button("padlock").click();
  await button("otto").click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowLeft");
  await soon(() => project.read("quay.ts")).toBe(
    painted.replace("[246, 92", "[236, 92").replace("[160, 150]", "[150, 150]"),
  );
  await soon(() => shape("people.otto.at")).toEqual([150, 150]);
  await page.locator("iframe").click({ position: { x: 30, y: 30 } });
  await page.keyboard.press("Control+z");
  await soon(() => project.read("quay.ts")).toBe(painted);
  await soon(() => shape("people.otto.at")).toEqual([160, 150]);

  await button("padlock").click();
  const numbers = page.getByLabel("at", { exact: true });
  await soon(() => numbers.inputValue()).toBe("[246, 92, 10, 12]");
  await numbers.fill("246, 92, -10, 12");
  await page.keyboard.press("Enter");
  await told("cannot be -10 by 12");
  await button("Duplicate").click();
  await soon(() => shape("things.padlock2.at")).toEqual([254, 100, 10, 12]);

  await page.getByRole("combobox", { name: "Scene" }).focus();
  await page.keyboard.type("shed");
  await page.getByLabel("The scene shed").waitFor();
  await soon(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("Scene");
  // No reload lands from here on.
  await page.route("**/game/**", () => {});
  for (const x of [40, 120]) {
    await button("Hole").click();
    await drag([x, 130], [x + 20, 150]);
  }
  await soon(() => project.read("game.ts")).toContain(
    "floor: { outline: [10, 122, 301, 50], holes: [[40, 130, 20, 20], [120, 130, 20, 20]] },",
  );
  expect(await frame().evaluate(() => inkgate.app.adventure.program.scenes.get("shed").spec.floor)).toBeUndefined();
});

it("renames a thing together with its item, from words, and ends a game with no last words", async () => {
  const project = projectOf({
    "game.ts": `import { defineWorld } from "inkgate/adventure";
const { game, scene, lies, give } = defineWorld({
  scenes: ["yard"],
  endings: ["done"],
  cast: { ida: { in: "yard" } },
  items: { key: { in: "yard" } },
});
const yard = scene("yard", { things: { key: { at: [60, 120, 14, 10], if: lies("key", "yard"), take: give("key") } } });
export default game({ id: "yard", player: "ida", scenes: { yard } });
`,
  });
  const { page, button, settled } = await editorOf(browser, project);
  await button("key").click();
  await button("Rename").click();
  await page.getByLabel("New id").fill("old key");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "oldKey" }).waitFor();
  await button("Its item and icon…").waitFor();
  expect(project.read("game.ts")).toContain('take: give("oldKey")');

  await settled();
  await button("Add a step: Use").click();
  await page.getByRole("dialog").getByRole("combobox").first().selectOption("End the game");
  await button("Add").click();
  await soon(() => project.read("game.ts")).toContain('use: end("done")');
});
