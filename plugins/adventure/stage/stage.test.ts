import { Appearance, createPlugin, Glow, Sprite, Transform } from "inkgate";
import {
  act,
  animate,
  ask,
  check,
  defineWorld,
  flash,
  narrate,
  pan,
  parallel,
  say,
  shake,
  sound,
  talk,
  upTo,
} from "inkgate/adventure";
import { StageSpeech, StageTargets } from "inkgate/adventure/screen";
import { describe, expect, it } from "vitest";
import { startStage } from "./fixtures/start-stage.ts";
import { StageShot } from "./picture.ts";

/** A game whose first scene is `a`, with exits to `b`, and from there to `c`. */
function build(content, ida = {}) {
  const w = defineWorld({
    scenes: ["a", "b", "c"],
    cast: {
      ida: { name: "Ida", in: "a", speed: 100, ...ida },
      otto: { name: "Otto", in: "b", color: 0x123456, portrait: "otto.face" },
      radio: {},
    },
    vars: { on: false, coins: upTo(9) },
  });
  const { b = {}, c = {}, game = {}, ...a } = content(w);
  const scenes = {
    a: w.scene("a", {
      exits: { b: "right" },
      floor: [0, 100, a.size?.[0] ?? 320, 80],
      spots: { start: [100, 150] },
      ...a,
    }),
    b: w.scene("b", { title: "The barn", exits: { a: "left", c: "far" }, ...b }),
    c: w.scene("c", { exits: { b: "near" }, ...c }),
  };
  return w.game({ id: "test", player: "ida", scenes, ...game });
}
const image = (key, width, height) => ({ kind: "image", key, path: key, width, height });
/** Serves these files, and lists those that were read. */
function library(files, contents = {}) {
  const fetched = [];
  const read = async (url) => {
    const key = url.split("/").at(-1);
    fetched.push(key);
    return new TextEncoder().encode(await (contents[key] ?? ""));
  };
  return { fetched, assets: { manifest: { version: 1, bundles: { art: { tier: "lazy", files } } }, read } };
}
const part = (s, projection, key, type) => s.world.get(s.world.resolve({ projection, key }), type);
const line = (s) => s.world.resource(StageSpeech).lines[0];

describe("targets", () => {
  const room = ({ v }) => ({
    things: {
      lock: { at: [210, 70, 8, 8], use: v.on.set(true), cursor: "key" },
      door: { name: "oak door", at: [200, 40, 40, 70], look: "Oak." },
      roof: {
        at: [
          [0, 40],
          [40, 0],
          [80, 40],
        ],
        if: v.on,
      },
    },
  });

  it("are listed in view units, in the part of the view that the bands leave", async () => {
    const s = await startStage(build(room), { renderer: { view: { width: 640, height: 400 } } });
    s.stage.reserve({ top: 40 });
    await s.frame();
    expect(s.view()).toMatchObject({ rect: { x: 0, y: 40, width: 640, height: 360 }, scale: 2 });
    expect(s.world.resource(StageTargets).all).toMatchObject([
      { key: "lock", cursor: "key", verbs: ["use"] },
      { key: "door", name: "oak door", rect: { x: 400, y: 120, width: 80, height: 140 } },
      { key: "exit:b", id: "b", name: "The barn", cursor: "right" },
    ]);
    expect(s.stage.toScene({ x: 400, y: 120 })).toEqual([200, 40]);
    expect(() => s.stage.reserve({ botom: 3 })).toThrow(/Did you mean "bottom"/);
  });

  it("are hit by their outline, the small one before what it is set in", async () => {
    const s = await startStage(build(room));
    const at = (x, y) => s.stage.targetAt({ x, y })?.key;
    expect([at(214, 74), at(230, 74), at(40, 20)]).toEqual(["lock", "door", undefined]);
    await s.adventure.play(["use lock"]);
    await s.frame();
    s.input.hover({ x: 40, y: 20 });
    await s.frame();
    expect([s.world.resource(StageTargets).hovered.key, at(5, 5)]).toEqual(["roof", undefined]);
  });

  it("are handed to click handlers, which can take the click", async () => {
    const s = await startStage(build(room));
    const heard = [];
    const remove = s.stage.onClick(({ target, point, button }) => heard.push([target?.id, point, button]) > 0);
    s.input.tap({ x: 230, y: 74 }, { button: "secondary" });
    await s.frame();
    expect([heard, s.answers]).toEqual([[["door", [230, 74], "secondary"]], []]);
    remove();
    s.input.tap({ x: 230, y: 74 }, { button: "secondary" });
    await s.frame();
    expect(s.said()).toEqual(["Oak."]);
  });

  it("follow the player who is switched to", async () => {
    const s = await startStage(build(() => ({ game: { playable: ["ida", "otto"] } })));
    s.stage.walkTo([50, 120]);
    await s.finish();
    for (const [who, scene] of [
      ["otto", "b"],
      ["ida", "a"],
    ]) {
      s.stage.perform(`switch ${who}`);
      await s.finish();
      expect(s.view()).toMatchObject({ scene, player: who });
    }
    expect(s.stage.figure().at).toEqual([50, 120]);
  });
});

