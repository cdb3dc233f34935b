import { createRequire } from "node:module";
import { expect, it } from "vitest";
import { useBrowser } from "./support/browser.ts";

const browser = useBrowser(new URL("./fixtures/menus/page.ts", import.meta.url));
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

async function open(game, before) {
  const page = await browser.open({ viewport: { width: 320, height: 224 }, before });
  await page.evaluate((game) => boot(game).then(() => rest()), game);
  const rest = () => page.evaluate(() => rest());
  return {
    page,
    rest,
    ending: () => page.evaluate(() => app.adventure.state().ending),
    /** As a screen reader does it: the focus goes to the control, which is then pressed. */
    async use(...names) {
      for (const name of names) {
        await page.getByRole("button", { name, exact: true }).press("Enter");
        await rest();
      }
    },
  };
}

/** Plays Cloak with two controls: `next` until the name of what has the focus is the wanted one, and then `confirm`. */
async function winCloak({ page, rest, ending }, press, { next, confirm }) {
  const named = () =>
    page.evaluate(() => {
      const node = app.ui.focused();
      return node?.label ?? node?.children[0]?.text;
    });
  const route = [
    "Start",
    "Go to Cloakroom",
    "velvet cloak",
    "Use velvet cloak on brass hook",
    "Go to Opera house foyer",
    "Go to Foyer bar",
    "Look at",
    "Look at marks in the sawdust",
  ];
  for (const name of route) {
    for (let tries = 0; (await named()) !== name; tries++) {
      expect(tries, `presses to reach "${name}"`).toBeLessThan(20);
      await press(next);
    }
    await press(confirm);
    await rest();
  }
  expect([await ending(), await named()]).toEqual(["won", "Play again"]);
}

it("wins Cloak by keyboard alone", async () => {
  const game = await open("cloak");
  await winCloak(game, (key) => game.page.keyboard.press(key), { next: "Tab", confirm: "Enter" });
});

it("wins Cloak by gamepad alone", async () => {
  const pad = `window.pad = { axes: [0, 0], buttons: [] }; navigator.getGamepads = () => [pad];`;
  const game = await open("cloak", pad);
  const press = (button) =>
    game.page.evaluate((button) => {
      for (const pressed of [true, false]) {
        pad.buttons[button] = { pressed };
        app.time.step(16);
      }
    }, button);
  await winCloak(game, press, { next: 5, confirm: 0 });
});

it("wins Cloak through roles alone, and tells its story", async () => {
  const { page, use } = await open("cloak");
  const story = page.getByRole("log", { name: "Story" });
  expect(await story.textContent()).toBe("");
  await use("Start", "Go to Cloakroom", "Hold velvet cloak", "Use velvet cloak on brass hook");
  expect(await story.getByRole("paragraph").allTextContents()).toEqual([
    "Opera house foyer",
    "Carrying: velvet cloak.",
    "A wet November night. The opera house is lit, and empty.",
    "Guest: Where is everybody?",
    "Cloakroom",
    "No longer carrying: velvet cloak.",
    "New here: velvet cloak.",
    "Guest: There. The room seems brighter already.",
  ]);
  await use("Go to Opera house foyer", "Go to Foyer bar", "Look at marks in the sawdust");
  expect(await page.getByRole("dialog", { name: "The End" }).textContent()).toMatch(/YOU HAVE WON/);
  expect(await page.locator(":focus").textContent()).toBe("Play again");
});

