import { StageSpeech, StageView } from "inkgate/adventure/screen";
import { afterEach, describe, expect, it } from "vitest";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { StageCast } from "../plugins/adventure/stage/picture.ts";
import { playthroughs, tapOut } from "./fixtures/staging/playthroughs.ts";
import { theatre } from "./fixtures/staging/theatre.ts";
import { audit } from "./support/screen-audit.ts";

const files = ["face", "red"].map((key) => ({ kind: "image", key, path: `${key}.png`, width: 20, height: 40 }));
const assets = { manifest: { version: 1, bundles: { main: { tier: "boot", files } } } };
const started = [];
afterEach(async () => {
  for (const app of started.splice(0)) {
    const complaints = app.log.trace().filter(({ level }) => level === "error" || level === "warn");
    await app.stop();
    expect(complaints).toEqual([]);
  }
});

async function start(game = theatre(), configs = {}) {
  const driver = await drive(game, { assets, stage: { autoAdvance: true }, ...configs });
  const { app, settle, elements } = driver;
  started.push(app);
  await settle();
  const lines = () => app.world.resource(StageSpeech).lines;
  const frame = async (ms = 50) => {
    await new Promise((later) => setImmediate(later));
    app.time.step(ms);
  };
  return {
    ...driver,
    frame,
    lines,
    element: (key) => elements().find((node) => node.key === key),
    scene: () => app.world.resource(StageView).scene,
    figures: () => app.world.resource(StageCast).figures,
    async play(...moves) {
      for (const move of moves) {
        await tapOut(driver, move);
        await settle();
      }
    },
    async until(line, each = () => {}) {
      for (let count = 0; !lines().some(({ text }) => text === line); count++) {
        if (count > 999) throw new Error(`Nobody said "${line}".`);
        await frame();
        each();
      }
    },
    /** Saves, and loads that save. */
    async reload() {
      await app.saves.save("slot");
      await app.saves.load("slot");
      for (const _ of [1, 2, 3]) await frame(0);
    },
  };
}

describe.each(["classic", "coin", "rich", "modern"])("by taps, in %s", (preset) => {
  it.each(Object.keys(playthroughs))("%s is won", async (name) => {
    const [game, route] = playthroughs[name];
    const { app, play } = await start(game, { hud: { preset }, stage: { textSpeed: 9 } });
    await play(...route);
    expect(app.adventure.state().ending).not.toBeNull();
  });
});

describe("a close-up", () => {
  it("shows nobody, and gives the hero their place back, after a load too", async () => {
    const { app, play, settle, scene, figures, reload } = await start();
    app.stage.walkTo([70, 165]);
    await settle();
    const stood = app.stage.figure();
    await play("use letter");
    app.input.tap(app.stage.toView([280, 120]));
    await settle();
    await reload();
    expect([scene(), figures(), app.stage.figure()]).toEqual(["note", [], undefined]);
    await play("go back");
    expect([scene(), app.stage.figure().at]).toEqual(["hall", stood.at]);
  });

  it("is closed by cancel", async () => {
    const { app, play, settle, scene } = await start();
    await play("use letter");
    app.input.key("Escape");
    await settle();
    expect([scene(), app.menus.stack()]).toEqual(["hall", []]);
  });

  it("that is a map stays on show until the trip has faded out", async () => {
    const driver = await start(playthroughs.travelMap[0]);
    await driver.play("use map");
    const shown = [];
    driver.app.on("stage:scene", ({ scene }) => shown.push(scene));
    await driver.play("go mill");
    expect(shown).toEqual(["mill"]);
  });
});

describe("meanwhile", () => {
  it("shows the other scene through a load, and sends its signal once", async () => {
    const { app, until, scene, figures, settle, reload } = await start();
    const signals = [];
    app.on("adventure:signal", ({ name }) => signals.push(name));
    app.stage.perform("use bell");
    await until("Two.");
    await reload();
    await until("Two.");
    expect([scene(), figures()]).toEqual(["wings", []]);
    await settle();
    expect(scene()).toBe("hall");
    await app.saves.rewind(1);
    await settle();
    expect(signals).toEqual(["rang"]);
  });

  it.each(["skip", "rewind"])("is left by a %s", async (how) => {
    const { app, until, scene, settle } = await start();
    const signals = [];
    app.on("adventure:signal", ({ name }) => signals.push(name));
    app.stage.perform("use bell");
    await until("One.");
    await (how === "skip" ? app.stage.skip() : app.saves.rewind(1));
    await settle();
    expect([scene(), signals]).toEqual(["hall", how === "skip" ? ["rang"] : []]);
  });
});

