/** @jsxImportSource inkgate */
import { defineGame, exit, NineSlice, type } from "inkgate";
import { ask, defineWorld, not, oneOf, talk, upTo } from "inkgate/adventure";
import {
  Button,
  characterPanel,
  createAdventureApp,
  defineWidget,
  hudMessages,
  presets,
  StageSpeech,
  StageTargets,
  StageView,
  statusLine,
  themes,
  topBar,
} from "inkgate/adventure/screen";
import { afterEach, describe, expect, it } from "vitest";
import harbour from "../rules/fixtures/harbour/game.ts";
import { attic, world } from "./fixtures/attic.ts";
import { drive } from "./fixtures/driver.ts";

const started = [];
afterEach(async () => {
  for (const app of started.splice(0)) {
    const complaints = app.log.trace().filter(({ level }) => level === "error" || level === "warn");
    await app.stop();
    expect(complaints).toEqual([]);
  }
});

async function start(game, configs, plugins) {
  const driver = await drive(game, configs, plugins);
  const { app, settle, pointOf, elements } = driver;
  started.push(app);
  await settle();
  const element = (key) => elements().find((node) => node.key === key);
  return {
    ...driver,
    element,
    text: (key) => element(key)?.text,
    state: () => app.adventure.state(),
    keys: (prefix) => elements().flatMap(({ key }) => (key?.startsWith(prefix) ? [key] : [])),
    hover(key) {
      app.input.hover(pointOf(key));
      app.time.step(0);
    },
    async tap(keys, how) {
      for (const key of keys.split(" ")) {
        app.input.tap(pointOf(key), how);
        await settle();
      }
    },
  };
}

const TOUCH = { kind: "touch" };
const inside = (inner, outer) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width + 0.01 &&
  inner.y + inner.height <= outer.y + outer.height + 0.01;

describe("presets", () => {
  const routes = {
    classic: "verb:talk otto choice:buy choice:bye item:key padlock exit:shed verb:take oar exit:quay verb:use boat",
    coin: "otto coin:talk choice:buy choice:bye item:key padlock exit:shed oar coin:take exit:quay boat coin:use",
    rich: "verb:talk otto choice:buy choice:bye item:key padlock exit:shed verb:take oar exit:quay verb:use boat",
    modern: "otto choice:buy choice:bye items item:key padlock exit:shed oar exit:quay boat",
  };

  it.for(Object.keys(presets))("%s is played to the end by touch", async (preset) => {
    const { tap, state, text } = await start(harbour, { hud: { preset } });
    await tap(routes[preset], TOUCH);
    expect([state().ending, text("ending")]).toEqual(["sailed", "Away!"]);
    await tap("again", TOUCH);
    expect([state().ending, state().inventory, text("ending")]).toEqual([null, ["coin"], undefined]);
  });

  it.for(["classic", "coin", "rich"])("%s covers no part of the scene", async (preset) => {
    const { app, elements } = await start(attic({ hud: preset }), { menus: { button: false } });
    const { rect, scale } = app.world.resource(StageView);
    const covers = ({ x, y, width, height }) =>
      x < rect.x + rect.width && x + width > rect.x && y < rect.y + rect.height && y + height > rect.y;
    expect([rect.width, rect.height, scale]).toEqual([320, 180, 1]);
    expect(elements().filter((node) => covers(node.rect))).toEqual([]);
  });

  it.for(Object.keys(presets))("%s lets a finger look by holding, and reach every handler", async (preset) => {
    const { app, tap, settle, pointOf, state, keys } = await start(attic({ hud: preset }));
    const wheel = keys("verb:").length > 0;
    app.input.press(pointOf("trunk"));
    await settle();
    if (preset === "coin") await tap("coin:look", TOUCH);
    expect(app.adventure.transcript().filter(({ type }) => type === "move")).toMatchObject([{ text: "look trunk" }]);
    await tap(wheel ? "verb:push trunk" : "trunk coin:push", TOUCH);
    expect(state().vars.pushes).toBe(1);
    if (preset === "modern") await tap("items", TOUCH);
    await tap(wheel ? "verb:use item:item0" : "item:item0 item:item0", TOUCH);
    expect(state().vars.pushes).toBe(9);
  });

  it("modern shuts its drawer when the mouse carries an item out", async () => {
    const { tap, hover, keys, text } = await start(attic({ hud: "modern" }));
    await tap("items item:item1");
    expect(keys("item:")).toHaveLength(8);
    hover("trunk");
    expect([keys("item:"), text("pointed")]).toEqual([[], "Use rope on trunk"]);
  });

  it("scales with the view", async () => {
    const [small, large] = [await start(attic({ pixelArt: true })), await start(attic({ view: [1280, 720] }))];
    expect(large.app.renderer.viewport()).toMatchObject({
      width: 1280,
      height: 4 * small.app.renderer.viewport().height,
    });
    expect(large.app.hud.look().type()).toMatchObject({ font: "body", size: 28 });
    expect(small.app.hud.look().type()).toMatchObject({ font: "pixel", size: 8 });
  });
});

