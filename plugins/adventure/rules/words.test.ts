import { defineGame, exit, type } from "inkgate";
import {
  ask,
  back,
  between,
  check,
  defineWorld,
  say,
  signal,
  stop,
  talk,
  text,
  upTo,
  video,
  when,
} from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { nameOf } from "../../../src/adventure/index.ts";
import { smallGame, start, startScript, WORLD } from "./fixtures/small-game.ts";

const world = {
  vars: { ...WORLD.vars, gold: upTo(1000, 50), price: upTo(1000, 20), mood: between(-5, 5, 0), name: text("Sam") },
};
const { v, cast, give, put, go, has, lies, end, playAs, meanwhile, runFlow } = defineWorld({ ...WORLD, ...world });
const startWith = (script, parts = {}) => startScript(script, { world, ...parts });
const problemsOf = (parts) =>
  check(smallGame({ world, ...parts }))
    .map(({ where, message }) => `${where}: ${message}`)
    .join("\n");
const using = (script) => ({ hall: { things: { it: { use: script } } } });

describe("counters", () => {
  it("stand for numbers, and clamp at both ends", async () => {
    const { play, state } = await startWith(
      when(v.gold.atLeast(v.price), v.gold.subtract(v.price), v.mood.subtract(3)).else(
        v.n.set(v.gold),
        v.price.add(v.mood),
      ),
    );
    await play("use it", "use it", "use it");
    expect(state().vars).toMatchObject({ gold: 10, mood: -5, n: 3, price: 15 });
  });

  it.each([
    ["*", -3, 2, -5],
    ["/", -7, 2, -3],
    ["%", -7, 2, -1],
    ["/", 3, 0, 0],
    ["*", -1, 0, 0],
  ])("calculate %s of %i and %i", async (operator, left, right, result) => {
    const { play, state } = await startWith([v.mood.set(1), { kind: "calculate", id: "mood", left, operator, right }]);
    await play("use it");
    expect(state().vars.mood).toBe(result);
  });

  it("of up to 1,000 are proved when one is taken from another", async () => {
    const buy = when(v.gold.atLeast(v.price), v.gold.subtract(v.price), v.price.add(5), v.n.add(1));
    const shop = (more) =>
      smallGame({
        world,
        goals: ["won"],
        hall: { things: { it: { use: buy }, door: { use: when(v.n.is(3), end("won")) }, ...more } },
      });
    expect((await prove(shop({}))).verdict).toBe("unwinnable");
    expect(
      (
        await prove(
          shop({ job: { use: { if: v.a.is(false), do: [v.a.set(true), v.gold.add(v.price), v.gold.add(5)] } } }),
        )
      ).verdict,
    ).toBe("proved");
  });

  it("are shown with the plurals of the game's language", async () => {
    const line = say("{n, plural, one {# gwóźdź} few {# gwoździe} other {# gwoździ}}", { n: v.n });
    const { play } = await startWith([v.n.add(1), line, say("It's l'{n}", { n: v.n })], { language: "pl" });
    expect(await play("use it", "use it")).toEqual(["1 gwóźdź", "It's l'1", "2 gwoździe", "It's l'2"]);
  });
});

describe("typed text", () => {
  it.each(["<b>\"Al\" & 'Bo'</b>", "{name} $& {n, plural}", "the key on the mat", "__proto__", "@Typed", ""])(
    "keeps %j as it is",
    async (typed) => {
      const { play, moves } = await startWith([v.name.ask("Who?"), "Hi {name}."]);
      await play("use it");
      expect(moves()).toEqual(["type <text>"]);
      expect(await play(`type ${typed}`)).toEqual([`Hi ${typed}.`]);
    },
  );

  it("is refused when too long or on two lines, and is asked for still", async () => {
    const { play, state } = await startWith(v.name.ask("Who?"));
    await expect(play("type x")).rejects.toThrow(/no text is being asked for|does not take/);
    await play("use it");
    await expect(play(`type ${"x".repeat(201)}`)).rejects.toThrow("at most 200 characters");
    await expect(play(`type ${"x".repeat(10_000)}`)).rejects.toThrow("at most");
    await expect(play("type a\nb")).rejects.toThrow("one line");
    await play("type Al");
    expect(state().vars.name).toBe("Al");
  });
});

