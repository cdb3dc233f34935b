import { createApp } from "inkgate";
import { adventurePlugin, check, defineWorld, GameError, knot, oneOf, text, upTo, when } from "inkgate/adventure";
import { createHeadless, prove } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { memoryStorage, savesPlugin } from "../plugins/adventure/saves/index.ts";
import { compile, storyGame } from "../src/adventure/index.ts";
import { inkjsReaders, ourReaders, picker, storyOf, turnsOf } from "./support/ink.ts";
import { projectOf } from "./support/project.ts";
import { randomInk } from "./support/random-ink.ts";

const STORIES = Number(process.env.INKGATE_STORIES ?? 8);

async function expectAsInkjs(source, routes = 6) {
  const [ours, theirs] = [ourReaders(source), inkjsReaders(source)];
  for (let seed = 0; seed < routes; seed++) {
    expect(await turnsOf(await ours(), picker(seed), 25), source).toEqual(await turnsOf(theirs(), picker(seed), 25));
  }
}

function refusalsOf(source, inAdventure = false) {
  try {
    storyOf(source, inAdventure);
  } catch (error) {
    if (error instanceof GameError) return error.problems.map(({ where, message }) => `${where}: ${message}`);
    throw error;
  }
  return [];
}

async function start(game) {
  const pluginConfigs = { adventure: { game }, saves: { storage: memoryStorage() }, model: { seed: 1 } };
  const app = createApp({ plugins: [adventurePlugin, savesPlugin], pluginConfigs });
  await createHeadless(app);
  const said = () =>
    app.adventure
      .transcript()
      .flatMap(({ type, who, text }) => (type === "say" ? `${who}: ${text}` : type === "narrate" ? text : []));
  return { app, said, play: (...moves) => app.adventure.play(moves), moves: app.adventure.moves };
}

const alone = (source) => storyGame(storyOf(source));
const linesOf = (game) => [...compile(game).lines.values()];

describe("a story plays as in inkjs", () => {
  it("when it is generated", { timeout: 60_000 + STORIES * 5000 }, async () => {
    const stories = Array.from({ length: STORIES }, (_, seed) => randomInk(seed + 5));
    const tooManyWordings = (source) =>
      STORIES > 8 && refusalsOf(source).some((one) => one.includes("too many different ways"));
    for (const source of stories) if (!tooManyWordings(source)) await expectAsInkjs(source);
  });

  it.each([
    ["glue across a divert and a fallback", "A\n* {false} x\n* -> next\n= next\n<> b\nc\n-> END"],
    ["a number that changes later in its line", "VAR n = 1\n{n} <>\n~ n++\n{n} {f()} {n}\n== function f\n~ n = n * 5"],
    [
      "a choice whose variables change before the menu",
      "VAR n = 1\n~ temp t = n\n{true:\n* {n == 1} [{n} {t}] {t} -> END\n}\n~ n = 2\n~ t = 7\n* b {t}\n- end",
    ],
    [
      "a tunnel that diverts away and is entered again",
      "-> a\n== a\n-> t ->\nback\n-> END\n== t\n+ again -> a\n+ home\n->->",
    ],
    [
      "thirty threads that each depend on a test",
      `VAR n = 0\n- (top)\n${Array.from({ length: 30 }, (_, i) => `{n % 7 != ${i % 7}: <- o(${i})}`).join("\n")}\n+ on\n~ n++\n-> top\n== o(i)\n+ pick {i}\n-> END`,
    ],
    [
      "a text that changes in the middle of a test on it",
      'VAR s = "a"\n{s == "a" and f():yes|no} {s}\n== function f\n~ s = "b"\n~ return true',
    ],
    [
      "a function that could not be played, and is never called",
      "x\n== function maybe(p)\n~ return RANDOM(1, 100) <= p",
    ],
    ["division below zero", "VAR n = -7\n~ n--\n{n / 3} {n % 3} {7 / n}"],
    ["a loop with no text in it", "VAR n = 0\n- (top)\n~ n++\n{n < 80: -> top}\n{n}"],
    ["braces and apostrophes", "VAR n = 2\n\\{n\\} it's {n} \\{n, plural, one \\{x\\}\\}\n* \\{n\\}\n- ."],
    [
      "a counter that its tests keep small",
      "VAR g = 9\n- (top) {g}\n+ {g >= 4} buy\n~ g -= 4\n+ {g < 6} work\n~ g += 3\n- -> top",
    ],
  ])("with %s", (_, source) => expectAsInkjs(source));

  it("passes a variable to a knot by ref under its own name", async () => {
    const reader = await ourReaders("~ temp n = 1\n-> a(n)\n== a(ref n)\n~ n++\n{n}\n{n < 3: -> a(n)}\n-> END")();
    expect((await reader.turn()).lines).toEqual(["2", "3"]);
  });

  it("goes round a long loop between two choices", async () => {
    const reader = await ourReaders("VAR n = 0\n- (top)\n~ n++\n{n < 8000: -> top}\n{n}")();
    expect((await reader.turn()).lines).toEqual(["8000"]);
  });

  it("deals each element of a shuffle once a round, in any order", async () => {
    const readers = ourReaders("- (top)\n{~a|b|c}\n{top < 6: -> top}");
    const rounds = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const { lines } = await (await readers(seed)).turn();
      rounds.add(lines.slice(0, 3).join("")).add(lines.slice(3).join(""));
    }
    expect([...rounds].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
  });
});

