import { all, any, ask, back, ladder, not, talk, when } from "inkgate/adventure";
import { describe, expect, it } from "vitest";
import { start, startScript, WORLD, w } from "./fixtures/small-game.ts";

const { v, cast, has, lies, playing, give, put, lose, go, end, inScene } = w;
const BOTH = { playable: ["ida", "otto"] };

describe("variables and conditions", () => {
  it("start at their first values", async () => {
    const { state } = await start({ world: { vars: { ...WORLD.vars, b: true } } });
    expect(state().vars).toEqual({ a: false, b: true, n: 0, tide: "low" });
  });

  it.each([
    [[v.n.add(2), v.n.add(2)], 3],
    [[v.n.add(-5), v.n.add(1)], 1],
    [[v.n.set(9), v.n.add(-1)], 2],
    [v.n.set(-1), 0],
  ])("clamp a counter after each write (%#)", async (script, n) => {
    const { play, state } = await startScript(script);
    await play("use it");
    expect(state().vars.n).toBe(n);
  });

  it.each([
    [v.a, v.b],
    [v.b.is(false), v.a.is(false)],
    [v.tide.is("high"), v.tide.is("low")],
    [v.n.is(2), v.n.is(3)],
    [v.n.below(3), v.n.below(2)],
    [v.n.atLeast(2), v.n.atLeast(3)],
    [has("coin"), has("key")],
    [lies("key", "hall"), lies("key", "yard")],
    [lies("coin", "ida"), lies("coin", "hall")],
    [playing("ida"), playing("otto")],
    [cast.otto.in("hall"), cast.cat.in("hall")],
    [inScene("hall"), inScene("yard")],
    [not(v.b), not(v.a)],
    [all(v.a, has("coin")), all(v.a, v.b)],
    [any(v.b, v.a), any(v.b, has("key"))],
    [all(), any()],
  ])("tell true from false (%#)", async (yes, no) => {
    const setUp = [v.a.set(true), v.n.set(2), v.tide.set("high")];
    const { play } = await startScript([setUp, when(yes, "yes").else("no"), when(no, "yes").else("no")]);
    expect(await play("use it")).toEqual(["yes", "no"]);
  });
});

describe("items", () => {
  it("are in exactly one place", async () => {
    const things = {
      a: { use: give("key") },
      b: { use: give("key", "otto") },
      c: { use: put("key", "yard") },
      d: { use: lose("key") },
    };
    const { play, state } = await start({ hall: { things } });
    for (const [thing, place] of Object.entries({ a: "ida", b: "otto", c: "yard", d: null })) {
      await play(`use ${thing}`);
      expect(state().items.key).toBe(place);
      expect(state().inventory.includes("key")).toBe(place === "ida");
    }
  });

  it("are asked about, and given, for whoever is playing", async () => {
    const { play, state } = await startScript([when(has("coin"), "rich").else("poor"), give("key")], BOTH);
    expect(await play("use it", "switch otto", "use it")).toEqual(["rich", "poor"]);
    expect(state()).toMatchObject({ inventory: ["key"], items: { coin: "ida", key: "otto" } });
  });
});

