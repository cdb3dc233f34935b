import { expect, it } from "vitest";
import { sameWords } from "./same-words.ts";

it.each([
  ["The code is 314", "the code is 314!", true],
  ["Its a well known 'fact'...", "It’s a well-known “fact”…", true],
  ["Cafe\u0301", "CAFÉ", true],
  ["The code is 314", "The code is 271", false],
  ["Dial 3.14", "Dial 31.4", false],
  ["It is -5", "It is 5", false],
  ["Pay 5%", "Pay 5", false],
  ["Now here", "Nowhere", false],
  ["{n} left", "{N} left", false],
  ["{n} left", "n left", false],
])("takes %j and %j for the same words: %s", (one, other, same) => {
  expect(sameWords(one, other)).toBe(same);
});