it.each([
  ["x\nLIST l = a, b", /^story.ink:2: LIST l cannot be played.\n {2}Write a VAR/],
  ["x\nVAR f = 0.5", /^story.ink:2: the fraction 0.5/],
  ["x\n{RANDOM(1, 6)}", /^story.ink:2: RANDOM\(\).*\n {2}Write a shuffle/],
  ["{f()}\n== function f\n~ return LIST_COUNT(1)", /^story.ink:3: lists cannot/],
  ["{f(2)}\n== function f(n)\n{n > 0: {f(n - 1)}}", /^story.ink:3: this function can come to call itself/],
  ["EXTERNAL beep()\n~ beep()", /^story.ink:2: nothing answers EXTERNAL beep/],
  ["- (top) x <>\n{top < 5: -> top}", /^story.ink:2: a loop glues/],
  ["- (top) x\n-> top", /^story.ink:\d: the story goes round here for ever/],
  ["x\n-> nowhere", /^story.ink:2: Divert target not found/],
  [
    `VAR n = 0\n${Array.from({ length: 20 }, (_, i) => `{n == ${i}:a|b}`).join(" ")}`,
    /^story.ink:2: .*too many different ways/,
  ],
])("refuses %j with its line", (source, message) => {
  expect(refusalsOf(source)).toEqual([expect.stringMatching(message)]);
});

it("gives a translator whole sentences, and only those that can come up", () => {
  const source =
    "VAR n = 0\nVAR p = false\n* a\n~ p = true\n* b\n- I {p:lift|take} the <>\n{p:mug|cup}, with {n} sugars.\n-> END";
  const lines = linesOf(alone(source)).filter(({ owner, text }) => owner.startsWith("ink.") && text.length > 1);
  expect(lines.map(({ text }) => text).sort()).toEqual([
    "I lift the mug, with {n} sugars.",
    "I take the cup, with {n} sugars.",
  ]);
});

it("keeps only the counts that are read, and limits each number", () => {
  const source =
    "VAR g = 9\n-> a\n== a\n* once\n- (top)\n+ {g >= 4} buy\n~ g -= 4\n+ {g < 6} work\n~ g += 3\n+ {top > 2} go -> END\n- -> top";
  const { vars } = storyOf(source);
  expect(Object.keys(vars)).toEqual(["g", "seen:a.top"]);
  expect([vars.g.spec, vars["seen:a.top"].spec]).toMatchObject([
    { min: 0, max: 9 },
    { min: 0, max: 3 },
  ]);
});