describe("scenes", () => {
  const doors = { hall: { enter: "+hall", leave: "-hall" }, yard: { enter: "+yard", leave: "-yard" } };

  it("start with the first scene's enter, and then the intro", async () => {
    const { play } = await start({ ...doors, intro: "intro" });
    expect(await play()).toEqual(["+hall", "intro"]);
  });

  it("run leave, move the player, run enter, and go on with the caller", async () => {
    const where = when(inScene("hall"), "in hall").else("in yard");
    const { play } = await startScript([go("yard"), "after"], { hall: { leave: where }, yard: { enter: where } });
    expect(await play("use it")).toEqual(["in hall", "in yard", "after"]);
  });

  it("do the same for an exit", async () => {
    const { play } = await start(doors);
    expect(await play("go yard", "go hall")).toEqual(["+hall", "-hall", "+yard", "-yard", "+hall"]);
  });

  it("do nothing on go to the current scene", async () => {
    const { play } = await startScript([go("hall"), "after"], doors);
    expect(await play("use it")).toEqual(["+hall", "after"]);
  });

  it("let an enter lead on to another scene", async () => {
    const { play, state } = await startScript([go("yard"), "last"], {
      yard: { enter: [go("loft"), "then"] },
      loft: { enter: "first" },
    });
    expect(await play("use it")).toEqual(["first", "then", "last"]);
    expect(state().scene).toBe("loft");
  });

  it("refuse go inside leave", async () => {
    await expect(start({ hall: { leave: go("loft") } })).rejects.toThrow("hall.leave: go() cannot run inside leave");
  });

  it("lead an exit to its `to`, and run `else` while `needs` is false", async () => {
    const exits = { gate: { to: "yard", needs: v.a, else: ["Shut.", v.a.set(true)] }, loft: { needs: v.b } };
    const { play, state } = await start({ hall: { exits, leave: "left" } });
    expect(await play("go loft", "go gate")).toEqual(["I can't go that way yet.", "Shut."]);
    expect(state().scene).toBe("hall");
    await play("go gate");
    expect(state().scene).toBe("yard");
  });

  it("hide an exit while its `if` is false", async () => {
    const { play, moves } = await startScript(v.a.set(true), { hall: { exits: { yard: { if: v.a } } } });
    await expect(play("go yard")).rejects.toThrow('there is no "yard" here');
    await play("use it");
    expect(moves()).toContain("go yard");
  });

  it("run no enter or leave on moveTo and switch", async () => {
    const { play, run, state } = await startScript(cast.ida.moveTo("yard"), { ...doors, ...BOTH });
    expect(await play("use it")).toEqual(["+hall"]);
    expect(run.state().path).toBe("yard/idle");
    expect(await play("switch otto")).toEqual([]);
    expect(state()).toMatchObject({ scene: "hall", player: "otto" });
  });

  it("stop everything at end", async () => {
    const yard = {
      enter: talk({ jump: ask("Jump.", end("lost", "Splash."), "no") }),
      triggers: { t: { if: all(), do: "no" } },
    };
    const { play, state, moves } = await startScript([go("yard"), "no", v.a.set(true)], { yard });
    expect(await play("use it", "choose jump")).toEqual(["Jump.", "Splash."]);
    expect(state()).toMatchObject({ ending: "lost", vars: { a: false } });
    expect(moves()).toEqual([]);
    await expect(play("go hall")).rejects.toThrow("the game has ended");
  });

  it("go back to where each hero came from", async () => {
    const { play, state } = await start({ ...BOTH, loft: { exits: { back: "near" } } });
    await play("go yard", "go loft", "switch otto", "go loft", "go back");
    expect(state().scene).toBe("hall");
    await play("switch ida", "go back");
    expect(state().scene).toBe("yard");
  });

  it("stay on back() with nowhere to go back to", async () => {
    const { play, state } = await startScript([back(), "stayed"]);
    expect(await play("use it")).toEqual(["stayed"]);
    await play("go loft", "go hall", "use it");
    expect(state().scene).toBe("loft");
  });
});

