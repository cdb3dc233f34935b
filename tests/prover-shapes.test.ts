import { createApp } from "inkgate";
import { adventurePlugin, all, ask, defineWorld, talk, when } from "inkgate/adventure";
import { createHeadless, hint, prove } from "inkgate/testing";
import { expect, it } from "vitest";
import * as shapes from "../bench/shapes/index.mjs";
import { storyGame } from "../src/adventure/index.ts";
import { storyOf } from "./support/ink.ts";

it.each([
  ["doors", {}, "proved"],
  ["shop", { purse: 2000 }, "proved"],
  ["detective", { temper: 3 }, "proved"],
  ["island", { acts: 2, insults: 6, deadEnd: 1 }, "dead-end"],
  ["mansion", { rooms: 16, items: 8 }, "proved"],
  ["works", { rooms: 32 }, "proved"],
  ["town", { deadEnd: 1 }, "dead-end"],
  ["station", { deadEnd: 1 }, "dead-end"],
  ["bazaar", { rooms: 33 }, "proved"],
  ["court", {}, "proved"],
  ["heist", { rooms: 24 }, "proved"],
  ["tomb", {}, "proved"],
  ["village", {}, "proved"],
  ["village", { deadEnd: 1 }, "dead-end"],
  ["academy", { rooms: 36, fountains: 0 }, "unwinnable"],
  ["academy", { rooms: 36 }, "proved"],
  ["caves", { rooms: 24 }, "proved"],
  ["clocktower", {}, "proved"],
  ["clocktower", { deadEnd: 1 }, "dead-end"],
  ["farm", {}, "proved"],
  ["hotel", { deadEnd: 1 }, "dead-end"],
  ["railway", {}, "proved"],
  ["sewers", {}, "proved"],
])("decides the %s %o", { timeout: 120_000 }, async (name, options, verdict) => {
  expect((await prove({ ...shapes }[name](options), { seconds: 110 })).verdict).toBe(verdict);
});

it("names the move that is out of reach, and not the walk to it", async () => {
  const { deadEnds } = await prove(shapes.marsh({ deadEnd: 1 }), { seconds: 50 });
  expect(deadEnds[0].reason).toMatch(
    /^crow is in isle6 and cannot get to isle4spot1 any more, which "take beam" needs/,
  );
});

/** The moves of a player who only follows hints, and how the game then ended. */
async function followHints(game, most, seed = 1) {
  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed } } });
  await createHeadless(app);
  const moves = [];
  for (let next = hint(app); next.kind === "step" && moves.length < most; next = hint(app)) {
    moves.push(next.next);
    await app.adventure.play([next.next]);
  }
  return { moves, ending: app.adventure.state().ending };
}

it("hints at learning every reply before a duel, and then wins it at the first try", async () => {
  const { moves, ending } = await followHints(shapes.duel({ insults: 8 }), 300);
  expect(ending).toBe("won");
  expect(moves.filter((move) => move === "talk master")).toHaveLength(1);
});

it.each([
  ["a planned move changes nothing", "lighthouse", 31, "won"],
  ["patrols upset a long route", "mansion", 33, "rescued"],
  ["a fight can kill", "dungeon", 61, "won"],
])("wins by hints alone where %s", { timeout: 240_000 }, async (_, name, seed, ending) => {
  expect((await followHints({ ...shapes }[name]({ seed }), 1500, seed)).ending).toBe(ending);
});

it("decides a story whose every knot has a menu of choices that can be spent", async () => {
  const knots = Array.from({ length: 40 }, (_, n) => `k${n}`);
  const knot = (id, n) => `=== ${id}\n* Ask\n  ** Yes\n  ** {trust > ${n}} No\n* Help\n  ~ trust++\n+ Go\n- -> top`;
  const hub = knots.map((id) => `+ [${id}] -> ${id}`).join("\n");
  const story = storyOf(`VAR trust = 0\n-> top\n=== top\n${hub}\n+ [Leave] -> END\n${knots.map(knot).join("\n")}`);
  expect((await prove(storyGame(story))).verdict).toBe("proved");
});

it("lists no pairs of 500 items under an intercept", async () => {
  const items = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`item${index}`, { in: "ida" }]));
  const { game, scene, v, end } = defineWorld({
    scenes: ["cave"],
    endings: ["won"],
    cast: { ida: { in: "cave" } },
    items,
    vars: { sparked: false },
  });
  const intercepts = { dark: { verbs: ["with"], do: v.sparked.set(true) } };
  const cave = scene("cave", { intercepts, things: { door: { use: when(v.sparked, end("won")) } } });
  const { endings } = await prove(game({ id: "cave", player: "ida", scenes: { cave } }), { seconds: 30 });
  expect(endings.won).toEqual(["use item0 on door", "use door"]);
});

/** In the second release the ticket comes with a map, which the ferry needs. */
function ferry(second, saves?) {
  const items = { ticket: {}, ...(second && { map: {} }) };
  const { game, scene, has, give, end } = defineWorld({
    scenes: ["quay"],
    endings: ["sailed"],
    cast: { ida: { in: "quay" } },
    items,
  });
  const otto = {
    talk: talk({
      buy: ask(
        "A ticket.",
        Object.keys(items).map((id) => give(id)),
      ).once(),
      bye: ask("Bye.").leave(),
    }),
  };
  const boat = { use: when(all(...Object.keys(items).map((id) => has(id))), end("sailed")) };
  return game({
    id: "ferry",
    player: "ida",
    scenes: { quay: scene("quay", { things: { otto, boat } }) },
    ...(saves && { saves }),
  });
}

it("finds the saves that an update strands, until a migration mends them", async () => {
  const since = ferry(false);
  const migrating = (up) => ferry(true, { version: 2, migrations: [{ from: 1, up }] });
  expect(await prove(ferry(true), { since })).toMatchObject({
    verdict: "dead-end",
    deadEnds: [
      {
        route: ["talk otto", "choose buy", "choose bye"],
        move: "choose buy",
        reason: 'the map is gone, and "use boat" needs it',
      },
    ],
  });
  const mend = ({ items }) => {
    if (items.ticket === "ida") items.map = "ida";
  };
  expect((await prove(migrating(mend), { since })).verdict).toBe("proved");
  const { failures } = await prove(
    migrating(({ items }) => items.ticket && items.map.trim()),
    { since },
  );
  expect(failures).toMatchObject([
    { where: "saves.migrations", message: expect.stringContaining("The migration from version 1 failed") },
  ]);
});
