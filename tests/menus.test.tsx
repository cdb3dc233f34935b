/** @jsxImportSource inkgate */
import {
  defineScreen,
  MenuButton,
  MenuPanel,
  menusMessages,
  StageSettings,
  StageSpeech,
} from "inkgate/adventure/screen";
import { memoryStorage } from "inkgate/saves";
import { describe, expect, it, onTestFinished } from "vitest";
import cloak from "../examples/cloak/game.ts";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { ferry } from "./fixtures/menus/ferry.ts";
import { island } from "./fixtures/saves/island.ts";

async function start({ game = ferry, storage = memoryStorage(), menus = {}, ...configs } = {}) {
  const disk = { written: [], picked: undefined };
  const files = { save: (name, text) => disk.written.push({ name, text }), pick: async () => disk.picked };
  const driver = await drive(game, { saves: { storage }, menus: { files, ...menus }, ...configs });
  const { app, elements } = driver;
  onTestFinished(async () => {
    await app.stop();
    expect(app.log.trace().filter(({ level }) => level === "error")).toEqual([]);
  });
  async function rest() {
    await app.menus.settled();
    await driver.settle(app.menus.stack().length > 0 ? () => true : undefined);
  }
  const front = () => elements().findLast(({ modal }) => modal);
  const flatten = (node) => [node, ...node.children.flatMap(flatten)];
  await app.menus.settled();
  return {
    ...driver,
    ...{ storage, disk, rest },
    stack: app.menus.stack,
    keys: app.menus.keys,
    state: () => ({ ...app.adventure.state(), now: 0 }),
    text: (key) => elements().findLast((node) => node.key === key)?.text,
    texts: () => flatten(front()).flatMap(({ text }) => text ?? []),
    /** Taps through the hit test, by a key or by the start of one. */
    async tap(...keys) {
      for (const key of keys) {
        app.time.step(0);
        const found =
          elements().findLast((node) => node.key === key) ?? flatten(front()).find((node) => node.key?.startsWith(key));
        app.input.tap(found?.entity ?? app.ui.press(key));
        await rest();
      }
    },
    async play(...moves) {
      for (const move of moves) {
        await rest();
        expect(app.stage.perform(move), move).toBe(true);
      }
      await rest();
    },
  };
}
const BUY = ["talk otto", "choose buy", "choose bye"];

describe("the title", () => {
  it("holds the game, and lets a first visit in with one key", async () => {
    const { app, stack, keys, texts, rest } = await start({ game: cloak, menus: { start: "title" } });
    await rest();
    expect(texts()).toEqual(["Cloak of Darkness", "Start", "Load", "Options", "Players"]);
    await keys("Escape");
    expect([stack(), app.lifecycle.reasons()]).toEqual([["title"], ["menu"]]);
    await keys("Enter");
    app.time.step(16);
    expect([stack(), app.lifecycle.reasons()]).toEqual([[], []]);
    expect(app.world.resource(StageSpeech).lines[0].text).toMatch(/^A wet November/);
  });

  it("offers to continue only a game that was played", async () => {
    const menus = { start: "title" };
    const glance = await start({ game: cloak, menus });
    await glance.rest();
    await glance.app.stop();
    const { storage } = glance;
    const first = await start({ game: cloak, menus, storage });
    expect([first.texts().includes("Continue"), await first.app.saves.list()]).toEqual([false, []]);
    await first.keys("Enter");
    await first.play("go cloakroom");
    await first.app.stop();

    const second = await start({ game: cloak, menus, storage });
    await second.keys("Enter");
    expect([second.stack(), second.state()]).toEqual([[], first.state()]);
    await second.tap("menu", "menu:title", "menu:new", "no");
    expect([second.stack().at(-1), second.state()]).toEqual(["title", first.state()]);
    await second.tap("menu:new", "yes");
    expect([second.stack(), second.state().scene]).toEqual([[], "foyer"]);
  });

  it("can be left out, and the game then goes on from its newest save", async () => {
    const first = await start({ menus: { start: "continue" } });
    await first.play(...BUY);
    await first.app.stop();
    const { stack, state } = await start({ menus: { start: "continue" }, storage: first.storage });
    expect([stack(), state().inventory]).toEqual([[], ["key"]]);
  });
});

