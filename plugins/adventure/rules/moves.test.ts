import { all, ask, defineWorld, ladder, not, on, talk, when } from "inkgate/adventure";
import { describe, expect, it } from "vitest";
import { start, startGame, startScript, WORLD, w } from "./fixtures/small-game.ts";

const { v, give, lies } = w;

it("keeps a beat's writes, and another's, when a listener reads and writes in the middle of it", async () => {
  const things = {
    it: { use: [w.give("key"), w.v.a.set(true)] },
    both: { use: { if: all(w.v.a, w.v.b), do: "Yes." } },
  };
  const { app, play, moves } = await start({ hall: { things } });
  const { path } = app.adventure.program.vars.get("b").fact;
  app.on("adventure:gained", () => {
    app.model.store.apply([{ op: "replace", path, value: true }]);
    moves();
  });
  await play("use it");
  expect([moves().includes("use both"), app.adventure.state().inventory]).toEqual([true, ["coin", "key"]]);
});

it("reads a reply's words as the one that is on offer, when another has the same", async () => {
  const chat = talk({ early: ask("Go on").if(not(w.v.a)).leave(), late: ask("Go on").if(w.v.a).leave() });
  const { play, app } = await start({ hall: { people: { otto: { talk: chat } } } });
  await play("talk otto", "choose go on");
  expect(app.flow.inputs().at(-1).payload).toEqual({ target: "early" });
});

describe("a move's handler", () => {
  it("is a visible thing's, else a held item's", async () => {
    const key = { if: lies("key", "hall"), look: "on the floor", take: give("key") };
    const { play } = await start({ hall: { things: { key } }, items: { key: { look: "in my hand" } } });
    expect(await play("look key", "take key", "look key")).toEqual(["on the floor", "in my hand"]);
  });

  it("is the target's `with` first, then the item's", async () => {
    const things = { slot: { with: { coin: "slot's" } }, well: {} };
    const items = { coin: { with: { slot: "coin's", well: "coin's", otto: "for Otto" } } };
    const { play } = await start({ hall: { things }, items });
    expect(await play("use coin on slot", "use coin on well", "use coin on otto")).toEqual([
      "slot's",
      "coin's",
      "for Otto",
    ]);
  });

  it("combines two items in either order", async () => {
    const items = { coin: { with: { key: "coin's", rope: "tied" } }, key: { with: { coin: "key's" } } };
    const { play } = await start({ intro: [give("key"), give("rope")], items });
    expect(await play("use coin on rope", "use rope on coin")).toEqual(["tied", "tied"]);
    expect(await play("use coin on key", "use key on coin")).toEqual(["key's", "coin's"]);
  });

  it.each([
    [{ give: { coin: "give" }, with: { coin: "with" } }, "give"],
    [{ give: ["any", "gift"], with: { coin: "with" } }, "any gift"],
    [{ give: { key: "give" }, with: { coin: "with" } }, "with"],
    [{}, "I had better keep it."],
  ])("is `give`, else `with`, for someone who is not playable (%#)", async (otto, said) => {
    const { play, state } = await start({ hall: { people: { otto } } });
    expect((await play("give coin to otto")).join(" ")).toBe(said);
    expect(state().items.coin).toBe("ida");
  });

  it("is a default reply that changes nothing, when there is none", async () => {
    const { app, play } = await start({ hall: { things: { wall: {} } }, replies: { take: "Stuck.", exit: "A door." } });
    const before = app.model.store.snapshot();
    expect(await play("use wall", "take wall", "use coin on wall", "talk coin", "look yard")).toEqual([
      "I can't use that.",
      "Stuck.",
      "That doesn't work.",
      "No answer.",
      "A door.",
    ]);
    expect(app.model.store.snapshot()).toBe(before);
  });

  it("can be for a verb of the game's own, which has a reply too", async () => {
    const world = { verbs: { push: { reply: "It won't budge." }, pull: {} } };
    const { play } = await start({ world, hall: { things: { cart: { push: "It rolls." }, wall: {} } } });
    expect(await play("push cart", "push wall", "pull wall")).toEqual([
      "It rolls.",
      "It won't budge.",
      "Nothing happens.",
    ]);
  });

  it("can serve several verbs, with one memory", async () => {
    const { play } = await start({ hall: { things: { bell: on(["use", "take"], ladder("one", "two")) } } });
    expect(await play("take bell", "use bell")).toEqual(["one", "two"]);
  });
});

describe("intercepts", () => {
  const things = { mug: { look: "A mug." }, lamp: { use: v.a.set(true) } };

  it("take the place of every verb in the scene while they hold, but not of exits or exceptions", async () => {
    const intercepts = { dark: { if: v.a.is(false), except: ["lamp"], do: "Too dark." } };
    const { play, state } = await start({ hall: { things, intercepts } });
    expect(await play("look mug", "take mug", "use coin on mug", "look coin")).toEqual(Array(4).fill("Too dark."));
    await play("go yard");
    expect(state().scene).toBe("yard");
    expect(await play("go hall", "use lamp", "look mug")).toEqual(["A mug."]);
  });

  it("catch only the verbs that they name, the first that fits", async () => {
    const intercepts = { tied: { verbs: ["go", "with"], do: "Tied up." }, late: { verbs: ["go"], do: "no" } };
    const { play, moves } = await start({ hall: { things, intercepts } });
    expect(await play("go yard", "look mug", "use coin on mug")).toEqual(["Tied up.", "A mug.", "Tied up."]);
    expect(moves()).toContain("use coin on mug");
  });
});