describe("handlers", () => {
  it('prefer a named item in either table to any "*"', async () => {
    const { play } = await startWith([give("key"), give("rope")], {
      hall: { people: { otto: { give: { "*": "Given {item}." }, with: { rope: "Rope.", "*": "Used {item}." } } } },
      items: {
        coin: { with: { otto: "Coin.", "*": "Coin and {item}." } },
        key: { states: [{ if: has("rope"), name: "tied key" }] },
      },
    });
    await play("use it");
    const moves = [
      "use coin on otto",
      "give rope to otto",
      "give key to otto",
      "use key on otto",
      "use key on coin",
      "use coin on rope",
    ];
    expect(await play(...moves)).toEqual([
      "Coin.",
      "Rope.",
      "Given tied key.",
      "Used tied key.",
      "Coin and tied key.",
      "Coin and rope.",
    ]);
  });

  it("are not there while their if is false", async () => {
    const it = {
      use: { if: v.a, do: "Yes." },
      look: v.a.set(true),
      with: { coin: { if: v.a, do: "Coin." }, "*": "Any." },
    };
    const { play, moves } = await start({ hall: { things: { it } } });
    expect(moves()).not.toContain("use it");
    expect(await play("use it", "use coin on it", "look it", "use it", "use coin on it")).toEqual([
      "I can't use that.",
      "Any.",
      "Yes.",
      "Coin.",
    ]);
  });

  it("answer an item that is used on the hero", async () => {
    const { play, moves } = await start({ hall: { people: { ida: { with: { coin: "Heads." } } } } });
    expect(moves()).toContain("use coin on ida");
    expect(await play("use coin on Ida", "go yard", "use coin on ida")).toEqual(["Heads.", "That doesn't work."]);
  });
});

it("keeps an item inside another out of the inventory", async () => {
  const { play, state } = await startWith([give("key"), put("key", "coin"), when(lies("key", "coin"), "Inside.")]);
  expect(await play("use it")).toEqual(["Inside."]);
  expect(state()).toMatchObject({ inventory: ["coin"], items: { key: "coin" } });
});

it("names things and people by their states and variables", async () => {
  const items = { ...WORLD.items, coin: { in: "ida", name: "{n, plural, one {# coin} other {# coins}}" } };
  const { app, play } = await startScript([v.n.add(1), cast.otto("Hm.")], {
    world: { ...world, items },
    cast: { otto: { states: [{ if: v.n.is(1), name: "{name}'s friend" }] } },
  });
  await play("use it", "use it");
  const { program, facts, transcript } = app.adventure;
  expect(nameOf(program.items.get("coin"), facts()).text).toBe("2 coins");
  expect(transcript().flatMap(({ name }) => name ?? [])).toEqual(["Sam's friend", "Otto"]);
});

describe("a close-up", () => {
  const scenes = (more = {}) => ({
    hall: { enter: "Hall in.", leave: "Hall out.", things: { it: { use: go("loft") }, door: { use: back() } } },
    loft: { closeUp: true, enter: "Map in.", leave: "Map out.", exits: { yard: "left", hall: "right" }, ...more },
  });

  it.each(["go back", "go hall"])("closes by %s with no leave or enter of the scene behind", async (move) => {
    const { play, state } = await start(scenes());
    await play("go yard", "go hall");
    expect(await play("use it", move)).toEqual(["Map in.", "Map out."]);
    await play("use door");
    expect(state().scene).toBe("yard");
  });

  it("leaves the scene behind when it leads elsewhere", async () => {
    const { play } = await start(scenes());
    await play("use it");
    expect(await play("go yard")).toEqual(["Map out.", "Hall out."]);
  });

  it("goes back to the close-up that it was opened from", async () => {
    const { play, state } = await start({ ...scenes(), yard: { closeUp: true } });
    await play("use it", "go yard", "go back");
    expect(state().scene).toBe("loft");
    await play("go back");
    expect(state().scene).toBe("hall");
  });
});

it("gives the screen its cues, and comes back from meanwhile even at a stop", async () => {
  const { app, play, state } = await startWith(
    [video("film"), meanwhile("yard", cast.otto("Out!").mood("angry"), stop()), "Never."],
    { yard: { enter: "No." } },
  );
  const cues = [];
  app.adventure.present((cue) => void cues.push(cue));
  await play("use it");
  expect(cues).toMatchObject([
    { type: "video", key: "film" },
    { type: "meanwhile", scene: "yard" },
    { text: "Out!", mood: "angry" },
    { type: "meanwhile", scene: null },
  ]);
  expect(state().scene).toBe("hall");
});