describe("the pause menu", () => {
  it("stops a cutscene, keeps the game's keys from it, and lets it go on", async () => {
    const { app, stack, keys, rest } = await start({ game: cloak });
    const line = () => app.world.resource(StageSpeech).lines[0]?.text;
    app.time.step(16);
    const before = line();
    const heard = [];
    app.input.on("action", ({ action }) => void heard.push(action));
    await keys("Escape Backspace H ArrowDown");
    await rest();
    expect([stack(), line(), heard, app.hud.state().hotspots]).toEqual([["pause"], before, [], false]);
    await keys("Escape Enter");
    await expect.poll(line).toBe("Where is everybody?");
  });

  it("opens by Start, by its button, and by Escape once the hand is empty", async () => {
    const { app, stack, keys, tap, rest } = await start();
    await rest();
    await tap("item:coin");
    await keys("ArrowUp Escape");
    expect([stack(), app.hud.state().held]).toEqual([[], undefined]);
    for (const [open, close] of [
      ["Escape", "Escape"],
      ["Pad:Start", "Pad:Start"],
      ["Pad:B Pad:Start", "Pad:B"],
    ]) {
      await keys(open);
      expect(stack()).toEqual(["pause"]);
      await keys(close);
      expect(stack()).toEqual([]);
    }
    await tap("menu");
    expect(stack()).toEqual(["pause"]);
  });

  it("asks before it starts again, and gives the focus back", async () => {
    const { app, stack, keys, play, state } = await start();
    await play(...BUY);
    await keys("Escape Shift+Tab Enter");
    expect(stack()).toEqual(["pause", "confirm"]);
    await keys("Enter");
    expect([stack(), app.ui.focused().key, state().inventory]).toEqual([["pause"], "menu:new", ["key"]]);
    await keys("Enter ArrowLeft Enter");
    expect([stack(), state().inventory]).toEqual([[], ["coin"]]);
  });
});