describe("moveTo", () => {
  it("walks out by the exit and back in, and ends as a skip or a load does", async () => {
    const ends = [];
    for (const how of ["watch", "skip", "load"]) {
      const { app, until, settle, frame, reload } = await start();
      const xs = [];
      const note = () => xs.push(app.stage.figure("otto")?.at[0]);
      app.stage.perform("use gong");
      for (const _ of [1, 2, 3, 4]) await frame();
      expect(app.stage.figure("otto").walking).toBe(true);
      if (how === "skip") app.stage.skip();
      else {
        const at = app.stage.figure("otto").at;
        if (how === "load") await reload();
        expect(app.stage.figure("otto").at).toEqual(at);
        await until("Gone.", note);
        expect([Math.max(...xs.filter(Boolean)) > 300, xs.at(-1)]).toEqual([true, undefined]);
        xs.length = 0;
        await until("Back.", note);
        expect(xs.find(Boolean)).toBeGreaterThan(300);
      }
      await settle();
      ends.push(app.stage.capture().cast.otto);
    }
    expect(ends).toEqual(Array(3).fill(ends[0]));
    expect(ends[0].at).toEqual([230, 150]);
  });
});

describe("what changes its looks", () => {
  it("is renamed and redrawn, and is put back by a rewind", async () => {
    const driver = await start(theatre("rich"));
    const { app, until, lines, settle, figures, elements } = driver;
    const now = () => [
      figures().find(({ id }) => id === "ida").picture?.texture,
      app.hud.inventory().items[0],
      elements().some(({ text }) => text === "Lady Ida"),
    ];
    await tapOut(driver, "use hat on ida");
    await until("Dressed.");
    expect(lines()[0]).toMatchObject({ name: "Lady Ida", portrait: "red" });
    await settle();
    expect(now()).toMatchObject(["red", { name: "worn hat", icon: "red" }, true]);
    await driver.reload();
    expect(elements().map(({ text }) => text)).toContain("> Use hat on Ida");
    await app.saves.rewind(1);
    await settle();
    expect(now()).toMatchObject([undefined, { name: "hat", icon: "face" }, false]);
  });

  it("shows a mood's portrait and clip, and then marks the reply as heard", async () => {
    const driver = await start();
    const { play, until, lines, frame, figures, settle, element } = driver;
    await play("talk otto");
    await tapOut(driver, "choose hi");
    await until("Out!");
    await frame();
    expect([lines()[0].portrait, figures().find(({ id }) => id === "otto").picture.texture]).toEqual(["red", "red"]);
    await settle();
    expect(["hi", "bye"].map((id) => element(`choice:${id}`).label)).toEqual(["Hello. (heard before)", "Bye."]);
  });

  it("gives a placeholder and its speech the colour of a costume", async () => {
    const driver = await start(playthroughs.disguise[0]);
    await driver.play("take coat");
    expect(driver.figures()[0].sketch.color).not.toBe(0x6f9bff);
    await tapOut(driver, "use coat on ida");
    await driver.until("It almost fits.");
    await driver.frame(0);
    expect([driver.figures()[0].sketch.color, driver.lines()[0].color]).toEqual([0x6f9bff, 0x6f9bff]);
  });

  it("keeps the words of the time in the list of moves to rewind", async () => {
    async function listed({ app, frame, elements }) {
      void app.menus.open("rewind");
      await app.menus.settled();
      await frame(0);
      return elements().flatMap(({ key, children }) => (key?.startsWith("move:") ? children[1].text : []));
    }
    const dressed = await start();
    await dressed.play("use hat on ida", "look hat");
    await dressed.reload();
    expect(await listed(dressed)).toEqual(["Look at worn hat", "Use hat on Ida"]);
    const shop = await start(playthroughs.shop[0]);
    await shop.play("talk smith", "choose buy");
    expect(await listed(shop)).toEqual(["Say “One nail, for 4 gold.”", "Talk to The smith"]);
  });

  it("offers no hero who cannot be played", async () => {
    const { play, element, scene } = await start(playthroughs.acts[0]);
    expect(element("hero:otto")).toBeUndefined();
    await play("use window");
    expect([scene(), element("hero:ida")]).toEqual(["yard", undefined]);
  });
});