it("puts a new item at the end of the inventory, whatever order they were declared in", async () => {
  const { game, scene, give } = defineWorld({
    scenes: ["room"],
    cast: { ida: { in: "room" } },
    items: { awl: {}, bag: { in: "ida" } },
  });
  const room = scene("room", { things: { box: { at: [20, 100, 30, 30], take: give("awl") } } });
  const { app, keys, settle } = await start(game({ id: "order", player: "ida", scenes: { room } }));
  await app.adventure.play(["take box"]);
  await settle();
  expect(keys("item:")).toEqual(["item:bag", "item:awl"]);
});

describe("30 items in 8 slots", () => {
  const all = Array.from({ length: 30 }, (_, index) => `item${index}`);

  it.for([
    ["classic", "mouse"],
    ["classic", "touch"],
    ["coin", "touch"],
  ])("can each be chosen in %s by %s", async ([preset, kind]) => {
    const { app, keys, pointOf } = await start(attic({ hud: preset }));
    const chosen = new Set();
    expect(keys("item:")).toHaveLength(8);
    for (let page = 0; page < 4; page++) {
      for (const key of keys("item:")) {
        app.input.tap(pointOf(key), { kind });
        chosen.add(app.hud.state().held);
        app.hud.cancel();
      }
      app.input.tap(pointOf("items:later"), { kind });
    }
    expect([...chosen]).toEqual(all);
  });

  it.for([
    ["keyboard", "ArrowRight", "Enter", "Escape"],
    ["gamepad", "Pad:Right", "Pad:A", "Pad:B"],
  ])("can each be chosen by %s", async ([, right, confirm, cancel]) => {
    const { app } = await start(attic());
    for (let presses = 0; presses < 20 && app.ui.focused()?.key !== "item:item0"; presses++) app.input.action("next");
    const chosen = all.map(() => {
      app.input.key(confirm);
      const { held } = app.hud.state();
      app.input.key(cancel);
      app.input.key(right);
      return held;
    });
    expect(chosen).toEqual(all);
  });

  it("scroll by the wheel and a swipe, and to an item that is new", async () => {
    const { app, keys, pointOf, tap } = await start(attic());
    app.input.wheel(pointOf("item:item1"), 30);
    expect(keys("item:")[0]).toBe("item:item4");
    app.input.swipe(pointOf("item:item5"), "down");
    expect(keys("item:")[0]).toBe("item:item0");
    await tap("verb:open trunk verb:open trunk");
    expect(keys("item:")).toContain("item:item29");
  });
});

