import { defineGame, exit, type } from "inkgate";
import * as api from "inkgate/adventure";
import { describe, expect, it } from "vitest";
import { dice, estate } from "../../../bench/estate.ts";
import { smallGame, startGame, WORLD, w } from "../../../plugins/adventure/rules/fixtures/small-game.ts";

const { all, ask, award, check, dialogue, ladder, not, parallel, random, say, talk, topic, upTo, walkTo, when } = api;
const { v, cast, has, give, go, run } = w;

const errorsOf = (parts) => check(smallGame(parts)).filter(({ severity }) => severity === "error");
const using = (script, parts = {}) => ({ ...parts, hall: { things: { it: { use: script } } } });
const IT = "hall.things.it.use";

describe("check", () => {
  it("lists every problem at once, each with its place and its fix", () => {
    const hall = {
      exits: { yrad: "left", loft: "far" },
      things: {
        padlock: { with: { kye: "x" }, lok: "x", use: [v.shedOpen.set(true), cast.oto("Hm."), when(v.b, give("key"))] },
      },
    };
    const problems = check(smallGame({ hall, loft: { exits: {} } }));
    expect(problems.map(({ severity, code, where }) => `${severity} ${code} ${where}`)).toEqual([
      "error unknown-key hall.things.padlock",
      "error unknown-id hall.exits",
      "error unknown-id hall.things.padlock.with",
      "error unknown-id hall.things.padlock.use",
      "error unknown-id hall.things.padlock.use",
      "warning no-way-in yard",
      "warning unobtainable-item defineWorld.items.rope",
      "warning never-set hall.things.padlock.use",
    ]);
    expect(problems[2].message).toBe(
      'there is no item "kye".\n  Did you mean "key"? Items are declared in defineWorld({ items }).',
    );
  });

  it("warns of a person whom nothing brings to their scene", () => {
    const absent = (parts) => check(smallGame(parts)).filter(({ code }) => code === "never-there");
    const yard = { people: { cat: { look: "A cat." } } };
    expect(absent({ yard })).toMatchObject([
      { where: "yard.people.cat", message: expect.stringContaining('in: "yard"') },
    ]);
    for (const step of [cast.cat.moveTo("yard"), cast.cat.follow("ida")])
      expect(absent(using(step, { yard }))).toEqual([]);
  });

  it("fills placeholders that are named in any language, or written with spaces", async () => {
    const lines = [
      say("{größe} and { n }", { größe: v.n, n: v.n }),
      say("{число, plural, other {#!}}", { число: v.n }),
    ];
    expect(await (await startGame(smallGame(using(lines)))).play("use it")).toEqual(["0 and 0", "0!"]);
    expect(check(smallGame(using("{größe}"))).map(({ code }) => code)).toContain("unfilled-line");
  });

  it("finds a slip in the renames of saves", () => {
    const game = smallGame({});
    const saves = { renames: { items: { oldKey: "kye" } } };
    expect(check({ ...game, spec: { ...game.spec, saves } })[0]).toEqual({
      code: "bad-saves",
      severity: "error",
      where: "game.saves.renames.items.oldKey",
      message: expect.stringMatching(/^there is no "kye".\n {2}Did you mean "key"/),
    });
  });

  it.each([
    [using(go("yrad")), "unknown-id", IT, 'Did you mean "yard"?'],
    [using(go("yard", "well")), "unknown-id", IT, 'no spot "well"'],
    [using(w.end("wno")), "unknown-id", IT, 'no ending "wno"'],
    [using(run("x")), "unknown-id", IT, 'no script "x"'],
    [using(w.timer.x.start()), "unknown-id", IT, 'no timer "x"'],
    [using(topic("x")), "unknown-id", IT, 'no topic "x"'],
    [using(walkTo("nowhere")), "unknown-id", IT, 'no spot "nowhere"'],
    [using(say("{n}", {})), "unknown-id", IT, 'no value "n"'],
    [using(v.tide.set("hgih")), "bad-value", IT, 'Did you mean "high"?'],
    [using(v.a.set(1)), "bad-value", IT, "true or false"],
    [using(v.a.add(1)), "bad-value", IT, "no counter"],
    [using(v.n.add(0.5)), "bad-value", IT, "a whole number"],
    [using(api.wait(-1)), "bad-value", IT, "wait() cannot take -1"],
    [using(api.fade("black")), "bad-value", IT, '"out" or "in"'],
    [using(award(-1)), "bad-value", IT, "0 or more"],
    [using(cast.ida.moveTo(null)), "bad-value", IT, "cannot be in no scene"],
    [using(when(v.n, "x")), "bad-condition", IT, "is no flag"],
    [using(when(true, "x")), "bad-condition", IT, "true is not a condition"],
    [using(has("key")), "bad-step", IT, "has(…) is not a step"],
    [using(() => "x"), "bad-step", IT, "Scripts are data"],
    [using(ask("x")), "bad-step", IT, "stands in talk"],
    [using(["x", undefined]), "bad-step", IT, "undefined is not a step"],
    [using(talk(ask("x"))), "bad-step", IT, "Give each choice an id"],
    [using(ladder()), "bad-step", IT, "has 0 scripts"],
    [using(cast.otto("One.", "Two.")), "bad-shape", IT, "a call of its own"],
    [using([ladder("a", "b"), ladder("c", "d")]), "clashing-id", IT, 'ladder(…).id("second")'],
    [using([talk({}), talk({})]), "clashing-id", IT, 'talk(…).id("second")'],
    ...[go("yard"), talk({}), w.end("won"), w.runFlow("x")].map((step) => [
      using(parallel(step)),
      "misplaced-step",
      IT,
      "parallel",
    ]),
    [{ hall: { leave: run("s") }, scripts: { s: go("yard") } }, "misplaced-step", "scripts.s", "inside hall.leave"],
    [{ timers: { t: { every: 1, do: go("yard") } } }, "misplaced-step", "timers.t", "background: false"],
    [{ replies: { use: v.a.set(true) } }, "misplaced-step", "replies.use", "changes nothing"],
    [{ timers: { t: { after: 1, every: 1, do: [] } } }, "bad-shape", "timers.t", "exactly one"],
    [{ timers: { t: { every: 0, do: [] } } }, "bad-shape", "timers.t.every", "above 0"],
    [{ hall: { things: { it: { at: [1, 2, 3] } } } }, "bad-shape", "hall.things.it.at", "[x, y, width, height]"],
    [{ hall: { things: { it: { if: undefined } } } }, "bad-shape", "hall.things.it.if", "a condition"],
    [{ hall: { things: { "old key": {} } } }, "bad-id", "hall.things", "one word"],
    [
      { hall: { things: { otto: {} }, people: { otto: {} } } },
      "clashing-id",
      "hall.people.otto",
      "both a thing and a person",
    ],
    [
      { world: { cast: { ...WORLD.cast, yard: {} } } },
      "clashing-id",
      "defineWorld.cast.yard",
      "both a scene and a character",
    ],
    [{ world: { verbs: ["else"] } }, "clashing-id", "defineWorld.verbs.else", "cannot be a verb"],
    [{ world: { vars: { n: 3 } } }, "bad-shape", "defineWorld.vars.n", "upTo"],
    [
      using(when(v.n.below(2), v.n.add(1)), { world: { vars: { n: 1.5 } } }),
      "bad-shape",
      "defineWorld.vars.n",
      "cents",
    ],
    [{ items: { coin: { name: "x" } } }, "unknown-key", "items.coin", "stands in defineWorld({ items })"],
    [
      { world: { items: { coin: { look: "x" } } } },
      "unknown-key",
      "defineWorld.items.coin",
      "stand in game({ items })",
    ],
    [using({ if: v.a, do: "x", else: "y" }), "unknown-key", IT, "when(condition, …).else(…)"],
    [using(say("{n, plural, one {x}}", { n: v.n })), "bad-line", IT, "not valid ICU"],
    [{ world: { vars: { clues: [] } } }, "bad-shape", "defineWorld.vars.clues", "items in a bag"],
    [{ world: { scripts: ["s"] } }, "missing", "game.scripts", "declared but not given"],
    [{ player: "cat" }, "no-start", "game.player", "in no scene"],
    [{ goals: ["wno"] }, "unknown-id", "game.goals", 'Did you mean "won"?'],
  ])("finds one fault, and nothing else (%#)", (parts, code, where, text) => {
    expect(errorsOf(parts)).toEqual([{ severity: "error", code, where, message: expect.stringContaining(text) }]);
  });

  it("finds a scene whose name gives two scripts one path", () => {
    const x = api.defineWorld({ scenes: ["scripts"], cast: { ida: { in: "scripts" } }, scripts: ["enter"] });
    const scenes = { scripts: x.scene("scripts", { enter: "a" }) };
    expect(check(x.game({ id: "x", player: "ida", scenes, scripts: { enter: "b" } }))).toMatchObject([
      { code: "clashing-id" },
    ]);
  });

  it.each([
    [{ yard: { enter: go("loft") }, loft: { enter: ["x", go("yard")] } }, "yard.enter → loft.enter → yard.enter"],
    [{ scripts: { s: when(v.a, run("s")).else("x", run("s")) } }, "scripts.s → scripts.s"],
    [using(dialogue({ a: topic("b"), b: ["x", topic("a")] })), `${IT}.a → ${IT}.b`],
    [{ hall: { enter: dialogue({ a: topic("a") }) } }, "hall.enter.a → hall.enter.a"],
  ])("finds a script that always loops (%#)", (parts, cycle) => {
    expect(errorsOf(parts)).toMatchObject([{ code: "endless-script", message: expect.stringContaining(cycle) }]);
  });

  it.each([
    { yard: { enter: go("loft") }, loft: { enter: when(v.a, go("yard")) } },
    { yard: { enter: go("loft") }, loft: { enter: ladder(go("yard"), "enough") } },
    { scripts: { s: [talk({ a: ask("A").leave() }), run("s")] } },
    { scripts: { s: [when(v.a, api.stop()), run("s")] } },
  ])("lets a loop with a way out pass (%#)", (parts) => {
    expect(errorsOf(parts)).toEqual([]);
  });

  it("passes an estate of 100 rooms and 3 heroes", () => {
    expect(check(estate(api, { rooms: 100, heroes: 3 }))).toEqual([]);
  });

  it("keeps a game with errors from starting, and refuses what is no game", async () => {
    await expect(startGame(smallGame(using(go("yrad"))))).rejects.toThrow(api.GameError);
    expect(() => check({ id: "x" })).toThrow("is not a game");
  });

  it("refuses a condition of the screen that names an unknown id, or visits that are not counted", async () => {
    const { adventure } = (await startGame(smallGame(using(when(w.visits("hall").atLeast(2), "x"))))).app;
    expect(adventure.holds(all(has("coin"), w.visits("hall").is(1)))).toBe(true);
    expect(() => adventure.holds(has("kye"))).toThrow('Did you mean "key"?');
    expect(() => adventure.holds(w.visits("hall").atLeast(3))).toThrow("does not count");
    expect(() => adventure.holds(w.visits("yard").atLeast(1))).toThrow("does not count");
  });
});

