import { createApp, defineGame, exit, type } from "inkgate";
import * as api from "inkgate/adventure";
import { createHeadless, hint, prove } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { dice, estate } from "../bench/estate.ts";
import cloak from "../examples/cloak/game.ts";
import { compile } from "../src/adventure/index.ts";
import { chartSvg, chartsOf } from "../src/prover/index.ts";

const { adventurePlugin, all, ask, defineWorld, not, random, talk, upTo, when } = api;

/** A game of a hall and a yard, with exits both ways unless a scene brings its own. */
function twoScenes(world, build) {
  const w = defineWorld({
    scenes: ["hall", "yard"],
    endings: ["won", "dead"],
    cast: { ida: { in: "hall" } },
    ...world,
  });
  const { hall, yard, ...rest } = build(w);
  const scenes = {
    hall: w.scene("hall", { exits: { yard: "right" }, ...hall }),
    yard: w.scene("yard", { exits: { hall: "left" }, ...yard }),
  };
  return w.game({ id: "test", player: "ida", goals: ["won"], scenes, ...rest });
}

async function start(game, seed = 1) {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed } } });
  await createHeadless(app);
  return app;
}

describe("verdicts", () => {
  it("finds Cloak's dead end, which is none when losing counts as an ending", async () => {
    const proof = await prove(cloak);
    expect(proof.verdict).toBe("dead-end");
    expect(proof.deadEnds).toMatchObject([{ scene: "bar", where: "bar.intercepts.dark" }]);
    expect(proof.deadEnds[0].route).toHaveLength(3);
    expect(proof.endings.won).toHaveLength(5);
    expect((await prove(cloak, { goals: ["won", "lost"] })).verdict).toBe("proved");
    await expect(prove(cloak, { goals: ["wno"] })).rejects.toThrow('Did you mean "won"?');
  });

  it("says when a move needs an item not to be held", async () => {
    const game = twoScenes({ items: { anvil: { in: "hall" } } }, ({ has, give, lies, end }) => ({
      hall: {
        exits: { yard: { needs: not(has("anvil")) } },
        things: { anvil: { if: lies("anvil", "hall"), take: give("anvil") } },
      },
      yard: { enter: end("won") },
    }));
    expect((await prove(game)).deadEnds[0].reason).toBe('ida has the anvil, and "go yard" needs it to be elsewhere');
  });

  it("names the move that sends the ferry away", async () => {
    const pieces = ["north", "east", "south", "west"];
    const items = { ...Object.fromEntries(pieces.map((id) => [id, { in: "hall" }])), spade: { in: "yard" } };
    const game = twoScenes({ items, vars: { gone: false } }, ({ v, has, give, lies, end }) => ({
      hall: {
        exits: { yard: { needs: not(v.gone) } },
        things: {
          ...Object.fromEntries(pieces.map((id) => [id, { if: lies(id, "hall"), take: give(id) }])),
          cross: { with: { spade: when(all(...pieces.map(has)), end("won")) } },
        },
        triggers: { ferry: { if: all(...pieces.map(has)), do: v.gone.set(true), once: true } },
      },
      yard: { things: { spade: { if: lies("spade", "yard"), take: give("spade") } } },
    }));
    for (const reductions of ["never", "always"]) {
      const { verdict, deadEnds } = await prove(game, { reductions });
      expect(verdict).toBe("dead-end");
      expect(deadEnds[0].route.toSorted()).toEqual(pieces.map((id) => `take ${id}`).toSorted());
      expect(deadEnds[0].reason).toBe('gone is true, and "go yard" needs it to be false');
    }
  });

  it("counts a death as no dead end, but a state with only deaths ahead as one", async () => {
    const game = (yard) =>
      twoScenes({}, ({ end }) => ({
        hall: { things: { bell: { use: end("won") } } },
        yard: { ...yard, things: { pit: { use: end("dead") } } },
      }));
    expect(await prove(game({}))).toMatchObject({
      verdict: "proved",
      endings: { won: ["use bell"], dead: ["go yard", "use pit"] },
    });
    expect(await prove(game({ exits: {} }))).toMatchObject({ verdict: "dead-end", deadEnds: [{ route: ["go yard"] }] });
  });

  it("sees a conversation that cannot be left, and closes small talk on its routes", async () => {
    const game = (choices) =>
      twoScenes({}, ({ end }) => ({
        hall: { things: { bore: { talk: talk(choices) } } },
        yard: { enter: talk({ hi: ask("Hi.").once() }), things: { bell: { use: end("won") } } },
      }));
    expect((await prove(game({ again: ask("Again?") }))).deadEnds).toMatchObject([{ route: ["talk bore"] }]);
    const fine = await prove(game({ again: ask("Again?"), bye: ask("Bye.").leave() }));
    expect(fine).toMatchObject({
      verdict: "proved",
      endings: { won: ["go yard", "choose hi", "use bell"], dead: null },
    });
  });

  it.each(["never", "always"])(
    "counts small talk that only a death follows as a dead end (%s reduced)",
    async (reductions) => {
      const chat = () => talk({ plead: ask("Spare me.", "No."), bye: ask("So be it.").leave() });
      const game = (king) =>
        twoScenes({ vars: { rude: false } }, (w) => ({
          hall: {
            things: { bell: { use: [chat(), w.end("won")] }, king: { talk: king(w) } },
            triggers: { axe: { if: w.v.rude, do: w.end("dead") } },
          },
        }));
      const lost = { verdict: "dead-end", deadEnds: [{ route: ["talk king"] }] };
      expect(
        await prove(
          game(({ end }) => [chat(), end("dead")]),
          { reductions },
        ),
      ).toMatchObject(lost);
      expect(
        await prove(
          game(({ v }) => [chat(), v.rude.set(true)]),
          { reductions },
        ),
      ).toMatchObject(lost);
      expect((await prove(game(chat), { reductions })).verdict).toBe("proved");
    },
  );

  it.each(["thing", "item"])("cannot give its way round an intercept of the %s's `with`", async (owner) => {
    const game = twoScenes({ items: { coin: { in: "ida" } } }, ({ end }) => ({
      hall: {
        things: { slot: owner === "thing" ? { with: { coin: end("won") } } : {} },
        intercepts: { dark: { if: all(), verbs: ["with"], do: "Too dark." } },
      },
      items: owner === "item" ? { coin: { with: { slot: end("won") } } } : {},
    }));
    const { adventure } = await start(game);
    await adventure.play(["give coin to slot"]);
    expect([adventure.state().ending, (await prove(game)).verdict]).toEqual([null, "unwinnable"]);
  });

  it("says when a script that always loops is the cause", async () => {
    const proof = await prove(
      twoScenes({}, ({ go }) => ({ hall: { enter: go("yard") }, yard: { enter: go("hall") } })),
    );
    expect(proof).toMatchObject({
      verdict: "unwinnable",
      assumptions: [expect.stringContaining("hall.enter always loops")],
      failures: [{ message: expect.stringMatching(/^Its script goes round in a loop/) }],
    });
  });

  it("starts from a route, a bookmark or an app", async () => {
    const lost = ["go bar", "look counter", "look counter"];
    expect((await prove(cloak, { from: lost })).verdict).toBe("unwinnable");
    const app = await start(cloak);
    await app.adventure.play(["go cloakroom", "use hook"]);
    expect((await prove(cloak, { from: app })).endings.won).toEqual(["go foyer", "go bar", "look message"]);
    await app.adventure.play(["go foyer", "go bar", "look message"]);
    expect(await prove(cloak, { from: app.flow.bookmark() })).toMatchObject({
      verdict: "proved",
      endings: { won: [] },
    });
  });

  it("lists content that no player can reach", async () => {
    const game = twoScenes(
      { items: { gem: { in: "yard" } }, vars: { left: false, right: false } },
      ({ v, give, end }) => ({
        hall: {
          exits: { yard: { needs: all(v.left, v.right) } },
          things: {
            fork: { use: when(not(v.right), v.left.set(true)), take: when(not(v.left), v.right.set(true)) },
            sage: {
              talk: talk({ both: ask("Both?").if(all(v.left, v.right)), bye: ask("Bye.").leave() }),
              use: end("won"),
            },
          },
        },
        yard: { things: { gem: { take: give("gem") } } },
      }),
    );
    expect((await prove(game)).unreachable).toEqual({
      scenes: ["yard"],
      items: ["gem"],
      choices: ["hall.sage.talk.both"],
      handlers: ["hall.exits.yard", "yard.things.gem.take", "yard.exits.hall"],
      exact: true,
    });
  });

  it("says unknown past either budget, and what made the search grow", async () => {
    const game = estate(api, { rooms: 40, heroes: 3 });
    const proof = await prove(game, { reductions: "never", megabytes: 1 });
    expect(proof).toMatchObject({ verdict: "unknown", endings: {}, deadEnds: [] });
    expect(proof.growth.join("\n")).toMatch(/memory budget[\s\S]*where hero\d is/);
    expect((await prove(game, { reductions: "never", seconds: 0.001 })).verdict).toBe("unknown");
  });

  it.each([
    [700, "proved"],
    [701, "dead-end"],
  ])("decides a purse that could hold a million, and reaches few sums (the ring costs %i)", async (price, verdict) => {
    const vars = { gold: upTo(999_999, 1), big: upTo(1_000_000, 999), paid: false, spent: false };
    const game = twoScenes({ vars }, ({ v, end }) => ({
      hall: {
        things: {
          chest: { use: when(not(v.paid), v.paid.set(true), v.gold.add(v.big)) },
          ale: { use: when(all(v.gold.atLeast(300), not(v.spent)), v.spent.set(true), v.gold.subtract(300)) },
          ring: { use: when(v.gold.atLeast(price), end("won")) },
        },
      },
    }));
    for (const method of ["states", "plans", "diagrams"]) expect((await prove(game, { method })).verdict).toBe(verdict);
    expect(hint(await start(game))).toMatchObject({ move: "use chest" });
  });

  it("gives no verdict from the first sums of a counter that goes on and on", async () => {
    const game = (most) =>
      twoScenes({ vars: { gold: upTo(most) } }, ({ v, end }) => ({
        hall: {
          things: { job: { use: v.gold.add(1), look: v.gold.subtract(1), take: when(v.gold.is(300), end("won")) } },
        },
      }));
    expect((await prove(game(5000))).verdict).toBe("proved");
    expect(await prove(game(999_999))).toMatchObject({
      verdict: "unknown",
      undecided: ["won", "dead"],
      growth: [expect.stringContaining('"gold" can take more than 32000 values')],
    });
  });

  it("searches a script with too many ways to list", async () => {
    const ids = Array.from({ length: 20 }, (_, index) => `f${index}`);
    const vars = { ...Object.fromEntries(ids.map((id) => [id, false])), sum: upTo(20) };
    const game = twoScenes({ vars }, ({ v, end }) => ({
      hall: { things: { all: { use: ids.map((id) => v[id].set(true)) } } },
      yard: {
        things: {
          count: { use: [v.sum.set(0), ids.map((id) => when(v[id], v.sum.add(1))), when(v.sum.is(20), end("won"))] },
        },
      },
    }));
    expect(await prove(game)).toMatchObject({
      verdict: "proved",
      endings: { won: ["use all", "go yard", "use count"] },
    });
  });
});