function adventure(source, more = {}) {
  const { game, scene, v, go } = defineWorld({
    scenes: ["inn", "yard"],
    cast: { ida: { in: "inn" }, otto: { name: "Old Otto", in: "inn" } },
    items: { key: {} },
    scripts: ["flood"],
    vars: { gold: upTo(5, 4), tide: oneOf("low", "high"), name: text("Sam") },
  });
  const inn = scene("inn", {
    exits: { yard: "left" },
    people: { otto: { talk: [knot("otto"), "Well."], use: v.name.ask("Name?") } },
    ...more,
  });
  const scenes = { inn, yard: scene("yard", { things: { door: { use: go("inn") } } }) };
  return game({
    id: "inn",
    player: "ida",
    story: storyOf(source, true),
    scenes,
    scripts: { flood: v.tide.set("high") },
  });
}
const errorsOf = (game) =>
  check(game)
    .filter(({ code }) => code !== "unobtainable-item")
    .map(({ where, message }) => `${where}: ${message.split("\n")[0]}`);
const WORDS =
  "EXTERNAL has(i)\nEXTERNAL give(i)\nEXTERNAL lose(i)\nEXTERNAL go(s)\nEXTERNAL run(s)\nEXTERNAL award(p, i)\n";

describe("in an adventure", () => {
  it("shares the world's variables, items and scenes, and returns to the script around it", async () => {
    const source = `${WORDS}VAR gold = 0\nVAR tide = ""\nVAR name = ""\n== otto
      Old Otto: {name} has {gold}{has("key"):, and a key}.
      ~ gold += 3
      ~ give("key")
      ~ run("flood")
      OTTO (sly): Now {gold}{has("key"):, and a key}{tide == "high":, at high tide}.
      Note: it rains.
      * Ida: Take it.
        ~ lose("key")
        ~ go("yard")
      - ->->`;
    const { app, play, said } = await start(adventure(source));
    await play("use otto", "type Kim", "talk otto", "choose Take it.");
    expect(said()).toEqual([
      "otto: Kim has 4.",
      "otto: Now 5, and a key, at high tide.",
      "Note: it rains.",
      "ida: Take it.",
      "ida: Well.",
    ]);
    expect(app.adventure.state()).toMatchObject({ scene: "yard", inventory: [] });
    expect(app.adventure.state().vars).toEqual({ gold: 5, tide: "high", name: "Kim" });
  });

  it("copies and compares the story's own texts, and refuses that for one of the world's", async () => {
    const source = (id) =>
      `VAR ${id} = "low"\nVAR last = "low"\n== otto\n~ last = ${id}\n~ ${id} = "high"\n{last == ${id}:Same|New}.\n-> DONE`;
    const { play, said } = await start(adventure(source("mood")));
    await play("talk otto", "talk otto");
    expect(said()).toEqual(["New.", "ida: Well.", "Same.", "ida: Well."]);
    expect(errorsOf(adventure(source("tide")))).toEqual([expect.stringMatching(/^story.ink:4: "last" holds a text/)]);
  });

  it("gives the line of the very choice that has a slip in it, or that loses the game", async () => {
    const menu = `${WORDS}== otto\n+ Hello.\n+ {has("kye")} Look.\n- -> DONE`;
    expect(errorsOf(adventure(menu))).toEqual(['story.ink:9: there is no item "kye".']);
    const { game, scene, has, end } = defineWorld({
      scenes: ["inn"],
      endings: ["out"],
      cast: { ida: { in: "inn" }, otto: { in: "inn" } },
      items: { key: { in: "ida" } },
    });
    const story = storyOf(`${WORDS}== otto\n+ Hello.\n+ Keep it.\n~ lose("key")\n- -> DONE`, true);
    const things = { door: { use: when(has("key"), end("out")) } };
    const scenes = { inn: scene("inn", { things, people: { otto: { talk: knot("otto") } } }) };
    const { deadEnds } = await prove(game({ id: "inn", player: "ida", story, scenes }));
    expect(deadEnds).toMatchObject([{ move: "choose keep-it", where: "story.ink:9" }]);
  });

  it("counts an award once, wherever its function is called", async () => {
    const game = adventure(`${WORDS}== otto\n~ f()\n~ f()\n-> DONE\n== function f\n~ award(5, "x")`);
    const { app, play } = await start(game);
    await play("talk otto");
    expect([app.adventure.state().score, compile(game).maxScore]).toEqual([5, 5]);
  });

  it("catches a misspelt knot, item or speaker, a variable of another kind, and a trip inside leave", () => {
    expect(errorsOf(adventure("== oto\nHi.\n-> DONE"))).toEqual(['inn.people.otto.talk: there is no knot "otto".']);
    expect(errorsOf(adventure(`${WORDS}== otto\n~ give("kye")\nOto: Hi.\n-> DONE`))).toEqual([
      'story.ink:8: there is no item "kye".',
      'story.ink:9: nobody is called "Oto", so this line is shown with the name in it.',
    ]);
    expect(errorsOf(adventure("VAR gold = true\n== otto\n-> DONE"))).toEqual([
      expect.stringMatching(/^story.ink:1: "gold" is true or false/),
    ]);
    const leaving = adventure(`${WORDS}== otto\nHi.\n~ go("yard")\n-> DONE`, { leave: knot("otto") });
    expect(errorsOf(leaving)).toEqual([expect.stringMatching(/^story.ink:9: go\(\) cannot run inside/)]);
  });

  it("keeps spent choices, sequences and line ids when the story is edited", async () => {
    const before = adventure("== otto\n{Hello.|Again.}\n* Who are you?\n* (boat) A boat?\n* Rain?\n- -> DONE");
    const after = adventure(
      "== new\n-> DONE\n== otto\n{!New.}\n{Hello.|Again.}\n* First?\n* Rain?\n* (boat) Any boats?\n* Who are you?\n- -> DONE",
    );
    const [old, edited] = [await start(before), await start(after)];
    await old.play("talk otto", "choose who-are-you", "talk otto", "choose boat");
    expect((await edited.app.saves.restore(old.app.saves.capture())).notes).toEqual([]);
    await edited.play("talk otto");
    expect([edited.said().slice(-2), edited.moves()]).toEqual([
      ["New.", "Again."],
      ["choose first", "choose rain"],
    ]);
    const ids = new Set(linesOf(after).map(({ id }) => id));
    expect(linesOf(before).flatMap(({ id, text }) => (ids.has(id) ? [] : text))).toEqual(["A boat?"]);
  });
});

