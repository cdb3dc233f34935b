import { createRequire } from "node:module";
import { expect, it } from "vitest";
import { harbour } from "./fixtures/editor/files.ts";
import { pictureOf, useBrowser } from "./support/browser.ts";
import { editorOf, soon } from "./support/editor.ts";
import { projectOf } from "./support/project.ts";

const browser = useBrowser();
const quay = harbour["quay.ts"];

const openEditor = (files = harbour) => editorOf(browser, projectOf(files), { width: 1000 });

it("writes a dragged corner into the file, where the game takes clicks, and undoes it", async () => {
  const { project, page, frame, button, drag, shape, played, told, settled } = await openEditor();
  const targetAt = (point) =>
    frame().evaluate((at) => inkgate.app?.stage.targetAt(inkgate.app.stage.toView(at))?.id, point);
  await soon(() => targetAt([60, 105])).toBe("boat");
  expect(await targetAt([118, 66])).toBeUndefined();

  await button("boat").click();
  await page.getByText("quay.ts:12").waitFor();
  await drag([110, 96], [130, 50]);

  await soon(() => project.read("quay.ts")).toBe(quay.replace("[110, 96]", "[130, 50]"));
  await soon(() => targetAt([118, 66])).toBe("boat");
  await settled();
  const position = await frame().evaluate(() => inkgate.app.renderer.toClient(inkgate.app.stage.toView([118, 66])));
  const { x, y, width } = await page.locator("iframe").boundingBox();
  const shrunk = width / (await frame().evaluate(() => innerWidth));
  await page.mouse.click(x + position.x * shrunk, y + position.y * shrunk);
  await soon(played).toEqual(["use boat"]);
  const { value: png } = await frame().evaluate(() => inkgate.doors.run("capture"));
  expect(pictureOf(png).width).toBeGreaterThanOrEqual(320);

  await button("Undo").click();
  await soon(() => project.read("quay.ts")).toBe(quay);
  await soon(() => shape("things.boat.at")).toContainEqual([110, 96]);

  await drag([212, 105], [180, 105]);
  await told("things.well.at is computed by [WELL, 96, 24, 26]");
  const mine = quay.replace("The quay", "My quay");
  await drag([251, 98], [230, 60], async () => {
    project.write({ "quay.ts": mine });
    await page.locator("option", { hasText: "My quay" }).waitFor({ state: "attached" });
  });
  await told("quay.ts has changed meanwhile");
  expect(project.read("quay.ts")).toBe(mine);
});

it("fills its column with a pixel-art game, at any size of window", async () => {
  const game = harbour["game.ts"].replace("player:", "pixelArt: true, player:");
  const { page, frame, read } = await openEditor({ ...harbour, "game.ts": game });
  async function filled() {
    const { width, scale } = await read("viewport");
    const shrunk = (await page.locator("iframe").boundingBox()).width / (await frame().evaluate(() => innerWidth));
    const share = (width * scale * shrunk) / (await page.getByLabel("Game", { exact: true }).boundingBox()).width;
    return { scale, filled: share > 0.85 && share < 1.01 };
  }
  await soon(filled).toEqual({ scale: 2, filled: true });
  await page.setViewportSize({ width: 2400, height: 1200 });
  await soon(filled).toEqual({ scale: 4, filled: true });
});

it("draws hotspots, floors, holes and scale lines, and moves stand points and baselines", async () => {
  const { project, page, button, drag, drawn, shape, told } = await openEditor();
  const becomes = async (key, value) => {
    await soon(() => shape(key)).toEqual(value);
    await page.locator(`[data-shape="${key}"]`).first().waitFor({ state: "attached" });
  };
  await page.getByText("· quay.ts").waitFor();

  await button("Hotspot").click();
  for (const corner of [
    [130, 20],
    [180, 20],
    [160, 60],
    [130, 20],
  ])
    await page.mouse.click(...(await drawn(corner)));
  await page.getByLabel("Its id").fill("gull");
  await page.keyboard.press("Enter");
  await becomes("things.gull.at", [
    [130, 20],
    [180, 20],
    [160, 60],
  ]);
  const withGull = project.read("quay.ts");
  await page.keyboard.press("Control+z");
  await soon(() => project.read("quay.ts")).toBe(quay);
  await page.keyboard.press("Control+Shift+z");
  await soon(() => project.read("quay.ts")).toBe(withGull);
  await told("Redid");

  await button("padlock").click();
  await drag([251, 104], [240, 135]);
  await becomes("things.padlock.stand", [240, 135]);
  await drag([232, 104], [232, 114]);
  await becomes("things.padlock.baseline", 114);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowDown");
  await becomes("things.padlock.baseline", 117);

  const corner = await drawn([120, 100]);
  await button("Floor").click();
  expect(await drawn([120, 100]), "choosing a tool leaves the drawing where it is").toEqual(corner);
  await drag([120, 100], [150, 130]);
  await becomes("floor.1", [120, 100, 30, 30]);
  await button("floor 1").click();
  await button("Hole").click();
  await drag([30, 140], [60, 160]);
  await becomes("floor.0.holes.0", [30, 140, 30, 20]);
  await button("Scale line").click();
  await page.mouse.click(...(await drawn([100, 170])));
  await becomes("depth.0", [170, 1]);
  await drag([288, 125], [288, 80]);
  await soon(async () => (await shape("depth.0"))?.[1]).toBeCloseTo(2, 1);
  await page.keyboard.press("Delete");

  await soon(() => project.read("quay.ts")).toBe(
    quay
      .replace(
        "[10, 125, 300, 50]",
        "[{ outline: [10, 125, 300, 50], holes: [[30, 140, 30, 20]] }, [120, 100, 30, 30]]",
      )
      .replace("set(true)] }", "$&, stand: [240, 135], baseline: 117")
      .replace('"Plop."] } },\n', "$&    gull: { at: [[130, 20], [180, 20], [160, 60]] },\n"),
  );
});