describe("lines", () => {
  it("come from a head or from nowhere, several at once, and are advanced by a click", async () => {
    const s = await startStage(
      build(
        ({ cast }) => ({ enter: [flash("Saved."), parallel("One.", cast.otto("Two."), narrate("Three.")), "Four."] }),
        { size: [20, 50] },
      ),
    );
    const { lines, flash: notice } = s.world.resource(StageSpeech);
    expect(lines).toMatchObject([
      { who: "ida", name: "Ida", head: { x: 100, y: expect.closeTo(98, 0) } },
      { who: "otto", color: 0x123456, portrait: "otto.face", head: undefined },
      { who: null, manner: "narrate" },
    ]);
    expect([notice.text, s.stage.figure().pose, s.view().phase]).toEqual(["Saved.", "talk", "script"]);
    s.input.tap({ x: 10, y: 150 });
    await s.frame();
    expect([s.said(), s.stage.figure().walking]).toEqual([["Four."], false]);
    for (const count of [2, 3]) {
      s.input.tap({ x: 10, y: 150 }, { count });
      await s.frame();
    }
    expect([s.view().phase, s.stage.figure().walking]).toEqual(["idle", false]);
  });

  it.each([
    ["beside", 140, 70],
    ["far from", 300, 138],
  ])("of a small speaker %s a tall one stand clear of both faces", async (_, x, top) => {
    const w = defineWorld({
      scenes: ["a"],
      cast: { cat: { in: "a", size: [10, 10] }, giant: { in: "a", size: [20, 80] } },
    });
    const people = { cat: { at: [100, 148] }, giant: { at: [x, 150] } };
    const a = w.scene("a", { depth: [[0, 1]], spots: { start: [100, 148] }, people, enter: "Miaow." });
    const s = await startStage(w.game({ id: "heads", player: "cat", scenes: { a } }));
    expect(s.world.resource(StageSpeech).lines[0]).toMatchObject({ head: { x: 100, y: top }, lifted: top < 138 });
  });

  it("stay by their length and the text speed, or until they are advanced", async () => {
    const game = build(() => ({ enter: "x".repeat(60) }));
    const start = (stage) => startStage(game, { stage });
    expect([await (await start({})).finish(100), await (await start({ textSpeed: 2 })).finish(100)]).toEqual([40, 20]);
    const s = await start({ autoAdvance: false });
    await s.run(60_000, 10_000);
    expect([s.said().length, s.stage.advance(), s.stage.advance()]).toEqual([1, true, false]);
    expect(() => s.stage.configure({ textSpeed: 0 })).toThrow(/above 0/);
  });

  it("are translated by id, with names, and follow a change of language", async () => {
    const game = build(({ v }) => ({ enter: say("{n} coins.", { n: v.coins }) }));
    const { id } = line(await startStage(game));
    const de = {
      [id]: [{ type: "value", name: "n" }, " Münzen."],
      "cast.ida.name": "Idchen",
      "a.exits.b.name": "Scheune",
    };
    const s = await startStage(game, { i18n: { locales: { de } } });
    await s.i18n.setLocale("de");
    await s.frame();
    expect([line(s).text, line(s).name, s.target("exit:b").name]).toEqual(["0 Münzen.", "Idchen", "Scheune"]);
    s.stage.setTranslator((text) => (text.id === id ? "Nix." : undefined));
    await s.frame();
    expect([line(s).text, line(s).name]).toEqual(["Nix.", "Idchen"]);
  });

  it("leave a conversation's choices to perform", async () => {
    const s = await startStage(build(() => ({ enter: talk({ bye: ask("Bye.").leave() }) })));
    expect([s.view().phase, s.stage.walkTo([0, 0]), s.stage.skip(), s.stage.perform("choose bye")]).toEqual([
      "menu",
      false,
      false,
      true,
    ]);
    await s.finish();
    expect(s.view().phase).toBe("idle");
  });
});