describe("input past the limits", () => {
  const nest = (times, wrap, core) => Array.from({ length: times }).reduce((inner) => wrap(inner), core);
  const circular = (make) => {
    const list = [];
    const made = make(list);
    list.push(made, made);
    return made;
  };

  it.each([
    ["deep scripts", () => nest(100_000, (inner) => [inner], "x")],
    ["deep conditions", () => when(nest(100_000, not, v.a), "x")],
    ["a circular script", () => circular((list) => when(v.a, list))],
    ["a circular talk", () => circular((list) => talk({ a: ask("A", list) }))],
    [
      "a circular condition",
      () =>
        when(
          circular((conditions) => ({ kind: "all", conditions })),
          "x",
        ),
    ],
    [
      "shared writes that double",
      () =>
        when(
          v.a,
          nest(60, (inner) => [inner, inner], v.b.set(true)),
        ),
    ],
    ["an enormous sparse list", () => new Array(2 ** 31)],
    ["an enormous line", () => "x".repeat(1e7)],
  ])("is refused: %s", (_, script) => {
    expect(errorsOf(using(script())).map(({ code }) => code)).toContain("too-large");
  });
});

describe("a game with mutated data", () => {
  const { defineFlow, defineNode } = defineGame();
  const flow = defineFlow("lock", {
    nodes: { wait: defineNode({ outcomes: { ok: type() }, rest: true }) },
    start: "wait",
    outcomes: { ok: type() },
    edges: { wait: { ok: exit("ok") } },
  });
  const good = smallGame({
    world: { verbs: { push: { label: "Push", reply: "No.", walk: false } }, vars: { ...WORLD.vars, m: upTo(2) } },
    playable: ["ida", "otto"],
    goals: ["won"],
    view: [320, 180],
    intro: [api.fade("in"), api.pan([1, 2]), api.shake(), api.sound("s"), api.face("left"), cast.otto.act("bow")],
    hall: {
      floor: {
        outline: [
          [0, 100],
          [320, 100],
          [320, 180],
          [0, 180],
        ],
        holes: [[100, 120, 20, 20]],
      },
      floors: { plank: { at: [100, 120, 20, 20], if: v.a } },
      spots: { start: [10, 150], yard: { at: [20, 150], face: "right" } },
      regions: { mat: { at: [200, 120, 20, 20], if: not(v.b), step: [walkTo("start"), api.back()] } },
      exits: { yard: { at: "left", needs: api.any(v.a, has("key")), else: "No." }, up: { to: "loft", entry: "start" } },
      things: {
        key: {
          at: [1, 2, 3, 4],
          stand: [5, 150],
          if: w.lies("key", "hall"),
          take: [give("key"), award(1)],
          push: w.put("key", "yard"),
        },
        box: {
          ...api.on(["use", "look"], ladder("a", random("b", run("s")))),
          with: { coin: w.runFlow("lock", { ok: w.end("won", "Yes.") }) },
        },
      },
      people: {
        otto: {
          give: { coin: w.lose("coin") },
          talk: dialogue({ a: talk({ x: ask("X", topic("a")).if(v.n.below(2)).once(), y: ask("Y").leave() }) }),
        },
      },
      triggers: {
        t: { if: w.visits("hall").atLeast(2), do: parallel(say("{n}", { n: v.n }), v.n.add(1)), once: true },
      },
      intercepts: { i: { if: w.timer.t.running, verbs: ["talk"], except: ["box"], do: w.timer.t.stop() } },
      leave: when(w.playing("ida"), v.tide.set("high")).else(cast.cat.follow("ida")),
    },
    items: { coin: { look: "A coin.", with: { key: go("yard") } } },
    replies: { with: "No." },
    scripts: { s: [w.need("coin"), cast.cat.moveTo("hall", "start")] },
    timers: {
      t: { after: 5, do: "x" },
      r: {
        rounds: [
          { after: 5, do: "x" },
          { after: 9, do: [] },
        ],
      },
    },
    flows: { lock: { flow, outcomes: { ok: { needs: cast.otto.in("hall"), route: [{ intent: "ok" }] } } } },
  });
  const JUNK = [
    undefined,
    null,
    0,
    -1,
    0.5,
    Number.NaN,
    1e300,
    1n,
    true,
    "",
    "hall",
    "key",
    "constructor",
    "__proto__",
    "a b",
  ];
  JUNK.push([], [[]], [null], {}, Object.create(null), { kind: "toString" }, () => {}, Symbol("x"));

  const pathsOf = (value, path = []) =>
    Object.entries(typeof value === "object" && value !== flow ? (value ?? {}) : {}).flatMap(([key, part]) => [
      { path: [...path, key], part },
      ...pathsOf(part, [...path, key]),
    ]);
  const replaced = (value, [key, ...rest], by) =>
    key === undefined
      ? by
      : Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: replaced(value[key], rest, by) });

  it("gets problems in place of a crash, or else plays", async () => {
    expect(check(good).filter(({ severity }) => severity === "error")).toEqual([]);
    const places = pathsOf(good).filter(({ path }) => path.join() !== "kind");
    const below = dice(1);
    const outcomes = { refused: 0, played: 0 };
    for (let round = 0; round < places.length; round++) {
      const { path } = places[round];
      const by = below(4) === 0 ? places[below(places.length)].part : JUNK[below(JUNK.length)];
      const game = replaced(good, path, by);
      try {
        const problems = check(game);
        for (const { message } of problems) expect(message).toMatch(/^.+\n {2}\S/);
        const refused = problems.some(({ severity }) => severity === "error");
        outcomes[refused ? "refused" : "played"]++;
        if (refused) continue;
        const { play, moves } = await startGame(game);
        for (let move = 0; move < 6 && moves().length > 0; move++) await play(moves()[below(moves().length)]);
      } catch (error) {
        throw new Error(`round ${round}: ${path.join(".")}`, { cause: error });
      }
    }
    expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(20);
  });
});