describe("speech", () => {
  const line = "The quick brown fox jumps over the lazy dog. ".repeat(4).slice(0, 150);
  const places = [
    [160, 400],
    [-50, 100],
    [318, 100],
    [160, 0],
  ];

  it.for(
    places.flatMap((at) =>
      [320, 960].flatMap((width) => ["classic-scumm", "paper-notebook"].map((theme) => [at, width, theme])),
    ),
  )("from %j in a scene %i wide stays inside the view in %s", async ([at, width, theme]) => {
    const { game, scene, cast } = defineWorld({ scenes: ["hall"], cast: { me: { in: "hall" }, far: { in: "hall" } } });
    const people = { far: { at, look: cast.far(line) } };
    const hall = scene("hall", { size: [width, 200], spots: { start: [width - 100, 170] }, people });
    const made = game({ id: "hall", player: "me", view: [320, 200], hud: "modern", theme, scenes: { hall } });
    const { app, settle, element } = await start(made);
    app.flow.gate.answer({ intent: "look", payload: { target: "far" } });
    await settle(() => app.world.resource(StageSpeech).lines.length > 0);
    const { text, rect } = element("line");
    expect(app.world.resource(StageSpeech).lines[0].head).toBeDefined();
    expect(text).toBe(line);
    expect(inside(rect, { x: 0, y: 0, width: 320, height: 200 }), JSON.stringify(rect)).toBe(true);
    expect(rect.height).toBeGreaterThanOrEqual(18);
  });

  it("names a speaker who has no body, and goes on at a click on the bar", async () => {
    const { app, settle, pointOf, text, elements } = await start(attic(), { stage: { autoAdvance: false } });
    app.input.tap(pointOf("wireless"));
    await settle(() => text("line") === "It crackles.");
    app.input.tap(pointOf("verb:look"));
    await settle(() => text("line") === "And now the weather.");
    expect(elements().map((node) => node.text)).toContain("The radio");
    expect(app.hud.state().verb).toBeUndefined();
  });
});

describe("conversations", () => {
  it("close when both of two single choices are spent, and again at the next talk", async () => {
    const { game, scene } = defineWorld({ scenes: ["hall"], cast: { me: { in: "hall" }, host: { in: "hall" } } });
    const host = { at: [250, 150], talk: talk({ a: ask("A?").once(), b: ask("B?").once() }) };
    const { app, tap, element } = await start(
      game({ id: "hall", player: "me", scenes: { hall: scene("hall", { people: { host } }) } }),
    );
    for (const keys of ["host choice:a choice:b", "host"]) {
      await tap(keys);
      expect([element("choices"), app.world.resource(StageView).phase]).toEqual([undefined, "idle"]);
    }
    expect(app.adventure.transcript().filter(({ text }) => text === "talk host")).toHaveLength(2);
  });

  it("take a number key, and drop a choice that is spent", async () => {
    const { app, tap, settle, keys } = await start(harbour);
    await tap("otto");
    expect(keys("choice:")).toEqual(["choice:buy", "choice:bye"]);
    app.input.key("1");
    await settle();
    expect(keys("choice:")).toEqual(["choice:bye"]);
    app.input.key("Pad:A");
    await settle();
    expect(keys("choice:")).toEqual([]);
  });
});

it("scrolls a conversation of thirty choices to the one that has the focus", async () => {
  const { game, scene, v } = defineWorld({ scenes: ["hall"], cast: { me: { in: "hall" } }, vars: { n: upTo(30) } });
  const choices = Array.from({ length: 30 }, (_, n) => [`c${n}`, ask(`Number ${n}`, v.n.set(n)).leave()]);
  const made = game({
    id: "hall",
    player: "me",
    scenes: { hall: scene("hall", {}) },
    intro: talk(Object.fromEntries(choices)),
  });
  const { app, element, tap, state } = await start(made);
  for (let presses = 0; presses < 29; presses++) app.input.key("ArrowDown");
  expect(inside(element("choice:c29").rect, { x: 0, y: 112, width: 320, height: 112 })).toBe(true);
  await tap("choice:c29");
  expect(state().vars.n).toBe(29);
});