describe("sound", () => {
  /** Stands in for the audio plugin, and lets the test end a voice clip. */
  function ears() {
    const [heard, voices] = [[], []];
    const note = (kind) => (key) => void heard.push(`${kind} ${key}`);
    const voice = (key) => ({ done: new Promise((end) => voices.push({ key, end })), stop: () => heard.push("stop") });
    return {
      heard,
      voices,
      plugin: createPlugin("audio", {
        api: () => ({ music: note("music"), ambience: note("ambience"), play: note("play"), voice }),
      }),
    };
  }

  it("keeps music until a scene names its own, and plays no sound that is skipped", async () => {
    const { heard, plugin } = ears();
    const content = () => ({
      music: "waltz",
      ambience: "rain",
      enter: [sound("bell"), "Hm.", sound("gong")],
      c: { music: null },
    });
    const s = await startStage(build(content), { plugins: [plugin] });
    s.stage.skip();
    for (const move of ["go b", "go c"]) {
      await s.finish(500);
      s.stage.perform(move);
    }
    await s.finish(500);
    expect(heard).toEqual(["play bell", "music waltz", "ambience rain", "ambience null", "music null"]);
  });

  it("fetches the effects of a scene before they are played, and plays the hero's own take of a line", async () => {
    const game = build(() => ({ enter: "Hello.", leave: sound("door"), c: { enter: sound("gong") } }));
    const take = `voice.${line(await startStage(game)).id}`;
    const { voices, plugin } = ears();
    const keys = ["door", "gong", take, `${take}.ida`];
    const { assets, fetched } = library(keys.map((key, n) => ({ kind: "audio", key, path: `${n}.ogg` })));
    const s = await startStage(game, { plugins: [plugin], assets });
    await s.run(400, 200);
    expect([fetched.sort(), voices[0].key]).toEqual([["0.ogg", "3.ogg"], `${take}.ida`]);
  });

  it.each([
    ["ended", 200, 12],
    ["ended", 9000, 0],
    ["silent", 200, 12],
  ])("keeps a line until it can be read and its voice clip has %s after %i ms", async (ending, after, frames) => {
    const game = build(() => ({ enter: "Hello." }));
    const key = `voice.en.${line(await startStage(game)).id}`;
    const { voices, plugin } = ears();
    const { assets, fetched } = library([{ kind: "audio", key, path: "a.ogg" }]);
    const s = await startStage(game, { plugins: [plugin], assets });
    await s.run(after, 200);
    expect([fetched, voices[0].key, line(s).voiced]).toEqual([["a.ogg"], key, true]);
    voices[0].end(ending);
    expect(await s.finish(100)).toBe(frames);
  });
});