describe("check, of what runs but is not meant", () => {
  const places = (code, parts) =>
    check(smallGame(parts)).flatMap((problem) => (problem.code === code ? [problem.where] : []));
  const hello = ask("Hello.");

  it.each([
    ["no choice leaves", { hello, news: ask("News?").once() }],
    ["a choice only stops", { hello: ask("Bye.", api.stop()) }],
    ["a choice only changes the scene", { hello: ask("Off we go.", go("yard")) }],
    ["only an inner talk is left", { hello: ask("Well?", talk({ bye: ask("No.").leave() })) }],
  ])("warns of a talk that holds the player because %s", async (_, choices) => {
    const parts = using(talk(choices));
    expect(places("endless-talk", parts)).toEqual([IT]);

    const { play, moves } = await startGame(smallGame(parts));
    await play("use it", "choose hello");
    if (moves().includes("choose bye")) await play("choose bye");
    expect(moves()).toContain("choose hello");
  });

  it.each([
    [talk({ hello, bye: ask("Bye.").if(v.a).leave() })],
    [talk({ hello: hello.once(), more: ask("More.", v.a.set(true)).if(not(v.a)) })],
    [talk({ hello: ask("I win.", when(v.a, run("win"))) })],
    [talk({ hello: ask("Up.", go("loft")) })],
    [dialogue({ start: talk({ hello: ask("Bye.", topic("last")) }), last: "Bye." })],
  ])("accepts a talk with a way out (%#)", (script) => {
    const parts = using(script, { scripts: { win: w.end("won") }, loft: { enter: w.end("lost") } });
    expect(places("endless-talk", parts)).toEqual([]);
  });

  it("warns of a timer that nothing starts", () => {
    const timers = {
      lit: { after: 1, do: "." },
      idle: { after: 1, do: "." },
      tick: { every: 1, do: "." },
      wound: { after: 1, do: ".", running: true },
    };
    const parts = using([w.timer.lit.start(), w.timer.idle.stop()], { timers });
    expect(places("never-started", parts)).toEqual(["timers.idle"]);
  });

  it("warns of a line that would show a placeholder, or a variable that was pasted in", () => {
    const it = { look: "I have {n}.", use: `I have ${v.n}.`, take: say("I have {n}.", { n: v.n }), talk: "Hm :-{ }" };
    expect(places("unfilled-line", { hall: { things: { it } } })).toEqual(["hall.things.it.look", IT]);
  });
});