it("goes on by a key, skips by a long press, and shows the intro of a new game", async () => {
  const { game, scene, end } = defineWorld({ scenes: ["hall"], endings: ["over"], cast: { me: { in: "hall" } } });
  const intro = ["One.", "Two.", "Three.", end("over")];
  const made = game({ id: "hall", player: "me", scenes: { hall: scene("hall", {}) }, intro });
  const { app, settle, elements, pointOf } = await drive(made, { stage: { autoAdvance: false } });
  started.push(app);
  const shown = (line) => settle(() => elements().some(({ text }) => text === line));
  await shown("One.");
  app.input.key("Space");
  await shown("Two.");
  app.input.press({ x: 50, y: 50 });
  await shown("Play again");
  expect(app.adventure.state().ending).toBe("over");
  app.input.tap(pointOf("again"));
  await shown("One.");
  expect(app.adventure.state().ending).toBeNull();
});

it("leaves a hand-written flow its own popup", async () => {
  const { defineComponent, defineFeature, defineFlow, defineNode, popup } = defineGame();
  const Dial = defineComponent("Dial", {
    outcomes: { turn: type() },
    view: () => <Button key="turn" look={app.hud.look()} text="Turn" intent="turn" />,
  });
  const dial = defineNode({
    outcomes: { done: type() },
    run: ({ fx, out }) => fx(popup(Dial)).then(() => out.done()),
  });
  const flow = defineFlow("lock", {
    nodes: { dial },
    start: "dial",
    outcomes: { open: type() },
    edges: { dial: { done: exit("open") } },
  });
  const { game, scene, v, runFlow } = defineWorld({
    scenes: ["hall"],
    cast: { me: { in: "hall" } },
    vars: { open: false },
    flows: ["lock"],
  });
  const hall = scene("hall", { things: { safe: { use: runFlow("lock", { open: v.open.set(true) }) } } });
  const flows = { lock: { flow, outcomes: { open: { route: [{ intent: "turn" }] } } } };
  const made = game({ id: "hall", player: "me", scenes: { hall }, flows });
  const { app, tap, state } = await start(made, {}, [defineFeature("dial", { ui: [Dial] })]);
  await tap("safe");
  expect(app.ui.popups()).toEqual(["Dial"]);
  await tap("turn");
  expect([app.ui.popups(), state().vars.open]).toEqual([[], true]);
});

describe("the sentence", () => {
  it("says what a click would do", async () => {
    const { app, hover, tap, text } = await start(harbour);
    const over = (key) => hover(key) ?? text("status");
    expect(text("status")).toBe(hudMessages["inkgate.hint.click"]);
    expect(["otto", "boat", "padlock"].map(over)).toEqual(["Talk to Otto", "Use boat", "Look at padlock"]);
    await tap("verb:take");
    expect([text("status"), over("boat")]).toEqual(["Take …", "Take boat"]);
    app.input.key("Escape");
    await tap("item:coin");
    expect(["item:coin", "boat", "otto"].map(over)).toEqual(["Use coin on …", "Use coin on boat", "Give coin to Otto"]);
    await tap("boat", { button: "secondary" });
    expect(over("boat")).toBe("Use boat");
  });

  it("shows names as they are written, in any language", async () => {
    const sentence = [{ type: "value", name: "target" }, " ", { type: "value", name: "verb" }];
    const de = { "inkgate.verb.look": "ansehen", "inkgate.sentence.verb": sentence };
    const { app, tap, hover, text, element } = await start(attic(), { i18n: { locales: { de } } });
    expect(["item:item2", "item:item3"].map((key) => element(key).children[0].text)).toEqual(["<b>spoon</b>", "{tin}"]);
    await tap("verb:look");
    hover("item:item2");
    expect(text("status")).toBe("Look at <b>spoon</b>");
    await app.i18n.setLocale("de");
    expect(text("status")).toBe("<b>spoon</b> ansehen");
  });
});