describe("what is abstracted", () => {
  it("tries every draw, those of the intro too, and fixes them in its routes", async () => {
    const game = twoScenes({ vars: { cursed: false } }, ({ v, end }) => ({
      intro: random("Blessed.", v.cursed.set(true)),
      hall: { things: { die: { use: random("Nothing.", when(not(v.cursed), end("won"))) } } },
    }));
    const proof = await prove(game);
    expect(proof.verdict).toBe("dead-end");
    expect(proof.endings.won).toEqual(["luck intro 1", "luck hall.die.use 2", "use die"]);
    expect(proof.deadEnds[0].route).toEqual(["luck intro 2"]);
    expect(proof.assumptions.join()).toContain("Chance");
  });

  it("does not take small talk for the dead end of a game with a timer", async () => {
    const game = twoScenes({ timers: ["fuse"] }, ({ end, timer }) => ({
      hall: { things: { bell: { use: end("won") }, match: { use: timer.fuse.start() } } },
      yard: { exits: {} },
      intro: talk({ bye: ask("Bye.").leave() }),
      timers: { fuse: { after: 1000, do: end("dead") } },
    }));
    expect((await prove(game)).deadEnds.map(({ route }) => route)).toEqual([["choose bye", "go yard"]]);
  });

  it("wins a timed puzzle only if the walk is short enough", async () => {
    const race = (after) =>
      twoScenes({ vars: { open: false }, timers: ["gate"] }, ({ v, timer, end }) => ({
        timers: { gate: { after, do: v.open.set(false) } },
        hall: {
          things: {
            lever: { stand: [20, 150], use: [v.open.set(true), timer.gate.start()] },
            gate: { stand: [260, 150], use: when(v.open, end("won")) },
          },
        },
      }));
    // 240 units at 80 a second.
    const quick = await prove(race(3100));
    expect(quick.verdict).toBe("proved");
    expect(quick.endings.won).toEqual(["use lever", "wait 3000", "use gate"]);
    expect(await prove(race(2900))).toMatchObject({ verdict: "unwinnable", endings: { won: null } });
  });

  it("checks each sample route against the real flow", async () => {
    const { defineFlow, defineNode } = defineGame();
    const flow = defineFlow("dials", {
      nodes: { dial: defineNode({ rest: true, outcomes: { right: type(), wrong: type() } }) },
      start: "dial",
      outcomes: { opened: type(), left: type() },
      edges: { dial: { right: exit("opened"), wrong: exit("left") } },
    });
    const game = (intent) =>
      twoScenes({ vars: { clue: false }, flows: ["lock"] }, ({ v, end, runFlow }) => ({
        flows: {
          lock: {
            flow,
            outcomes: { opened: { needs: v.clue, route: [{ intent: "right" }] }, left: { route: [{ intent }] } },
          },
        },
        hall: { things: { safe: { use: runFlow("lock", { opened: end("won") }) } } },
        yard: { enter: v.clue.set(true) },
      }));
    expect((await prove(game("wrong"))).endings.won).toEqual(["go yard", "go hall", "use safe", "outcome opened"]);
    await expect(prove(game("right"))).rejects.toThrow(/flows.lock.outcomes.left.route: .*It leads to "opened"/);
  });
});