describe("the camera", () => {
  const street = (more) => () => ({ size: [960, 180], spots: { start: [100, 150], tower: [900, 150] }, ...more });
  const shot = (s) => s.world.resource(StageShot);

  it("follows the hero as far as the scene goes, with each layer at its own rate", async () => {
    const { assets } = library([image("hills", 700, 100)]);
    const s = await startStage(build(street({ layers: [{ sprite: "hills", parallax: 0.5 }] })), { assets });
    expect(shot(s).x).toBe(0);
    s.stage.walkTo([950, 150]);
    await s.finish(200, () => expect(s.stage.toView(s.stage.figure().at).x).toBeLessThan(320));
    await s.run(2000);
    expect(shot(s).x).toBe(640);
    expect(s.renderer.bounds(s.world.resolve({ projection: "stage.layers", key: "layer:0" }))).toMatchObject({
      x: -320,
      y: 0,
    });
    expect(s.target("exit:b").rect.x).toBeCloseTo(960 * 0.93 - 640);
  });

  it.each([false, true])("pans and shakes, with reduced motion %s", async (reducedMotion) => {
    const s = await startStage(build(street({ enter: [pan("tower", 400), shake(400)] })), { stage: { reducedMotion } });
    const seen = [];
    await s.finish(100, (count) => count > 0 && seen.push(shot(s).x));
    expect(seen.slice(0, 4)).toEqual(reducedMotion ? [640, 640, 640, 640] : [100, 320, 540, 640]);
    expect([seen.slice(4).some((x) => x !== 640), shot(s).x]).toEqual([!reducedMotion, 640]);
    s.stage.walkTo([20, 150]);
    await s.run(3000);
    expect(shot(s).x).toBe(0);
  });
});

