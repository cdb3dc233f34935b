import { check, defineWorld, not, upTo, when } from "inkgate/adventure";
import { hint, prove } from "inkgate/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { Budget } from "../src/prover/budget.ts";
import { Box } from "../src/prover/cover/box.ts";
import { Invariants } from "../src/prover/cover/invariants.ts";
import { Walks } from "../src/prover/time/walks.ts";
import { bruteForce, disagreement } from "./support/brute-force.ts";
import { editedGame, everySaveLoaded } from "./support/edited-game.ts";
import { timedGame } from "./support/timed-game.ts";
import { CROWDED, untidyGame } from "./support/untidy-game.ts";

// INKGATE_GAMES=10000 runs the whole comparison.
const GAMES = Number(process.env.INKGATE_GAMES ?? 80);

/** The first `count` games, from a seed on, that are small enough for brute force. */
async function* smallGames(firstSeed, count, odds?) {
  for (let seed = firstSeed, left = count; left > 0; seed++) {
    const game = untidyGame(seed, odds);
    expect(check(game).filter(({ code, severity }) => severity === "error" && code !== "endless-script")).toEqual([]);
    const truth = await bruteForce(game);
    if (!truth) continue;
    left--;
    yield { seed, game, truth };
  }
}

it.each([
  [GAMES, "untidy games", 1, undefined],
  [GAMES / 4, "games full of talks", 600_900, CROWDED.talks],
  [GAMES / 8, "games full of timers", 700_000, CROWDED.timers],
  [GAMES / 4, "games full of the newer words", 810_000, CROWDED.words],
])("agrees with brute force on %i %s, by each method", { timeout: GAMES * 10_000 }, async (count, _, first, odds) => {
  const verdicts = new Set();
  for await (const { seed, game, truth } of smallGames(first, count, odds)) {
    verdicts.add(truth.verdicts[0]);
    for (const method of truth.timed ? ["states", undefined] : ["states", "plans", "diagrams"])
      expect(await disagreement(game, truth, { method }), `seed ${seed}, by ${method}`).toBeUndefined();
  }
  expect(verdicts).toEqual(new Set(["proved", "dead-end", "unwinnable"]));
});

it("agrees with brute force where a diagram takes over from plans at their first doubt", async () => {
  let spent = 0;
  const trouble = vi.spyOn(Budget.prototype, "spent", "get").mockImplementation(() => (spent += 1e6));
  onTestFinished(() => trouble.mockRestore());
  for await (const { seed, game, truth } of smallGames(900_000, 30)) {
    const fault = await disagreement(game, truth, { method: "plans", seconds: truth.timed ? 0.3 : 60 });
    if (!truth.timed || !fault?.startsWith("verdict unknown")) expect(fault, `seed ${seed}`).toBeUndefined();
  }
  expect(spent).toBeGreaterThan(0);
});

it.each([
  ["once", null, true, "unwinnable"],
  ["once, to one who has it already", "ida", true, "dead-end"],
  ["again and again", null, false, "proved"],
])("counts how often a reward can be handed in, if it is given %s", async (_, holder, once, verdict) => {
  const { game, scene, v, give, lose, end } = defineWorld({
    scenes: ["hall"],
    endings: ["won"],
    cast: { ida: { in: "hall" } },
    items: { gem: holder ? { in: holder } : {} },
    vars: { given: false, shown: upTo(3) },
  });
  const things = {
    chest: { use: once ? when(not(v.given), v.given.set(true), give("gem")) : give("gem") },
    case: { with: { gem: [lose("gem"), v.shown.add(1)] }, use: when(v.shown.atLeast(2), end("won")) },
  };
  const made = game({ id: "gems", player: "ida", scenes: { hall: scene("hall", { things }) } });
  for (const method of ["states", "plans", "diagrams"]) expect((await prove(made, { method })).verdict).toBe(verdict);
});