describe("an estate with three heroes", () => {
  it.each([{}, { twist: "rope" }, { twist: "rounds" }, { twist: "forks" }])("is proved: %o", async (options) => {
    const proof = await prove(estate(api, { rooms: 30, heroes: 3, seed: 5, ...options }));
    expect(proof).toMatchObject({ verdict: "proved", deadEnds: [], unreachable: { scenes: [], items: [] } });
    expect(proof.states).toBeLessThan(50_000);
  });

  it("loses a relic in the well", async () => {
    const { verdict, deadEnds } = await prove(estate(api, { rooms: 30, heroes: 3, seed: 5, trap: "well" }));
    expect(verdict).toBe("dead-end");
    expect(deadEnds).toMatchObject([
      { move: "use relic29 on well", reason: 'the relic29 is gone, and "use relic29 on altar" needs it' },
    ]);
  });

  it("is lost when the last hero enters the cellar", async () => {
    const game = estate(api, { rooms: 30, heroes: 3, seed: 5, trap: "cellar" });
    const [{ route }] = (await prove(game)).deadEnds;
    expect(route.filter((move) => move === "go cellar")).toHaveLength(3);
    const app = await start(game);
    await app.adventure.play(route.slice(0, -1));
    expect(hint(app).kind).toBe("step");
    await app.adventure.play(route.slice(-1));
    expect(hint(app).kind).toBe("lost");
  });

  it("has a walkthrough that no single move can be taken out of", async () => {
    const game = estate(api, { rooms: 12, heroes: 3, seed: 5 });
    const route = (await prove(game, { reductions: "always" })).endings.won;
    for (const index of route.keys()) {
      const { adventure } = await start(game);
      await adventure.play(route.toSpliced(index, 1)).catch(() => {});
      expect(adventure.state().ending, `without move ${index}, ${route[index]}`).toBeNull();
    }
  });

  it("is won by hints alone after random play", async () => {
    const app = await start(estate(api, { rooms: 30, heroes: 3, seed: 5, trap: "well" }));
    const below = dice(3);
    for (let turn = 0; turn < 600; turn++) {
      const moves = app.adventure.moves().filter((move) => !move.endsWith("well"));
      await app.adventure.play([moves[below(moves.length)]]);
    }
    for (let turn = 0, next = hint(app); next.kind === "step" && turn < 5000; next = hint(app), turn++) {
      await app.adventure.play([next.next]);
    }
    expect(app.adventure.state().ending).toBe("won");
    expect(hint(app)).toEqual({ kind: "ended" });
  });
});