describe("art", () => {
  const frameOf = (s) => {
    const { frame, flipX } = part(s, "stage.cast", "ida", Sprite);
    return flipX ? -frame : frame;
  };
  const WAYS = { right: [40, 0], left: [-40, 0], up: [0, -40], down: [0, 25], upRight: [30, -30], downLeft: [-25, 25] };

  it.each([
    [{ walk: [1] }, { right: 1, left: -1, up: 1, downLeft: -1 }],
    [{ "Walk Left": [1] }, { right: -1, left: 1, down: -1 }],
    [
      { walk_right: [1], "walk-up": [2], "walk-down": [3] },
      { left: -1, up: 2, down: 3, upRight: 1, downLeft: -1 },
    ],
    [
      { "walk-right": [1], "walk-up-right": [4], "walk-downRight": [5] },
      { upRight: 4, downLeft: -5, up: 4, down: 5 },
    ],
    [{ idle: [7] }, { right: 7, left: -7 }],
  ])("picks and mirrors the clips %j", async (clips, expected) => {
    const game = build(() => ({}), { sprite: { image: "ida", columns: 8, clips } });
    for (const [way, frame] of Object.entries(expected)) {
      const s = await startStage(game, { assets: library([image("ida", 160, 40)]).assets });
      s.stage.walkTo([100 + WAYS[way][0], 150 + WAYS[way][1]]);
      await s.frame(100);
      expect([way, s.stage.figure().facing, frameOf(s)]).toEqual([way, way, frame]);
    }
  });

  it("plays a pose through, holds one, and waits after standing long", async () => {
    const clips = { idle: [0], wait: [1], wave: [2, 3], sit: [4], "sit-talk": [5], talk: [6] };
    const content = ({ cast }) => ({ enter: [act("wave"), "Hi.", cast.ida.pose("sit"), "Ah.", cast.ida.pose("idle")] });
    const s = await startStage(build(content, { sprite: { image: "ida", columns: 8, fps: 5, clips } }), {
      assets: library([image("ida", 160, 40)]).assets,
    });
    const seen = new Set();
    await s.finish(100, () => seen.add(frameOf(s)));
    seen.add(frameOf(s));
    await s.run(8000, 1000);
    expect([...seen, frameOf(s)]).toEqual([2, 3, 6, 5, 0, 1]);
  });

  it.each([
    ["a sheet", "ida"],
    ["one frame of a sheet", "ida.still"],
  ])("stands %s on its pivot, at the size that it was scaled from", async (_, sprite) => {
    const packed = { pivot: { x: 0.2, y: 0.5 }, scale: 0.5 };
    const json = JSON.stringify({ frames: [{ frame: { x: 0, y: 0, w: 10, h: 30 }, ...packed }], meta: {} });
    const sheet = {
      ...image("ida", 30, 30),
      frames: { "ida.still": { x: 0, y: 0, width: 10, height: 30, ...packed } },
    };
    const { assets } = library([sheet, { kind: "data", key: "ida.json", path: "tags" }], { tags: json });
    const s = await startStage(
      build(() => ({}), { sprite }),
      { assets },
    );
    await s.frame(0);
    const bounds = s.renderer.bounds(s.world.resolve({ projection: "stage.cast", key: "ida" }));
    expect(bounds).toEqual({ x: 96, y: 120, width: 20, height: 60 });
  });

  describe("from Aseprite", () => {
    const frame = (x, duration) => ({
      frame: { x, y: 0, w: 10, h: 30 },
      spriteSourceSize: { x: 5, y: 10, w: 10, h: 30 },
      sourceSize: { w: 20, h: 40 },
      duration,
    });
    const frames = [frame(0, 100), frame(10, 200), frame(20, 100)];
    const meta = { frameTags: [{ name: "idle", from: 0, to: 2, direction: "pingpong" }] };
    const start = (json) =>
      startStage(
        build(() => ({}), { sprite: { image: "ida", aseprite: "tags" } }),
        {
          assets: library([image("ida", 30, 30), { kind: "data", key: "tags", path: "tags" }], { tags: json }).assets,
        },
      );

    it.each([
      ["an array", JSON.stringify({ frames, meta })],
      [
        "a hash with a BOM and CRLF",
        `\uFEFF${JSON.stringify({ frames: Object.fromEntries(frames.map((one, at) => [`ida ${at}.ase`, one])), meta }, null, 1).replaceAll("\n", "\r\n")}`,
      ],
    ])("keeps durations, ping-pong and trimming in %s", async (_, json) => {
      const s = await start(json);
      const seen = [];
      for (let count = 0; count < 7; count++) {
        await s.frame(count === 0 ? 0 : 100);
        seen.push(part(s, "stage.cast", "ida", Sprite).region.x);
      }
      expect(seen).toEqual([0, 10, 10, 20, 10, 10, 0]);
      expect(s.renderer.bounds(s.world.resolve({ projection: "stage.cast", key: "ida" }))).toEqual({
        x: 95,
        y: 120,
        width: 10,
        height: 30,
      });
    });

    it("reports a file that is something else, and plays on", async () => {
      const s = await start('{"frames":[]}');
      await s.run(200);
      expect(s.assets.usage().missing).toEqual(["tags"]);
      expect([s.stage.walkTo([10, 150]), part(s, "stage.cast", "ida", Sprite).texture]).toEqual([true, "ida"]);
    });
  });

  it("shows a thing's state, plays its clips, and carries its effects", async () => {
    const sprite = {
      image: "chest",
      columns: 4,
      fps: 10,
      clips: { idle: [0], rattle: [1], open: { frames: [2, 3], loop: false } },
    };
    const states = (v) => [{ if: v.on, clip: "open", effects: [Glow()] }];
    const content = ({ v }) => ({
      things: {
        chest: {
          at: [200, 120],
          stand: false,
          sprite,
          states: states(v),
          use: [animate("chest", "rattle"), v.on.set(true)],
        },
      },
    });
    const s = await startStage(build(content), { assets: library([image("chest", 160, 30)]).assets });
    const shown = () => part(s, "stage.things", "chest", Sprite).frame;
    expect([shown(), s.target("chest").rect]).toEqual([0, { x: 180, y: 90, width: 40, height: 30 }]);
    s.stage.perform("use chest");
    const seen = [];
    for (const ms of [0, 100, 0, 100, 500]) {
      await s.frame(ms);
      seen.push(shown());
    }
    expect([seen[0], ...seen.slice(2)]).toEqual([1, 2, 3, 3]);
    expect(part(s, "stage.things", "chest", Glow)).toBeDefined();
    for (const move of ["go b", "go a"]) {
      await s.adventure.play([move]);
      await s.frame(0);
    }
    expect(shown()).toBe(3);
  });

  it("scales and tints by where one stands, sorts by baselines, and darkens by condition", async () => {
    const content = ({ v }) => ({
      depth: [
        [100, 0.5],
        [180, 1.5],
      ],
      dark: v.on,
      regions: { lamp: { at: [150, 100, 100, 30], tint: 0xffcc88 } },
      things: { post: { at: [190, 60, 20, 70], use: v.on.set(true) } },
    });
    const s = await startStage(build(content, { sprite: "ida" }), { assets: library([image("ida", 20, 40)]).assets });
    const entity = (projection, key) => s.world.resolve({ projection, key });
    const looks = () => [
      part(s, "stage.cast", "ida", Transform).scale,
      part(s, "stage.cast", "ida", Appearance).tint,
      Math.sign(s.renderer.compareDepth(entity("stage.cast", "ida"), entity("stage.things", "post"))),
    ];
    expect(looks()).toEqual([1.125, 0xffffff, 1]);
    s.stage.walkTo([200, 120]);
    await s.finish();
    expect(looks()).toEqual([0.75, 0xffcc88, -1]);
    await s.adventure.play(["use post"]);
    await s.run(500);
    expect(part(s, "stage.scene", "", Appearance).tint).toBe(0x3f476b);
  });

  it("is fetched for the scene and its neighbours, and a scene stays dark until its own is there", async () => {
    let deliver;
    const late = new Promise((resolve) => {
      deliver = resolve;
    });
    // Pictures are not read without a browser, so each background has an Aseprite file.
    const files = ["a", "b", "c"].map((key) => ({ kind: "data", key, path: key }));
    const json = '{"frames":[{"frame":{"x":0,"y":0,"w":320,"h":180}}],"meta":{}}';
    const { assets, fetched } = library([image("wall", 320, 180), ...files], { a: json, b: late, c: json });
    const art = (aseprite) => ({ background: { image: "wall", aseprite } });
    const s = await startStage(
      build(() => ({ ...art("a"), b: art("b"), c: art("c") })),
      { assets },
    );
    await s.frame();
    expect(fetched).toEqual(["a", "b"]);
    s.stage.perform("go b", { hurry: true });
    await s.run(3000, 200);
    expect([s.view().scene, s.view().phase, s.world.resource(StageShot).veil]).toEqual(["b", "script", 1]);
    deliver(json);
    await s.finish();
    expect([fetched, s.world.resource(StageShot).veil]).toEqual([["a", "b", "c"], 0]);
  });

  it("is checked, with the conditions in it", () => {
    const content = ({ v }) => ({
      dark: v.of,
      tint: [{ if: v.onn, color: 1 }],
      things: { box: { sprite: { image: "box", columns: 2, clips: { idle: [2] } } } },
    });
    const wheres = check(build(content))
      .filter(({ severity }) => severity === "error")
      .map(({ where }) => where);
    expect(wheres.sort()).toEqual(["a.dark", "a.things.box.sprite", "a.tint.0.if"]);
  });
});

it("does no work in a frame in which nothing moves", async () => {
  const s = await startStage(build(() => ({ things: { box: {} } })));
  await s.run(1000);
  const before = s.world.projections();
  await s.run(1000);
  expect(s.world.projections()).toEqual(before);
});