it("changes who is played, and hands nothing to one who cannot be", async () => {
  const { play, moves, state } = await startWith([cast.ida.playable(false), playAs("otto"), give("key")], {
    playable: ["ida", "otto"],
  });
  await play("use it");
  expect(state()).toMatchObject({ player: "otto", inventory: ["key"] });
  expect(moves().filter((move) => move.endsWith("ida"))).toEqual([]);
});

it("tells of gained items, and marks replies as heard", async () => {
  const { app, play } = await startWith(
    talk({ a: ask("A", give("key"), give("coin")), b: ask("B").quietly(), c: ask("C").leave() }),
  );
  const gains = [];
  app.on("adventure:gained", (gain) => gains.push(gain));
  await play("use it", "choose a", "choose a", "choose b");
  expect(gains).toEqual([{ item: "key", who: "ida" }]);
  expect(app.adventure.waiting().choices.map(({ heard }) => app.adventure.facts().get(heard))).toEqual([
    true,
    true,
    false,
  ]);
});

it("plays and proves a straight script of 12,000 lines", async () => {
  const script = [Array.from({ length: 12_000 }, (_, index) => `Line ${index}.`), end("won")];
  expect(await (await startWith(script)).play("use it")).toHaveLength(12_001);
  expect((await prove(smallGame({ ...using(script), goals: ["won"] }))).verdict).toBe("proved");
});

it.each([
  ["player.items", (player) => Object.assign(player, { items: ["red"] })],
  ["player.vars.gold", (player) => Object.assign(player.vars, { gold: 77 })],
  ["player.cast", (player) => delete player.cast],
])("refuses a hand-written node that writes %s", async (key, write) => {
  const { defineFlow, defineNode } = defineGame();
  const run = ({ player, out }) => write(player) && out.done();
  const flow = defineFlow("own", {
    nodes: { it: defineNode({ outcomes: { done: type() }, run }) },
    start: "it",
    outcomes: { done: type() },
    edges: { it: { done: exit("done") } },
  });
  const { play, state } = await startWith(runFlow("own"), {
    flows: { own: { flow, outcomes: { done: { route: [] } } } },
  });
  await expect(play("use it")).rejects.toThrow(`wrote ${key},`);
  expect(state()).toMatchObject({ inventory: ["coin"], vars: { gold: 50 } });
});

it.each([
  [
    { items: { coin: { states: [{ if: v.a, nam: "x" }] } } },
    /items.coin.states.0: there is no key "nam".\n {2}Did you mean "name"/,
  ],
  [{ hall: { layers: [{ sprite: "a", alpha: 7 }] } }, /hall.layers.0.alpha: 7 does not fit/],
  [{ hall: { things: { it: { with: { any: "x" } } } } }, /write "\*"/],
  [{ hall: { people: { ida: { if: v.a } } } }, /people.ida.if: .*\n.*closeUp/],
  [{ world: { vars: { gold: 50 } } }, /upTo\(100, 50\)/],
  [{ world: { vars: { gold: upTo(3, 5) } } }, /first inside the limits/],
  [{ world: { items: { a: { in: "b" }, b: { in: "a" } } } }, /"a" is inside itself/],
  [{ world: { items: { a: { name: "{m} nails" } } } }, /items.a.name: the name "\{m\} nails" shows/],
  [{ loft: { closeUp: true, people: {} } }, /close-up, so it has no people/],
  [using(v.gold.add(v.a)), /"a" is no counter/],
  [using(v.gold.ask("How much?")), /is no text/],
  [using(playAs("otto")), /game\(\{ playable \}\)/],
  [using(meanwhile("yard", go("loft"))), /inside meanwhile/],
  [using(say("{n, plural, one {x}}", { n: v.n })), /not valid ICU/],
  [using(signal("x", () => {})), /JSON/],
])("says what to write in place of a slip (%#)", (parts, message) => {
  expect(problemsOf(parts)).toMatch(message);
});

it("names a theme's font that no file has", () => {
  const game = smallGame({ hud: { themes: { own: { font: "fonts.story" }, plain: { font: "pixel" } } } });
  expect(check(game, { assets: [] }).filter(({ code }) => code === "missing-asset")).toMatchObject([
    { where: "game.hud.themes.own.font" },
  ]);
});
