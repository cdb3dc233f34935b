import { readdirSync, readFileSync } from "node:fs";
import { GameError } from "inkgate/adventure";
import { prove } from "inkgate/testing";
import { expect, it } from "vitest";
import { storyGame } from "../src/adventure/index.ts";
import { inkjsReaders, ourReaders, picker, storyOf, turnsOf } from "./support/ink.ts";

const DATA = new URL("../../shared/data/ink/", import.meta.url);
const read = (path) => new TextDecoder().decode(readFileSync(new URL(path, DATA)));
const INTERCEPT = read("TheIntercept.ink");

it("says the lines of The Intercept and offers its choices as inkjs does, on 1,000 routes", {
  timeout: 600_000,
}, async () => {
  const [ours, theirs] = [ourReaders(INTERCEPT), inkjsReaders(INTERCEPT)];
  for (let seed = 0; seed < 1000; seed++) {
    expect(await turnsOf(await ours(), picker(seed))).toEqual(await turnsOf(theirs(), picker(seed)));
  }
});

it("gives the transcript of each ink-proof case, or refuses it with a line", { timeout: 300_000 }, async () => {
  let played = 0;
  for (const name of readdirSync(new URL("ink-proof", DATA))) {
    const files = Object.fromEntries(
      readdirSync(new URL(`ink-proof/${name}`, DATA)).map((file) => [file, read(`ink-proof/${name}/${file}`)]),
    );
    const inputs = files["input.txt"].split(/\s+/).filter(Boolean);
    try {
      const turns = await turnsOf(await ourReaders(files["story.ink"], files)(), () =>
        inputs.length > 0 ? inputs.shift() - 1 : undefined,
      );
      const shown = turns.flatMap(({ lines, choices }) => [
        ...lines,
        ...choices.map((text, index) => `${index + 1}: ${text}`),
      ]);
      const expected = files["transcript.txt"]
        .replaceAll("?> ", "")
        .split("\n")
        .filter((line) => line.trim() && !line.startsWith("# tags:"));
      expect(
        shown.map((line) => line.split(" # ")[0].trim()),
        name,
      ).toEqual(expected.map((line) => line.trim()));
      played++;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      expect(error.problems[0], name).toMatchObject({
        code: "unsupported-ink",
        where: expect.stringMatching(/\.ink:\d+$/),
      });
    }
  }
  expect(played).toBeGreaterThanOrEqual(113);
});

it("finds the loose ends of The Intercept, which inkjs confirms, and proves a mended copy", {
  timeout: 300_000,
}, async () => {
  const game = storyGame(storyOf(INTERCEPT));
  const { verdict, deadEnds } = await prove(game);
  expect(verdict).toBe("dead-end");
  const errors = [];
  const [ours, theirs] = [ourReaders(INTERCEPT), inkjsReaders(INTERCEPT, {}, errors)];
  const lines = new Set();
  for (const { route, where } of deadEnds) {
    const [guide, reader] = [await ours(), theirs()];
    for (const move of route) {
      const index = guide.moves().indexOf(move);
      await reader.turn();
      await Promise.all([guide.choose(index), reader.choose(index)]);
    }
    expect((await reader.turn()).state).toBe("stuck");
    expect(errors[0]).toContain(`line ${where.split(":")[1]}: ran out of content`);
    lines.add(where);
  }
  expect([...lines]).toEqual(["story.ink:757"]);
  const mended = INTERCEPT.replace(/(\* \{ putmein {2}\} {2}\[Wait\])/, "* [Wait]");
  expect(await prove(storyGame(storyOf(mended)))).toMatchObject({ verdict: "proved" });
});