describe("saves", () => {
  it("are written, replaced, loaded and deleted", async () => {
    const { app, tap, play, state, text, texts, stack } = await start();
    const slots = async () => (await app.saves.list()).filter(({ kind }) => kind === "slot");
    await play("look padlock");
    await tap("menu", "menu:save", "slot:new");
    expect([stack(), text("notice")]).toEqual([[], "Saved."]);
    await play("talk otto", "choose buy");
    await tap("menu", "menu:save", `slot:${(await slots())[0].id}`, "yes");
    const [saved, [{ id }, ...others]] = [state(), await slots()];
    expect(others).toEqual([]);

    await play("choose bye", "use key on padlock", "go shed");
    await tap("menu", "menu:load");
    expect(texts()).toEqual(
      expect.arrayContaining(["Autosave: The shed", "The quay", expect.stringMatching(/^0:\d\d played$/)]),
    );
    app.ui.focus(`slot:${id}`);
    await tap(`slot:${id}`);
    expect([stack(), state(), app.adventure.waiting().op]).toEqual([[], saved, "menu"]);

    await tap("menu", "menu:load");
    app.ui.focus(`delete:${id}`);
    await tap(`delete:${id}`, "no");
    expect(await slots()).toHaveLength(1);
    await tap(`delete:${id}`, "yes");
    expect([await slots(), app.ui.find(`slot:${id}`)]).toEqual([[], undefined]);
  });

  it("can be named, and keep their name when they are saved over", async () => {
    const { app, tap, play, texts } = await start();
    await play("look padlock");
    await tap("menu", "menu:save", "slot:named");
    app.ui.fill("name", "<b>Before");
    await tap("ok", "menu", "menu:save", "slot:1@", "yes", "menu", "menu:save");
    expect(texts()).toContain("<b>Before (The quay)");
    await tap("rename:");
    app.ui.fill("name", "After");
    await tap("ok");
    expect(texts().filter((text) => text.includes("quay"))).toEqual(["After (The quay)"]);
  });

  it("are not loaded unasked over moves that storage had no room for", async () => {
    const good = memoryStorage();
    let full = false;
    const set = (...given) => (full ? Promise.reject(new DOMException("", "QuotaExceededError")) : good.set(...given));
    const { app, tap, play, state, stack } = await start({ storage: { ...good, set } });
    await play("look padlock");
    await app.saves.save();
    full = true;
    await play(...BUY);
    await tap("menu", "menu:load", "slot:1@");
    expect(stack().at(-1)).toBe("confirm");
    await tap("no");
    expect(state().inventory).toEqual(["key"]);
    await tap("slot:1@", "yes");
    expect([stack(), state().inventory]).toEqual([[], ["coin"]]);
  });

  it.for([
    ["stale:there", ["key"]],
    ["stale:here", ["coin"]],
  ])("of another tab stop a stale one, until the player answers %s", async ([answer, inventory]) => {
    const stale = await start();
    await stale.play("look padlock");
    const menus = { start: "continue" };
    const other = await start({ storage: stale.storage, menus });
    await other.play(...BUY);
    await other.app.stop();
    stale.app.stage.perform("look sign");
    await stale.settle(() => stale.stack().length > 0);
    await stale.keys("Escape");
    expect(stale.stack()).toEqual(["stale"]);
    await stale.tap(answer);
    const next = await start({ storage: stale.storage, menus });
    expect([stale.stack(), stale.state().inventory, next.state().inventory]).toEqual([[], inventory, inventory]);
  });

  it("that the browser will forget are told of, and offered as a file", async () => {
    const storage = { ...memoryStorage(), fleeting: true };
    const { tap, keys, rest, texts, disk } = await start({ storage, menus: { start: "title" } });
    const words = menusMessages["inkgate.menu.fleeting"];
    expect(texts()).toContain(words);
    await keys("Enter");
    await rest();
    await tap("menu", "menu:save", "slot:new");
    expect(texts()).toContain(words);
    await tap("yes");
    expect(disk.written).toHaveLength(1);
  });

  it.for([
    [["lengthen"], []],
    [["dropThing"], [menusMessages["inkgate.menu.load.changed"]]],
  ])("made in mid-speech tell of the update %j only if something was lost", async ([edits, notices]) => {
    const old = await start({ game: island() });
    await old.rest();
    old.app.stage.perform("use well");
    await old.settle(() => old.app.world.resource(StageSpeech).lines[0]?.text === "Much obliged.");
    const { at } = old.app.stage.figure();
    await old.app.stop();
    const { app, keys, rest } = await start({ game: island(edits), storage: old.storage, menus: { start: "title" } });
    const told = [];
    app.on("menus:notice", ({ text }) => told.push(text));
    await keys("Enter");
    await rest();
    expect([told, app.stage.figure().at]).toEqual([notices, at]);
  });

  it("travel as files, and a bug report replays", async () => {
    const here = await start();
    await here.play(...BUY);
    await here.tap("menu", "menu:load", "export:", "back", "menu:report", "write");
    const [save, report] = here.disk.written;
    expect([here.stack(), here.text("notice")]).toEqual([["pause"], `Wrote ${report.name}`]);

    const there = await start();
    there.disk.picked = new Blob([`\uFEFF${save.text}`]);
    await there.tap("menu", "menu:load", "import", "slot:");
    expect(there.state()).toEqual(here.state());
    expect(await there.app.saves.replay(report.text)).toMatchObject({ moves: 3, diverged: null });
  });

  it("that are refused say why, and offer the last good autosave", async () => {
    const { app, storage, tap, play, state, texts, stack, disk } = await start();
    await play("look padlock");
    const { id } = await app.saves.save("mine");
    await play(...BUY);
    const before = state();
    const key = (await storage.keys("ferry/")).find((one) => one.endsWith(id));
    await storage.set(key, (await storage.get(key)).slice(0, 200));

    await tap("menu", "menu:load");
    disk.picked = new Blob(["Dear diary"]);
    await tap("import");
    expect([stack().at(-1), state()]).toEqual(["problem", before]);
    await tap("back", `slot:${id}`);
    expect([texts()[1], state()]).toEqual(["The save is damaged.", before]);
    await tap("fallback");
    expect([stack(), state()]).toEqual([[], before]);
  });

  it("that storage has no room for are told of, and can go to a file", async () => {
    const good = memoryStorage();
    let full = true;
    const set = (...given) => (full ? Promise.reject(new DOMException("", "QuotaExceededError")) : good.set(...given));
    const { app, tap, play, texts, disk, state, stack } = await start({ storage: { ...good, set } });
    const notices = [];
    app.on("menus:notice", ({ text }) => notices.push(text));
    const words = menusMessages["inkgate.menu.problem.full"];
    await play(...BUY);
    expect([notices, state().inventory, stack()]).toEqual([[words], ["key"], []]);
    await tap("menu");
    expect(texts()).toContain(words);
    await tap("menu:save", "slot:new", "export");
    expect([stack().at(-1), disk.written.length]).toEqual(["problem", 1]);
    full = false;
    await tap("back", "slot:new", "menu");
    expect(texts()).not.toContain(words);
  });
});