describe("several heroes", () => {
  it("hand items over and are switched between", async () => {
    const { tap, state, keys } = await start(attic());
    await tap("item:item1 bob item:item4 hero:bob");
    expect(state()).toMatchObject({ player: "ann", items: { item1: "bob", item4: "bob" } });
    await tap("hero:bob");
    expect([state().player, keys("item:")]).toEqual(["bob", ["item:item1", "item:item4"]]);
  });
});

describe("widgets", () => {
  it("show the score, stats and a log of play", async () => {
    const card = characterPanel({ who: "bob", stats: [{ label: "Pushes", of: world.v.pushes }], box: { width: 90 } });
    const { tap, elements, element } = await start(
      attic({ hud: { preset: "rich", widgets: { characterPanel: card } } }),
    );
    await tap("verb:push trunk verb:take trunk");
    expect(elements().map(({ text }) => text)).toEqual(expect.arrayContaining(["Score: 5 / 5", "Pushes", "1"]));
    expect(element("log").children.map(({ text }) => text)).toEqual([
      "The attic",
      "> Push trunk",
      "> Take trunk",
      "Ann: I can't take that.",
    ]);
    await tap("exit:roof");
    expect(element("card:bob")).toBeUndefined();
  });

  it("show a variable's value in the player's language", async () => {
    const { game, scene, v } = defineWorld({
      scenes: ["hall"],
      cast: { ida: { in: "hall" } },
      vars: { hour: oneOf("dawn", "dusk"), wet: false },
    });
    const stats = [v.hour, v.wet].map((of) => ({ label: "", of }));
    const widgets = { topBar: topBar({ time: v.hour }), characterPanel: characterPanel({ stats, box: { width: 90 } }) };
    const de = { "vars.hour.dawn": ["Morgen"], "inkgate.value.false": ["Nein"] };
    const { app, elements, settle } = await start(
      game({ id: "hours", player: "ida", scenes: { hall: scene("hall", {}) }, hud: { preset: "rich", widgets } }),
      { i18n: { locales: { de } } },
    );
    const shown = () => elements().flatMap(({ text }) => (/^(dawn|No|Morgen|Nein)$/.test(text) ? text : []));
    expect(shown()).toEqual(["dawn", "dawn", "No"]);
    await app.i18n.setLocale("de");
    await settle();
    expect(shown()).toEqual(["Morgen", "Morgen", "Nein"]);
  });

  it("leave the verbs alone when the sentence changes, but for one that becomes the likeliest", async () => {
    const { app, hover, text } = await start(attic());
    const workFor = (key) => {
      const before = app.ui.stats();
      hover(key);
      const { layouts, paints } = app.ui.stats();
      const viewed = app.world.projections().find(({ name }) => name === "hud.verbBar").views;
      return { viewed, layouts: layouts - before.layouts, paints: paints - before.paints };
    };
    const { viewed } = workFor("window");
    expect([workFor("wireless"), text("status")]).toEqual([{ viewed, layouts: 1, paints: 1 }, "Use wireless"]);
    expect(workFor("bob")).toEqual({ viewed: viewed + 1, layouts: 1, paints: 2 });
  });

  it("use the item in hand on a hero whose button is pressed, as a click on the hero does", async () => {
    const { game, scene, v } = defineWorld({
      scenes: ["hall"],
      cast: { ann: { in: "hall" }, bob: { in: "hall" } },
      items: { charm: { in: "ann", bag: "spells" } },
      vars: { charmed: false },
    });
    const items = { charm: { with: { bob: v.charmed.set(true) } } };
    const scenes = { hall: scene("hall", {}) };
    const { tap, state } = await start(game({ id: "spell", player: "ann", playable: ["ann", "bob"], scenes, items }));
    await tap("item:charm hero:bob coin:use");
    expect(state()).toMatchObject({ vars: { charmed: true }, items: { charm: "ann" } });
  });

  it("hand an item to a hero who is here, even one who reads a map, and switch to one who is not", async () => {
    const { game, scene, go } = defineWorld({
      scenes: ["hall", "yard", "chart"],
      cast: { ann: { in: "hall" }, bob: { in: "hall" }, cy: { in: "yard" } },
      items: { map: { in: "ann" }, pen: { in: "bob" }, ink: { in: "bob" } },
    });
    const scenes = { hall: scene("hall", {}), yard: scene("yard", {}), chart: scene("chart", { closeUp: true }) };
    const items = { map: { use: go("chart") } };
    const { tap, state } = await start(
      game({ id: "maps", player: "ann", playable: ["ann", "bob", "cy"], scenes, items }),
    );
    await tap("item:map item:map hero:bob item:pen hero:ann item:ink hero:cy");
    expect(state()).toMatchObject({ player: "cy", items: { pen: "ann", ink: "bob" } });
  });

  it("outline every target on request", async () => {
    const { app, keys } = await start(harbour);
    app.input.key("F1");
    expect(keys("hotspot:")).toEqual(app.world.resource(StageTargets).all.map(({ key }) => `hotspot:${key}`));
    app.input.key("F1");
    expect(keys("hotspot:")).toEqual([]);
  });

  it("keep the names of close targets apart", async () => {
    const { game, scene } = defineWorld({ scenes: ["shelf"], cast: { ida: { in: "shelf" } } });
    const jar = (x) => ({ name: "jar of pickled herring", at: [x, 0, 10, 10], look: "Fishy." });
    const shelf = scene("shelf", { things: { a: jar(0), b: jar(20), c: jar(40) } });
    const { app, element } = await start(game({ id: "jars", player: "ida", scenes: { shelf } }));
    app.input.key("F1");
    const [a, b, c] = ["a", "b", "c"].map((id) => element(`hotspot:${id}`).rect);
    expect(b.y).toBeGreaterThanOrEqual(a.y + a.height - 2);
    expect(c.y).toBeGreaterThanOrEqual(b.y + b.height - 2);
  });

  it("keep a verb on one line in large text", async () => {
    const { app, element, settle } = await start(harbour, {
      i18n: { locales: { en: { "inkgate.verb.look": "Schau an" } } },
    });
    const label = () => element("verb:look").children[0];
    const usual = label().rect.height;
    app.hud.set({ textSize: 1.5 });
    await settle();
    expect(label().text).toBe("Schau an");
    expect(label().rect.height).toBeGreaterThan(usual);
    expect(label().rect.width).toBeGreaterThan(2 * label().rect.height);
  });

  it("are added, replaced, removed, layered and hidden by a condition", async () => {
    const unpushed = not(world.v.pushes.atLeast(1));
    const cover = (layer, text) =>
      defineWidget({
        layer,
        if: unpushed,
        box: { width: 9, height: 9 },
        view: () => <button key={text}>{text}</button>,
      });
    const widgets = {
      front: cover("menu", "a"),
      back: cover(10, "b"),
      inventory: false,
      statusLine: statusLine({ if: unpushed }),
    };
    const { app, tap, element, keys } = await start(attic(), { hud: { widgets } });
    expect(app.input.hit({ x: 4, y: 4 })).toBe(element("a").entity);
    expect([keys("item:"), keys("status")]).toEqual([[], ["statusLine", "status"]]);
    await tap("verb:push trunk");
    expect([element("a"), keys("status")]).toEqual([undefined, []]);
  });

  it("do no work in a frame in which nothing changed", async () => {
    const { app } = await start(attic({ hud: "rich" }));
    const work = () => [app.ui.stats(), app.world.projections().filter(({ name }) => name.startsWith("hud."))];
    const before = work();
    for (let frame = 0; frame < 10; frame++) app.time.step(16);
    expect(work()).toEqual(before);
  });
});

