/** @jsxImportSource inkgate */
import { Shape, Text } from "inkgate";
import { defineWorld } from "inkgate/adventure";
import {
  Button,
  defineWidget,
  inventory,
  presets,
  StageCaption,
  StageSpeech,
  StageView,
  topBar,
} from "inkgate/adventure/screen";
import { afterEach, describe, expect, it } from "vitest";
import { attic } from "../plugins/adventure/hud/fixtures/attic.ts";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { problemsOnTour, SERMON, startCrowded } from "./fixtures/phone/tour.ts";
import { audit } from "./support/screen-audit.ts";

const [UPRIGHT, ON_ITS_SIDE] = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
const started = [];
afterEach(() => Promise.all(started.splice(0).map((app) => app.stop())));

async function start(starting, window) {
  const driver = await starting;
  const { app } = driver;
  started.push(app);
  if (window) app.renderer.resize(window);
  await driver.settle();
  const element = (key) => driver.elements().findLast((node) => node.key === key);
  const scene = () => app.world.resource(StageView).rect;
  async function say(intent, target) {
    app.flow.gate.answer({ intent, payload: { target } });
    await driver.settle(() => element("line"));
  }
  async function tap(...keys) {
    for (const key of keys) {
      app.input.tap(driver.pointOf(key));
      await driver.settle();
    }
  }
  return { ...driver, element, scene, say, tap, page: () => app.world.resource(StageSpeech).lines[0]?.page };
}

const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it.for([
  [
    { hud: "classic", pixelArt: true },
    { width: 360, height: 640, pixelRatio: 3 },
  ],
  [
    { hud: "rich", pixelArt: true },
    { ...ON_ITS_SIDE, pixelRatio: 3, safeArea: { left: 47, top: 0, right: 47, bottom: 21 } },
  ],
  [
    { hud: "coin", theme: "terminal-green" },
    { width: 768, height: 1024 },
  ],
  [
    { hud: "modern", theme: "paper-notebook" },
    { width: 1280, height: 720 },
  ],
])("%j can be read and tapped in %j", async ([looks, window]) => {
  expect(await problemsOnTour(await start(startCrowded(looks), window), [1, 1.5])).toEqual([]);
});

it("finds the faults of a HUD that is only scaled down", async () => {
  const { app } = await start(drive(attic()), { width: 390, height: 230 });
  expect(audit(app)).toEqual(
    expect.arrayContaining([expect.stringMatching(/text of [78]/), expect.stringMatching(/verb:look.*×1/)]),
  );
});

it.for([UPRIGHT, ON_ITS_SIDE])("lays a preset that knows only wide windows out for a phone of %j", async (window) => {
  const button = (key, box) =>
    defineWidget({ box, view: (_, { look }) => <Button key={key} look={look} text={key} style={{ grow: 1 }} /> });
  const preset = (program) => {
    const { bands, clicks, widgets } = presets.classic(program);
    const own = { purse: button("coins", { left: 2, top: 1, width: 60, height: 12 }) };
    const onScene = { compass: button("north", { left: 4, top: 20, width: 40, height: 24 }) };
    return { clicks, bands: { ...bands, top: 14 }, widgets: { ...widgets, ...own, ...onScene } };
  };
  const { app, element, scene, say } = await start(drive(attic({ hud: { preset } })), window);
  const onScene = ["coins", "north", "verb:look", "item:item0"].map((key) => meet(element(key).rect, scene()));
  expect([audit(app), onScene]).toEqual([[], [false, true, false, false]]);
  await say("use", "wireless");
  expect([audit(app), meet(element("line").rect, scene())]).toEqual([[], true]);
});