it("gives a hint in three grades", async () => {
  const step = {
    kind: "step",
    scene: "cloakroom",
    where: "Cloakroom",
    move: "use hook",
    who: "guest",
    next: "go cloakroom",
  };
  expect(hint(await start(cloak))).toEqual({ ...step, what: ["brass hook"] });
});

it("fills in the title of the scene that a hint names", async () => {
  const game = twoScenes({ vars: { name: api.text("Sam") } }, ({ end }) => ({
    yard: { title: "{name}'s yard", things: { bell: { use: end("won") } } },
  }));
  expect(hint(await start(game))).toMatchObject({ where: "Sam's yard" });
});

describe("charts", () => {
  const game = twoScenes(
    { items: { key: { in: "hall" }, oil: { in: "hall" } }, vars: { open: false } },
    ({ v, has, give, lies, end }) => ({
      hall: {
        title: '<script>"Hall" & co\u0000',
        exits: { yard: { needs: v.open } },
        things: {
          key: { if: lies("key", "hall"), take: give("key") },
          oil: { if: lies("oil", "hall"), take: give("oil") },
          lock: { with: { key: when(has("oil"), v.open.set(true)) } },
        },
      },
      yard: { things: { bell: { use: end("won") } } },
    }),
  );
  const { puzzles, map, missing } = chartsOf(compile(game));

  it("link each step to those that it needs directly", () => {
    const label = (id) => puzzles.nodes.find((node) => node.id === id).label;
    expect(puzzles.edges.map(({ from, to }) => `${label(from)} > ${label(to)}`).toSorted()).toEqual([
      "take key > use key on lock",
      "take oil > use key on lock",
      "use key on lock > use bell",
    ]);
    expect(missing).toEqual(["dead"]);
    expect(map.edges).toEqual([{ from: "hall", to: "yard", kind: "locked", both: true }]);
  });

  it("keep a maker's text as text", () => {
    expect(chartSvg(map)).toContain("&#60;script&#62;&#34;Hall&#34; &#38; co\uFFFD");
    expect(chartSvg(puzzles)).not.toContain("<script");
  });

  it("let no two boxes overlap at 100 rooms", () => {
    const svg = chartSvg(chartsOf(compile(estate(api, { rooms: 100, seed: 5 }))).puzzles);
    const boxes = [...svg.matchAll(/translate\((\S+) (\S+)\)" data-id.*?width="(\S+)" height="(\S+)"/g)].map((match) =>
      match.slice(1).map(Number),
    );
    expect(boxes.length).toBeGreaterThan(150);
    const touch = ([x, y, wide, high], [x2, y2, wide2, high2]) =>
      Math.abs(x - x2) < (wide + wide2) / 2 && Math.abs(y - y2) < (high + high2) / 2;
    expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => touch(box, other)))).toEqual([]);
  });
});