it(`agrees with a grid of waits and walks on ${GAMES / 2} games with two or three timers`, {
  timeout: GAMES * 10_000,
}, async () => {
  const verdicts = new Set();
  let unknown = 0;
  for (let seed = 1, left = GAMES / 2; left > 0; seed++) {
    const { game, stands } = timedGame(seed);
    const truth = await bruteForce(game, stands);
    if (!truth) continue;
    left--;
    verdicts.add(truth.verdicts[0]);
    const fault = await disagreement(game, truth, {});
    if (fault?.startsWith("verdict unknown")) unknown++;
    else expect(fault, `seed ${seed}`).toBeUndefined();
    // The methods for large games may fail to decide a tight one. They must not get it wrong.
    for (const method of ["plans", "diagrams"]) {
      const forced = await disagreement(game, truth, { method, seconds: 0.3 });
      expect(forced ?? "verdict unknown", `seed ${seed}, by ${method}`).toMatch(/^verdict unknown/);
    }
  }
  expect(unknown).toBeLessThanOrEqual(GAMES / 200);
  expect(verdicts).toEqual(new Set(["proved", "dead-end", "unwinnable"]));
});

it.each([
  ["a move is made in the middle of a race", 567],
  ["a timer that wins is held up until one kills", 3382],
  ["a timer takes a planned choice off its menu", 4227],
  ["two rounds end at the same moment", 70_271],
])("is not wrong by plans where %s", async (_, seed) => {
  const { game, stands } = timedGame(seed);
  const fault = await disagreement(game, await bruteForce(game, stands), { method: "plans", seconds: 0.5 });
  expect(fault ?? "verdict unknown").toMatch(/^verdict unknown/);
});

it.each([
  ["a box is taken to meet every clause", Box, "inside", () => true, "plans", { game: untidyGame(4) }],
  ["every box is taken to be empty", Invariants, "sample", () => undefined, "plans", { game: untidyGame(4) }],
  ["walks take no time", Walks, "time", () => 0, "states", timedGame(70)],
])("disagrees once %s", async (_, owner, name, broken, method, { game, stands }) => {
  const truth = await bruteForce(game, stands);
  expect(await disagreement(game, truth, { method })).toBeUndefined();
  const mutant = vi.spyOn(owner.prototype, name).mockImplementation(broken);
  onTestFinished(() => mutant.mockRestore());
  expect(await disagreement(game, truth, { method, seconds: 2 })).toMatch(/^verdict proved, not dead-end/);
});

it(`agrees on ${GAMES / 4} edits with loading every save of the earlier release`, {
  timeout: GAMES * 10_000,
}, async () => {
  const verdicts = new Set();
  for (let seed = 1; seed <= GAMES / 4; seed++) {
    const { before, after } = editedGame(seed);
    const truth = await bruteForce(after, undefined, await everySaveLoaded(before, after));
    if (!truth) continue;
    for (const method of ["states", "plans"]) {
      const { verdict, deadEnds } = await prove(after, { since: before, method });
      expect([verdict], `seed ${seed}, by ${method}`).toEqual(truth.verdicts);
      verdicts.add(deadEnds[0]?.afterLoading ? "stranded" : verdict);
    }
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(["proved", "stranded"]));
});

it("knows from any state whether the game is lost, and hints the way to a goal if not", {
  timeout: GAMES * 10_000,
}, async () => {
  let followed = 0;
  for await (const { seed, game, truth } of smallGames(500_000, GAMES / 3)) {
    if (truth.timed) continue;
    const { app } = truth;
    const open = truth.states.filter(({ ended }) => !ended);
    for (const { bookmark, alive } of open.filter((_, index) => index % Math.ceil(open.length / 4) === 0)) {
      const where = `seed ${seed} at ${bookmark.path}`;
      expect((await prove(game, { from: bookmark, reductions: "always" })).verdict !== "unwinnable", where).toBe(alive);
      await app.flow.restore(bookmark);
      expect(hint(app).kind, where).toBe(alive ? "step" : "lost");
      // A hint cannot fix a draw, so only games without chance are sure to be won by hints.
      if (!alive || JSON.stringify(game).includes('"random"')) continue;
      for (let turns = 0, next = hint(app); next.kind === "step" && turns < 200; next = hint(app), turns++) {
        await app.adventure.play([next.next]);
      }
      expect(app.adventure.program.goals, where).toContain(app.adventure.state().ending);
      followed++;
    }
  }
  expect(followed).toBeGreaterThan(10);
});