describe("people", () => {
  it("are offered while they are in the scene and are not the player", async () => {
    const people = { otto: { talk: "to Otto" }, ida: { talk: "to Ida" } };
    const { play, moves } = await startScript(cast.ida.moveTo("yard"), { ...BOTH, hall: { people } });
    const talks = () => moves().filter((move) => move.startsWith("talk"));
    expect(talks()).toEqual(["talk otto"]);
    await play("switch otto");
    expect(talks()).toEqual(["talk ida"]);
    await play("use it");
    expect(talks()).toEqual([]);
    await expect(play("talk ida")).rejects.toThrow("cannot be played");
  });

  it("get the default replies with no entry", async () => {
    const { play } = await startScript([cast.cat.moveTo("hall"), cast.otto.moveTo(null)]);
    await expect(play("look cat")).rejects.toThrow('there is no "cat" here');
    expect(await play("talk otto", "use it", "look cat")).toEqual(["No answer.", "I see nothing special."]);
    await expect(play("talk otto")).rejects.toThrow('there is no "otto" here');
  });

  it("follow their leader through exits, until told to stay", async () => {
    const yard = { things: { post: { use: cast.otto.follow(null) } } };
    const { play, state } = await startScript([cast.otto.follow("ida"), cast.cat.follow("ida")], { yard });
    await play("use it", "go yard");
    expect(state().cast).toEqual({ ida: "yard", otto: "yard", cat: null });
    expect(await play("talk otto")).toEqual(["No answer."]);
    await play("use post", "go loft");
    expect(state().cast.otto).toBe("yard");
  });

  it("can be switched to only if playable and in a scene", async () => {
    const { play, moves } = await startScript(cast.cat.moveTo("loft"), { playable: ["ida", "cat"] });
    for (const who of ["ida", "otto", "cat"]) await expect(play(`switch ${who}`)).rejects.toThrow("cannot be played");
    await play("use it");
    expect(moves()).toContain("switch cat");
  });

  it("hand each other any item while in one scene", async () => {
    const { play, state, moves } = await start({ ...BOTH, hall: { people: { otto: { give: "no" } } } });
    expect(moves()).toContain("give coin to otto");
    expect(await play("give coin to otto")).toEqual(["Here you are."]);
    expect(state().items.coin).toBe("otto");
    await play("switch otto", "go yard");
    await expect(play("give coin to ida")).rejects.toThrow("cannot be played");
  });

  it("roll back a script that takes the player out of every scene", async () => {
    const { play, state } = await startScript([v.a.set(true), cast.ida.moveTo(null)], BOTH);
    await expect(play("use it")).rejects.toThrow('The player "ida" is in no scene.');
    expect(state()).toMatchObject({ scene: "hall", vars: { a: false } });
  });
});

describe("talks", () => {
  it("return to the menu until a choice leaves, and then go on", async () => {
    const menu = talk({ hi: ask("Hi.", cast.otto("Hello.")), bye: ask("Bye.", "Really.").leave() });
    const { play, moves } = await startScript([menu, "after"]);
    expect(await play("use it", "choose hi", "choose hi")).toEqual(["Hi.", "Hello.", "Hi.", "Hello."]);
    expect(moves()).toEqual(["choose hi", "choose bye"]);
    await expect(play("go yard")).rejects.toThrow("a conversation is open");
    expect(await play("choose bye")).toEqual(["Bye.", "Really.", "after"]);
  });

  it("close when the last choice is spent, and cleanly each time after", async () => {
    const { play, run } = await startScript([talk({ a: ask("A").once(), b: ask("B").once() }), "after"]);
    await play("use it", "choose a");
    await expect(play("choose a")).rejects.toThrow("The moves on offer are: choose b.");
    expect(await play("choose b", "use it", "use it")).toEqual(["B", "after", "after", "after"]);
    expect(run.state().path).toBe("hall/idle");
  });

  it("offer a choice only while every `if` holds", async () => {
    const choices = {
      a: ask("A", v.a.set(true)).quietly(),
      b: ask("B", v.b.set(true)).quietly(),
      both: ask("Both").if(v.a).if(v.b),
    };
    const { play, moves } = await startScript(talk(choices));
    expect(await play("use it", "choose b")).toEqual([]);
    expect(moves()).not.toContain("choose both");
    await play("choose a");
    expect(moves()).toContain("choose both");
  });

  it("nest, and leave closes the innermost", async () => {
    const inner = talk({ no: ask("Never mind.").leave() });
    const { play, run } = await startScript(
      talk({ more: ask("More.", inner, "back").once(), bye: ask("Bye.").leave() }),
    );
    await play("use it", "choose more");
    expect(run.state().path).toBe("hall.it.use.more/menu");
    expect(await play("choose no")).toEqual(["Never mind.", "back"]);
    expect(run.state().path).toBe("hall.it.use/menu");
  });

  it("spend a once choice as it is picked", async () => {
    const menu = talk({ again: ask("Again.", w.run("chat")).once(), bye: ask("Bye.").leave() });
    const { play, moves } = await startScript(w.run("chat"), { scripts: { chat: menu } });
    await play("use it", "choose again");
    expect(moves()).toEqual(["choose bye"]);
  });
});

