import { check, defineWorld, oneOf, random, text, when } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { smallGame, startGame, WORLD } from "../../../plugins/adventure/rules/fixtures/small-game.ts";

const names = ["cook", "maid"];
const world = {
  vars: { ...WORLD.vars, guess: oneOf("nobody", ...names), culprit: oneOf(...names), word: text(), name: text() },
};
const { v, end } = defineWorld({ ...WORLD, ...world });
const gameOf = (it, parts = {}) => smallGame({ world, hall: { things: { it } }, ...parts });

it("compares and copies flags and enums", async () => {
  const { play, state } = await startGame(
    gameOf({
      look: when(v.guess.is(v.culprit), "Right.").else("Wrong."),
      use: [v.culprit.set("maid"), v.guess.set(v.culprit), v.word.set(v.guess), v.a.set(true), v.b.set(v.a)],
    }),
  );
  expect(await play("look it", "use it", "look it")).toEqual(["Wrong.", "Right."]);
  expect(state().vars).toMatchObject({ guess: "maid", word: "maid", b: true });
});

it("proves a password that is drawn by chance", async () => {
  const intro = random(...names.map((name) => v.culprit.set(name)));
  const game = gameOf({ use: [v.word.ask("Who?"), when(v.word.is(v.culprit), end("won"))] }, { intro });
  expect((await prove(game)).verdict).toBe("proved");
  const { play, state } = await startGame(game);
  await play("use it", "type butler", "use it", `type ${state().vars.culprit.toUpperCase()}`);
  expect(state().ending).toBe("won");
});

it.each([
  [v.culprit.set(v.guess), '"culprit" cannot be "nobody"'],
  [v.name.set(v.word), '"name" cannot be set to "word"'],
  [v.a.set(v.n), '"a" cannot be set to "n"'],
  [when(v.word.is(v.name), "x"), '"word" cannot be compared with "name"'],
  [when(v.tide.is(v.culprit), "x"), '"tide" cannot be compared with "culprit"'],
  [when(v.n.is(v.a), "x"), '"a" is no counter'],
])("refuses variables that do not go together (%#)", (use, what) => {
  const errors = check(gameOf({ use })).filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ message: expect.stringContaining(what) }]);
});
