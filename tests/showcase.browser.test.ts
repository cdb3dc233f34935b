import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import game from "../examples/showcase/game.ts";
import { entry, site } from "../examples/showcase/tests/site.ts";
import { useBrowser } from "./support/browser.ts";

const CHANGES = process.env.INKGATE_SOAK ? 500 : 32;
const browser = useBrowser(entry, site);
// Compiled code lies on the heap too, and grows for many minutes, which would hide a leak.
const interpreted = useBrowser(entry, { ...site, args: ["--js-flags=--no-opt --no-maglev --no-sparkplug"] });

const PHONES = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 360, height: 640 },
];
/** The windows that a game is played in. A phone is turned, or changed for another, at each change of hero. */
const PLAYERS = [
  ["mouse", [{ width: 256, height: 145 }]],
  ...(process.env.INKGATE_SOAK ? PHONES.map((phone) => ["touch", [phone]]) : []),
  ["touch", PHONES],
];
let proof;

async function open(harness = browser, options = {}) {
  const page = await harness.open({ viewport: { width: 256, height: 145 }, ...options });
  await page.evaluate(() => drive.settle());
  return page;
}

it.for(PLAYERS)("is won by %s along the proof's own route, in %j", { timeout: 400_000 }, async ([hand, windows]) => {
  proof ??= await prove(game, { seconds: 100 });
  const route = proof.endings.company;
  const touch = hand === "touch";
  // With no graphics card, drawing is most of the time, so a phone's picture has few pixels.
  const page = await open(browser, touch ? { hasTouch: true, deviceScaleFactor: 0.25 } : {});
  let turns = 0;
  async function turn() {
    const size = windows[turns++ % windows.length];
    await page.setViewportSize(size);
    const filled = (width) => Math.abs(app.renderer.canvas().getBoundingClientRect().width - width) < 5;
    await page.waitForFunction(filled, size.width);
    await page.evaluate(() => drive.settle());
  }
  if (touch) await turn();
  const state = () => page.evaluate(() => app.adventure.state());
  const aim = (key) => page.evaluate((key) => drive.aim(key), key);

  async function click(key) {
    for (let tries = 0; tries < 6; tries++) {
      const at = (await aim(key)) ?? { ...(await aim(tries < 3 ? "items:earlier" : "items:later")), there: false };
      if (at.x === undefined) break;
      await (touch ? page.touchscreen.tap(at.x, at.y) : page.mouse.click(at.x, at.y));
      await page.evaluate(() => drive.settle());
      if (at.there) return;
    }
    throw new Error(`"${key}" cannot be clicked in ${JSON.stringify(await state())}.`);
  }

  /** Clicks take other times than the route's waits, so watch for the Sergeant to leave, as a player would. */
  const awaitTheSergeant = () =>
    page.evaluate(async () => {
      for (const scene of ["yard", "square"])
        while (app.adventure.state().cast.sergeant !== scene) await drive.settle();
    });

  for (const move of route.filter((move) => !move.startsWith("wait"))) {
    const [verb, first, , second] = move.split(" ");
    const { inventory, player, scene, vars } = await state();
    const key = (id) => (inventory.includes(id) ? `item:${id}` : ["wren", "bishop"].includes(id) ? `hero:${id}` : id);
    const clicks = {
      go: [`exit:${first}`],
      switch: [key(first)],
      choose: [`choice:${first}`],
    };
    if (move === "go yard" && player === "wren" && !vars.freed) await awaitTheSergeant();
    // He came back while the dials were being set, and has thrown her out.
    if (move === "go vault" && scene === "square") await awaitTheSergeant().then(() => click("exit:yard"));
    for (const one of clicks[verb] ?? (second ? [key(first), key(second)] : [`verb:${verb}`, key(first)]))
      await click(one);
    // Someone who can be given a thing, and have it used on them, brings up a coin.
    if (second && (await aim(`coin:${verb}`))) await click(`coin:${verb}`);
    if (move === "go back") expect((await state()).scene, move).not.toBe(scene);
    else if (verb === "go") expect((await state()).scene, move).toBe(first);
    if (verb === "switch" && touch) await turn();
  }

  expect((await state()).ending).toBe("company");
  expect(await aim("again")).toBeDefined();
});

it("names each place on its map on a phone, clear of the others and of the way back", async () => {
  const page = await open(browser, { viewport: { width: 360, height: 640 }, deviceScaleFactor: 0.25 });
  const boxes = await page.evaluate(async () => {
    await app.adventure.play(["use map"]).then(app.text.settled).then(drive.settle);
    const flatten = (node) => [node, ...node.children.flatMap(flatten)];
    const shown = app.ui.tree().flatMap(flatten);
    return shown.filter(({ key }) => /^(place:|wayBack:go)/.test(key)).map(({ rect }) => rect);
  });
  // A line's box has room over and under its letters.
  const meet = (a, b) =>
    a.x < b.x + b.width &&
    b.x < a.x + a.width &&
    Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < 0.35 * (a.height + b.height);
  expect([boxes.length, boxes.filter((a, at) => boxes.slice(0, at).some((b) => meet(a, b)))]).toEqual([8, []]);
});

it(`leaves heap, textures and listeners flat over ${CHANGES} changes of scene`, {
  timeout: 120_000 + CHANGES * 1000,
}, async () => {
  const page = await open(interpreted);
  const devtools = await page.context().newCDPSession(page);
  const away = ["harbour", "bakery", "office", "observatory", "yard", "point"].flatMap((scene) => [scene, "square"]);
  const lap = [...away, "roofs", "vault", "roofs", "square"];

  async function measureAfter(changes) {
    const scenes = Array.from({ length: Math.ceil(changes / lap.length) }, () => lap).flat();
    await page.evaluate(async (scenes) => {
      for (const scene of scenes) await app.adventure.play([`go ${scene}`]).then(drive.settle);
    }, scenes);
    await page.evaluate(() => app.saves.flush());
    // The page goes on between a collection and a reading, so the least of a few counts.
    let heap = Infinity;
    for (let reading = 0; reading < 4; reading++) {
      await devtools.send("HeapProfiler.collectGarbage");
      heap = Math.min(heap, (await devtools.send("Runtime.getHeapUsage")).usedSize);
    }
    const { jsEventListeners: listeners, nodes } = await devtools.send("Memory.getDOMCounters");
    const { textures, objects } = await page.evaluate(() => app.renderer.stats());
    return { heap, listeners, nodes, textures, objects };
  }

  await page.evaluate(() => app.adventure.play(["switch bishop"]));
  const before = await measureAfter(CHANGES / 4);
  const halfway = await measureAfter(CHANGES / 2);
  const after = await measureAfter(CHANGES / 2);
  if (process.env.INKGATE_SOAK) console.log({ before, halfway, after });

  expect(after.textures).toBe(before.textures);
  // Each sound that is still fading out has a listener.
  expect(after.listeners - before.listeners).toBeLessThan(24);
  // The log for screen readers fills up to its 50 lines.
  expect(after.nodes - before.nodes).toBeLessThanOrEqual(100);
  expect(after.objects).toBeLessThan(before.objects * 1.1);
  expect(after.heap - halfway.heap).toBeLessThan(25_000 + CHANGES * 200);
});