it("goes back in history, saves the route, edits the state and lights the graph", async () => {
  const { project, page, read, play, played, button, tab, told } = await openEditor();
  await play("use boat", "talk otto", "choose buy", "choose bye", "use key on padlock", "go shed");
  const lit = () => page.locator('.box[aria-current="true"]').evaluateAll((all) => all.map((box) => box.dataset.box));
  await tab("Graph");
  await soon(lit).toEqual(["shed", "idle"]);

  await tab("History");
  await button(/^2 talk otto/).click();
  await soon(played).toEqual(["use boat", "talk otto"]);
  await soon(() => read("situation")).toMatchObject({ scene: "quay", inventory: ["coin"], vars: { nags: 1 } });
  await button(/^3 choose buy Play on/).click();
  await soon(async () => (await read("situation")).inventory).toEqual(["key"]);
  await page.getByLabel("Name of the test").fill("buys the key");
  await button("Save as a test").click();
  await told("buys-the-key.test.ts");
  expect(project.read("buys-the-key.test.ts")).toMatch(/"choose buy",\s+\);[\s\S]*inventory: \["key"\]/);

  await tab("Graph");
  await soon(lit).toEqual(["quay", "menu"]);
  await tab("State");
  await page.getByRole("checkbox", { name: "shedOpen" }).check();
  await page.getByText("vars.shedOpen false → true").waitFor();
  const oar = page.getByRole("combobox", { name: "oar" });
  await oar.focus();
  await oar.selectOption("ida");
  await page.getByText("2 cheats").waitFor();
  expect((await read("situation")).inventory).toEqual(["oar", "key"]);
});

it("plays a dead end when it is clicked, and proves the game again after each edit", async () => {
  const { project, page, read, play, played, button, tab, settled } = await openEditor();
  await play("use boat");
  await tab("Problems");
  await page
    .locator(".card", { hasText: "quay.ts:21" })
    .getByRole("button", { name: /^use key on well/ })
    .click();

  await soon(played).toEqual(["talk otto", "choose buy", "choose bye", "use key on well"]);
  await soon(async () => (await read("hint")).kind).toBe("lost");

  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  for (const name of ["Scene", "World", "Code", "Assets", "Graph", "State", "History", "Problems"]) {
    await tab(name);
    await settled();
    const { violations } = await page.evaluate(() => axe.run({ exclude: ["iframe"] }, { iframes: false }));
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      name,
    ).toEqual([]);
  }

  project.write({ "quay.ts": quay.replace('give("key")', 'give("kye")') });
  await page
    .getByLabel("Check")
    .getByText(/Did you mean "key"/)
    .waitFor();
  project.write({ "quay.ts": quay.replace('lose("key"), "Plop."', '"No."') });
  await page.getByText("Proved.").waitFor();
  await button("Puzzle chart").click();
  await page.getByLabel("Find a step").fill("padlock");
  await page.locator(".box.marked", { hasText: "use key on padlock" }).waitFor();
  await page.locator(".box", { hasText: "otto: buy" }).click();
  await page.getByRole("link", { name: "quay.ts:27" }).click();
  await page.locator(".cm-activeLine", { hasText: "Sell me that key." }).waitFor();
});

it("keeps the maker's place in mid-conversation, through a broken edit and a reload of the page", async () => {
  const settings = "export default { pluginConfigs: { stage: { autoAdvance: false } } };";
  const { project, page, frame, read, play, played, button } = await openEditor({ ...harbour, "screen.ts": settings });
  const said = async () => (await read("transcript", { last: 1 }))?.[0]?.line;
  const advance = () => soon(() => frame().evaluate(() => inkgate.app?.stage.advance())).toBe(true);
  await frame().evaluate(() => inkgate.doors.run("set", { name: "nags", value: 2 }));
  await play("talk otto", "choose buy");
  await button("choose tide").click();
  await advance();
  await soon(said).toBe("Otto: Rising.");

  project.write({ "quay.ts": `const = 1;\n${quay}` });
  await frame().locator("#inkgate-notice", { hasText: "quay.ts:1:7" }).waitFor();
  project.write({ "quay.ts": quay, "screen.ts": 'export default { onStart() { throw new Error("Boom"); } };' });
  await frame().locator("#inkgate-notice", { hasText: "Boom" }).waitFor();
  await soon(said).toBe("Otto: Rising.");
  project.write({
    "screen.ts": settings,
    "quay.ts": quay.replace("bye:", 'gulls: ask("Any gulls?"),\nbye:').replace("The quay", "New quay"),
  });

  await soon(async () => (await read("scene"))?.title).toBe("New quay");
  await soon(said).toBe("Otto: Rising.");
  await advance();
  await button("choose gulls").waitFor();
  expect(await read("situation")).toMatchObject({ inventory: ["key"], vars: { nags: 2, tide: "high" } });
  expect([await read("tainted"), await read("paused")]).toEqual([true, []]);

  await frame().evaluate(() => inkgate.app.saves.flush());
  await page.reload();
  await button("choose gulls").waitFor();
  expect(await played()).toEqual(["talk otto", "choose buy", "choose tide"]);
});
