import { didYouMean, frozenCopy } from "../../../src/kernel/index.ts";
import type { Answer, Refusal, Result } from "./types.ts";

/** Takes any answer whose intent is listed. Its payload becomes the outcome's. */
export function judgeByIntent(intents: readonly string[], { intent, payload }: Answer): Result | Refusal {
  if (intents.includes(intent)) {
    return { outcome: intent, payload: payload === undefined ? null : frozenCopy(payload, "The answer's payload") };
  }
  const allowed = intents.length > 0 ? `The allowed answers are: ${intents.join(", ")}.` : "It takes no answer.";
  return { problem: `"${intent}" is not allowed`, fix: didYouMean(String(intent), intents) + allowed };
}