it("shows the history, with a maker's words as they are", async () => {
  const { tap, play, texts } = await start();
  await play("look sign", ...BUY);
  await tap("menu", "menu:history");
  expect(texts().slice(-7, -1)).toEqual([
    "> Look at <img src=x> & {sign}",
    "Ida: It says <b>no</b> {diving}.",
    "> Talk to Otto",
    "Ida: Sell me that key.",
    "Otto: Done.",
    "Ida: Good day.",
  ]);
});

it("rewinds a death, to before any move", async () => {
  const { tap, play, texts, state, stack } = await start();
  await play(...BUY, "use water");
  await tap("menu:undo");
  expect(
    texts()
      .filter((text) => / /.test(text))
      .slice(1),
  ).toEqual(["Use water", "Say “Good day.”", "Say “Sell me that key.”", "Talk to Otto"]);
  await tap("move:2");
  expect([stack(), state().ending, state().inventory]).toEqual([[], null, ["coin"]]);
});

it("undoes a rewind, also one that took every move back", async () => {
  const { tap, play, state } = await start();
  await play(...BUY);
  const before = state();
  await tap("menu", "menu:rewind", "move:1", "menu", "menu:rewind", "rewind:undo");
  expect(state()).toEqual(before);
});

describe("hints", () => {
  it("come one grade at a time", async () => {
    const { tap, play, texts } = await start({ game: cloak });
    await play("look poster");
    await tap("menu", "menu:hints");
    expect(texts().slice(1, 4)).toEqual(["There is something to do in: Cloakroom.", "…", "…"]);
    await tap("more", "more");
    expect(texts().slice(2, 4)).toEqual([
      expect.stringMatching(/^Think about: .*brass hook/),
      expect.stringMatching(/^Use .*brass hook$/),
    ]);
  });

  it("name a line to say, and offer a rewind at a dead end", async () => {
    const { tap, play, texts, stack } = await start();
    await tap("menu", "menu:hints", "more", "more");
    expect(texts().slice(2, 4)).toEqual(["Think about: Otto.", "Talk to Otto\nSay “Sell me that key.”"]);
    await tap("back", "menu:resume");
    await play("use coin on water");
    await tap("menu", "menu:hints", "rewind");
    expect(stack()).toEqual(["pause", "hints", "rewind"]);
  });

  it.for(["title", "continue"])(
    "tell a player whose save is lost, and offer the rewind that mends it (%s)",
    async (how) => {
      const first = await start();
      await first.play("use coin on water", "look padlock");
      await first.app.stop();
      const { tap, rest, texts, stack, state } = await start({ menus: { start: how }, storage: first.storage });
      if (how === "title") await tap("menu:continue");
      await expect.poll(stack, { timeout: 20_000 }).toEqual(["confirm"]);
      await rest();
      expect(texts()).toContain("The game can no longer be won from here. Moves to rewind: 2.");
      await tap("yes");
      await expect.poll(() => state().inventory).toEqual(["coin"]);
    },
  );

  it("name a conversation's partner in the player's language", async () => {
    const { app, tap, play, texts } = await start({ i18n: { locales: { de: { "cast.otto.name": "Onkel Otto" } } } });
    await app.menus.options.set("locale", "de");
    await play("talk otto");
    await tap("menu", "menu:hints", "more", "more");
    expect(texts().slice(2, 4)).toEqual(["Think about: Onkel Otto.", "Say “Sell me that key.”"]);
    await tap("back", "menu:rewind");
    expect(texts()).toContain("Talk to Onkel Otto");
  });

  it("can be asked for in the middle of a script", async () => {
    const { app, keys, texts } = await start({ game: cloak });
    await keys("Escape");
    app.ui.press("menu:hints");
    await app.menus.settled();
    expect(texts()).toContain("There is something to do in: Cloakroom.");
  });
});