it("has the scene at the top or the left, the controls in the rest, and all clear of notches", async () => {
  const { app, element, scene } = await start(drive(attic()), {
    ...UPRIGHT,
    safeArea: { left: 0, top: 47, right: 0, bottom: 34 },
  });
  const corner = ({ x, y, width, height }) => app.renderer.toClient({ x: x + width, y: y + height });
  expect(app.renderer.toClient(scene())).toEqual({ x: 0, y: 47 });
  expect(corner(scene()).x).toBeCloseTo(390);
  expect(element("verb:look").rect.y).toBeGreaterThan(scene().height);
  expect(844 - 34 - corner(element("inventory").rect).y).toBeCloseTo(7, -1);

  app.renderer.resize({ ...ON_ITS_SIDE, safeArea: { left: 47, top: 0, right: 47, bottom: 21 } });
  expect(app.renderer.toClient(scene()).x).toBeCloseTo(47, -0.5);
  expect(element("verb:look").rect.x).toBeGreaterThan(scene().width);
  expect(844 - 47 - corner(element("inventory").rect).x).toBeCloseTo(7, -1);
});

it("keeps the item in hand, the inventory's place and an open menu through a turn", async () => {
  const { app, element, elements, tap } = await start(drive(attic()), UPRIGHT);
  await tap("items:later", "items:later");
  const first = elements().find(({ key }) => key?.startsWith("item:")).key;
  await tap(first);
  void app.menus.open("options", { tab: "text" });
  await app.menus.keys("Tab Tab");
  const place = () => [app.hud.state().held, app.menus.stack(), app.ui.focused().key, element(first)?.key];
  const before = place();
  app.renderer.resize(ON_ITS_SIDE);
  expect([first === "item:item0", place()]).toEqual([false, before]);
});

it.for([UPRIGHT, ON_ITS_SIDE])("finds a place for a maker's widgets and bands in %j", async (window) => {
  const eye = defineWidget({
    box: { right: 2, top: 15 },
    view: (_, { look }) => <Button key="eye" look={look} text="Eye" />,
  });
  const own = inventory({ columns: 8, rows: 1, box: { left: 130, right: 2, bottom: 2, height: 30 } });
  const hud = { widgets: { eye, topBar: topBar(), inventory: own }, bands: { top: 13, bottom: 46 } };
  const { app, element, scene } = await start(drive(attic({ hud })), window);
  expect(audit(app)).toEqual([]);
  expect([element("eye"), element("title"), element("item:item0")].map(({ rect }) => meet(rect, scene()))).toEqual([
    true,
    false,
    false,
  ]);
});

it.for(["classic", "rich"])(
  "makes text in %s half as large again on a desktop, though the scene gives way",
  async (hud) => {
    const { app } = await start(drive(attic({ hud, pixelArt: true })), { width: 1280, height: 720 });
    const size = () => app.hud.look().type().size * app.renderer.viewport().scale;
    const usual = size();
    app.hud.set({ textSize: 1.5 });
    expect(size()).toBeCloseTo(1.5 * usual);
  },
);

it("lays out nothing but the sentence when that changes", async () => {
  const { app, pointOf, element } = await start(drive(attic()), { width: 1280, height: 720 });
  for (const key of ["trunk", "bob", "window"]) {
    const [before, sentence] = [app.ui.stats().layouts, element("status").text];
    app.input.hover(pointOf(key));
    app.time.step(16);
    expect([element("status").text === sentence, app.ui.stats().layouts - before]).toEqual([false, 1]);
  }
});

describe("a line of 1,200 letters at 150%", () => {
  it.for([undefined, UPRIGHT, ON_ITS_SIDE])("is shown whole and at full size, in pages, in %j", async (window) => {
    const { app, element, say, page } = await start(startCrowded({}), window);
    app.hud.set({ textSize: 1.5 });
    await say("look", "window");
    const pages = [];
    for (; page() !== undefined; app.stage.advance()) {
      const { text, entity, rect } = element("line");
      expect([text.startsWith(page()), rect.width]).toEqual([true, expect.closeTo(app.world.get(entity, Text).width)]);
      pages.push(page());
    }
    expect([pages.length >= 3, pages.join(" ")]).toEqual([true, SERMON]);
  });

  it("goes on from the same words after a turn, and turns its own pages", async () => {
    const { app, say, settle, page } = await start(startCrowded({}), UPRIGHT);
    await say("look", "window");
    const pages = [page()];
    app.stage.advance();
    app.renderer.resize(ON_ITS_SIDE);
    app.stage.configure({ autoAdvance: true });
    for (app.time.step(16); page() !== undefined; ) {
      pages.push(page());
      app.time.step(60_000);
    }
    await settle();
    expect(pages.join(" ")).toBe(SERMON);
  });
});

