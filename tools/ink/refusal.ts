import { type Problem, problem } from "../../src/adventure/index.ts";

/** A line of an ink file, and the knot or stitch that it stands in. */
export type Place = { readonly where: string; readonly owner: string };

/** Something that cannot be played as ink plays it. It is thrown where it is found, and caught for each way through the story. */
export class Refusal extends Error {
  readonly fix: string;
  /** The variables whose unknown values are the cause. */
  readonly unknown: readonly string[];

  constructor(what: string, fix: string, unknown: readonly string[] = []) {
    super(what);
    this.unknown = unknown;
    this.fix = fix;
  }

  at(where: string): Problem {
    return problem("unsupported-ink", "error", where, this.message, this.fix);
  }
}

/** What ink itself stops at, when play gets there. */
export class Fault extends Error {}