it("keeps each player's saves apart, and takes a name by typing or by gamepad", async () => {
  const { app, tap, play, keys, texts, stack } = await start({ menus: { start: "title" } });
  await keys("Enter");
  await play(...BUY);
  await tap("menu", "menu:title", "menu:profiles", "profile:new");
  app.ui.fill("name", "  <b>Ada ");
  await tap("ok");
  expect(texts().slice(1)).toEqual(["Start", "Load", "Options", "Players: <b>Ada"]);

  await tap("menu:profiles", "rename:default");
  app.ui.fill("name", "<B>ADA");
  await tap("ok");
  expect([stack().at(-1), texts()]).toEqual(["name", expect.arrayContaining(["That name is taken."])]);
  await tap("back");
  app.ui.focus("rename:default");
  await keys("Pad:A Pad:Right Pad:A Pad:Down Pad:A");
  app.ui.focus("ok");
  await keys("Pad:A");
  await tap("profile:default");
  expect(texts()).toEqual(expect.arrayContaining(["Continue", "Players: Bo"]));
  const [, ada] = await app.saves.profiles.list();
  await tap("menu:profiles", `delete:${ada.id}`, "yes");
  expect(await app.saves.profiles.list()).toEqual([{ id: "default", name: "Bo" }]);
});

describe("options", () => {
  const i18n = { locales: { de: { "inkgate.menu.options": "Optionen" } } };
  const effects = (app) => ({
    music: app.audio.volume("music"),
    voice: app.audio.volume("voice"),
    ...app.world.resource(StageSettings),
    calm: app.anim.reducedMotion(),
    subtitles: app.hud.state().subtitles,
    size: app.hud.look().type().size,
    panel: app.hud.look().panel,
    locale: app.i18n.locale(),
  });

  it("take effect at once, outlast the page, and are no part of a save", async () => {
    const { app, tap, keys, text, storage, play } = await start({ i18n });
    await play("look padlock");
    await app.saves.save("before");
    await tap("menu", "menu:options", "track:volume.voice");
    await keys("ArrowDown ArrowDown ArrowLeft ArrowLeft");
    await tap("tab:text", "option:autoAdvance", "option:subtitles", "option:locale");
    app.ui.focus("option:textSpeed");
    await keys("ArrowRight ArrowDown ArrowRight ArrowRight ArrowRight");
    await tap("tab:display", "option:reducedMotion", "option:highContrast");
    const chosen = {
      music: 0.4,
      voice: 0.5,
      textSpeed: 1.5,
      autoAdvance: false,
      reducedMotion: true,
      calm: true,
      subtitles: false,
      size: 10.5,
      panel: 0,
      locale: "de",
    };
    expect([effects(app), text("heading")]).toEqual([chosen, "Optionen"]);
    await app.saves.load("before");
    expect(effects(app)).toEqual(chosen);
    await app.stop();
    expect(effects((await start({ storage, i18n })).app)).toEqual(chosen);
  });

  it("hide a line that a voice speaks, and no other, with subtitles off", async () => {
    const { app, text } = await start({ game: cloak });
    app.time.step(16);
    const [line] = app.world.resource(StageSpeech).lines;
    await app.menus.options.set("subtitles", false);
    expect(text("line")).toBe(line.text);
    app.world.setResource(StageSpeech, { lines: [{ ...line, voiced: true }] });
    expect(text("line")).toBeUndefined();
    await app.menus.options.set("subtitles", true);
    expect(text("line")).toBe(line.text);
  });

  it("that were stored wrongly are passed over, and a wrong call is refused", async () => {
    const first = await start();
    const defaults = effects(first.app);
    const stored = { textSpeed: 0, textSize: "big", locale: "fr", "volume.music": 7, keys: { confirm: ["Nokey"] } };
    for (const [name, value] of Object.entries(stored)) first.app.saves.settings.set(name, value);
    await first.app.stop();
    const { app } = await start({ storage: first.storage, log: { print: "silent" } });
    expect([effects(app), app.input.label("confirm")]).toEqual([defaults, "Enter"]);
    await expect(app.menus.options.set("textSize", 9)).rejects.toThrow(/from 1 to 1.5/);
    expect(() => app.menus.options.get("textsize")).toThrow(/Did you mean "textSize"/);
  });

  it("rebind keys, leave no action without one, and the help names the new key", async () => {
    const { app, tap, keys, text, stack, storage } = await start();
    const bound = (action) => app.input.bindings()[action];
    const rebind = (button, key) => {
      app.ui.focus(button);
      return keys(`Pad:A ${key}`);
    };
    await tap("menu", "menu:options", "tab:controls");
    await rebind("keyboard:confirm", "E");
    expect([bound("confirm"), text("help")]).toEqual([["E", "Pad:A"], "E: choose   Escape: back"]);
    await rebind("keyboard:up", "ArrowDown");
    expect([bound("up")[0], bound("down")[0]]).toEqual(["ArrowDown", "ArrowUp"]);
    await rebind("keyboard:menu", "E");
    await rebind("keyboard:skip", "Escape");
    await rebind("gamepad:skip", "Q");
    expect([bound("confirm")[0], bound("skip"), stack().at(-1)]).toEqual(["E", ["Backspace", "Pad:RT"], "options"]);
    await rebind("gamepad:skip", "Pad:LS");
    await tap("keyboard:skip", "no");
    await keys("Q");
    await app.saves.flush();
    expect((await start({ storage })).app.input.bindings().skip).toEqual(["Pad:LS", "Backspace"]);
    app.ui.press("keys:reset");
    expect(app.input.label("confirm")).toBe("Enter");
  });
});