it("has no axe violations in play, in a conversation or in any menu, and works them all by role", async () => {
  const { page, use, rest, ending } = await open("ferry");
  await page.addScriptTag({ path: AXE });
  async function check(dialog) {
    expect(await page.getByRole("dialog", dialog && { name: dialog }).count(), dialog).toBe(dialog ? 1 : 0);
    const { violations } = await page.evaluate(() => axe.run());
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      dialog,
    ).toEqual([]);
  }
  await check("The Last Ferry");
  await use("Players");
  await check("Players");
  await use("New player");
  await check("Your name");
  await page.getByRole("textbox", { name: "Your name" }).pressSequentially("Vi");
  await page.keyboard.press("Enter");
  await rest();
  expect(await page.locator(":focus").textContent()).toBe("Players: Vi");
  await use("Start");
  await check();

  await use("Look at <img src=x> & {sign}");
  expect([await page.locator("img,b").count(), await page.getByRole("log").textContent()]).toEqual([
    0,
    expect.stringContaining("<b>no</b> {diving}"),
  ]);
  expect(await page.locator(":focus").textContent()).toMatch(/^Look at <img/);
  await use("Talk to Otto");
  await check("Choices");
  await use("Sell me that key.", "Good day.", "Menu");
  await check("Paused");
  for (const name of ["Save", "Load", "Rewind", "Hint", "History", "Report a bug"]) {
    await use(name);
    await check(name);
    await page.keyboard.press("Escape");
    await rest();
    expect(await page.locator(":focus").textContent()).toBe(name);
  }
  await use("Options");
  await check("Options");
  await page.getByRole("slider", { name: "Music" }).press("ArrowLeft");
  await use("Display");
  await page.getByRole("switch", { name: "High contrast" }).press("Space");
  expect(await page.getByRole("switch", { checked: true }).allTextContents()).toEqual(["High contrast"]);
  await use("Controls", "Skip, Keyboard: Backspace");
  await check("Press the new key");
  await page.keyboard.press("K");
  await rest();
  expect(await page.evaluate(() => [app.audio.volume("music"), app.input.label("skip")])).toEqual([0.5, "K"]);
  await use(
    "Back",
    "Resume",
    "Hold key",
    "Use key on padlock",
    "Go to The shed",
    "Walk to the loose board",
    "Use boat",
  );
  expect(await ending()).toBe("sailed");
  await check("The End");
});

it("says what has changed, and keeps the reader's place through a take, a switch and a rewind", async () => {
  const { page, use } = await open("inn");
  const focus = () => page.locator(":focus").textContent();
  const told = async (count) => (await page.getByRole("log").getByRole("paragraph").allTextContents()).slice(-count);
  await use("Start", "Take broom");
  expect([await told(2), await focus()]).toEqual([["Now carrying: broom.", "Ida: Mine."], "Look at bell"]);
  await use("Play as Bo");
  expect([await told(4), await focus()]).toEqual([
    ["Playing as Bo.", "The cellar", "Also here: Guard.", "Carrying nothing."],
    "Play as Ida",
  ]);
  expect(await page.getByRole("button", { name: /^Walk/ }).allTextContents()).toEqual([
    "Walk over the floor on the right",
    "Walk to the puddle",
  ]);
  await use("Menu", "Rewind", "2, Play as Bo");
  expect([(await told(5))[0], await focus()]).toEqual(["The game was rewound.", "Menu"]);
});

it("keeps a line until it has been read aloud", async () => {
  const voice = `speechSynthesis.speak = () => {}; window.busy = true;
    Object.defineProperty(speechSynthesis, "speaking", { get: () => busy });`;
  const { page } = await open("cloak", voice);
  const lines = await page.evaluate(async () => {
    await app.menus.options.set("selfVoicing", true);
    app.menus.closeAll();
    return [true, false].map((speaking) => {
      window.busy = speaking;
      for (let frame = 0; frame < 60; frame++) app.time.step(200);
      return app.world.resource(ink.StageSpeech).lines.length;
    });
  });
  expect(lines).toEqual([1, 0]);
});

it("reads aloud from one key, and tells a screen reader where the keys' focus is", async () => {
  const listen = "window.said = []; speechSynthesis.speak = ({ text }) => said.push(text);";
  const { page, rest } = await open("cloak", listen);
  const press = async (key) => {
    await page.keyboard.press(key);
    await rest();
    return page.evaluate(() => said.splice(0));
  };
  expect(await press("Tab")).toEqual([]);
  expect(await page.getByRole("status").textContent()).toBe("Load");
  expect(await press("v")).toEqual(["Reading aloud. V turns it off."]);
  expect(await press("ArrowUp")).toEqual(["Start"]);
  expect(await press("Enter")).toEqual(expect.arrayContaining(["Opera house foyer", "Guest: Where is everybody?"]));
  expect(await press("ArrowRight")).toEqual(["Go to Cloakroom"]);
  expect([await press("v"), await press("ArrowRight")]).toEqual([["No longer reading aloud."], []]);

  const where = () => page.evaluate(() => app.stage.figure().at);
  const [x, y] = await where();
  await page.keyboard.down("w");
  await press("ArrowLeft");
  expect(await where()).toEqual([expect.closeTo(x - 19.2, 0), y]);
});