describe("check, of what the screen needs", () => {
  const found = (code, game, options) => check(game, options).filter((problem) => problem.code === code);

  it("names each asset key that no file has, once", () => {
    const sheet = { image: "ida", aseprite: "ida.json", clips: { idle: [0, "frame"] } };
    const it = { sprite: sheet, states: [{ if: v.b, sprite: "lit" }], use: [api.sound("bell"), api.music(null)] };
    const looks = {
      background: "assets/hall/Wall.png",
      music: "tune",
      ambience: ["rain"],
      layers: [{ sprite: "sky" }],
    };
    const game = smallGame({ hall: { ...looks, things: { it, twin: { sprite: "lit" } } } });

    const problems = found("missing-asset", game, { assets: ["hall.wall", "ida"] });

    expect(problems.map(({ where, message }) => `${where} ${/"(.*?)"/.exec(message)[1]}`)).toEqual([
      "hall.background assets/hall/Wall.png",
      "hall.music tune",
      "hall.ambience rain",
      "hall.layers sky",
      "hall.things.it.sprite ida.json",
      "hall.things.it.sprite frame",
      "hall.things.it.states lit",
      `${IT} bell`,
    ]);
    expect(problems[0].message).toContain('Did you mean "hall.wall"?');
    expect(found("missing-asset", game)).toEqual([]);
  });

  it("names a thing or exit that lies wholly outside its scene", () => {
    const things = { far: { at: [320, 20, 9, 9] }, edge: { at: [315, -5, 9, 9] } };
    const hall = { things, exits: { yard: { at: [10, -30, 9, 30] } } };
    const places = (more) => found("out-of-sight", smallGame({ hall: { ...hall, ...more } })).map(({ where }) => where);

    expect(places()).toEqual(["hall.things.far.at", "hall.exits.yard.at"]);
    expect(places({ size: [640, 180] })).toEqual(["hall.exits.yard.at"]);
  });
});