describe("a maker's screens", () => {
  const map = defineScreen({
    overlay: true,
    load: ({ adventure }) => ({ here: adventure.state().scene }),
    actions: { map: ({ close }) => close("folded") },
    view: (ctx) => (
      <MenuPanel ctx={ctx} title={ctx.text("map.help", { here: ctx.state.here })}>
        <MenuButton key="shed" look={ctx.look} text="Shed" onTap={() => ctx.close("shed")} />
      </MenuPanel>
    ),
  });
  const value = (name) => ({ type: "value", name });
  const configs = {
    input: { actions: { map: ["M", "Pad:LS"] } },
    i18n: { locales: { en: { "map.help": [value("here"), ": ", value("Map"), " folds it"] } } },
  };

  it("hear the actions that they declare, and return a value", async () => {
    const { app, keys, text, tap } = await start({ ...configs, menus: { screens: { map } } });
    const folded = app.menus.open("map");
    await keys("Tab");
    expect(text("heading")).toBe("quay: M folds it");
    await keys("Pad:Down");
    expect(text("heading")).toBe("quay: LS folds it");
    await keys("M");
    const chosen = app.menus.open("map");
    await app.menus.settled();
    await tap("shed");
    expect([await folded, await chosen]).toEqual(["folded", "shed"]);
    await expect(app.menus.open("mpa")).rejects.toThrow(/There is no screen "mpa"/);
  });

  it("replace the engine's, or take them out", async () => {
    const { app, tap, texts } = await start({ ...configs, menus: { screens: { history: map, hints: false } } });
    await tap("menu");
    expect(app.ui.find("menu:hints")).toBeUndefined();
    await tap("menu:history");
    expect(texts()).toContain("Shed");
  });

  it("that fail to load show why, and leave the game playable", async () => {
    const load = async ({ saves }) => saves.load("nothing");
    const { app, stack, keys } = await start({
      menus: { screens: { pause: defineScreen({ load, view: () => null }) } },
    });
    await keys("Escape");
    expect(stack()).toEqual(["problem"]);
    await keys("Escape");
    expect(app.lifecycle.isPaused()).toBe(false);
  });
});

it.for([
  [{ hud: "classic" }, 1],
  [{ hud: "modern", theme: "terminal-green" }, 1.5],
  [{ hud: "rich", view: [1280, 720] }, 1.5],
])("keeps every screen inside the view with %j and text at %d", async ([looks, size]) => {
  const { app, play, rest, elements } = await start({ game: { ...ferry, spec: { ...ferry.spec, ...looks } } });
  await play(...BUY);
  await app.saves.save();
  await app.menus.options.set("textSize", size);
  const { width, height } = app.renderer.viewport();
  const tabs = ["sound", "text", "display", "controls"].map((tab) => ["options", { tab }]);
  const names = "title pause save load history rewind hints report profiles name".split(" ");
  for (const [name, state] of [...names.map((name) => [name]), ...tabs]) {
    void app.menus.open(name, state);
    await app.menus.keys("Pad:RS");
    await rest();
    const unscrolled = (node) => [node, ...(node.tag === "scroll" ? [] : node.children.flatMap(unscrolled))];
    const outside = unscrolled(elements().findLast(({ modal }) => modal)).filter(
      ({ rect }) => rect.x < -1 || rect.y < -1 || rect.x + rect.width > width + 1 || rect.y + rect.height > height + 1,
    );
    expect(
      outside.map(({ key, tag }) => key ?? tag),
      name,
    ).toEqual([]);
    app.menus.closeAll();
  }
});