describe("the moves on offer", () => {
  it("are those with a handler, and every exit", async () => {
    const hall = {
      exits: { yard: { needs: v.a } },
      things: { mug: { look: "x", with: { coin: "x", key: "x" } }, ghost: { if: v.a, look: "x" }, wall: {} },
      people: { otto: { talk: "x", with: { coin: "x" } } },
    };
    const { moves } = await start({
      hall,
      items: { coin: { look: "x", with: { wall: "x", rope: "x" } }, key: { look: "x" } },
    });
    expect(moves().sort()).toEqual([
      "give coin to otto",
      "go yard",
      "look coin",
      "look mug",
      "talk otto",
      "use coin on mug",
      "use coin on otto",
      "use coin on wall",
    ]);
  });
});

describe("a refusal", () => {
  it.each([
    ["look ghost", /there is no "ghost" here.*\n.*The moves on offer are: use it, go yard, go loft\./],
    ["go yrad", /Did you mean "go yard"\?/],
    ["use key on it", /does not hold "key"/],
    ["use coin on coin", /not on offer/],
    ["choose bye", /no conversation is open/],
    ["lok it", /is not a move.*\n.*Did you mean "look"\?/],
    ["look", /Say what/],
    ["give coin", /Say to whom/],
    ["wait soon", /Give milliseconds/],
    ["", /is not a move/],
    [`look ${"the ".repeat(5000)}`, /at most 2000 characters/],
  ])("names the cause and changes nothing (%#)", async (move, message) => {
    const { app, play } = await startScript("fine", { hall: { things: { ghost: { if: v.a, look: "x" } } } });
    await expect(play(move)).rejects.toThrow(message);
    expect(app.flow.inputs()).toEqual([]);
    expect(await play("use it")).toEqual(["fine"]);
  });

  it.each([
    [{ intent: "use" }, "needs a payload"],
    [{ intent: "use", payload: "it" }, "needs a payload"],
    [{ intent: "wait", payload: { target: "it" } }, "needs a payload"],
    [{ intent: "wait", payload: { ms: -1 } }, "a whole number"],
    [{ intent: "use", payload: { target: "it", item: 7 } }, "does not hold"],
    [{ intent: "kick", payload: { target: "it" } }, 'there is no verb "kick"'],
    [{ intent: "look", payload: { target: "__proto__" } }, "there is no"],
    [{ at: "yard/idle", intent: "use", payload: { target: "it" } }, 'waits at "hall/idle"'],
  ])("meets a malformed answer (%#)", async (answer, message) => {
    const { run } = await startScript("fine");
    await expect(run.walk([answer])).rejects.toThrow(message);
  });

  it("says which move of a route it was", async () => {
    const { play } = await start();
    await expect(play("go yard", "go yard")).rejects.toThrow(/^Move 2: At "yard\/idle"/);
  });
});

describe("a move as people type it", () => {
  it.each(["  LOOK   Mug ", "look at the mug", "Look at Tin Mug"])("reads %j", async (move) => {
    const { play } = await start({ hall: { things: { mug: { name: "tin mug", look: "A mug." } } } });
    expect(await play(move)).toEqual(["A mug."]);
  });

  it("reads `pick up` as take", async () => {
    const { play } = await start({ hall: { things: { mug: { take: "Got it." } } } });
    expect(await play("Pick up the mug")).toEqual(["Got it."]);
  });

  it("reads `with` and names in a pair", async () => {
    const { play } = await start({ intro: give("key"), hall: { people: { otto: { with: { key: "Thanks." } } } } });
    expect(await play("use the brass key with Otto", "give KEY to otto")).toEqual(["Thanks.", "Thanks."]);
  });

  it("refuses a name that could mean two things", async () => {
    const { play } = await start({ hall: { things: { a: { name: "door" }, b: { name: "Door" } } } });
    await expect(play("look door")).rejects.toThrow('"door" could mean a or b');
  });
});

describe("an id that objects have already", () => {
  const ids = [
    "constructor",
    "name",
    "length",
    "toString",
    "hasOwnProperty",
    "then",
    "kind",
    "prototype",
    "idle",
    "menu",
    "0",
  ];

  it.each(ids)("serves as a scene, item, variable, ending, script, timer and thing: %s", async (id) => {
    const x = defineWorld({
      scenes: ["start", id],
      endings: [id],
      cast: { ida: { in: "start" } },
      items: { [id]: {} },
      vars: { [id]: false },
      scripts: [id],
      timers: [id],
    });
    const thing = { take: x.give(id), give: { [id]: "given" }, with: { [id]: [x.run(id), x.timer[id].start()] } };
    const { play, state } = await startGame(
      x.game({
        id,
        player: "ida",
        scenes: {
          start: x.scene("start", { exits: { [id]: "left" } }),
          [id]: x.scene(id, { things: { box: thing, [id]: {} } }),
        },
        scripts: { [id]: x.v[id].set(true) },
        timers: { [id]: { after: 5, do: when(x.v[id], x.end(id)) } },
      }),
    );
    const said = await play(`go ${id}`, "take box", `give ${id} to box`, `look ${id}`, `use ${id} on box`, "wait 5");
    expect(said).toEqual(["given", "I see nothing special.", ""]);
    expect(state()).toMatchObject({ scene: id, ending: id, inventory: [id] });
  });

  it.each(ids.filter((id) => id !== "name"))("serves as a character and a verb: %s", async (id) => {
    const world = { cast: { ...WORLD.cast, [id]: { in: "hall" } }, verbs: [id] };
    const { play } = await start({ world, hall: { people: { [id]: { [id]: w.cast[id]("Ow.") } } } });
    expect(await play(`${id} ${id}`, `${id} otto`)).toEqual(["Ow.", "Nothing happens."]);
  });
});
