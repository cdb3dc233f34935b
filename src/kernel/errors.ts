import leven from "leven";

/** A mistake that the caller can mend. Its message is two lines: the problem, then the fix. */
export class InkgateError extends Error {
  override name = "InkgateError";
  readonly problem: string;
  readonly fix: string;

  constructor(problem: string, fix: string, options?: ErrorOptions) {
    super(`${problem}\n  ${fix}`, options);
    this.problem = problem;
    this.fix = fix;
  }
}

/** The known word that `word` is most likely a slip for. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  // Phrases begin alike, so only the last word counts: "choose bye" is no slip for "choose oil".
  let limit = Math.max(2, Math.floor(word.slice(word.lastIndexOf(" ") + 1).length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= limit) continue;
    const distance = leven(typed, candidate.toLowerCase(), { maxDistance: limit });
    if (distance < limit) [best, limit] = [candidate, distance];
  }
  return best;
}

/** `Did you mean "key"? ` to put in front of a fix, or nothing when no known word is close. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const match = nearest(word, known);
  return match === undefined ? "" : `Did you mean "${match}"? `;
}

/** Refuses the first key that is not known, and names the nearest that is. */
export function checkKeys(where: string, given: object, known: readonly string[]): void {
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray === undefined) return;
  const choices = known.length > 0 ? `Its keys are: ${known.join(", ")}.` : "It takes no keys.";
  throw new InkgateError(`${where} has no key "${stray}".`, didYouMean(stray, known) + choices);
}

/** Refuses what is no whole number from 0 to `most`. */
export function checkCount(what: string, count: number, most = Infinity): void {
  if (count >= 0 && count <= most && Math.floor(count) === count) return;
  const range = most === Infinity ? "that is 0 or more" : `from 0 to ${most}`;
  throw new InkgateError(`${what} is ${count}.`, `Pass a whole number ${range}.`);
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
