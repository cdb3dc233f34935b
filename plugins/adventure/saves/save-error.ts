import { InkgateError, messageOf } from "../../../src/kernel/index.ts";
import type { Listing, Reason } from "./types.ts";

/** A save that was refused, or storage that failed. */
export class SaveError extends InkgateError {
  override name = "SaveError";
  readonly reason: Reason;
  /** The last good autosave, to offer in place of a save that cannot be loaded. */
  fallback: Listing | undefined;

  constructor(reason: Reason, problem: string, fix: string, options?: ErrorOptions) {
    super(problem, fix, options);
    this.reason = reason;
  }
}

const FULL = ["QuotaExceededError", "ENOSPC", "EDQUOT"];

/** Whatever a storage provider threw, as a `SaveError`. */
export function storageError(cause: unknown): SaveError {
  if (cause instanceof SaveError) return cause;
  const { name = "", code = "" } = (cause ?? {}) as { name?: string; code?: string };
  return FULL.includes(name) || FULL.includes(code)
    ? new SaveError("full", "There is no room left for saves.", "Free some space, or delete a save.", { cause })
    : new SaveError(
        "blocked",
        `Storage for saves cannot be used: ${messageOf(cause)}`,
        "Allow the game to store data, or export the game to a file.",
        { cause },
      );
}