describe("a story by itself", () => {
  const LOOSE = "-> a\n== a\nHello.\n* Left\nA wall.\n* * {false} Climb -> END\n* Right\nOut.\n-> END";

  it("is rewound, and its loose end is a dead end", async () => {
    const { app, play, moves } = await start(alone(LOOSE));
    await play("choose 1");
    expect([moves(), app.adventure.state().ending]).toEqual([[], null]);
    await app.saves.rewind();
    await play("choose right");
    expect(app.adventure.state().ending).toBe("end");
    expect(await prove(alone(LOOSE))).toMatchObject({ verdict: "dead-end", deadEnds: [{ route: ["choose left"] }] });
    expect(await prove(alone(LOOSE.replace("{false}", "")))).toMatchObject({ verdict: "proved" });
  });

  it("opens a save in an edited story, at the same choice", async () => {
    const source = "-> a\n== a\n* Left\n* Right\n- Then.\n* Up\n* Down\n- Last.\n* Stay\n* Go\n- -> END";
    const [old, edited] = [
      await start(alone(source)),
      await start(alone(source.replaceAll(/\* (Left|Up)/g, "* Not $1\n$&"))),
    ];
    await old.play("choose 2", "choose 1");
    expect((await edited.app.saves.restore(old.app.saves.capture())).notes).toEqual([]);
    expect([edited.said(), edited.moves()]).toEqual([old.said(), ["choose stay", "choose go"]]);
  });

  it("is played and checked from the command line, however it was saved", async () => {
    const typed = `\uFEFF${LOOSE.replaceAll("\n", "\r\n")}`;
    const project = projectOf({
      "My Story.INK": "INCLUDE parts\\a.ink\n",
      "parts/a.ink": typed,
      "route.txt": "choose 2",
      "bad.ink": "x\n{1.5}",
    });
    const [played, bad] = await Promise.all([
      project.inkgate("play", "My Story.INK", "--route", "route.txt"),
      project.inkgate("check", "bad.ink"),
    ]);
    expect(played).toMatchObject({ code: 0, ending: "end", transcript: ["Hello.", "> choose right", "Right", "Out."] });
    expect(bad).toMatchObject({ code: 1, problems: [{ code: "unsupported-ink", source: "bad.ink:2" }] });
  });
});