describe("triggers", () => {
  const things = { on: { use: v.a.set(true) }, off: { use: v.a.set(false) } };

  it("fire when their condition has turned true", async () => {
    const { play } = await start({ hall: { things, triggers: { t: { if: v.a, do: "fired" } } } });
    expect(await play("use on", "use on")).toEqual(["fired"]);
    expect(await play("use off", "use on")).toEqual(["fired"]);
  });

  it("count as false at first and on entering, unless they fire once a game", async () => {
    const triggers = { each: { if: all(), do: "each" }, one: { if: all(), do: "once", once: true } };
    const { play } = await start({ hall: { triggers }, intro: "intro" });
    expect(await play()).toEqual(["intro", "each", "once"]);
    expect(await play("go yard", "go hall")).toEqual(["each"]);
  });

  it("are tested in order, from the first again after each that fires", async () => {
    const triggers = {
      first: { if: v.b, do: "first" },
      second: { if: v.a, do: ["second", v.b.set(true)] },
      third: { if: v.a, do: "third" },
    };
    const { play } = await start({ hall: { things, triggers } });
    expect(await play("use on")).toEqual(["second", "first", "third"]);
  });

  it("wait until nothing else runs", async () => {
    const script = [v.a.set(true), talk({ bye: ask("Bye.").leave() }), "after"];
    const { play } = await startScript(script, { hall: { triggers: { t: { if: v.a, do: "fired" } } } });
    expect(await play("use it")).toEqual([]);
    expect(await play("choose bye")).toEqual(["Bye.", "after", "fired"]);
  });

  it("belong to the player's scene, and are tested after a switch, which does not rearm them", async () => {
    const yard = { triggers: { t: { if: v.a, do: "fired" } } };
    const { play } = await start({ ...BOTH, hall: { things }, yard });
    expect(await play("go yard", "switch otto", "use on")).toEqual([]);
    expect(await play("switch ida", "switch otto", "switch ida")).toEqual(["fired"]);
  });
});

describe("ids", () => {
  it("key ladders and talks by their owner, and a second one by its id()", async () => {
    const second = talk({ bye: ask("Bye.").leave().once() }).id("late");
    const { app, play, run } = await startScript([ladder("a", "b"), ladder("c", "d").id("two"), second]);
    await play("use it");
    expect(run.state().path).toBe("hall.it.use#late/menu");
    const marks = app.adventure.program.facts.filter(({ group }) => group === "marks").map(({ id }) => id);
    expect(marks).toEqual(["ladder:hall.it.use", "ladder:hall.it.use#two", "once:hall.it.use#late.bye"]);
  });

  it("give a line its owner's path and a hash of its text, wherever it stands", async () => {
    const idOf = async (script, text) => {
      const { app, play } = await startScript(script);
      await play("use it");
      return app.adventure.transcript().find((entry) => entry.text === text).id;
    };
    const id = await idOf("Hello.", "Hello.");
    expect(id).toMatch(/^hall\.it\.use:[0-9a-f]+$/);
    expect(await idOf(["First.", when(all(), "Hello.")], "Hello.")).toBe(id);
    expect(await idOf("Hullo.", "Hullo.")).not.toBe(id);
  });
});