it("brings whole conversations forward that open only once", async () => {
  const rooms = Array.from({ length: 12 }, (_, index) => `room${index}`);
  const heroes = ["ada", "bo", "cy"];
  const cast = Object.fromEntries(heroes.map((id) => [id, { in: "room0" }]));
  const vars = Object.fromEntries(rooms.map((id) => [`met_${id}`, false]));
  const game = (trap) => {
    const items = Object.fromEntries(rooms.map((id) => [`gift_${id}`, {}]));
    const w = defineWorld({ scenes: rooms, endings: ["won"], cast, vars, items });
    const scenes = rooms.map((id, index) => {
      const choices = {
        nice: ask("Please.", w.give(`gift_${id}`)).leave(),
        curt: ask("Now.", id === trap ? [] : w.give(`gift_${id}`)).leave(),
      };
      const host = { talk: when(not(w.v[`met_${id}`]), w.v[`met_${id}`].set(true), talk(choices)) };
      const door = { use: when(all(...rooms.map((other) => w.has(`gift_${other}`))), w.end("won")) };
      const exits = Object.fromEntries([rooms[index - 1], rooms[index + 1]].filter(Boolean).map((to) => [to, "left"]));
      return [id, w.scene(id, { exits, things: index === 0 ? { host, door } : { host } })];
    });
    return w.game({ id: "hosts", player: "ada", playable: heroes, scenes: Object.fromEntries(scenes) });
  };
  expect((await prove(game(), { megabytes: 20 })).verdict).toBe("proved");
  const { deadEnds } = await prove(game("room7"), { megabytes: 20 });
  expect(deadEnds).toMatchObject([{ move: "choose curt", scene: "room7", where: "room7.things.host.talk" }]);
});