describe("the inventory", () => {
  it("keeps bags apart, leaves out what is in a container, and counts", async () => {
    const { app, elements, element, play, pointOf, settle } = await start();
    const slots = () => elements().flatMap(({ key }) => (key?.startsWith("item:") ? key.slice(5) : []));
    expect([slots(), element("count:nails").text]).toEqual([["hat", "nails", "box"], "2"]);
    app.input.tap(pointOf("bag:notebook"));
    await settle();
    expect(slots()).toEqual(["clue"]);
    await play("use hook");
    expect([slots(), element("item:nails").label]).toEqual([["hat", "nails", "box", "key"], "nails (3)"]);
  });

  it("takes a new item in sight, but not on a load", async () => {
    const { app, element, frame, reload, pointOf } = await start();
    const way = [];
    app.stage.perform("use hook");
    for (let count = 0; count < 24; count++) {
      await frame();
      if (element("gained")) way.push(pointOf("gained"));
    }
    const off = ({ x, y }) => Math.hypot(x - pointOf("item:key").x, y - pointOf("item:key").y);
    expect(off(way.at(-1))).toBeLessThan(off(way[0]) / 2);
    await reload();
    await frame();
    expect(element("gained")).toBeUndefined();
  });
});

describe("a question", () => {
  const type = async ({ app, frame }, text) => {
    app.ui.fill("answer", text);
    await frame(0);
    app.ui.focus("answer");
    app.input.action("confirm");
  };

  it("keeps markup and quotes as text, in a line, a name and the history", async () => {
    const driver = await start(playthroughs.password[0], { hud: { preset: "rich" } });
    const { app, until, element, settle, elements } = driver;
    const name = `<b>"{word}'</b> \\[icon=x]`;
    await type(driver, name);
    await settle();
    expect(elements().map(({ text }) => text)).toContain(name);
    await driver.play("talk doorman");
    expect(elements().filter(({ key }) => key?.startsWith("choice:"))).toEqual([]);
    app.input.key("1");
    await type(driver, name);
    await until(`${name}? Try again.`);
    await driver.frame(0);
    expect(element("line").text).toBe(`${name}? Try again.`);
    await settle();
    void app.menus.open("history");
    await settle(() => element("heading"));
    expect(elements().map(({ text }) => text)).toContain(`> Type “${name}”`);
  });

  it.each([
    ["x".repeat(10_000), /more than 200/],
    ["a\tb", /tab/],
  ])("refuses what cannot be kept, and says why", async (text, reason) => {
    const driver = await start(playthroughs.password[0]);
    await type(driver, text);
    await driver.settle();
    expect([driver.element("answer:refused").text, driver.app.adventure.moves()]).toEqual([
      expect.stringMatching(reason),
      ["type <text>"],
    ]);
  });

  it("is asked again after a load, and is answered with a gamepad", async () => {
    const { app, play, reload, settle, frame } = await start();
    await play("use lock");
    await reload();
    // The first press brings up the letters.
    for (const button of ["Left", "A", "Right", "A", "Up"]) {
      app.input.key(`Pad:${button}`);
      await frame(0);
    }
    app.input.key("Pad:A");
    await settle();
    expect(app.adventure.state().vars.word).toBe("Ab");
  });
});

describe.each([
  [390, 844],
  [844, 390],
])("on a phone of %i by %i", (width, height) => {
  it.each(["classic", "rich", "modern"])("%s can be read and tapped", async (preset) => {
    const driver = await start(theatre({ preset, portraits: "large" }));
    const { app, play, settle, until, frame } = driver;
    app.renderer.resize({ width, height, pixelRatio: 3 });
    await app.text.settled();
    await settle();
    const problems = audit(app);
    await play("use letter");
    problems.push(...audit(app));
    app.stage.perform("use seal");
    await until("Wax.");
    await frame(0);
    problems.push(...audit(app));
    await settle();
    await play("use lock");
    expect([...problems, ...audit(app)]).toEqual([]);
  });
});

it("hints at the text to type", async () => {
  const { app, play, frame, element } = await start(playthroughs.password[0]);
  await play("type Zo", "talk doorman");
  void app.menus.open("hints");
  await frame(0);
  await app.menus.settled();
  await frame(0);
  while (app.ui.find("more")) {
    app.ui.press("more");
    await frame(0);
  }
  expect([1, 2].map((at) => element(`hint:${at}`)?.text)).toEqual(["Think about: The doorman.", "Type “swordfish”"]);
});
