import { check } from "inkgate/adventure";
import { hint, prove } from "inkgate/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { Achievability } from "../src/prover/search/achievability.ts";
import { Stubborn } from "../src/prover/search/stubborn.ts";
import { bruteForce, disagreement } from "./support/brute-force.ts";
import { CROWDED, untidyGame } from "./support/untidy-game.ts";

// INKGATE_GAMES=10000 runs the whole comparison.
const GAMES = Number(process.env.INKGATE_GAMES ?? 120);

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
  [GAMES / 4, "games full of timers", 700_000, CROWDED.timers],
])(
  "agrees with brute force on %i %s, with reductions and without",
  { timeout: GAMES * 2000 },
  async (count, _, first, odds) => {
    const verdicts = new Set();
    for await (const { seed, game, truth } of smallGames(first, count, odds)) {
      verdicts.add(truth.verdict);
      for (const reductions of ["always", "never"]) {
        expect(
          await disagreement(game, truth, { reductions }),
          `seed ${seed}, reductions ${reductions}`,
        ).toBeUndefined();
      }
    }
    expect(verdicts).toEqual(new Set(["proved", "dead-end", "unwinnable"]));
  },
);

it.each([
  ["always", Achievability, () => true, 10],
  ["covers", Stubborn, () => true, 43],
  ["returns", Stubborn, (state) => ({ state, route: [] }), 223],
  ["commutes", Stubborn, () => true, 233],
])("disagrees once the check %s is broken", async (name, owner, broken, seed) => {
  const game = untidyGame(seed);
  const truth = await bruteForce(game);
  expect(await disagreement(game, truth, { reductions: "always" })).toBeUndefined();
  const mutant = vi.spyOn(owner.prototype, name).mockImplementation(broken);
  onTestFinished(() => mutant.mockRestore());
  expect(await disagreement(game, truth, { reductions: "always" })).toBeDefined();
});

it("knows from any state whether the game is lost, and hints the way to a goal if not", {
  timeout: GAMES * 2000,
}, async () => {
  let followed = 0;
  for await (const { seed, game, truth } of smallGames(500_000, GAMES / 3)) {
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