describe("an estate with more to it is still proved", () => {
  const altered = (change) => {
    const defineWorld = (world) => {
      const w = api.defineWorld({
        ...world,
        scenes: [...world.scenes, "annex"],
        vars: { ...world.vars, a: false, b: false },
      });
      const game = (spec) => {
        const specs = {
          ...Object.fromEntries(Object.values(spec.scenes).map(({ id, spec }) => [id, spec])),
          annex: {},
        };
        change(w, specs);
        return w.game({
          ...spec,
          scenes: Object.fromEntries(Object.entries(specs).map(([id, scene]) => [id, w.scene(id, scene)])),
        });
      };
      return { ...w, game };
    };
    return estate({ ...api, defineWorld }, { rooms: 25, heroes: 3, seed: 2 });
  };
  const changes = {
    "a last chapter with no way back": ({ v, cast, end }, { room0, annex }) => {
      room0.things.altar.use = {
        ...room0.things.altar.use,
        script: ["hero0", "hero1", "hero2"].map((id) => cast[id].moveTo("annex")),
      };
      annex.things = { bell: { use: v.a.set(true) }, door: { use: when(v.a, end("won")) } };
    },
    "a room that leads back to wherever one came from": (_, specs) => {
      for (const id of ["room1", "room9", "room20"]) specs[id].exits.annex = "far";
      specs.annex.exits = { back: "near" };
    },
    "triggers that fire again and again": ({ v }, specs) => {
      for (const id of ["room1", "room6", "room16"]) specs[id].triggers = { hum: { if: v.a, do: v.b.set(true) } };
      specs.room0.things.button = { use: when(v.a, v.a.set(false)).else(v.a.set(true)) };
      specs.room0.things.altar.use = when(v.b, specs.room0.things.altar.use);
    },
    "floors that could be cut": ({ v }, specs) => {
      const floor = [
        [0, 120, 150, 55],
        [170, 120, 150, 55],
      ];
      for (const id of ["room0", "room9"])
        Object.assign(specs[id], { floor, floors: { bridge: { at: [140, 130, 40, 30], if: not(v.b) } } });
    },
  };
  it.each(Object.keys(changes))("with %s", async (name) => {
    expect((await prove(altered(changes[name]), { megabytes: 30 })).verdict).toBe("proved");
  });
});