it("has a close-up follow the size of text and high contrast", async () => {
  const { app, element, settle } = await start(startCrowded({}));
  app.flow.gate.answer({ intent: "open", payload: { target: "trunk" } });
  await settle(() => element("pull"));
  function looks(key) {
    const { entity, children } = element(key);
    const { size, fill } = app.world.get(children[0].entity, Text).style;
    return [size, fill, app.world.get(entity, Shape).fill];
  }
  expect(looks("wheel0")).toEqual([22, 0x23262e, 0xe8dcc0]);
  app.hud.set({ textSize: 1.5, highContrast: true });
  expect([looks("wheel0"), looks("pull")]).toEqual([
    [33, 0xffffff, 0],
    [12, 0xffffff, 0],
  ]);
});

it("keeps the item in hand and speech off the names on placeholder art", async () => {
  const { game, scene } = defineWorld({
    scenes: ["hall", "yard"],
    cast: { me: { in: "hall" } },
    items: { spanner: { in: "me" } },
  });
  const things = { cupboard: { at: [60, 60, 60, 60], look: "It is a cupboard, and a fine one too." } };
  const hall = scene("hall", { things, spots: { start: [250, 140] }, exits: { yard: { at: [230, 92, 40, 40] } } });
  const made = game({ id: "hall", player: "me", scenes: { hall, yard: scene("yard", { exits: { hall: "left" } }) } });
  const { app, element, say, tap } = await start(drive(made));
  const covered = (key) =>
    app.world.query(Text).filter(([entity, { content }]) => {
      const { width, height } = app.text.measure(content, app.world.get(entity, Text).style);
      const box = app.renderer.bounds(entity, {
        x: -width / 2,
        y: content === "yard" ? -height : -height / 2,
        width,
        height,
      });
      return ["cupboard", "yard"].includes(content) && meet(box, element(key).rect);
    });
  await tap("item:spanner");
  for (let y = 70; y < 120; y += 4) {
    app.input.hover({ x: 90, y });
    expect(covered("pointed"), `at ${y}`).toEqual([]);
  }
  await say("look", "cupboard");
  expect(covered("line")).toEqual([]);
});

it("keeps the names of crowded placeholders large and apart on a phone", async () => {
  const { game, scene } = defineWorld({ scenes: ["shelf"], cast: { ida: { in: "shelf" } } });
  const jar = (x) => ({ name: "jar of herring", at: [x, 70, 10, 10], look: "Fishy." });
  const shelf = scene("shelf", { things: { a: jar(100), b: jar(125), c: jar(150) } });
  const { app } = await start(drive(game({ id: "jars", player: "ida", scenes: { shelf } })), UPRIGHT);
  expect([app.world.query(StageCaption).length, audit(app)]).toEqual([3, []]);
});

it("names each control once, when it is first of use, unless the player has found it", async () => {
  const { app, element, tap, settle } = await start(drive(attic()));
  const tips = [];
  app.time.onFrame("signals", () => {
    const tip = element("tip")?.text;
    if (tip && tip !== tips.at(-1)) tips.push(tip);
  });
  for (let round = 0; round < 2; round++) {
    for (const item of ["item:item0", "item:item1"]) {
      await tap(item);
      app.hud.cancel();
      await settle();
    }
    await tap("trunk", "trunk", "trunk");
  }
  expect(tips).toEqual([
    "Choose candle again to use it by itself.",
    "Choose a person to hand rope over.",
    "Choose a name to play as someone else.",
    "Press and hold the floor to see what can be used.",
  ]);
  expect(app.saves.settings.get("lessons")).toBe("use give switch hotspots");

  const knowing = await start(drive(attic()));
  await knowing.tap("hero:bob");
  expect([knowing.element("tip"), knowing.app.saves.settings.get("lessons")]).toEqual([undefined, "switch"]);
});