describe("themes", () => {
  it("switch from a script and from the api", async () => {
    const own = { night: { base: "terminal-green", accent: 0xff0000 } };
    const { app, tap } = await start(attic({ theme: "sierra-coin", hud: { themes: own } }));
    expect(app.hud.look()).toMatchObject(themes["sierra-coin"]);
    await tap("window");
    expect(app.hud.look()).toMatchObject(themes["paper-notebook"]);
    app.hud.setTheme("night");
    expect(app.hud.look()).toMatchObject({ ...themes["terminal-green"], accent: 0xff0000 });
  });

  it("lay their pictures over boxes, buttons and slots, except in high contrast", async () => {
    const own = { brass: { frameImage: "hud.frame", buttonImage: "hud.plate", slotImage: "hud.pocket" } };
    const { app, settle } = await start({
      ...harbour,
      spec: { ...harbour.spec, theme: "brass", hud: { themes: own } },
    });
    const drawn = () => new Set([...app.world.query(NineSlice)].map(([, { texture }]) => texture));
    expect(drawn()).toEqual(new Set(Object.values(own.brass)));
    app.hud.set({ highContrast: true });
    await settle();
    expect(drawn().size).toBe(0);
    const slip = attic({ hud: { themes: { brass: { frameImage: 3 } } } });
    await expect(drive(slip)).rejects.toThrow(/frameImage is 3.*key of a picture/s);
  });

  it("ring a chosen button that has only a picture, which the accent could hide", async () => {
    const look = (await start(attic())).app.hud.look();
    const chosen = (text) => Button({ look, text, state: { selected: true } }).props.style.is.selected;
    expect(chosen("Look").fill).toBe(look.accent);
    expect(chosen(undefined)).toMatchObject({ fill: look.slot, stroke: look.accent });
  });

  it.for(Object.entries(themes))("%s has the contrast of WCAG AA", ([, theme]) => {
    const luminance = (rgb) =>
      [16, 8, 0]
        .map((shift) => ((rgb >> shift) & 255) / 255)
        .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
        .reduce((sum, c, at) => sum + c * [0.2126, 0.7152, 0.0722][at], 0.05);
    const pairs =
      "text/panel text/button text/buttonHover muted/panel muted/slot accent/panel accent/button onAccent/accent";
    for (const pair of pairs.split(" ")) {
      const [ink, paper] = pair.split("/").map((key) => luminance(theme[key]));
      expect(Math.max(ink / paper, paper / ink), pair).toBeGreaterThanOrEqual(4.5);
    }
  });
});

it.for([
  [{ hud: "clasic" }, /no HUD "clasic"\.\n.*Did you mean "classic"/],
  [{ theme: "paper" }, /no theme "paper"/],
  [{ hud: { widget: {} } }, /no key "widget"\.\n.*Did you mean "widgets"/],
  [{ hud: { widgets: { verbBra: false } } }, /Did you mean "verbBar"/],
  [{ hud: { widgets: { clock: {} } } }, /"clock" has no view/],
  [{ hud: { widgets: { line: statusLine({ layer: "top" }) } } }, /on the layer "top"/],
  [{ hud: { themes: { red: { panel: "#f00" } } } }, /hud\.themes\.red\.panel is "#f00"/],
  [{ hud: { bands: { bottom: -1 } } }, /hud\.bands\.bottom is -1/],
])("refuses %j", async ([looks, problem]) => {
  await expect(async () => createAdventureApp(attic(looks)).start()).rejects.toThrow(problem);
});

it("rejects start when the graph cannot begin", async () => {
  const playerProvider = { load: () => Promise.reject(new Error("no disk")), flush: async () => {} };
  const app = createAdventureApp(harbour, { pluginConfigs: { model: { playerProvider } } });
  await expect(app.start()).rejects.toThrow("no disk");
});
