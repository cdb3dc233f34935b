import type { HintQuestion } from "../../plugins/adventure/menus/index.ts";
import { compile, type Game } from "../../src/adventure/index.ts";
import { createHinter, type Hinter } from "../../src/prover/index.ts";

// The worker that hints are worked out in. It is the same for every game, and is sent the game as data.

let hinter: Hinter | undefined;

/** Puts a function back wherever the page had to leave one out. */
function restore(value: unknown, seen = new Set<unknown>()): void {
  if (typeof value !== "object" || value === null || seen.size === seen.add(value).size) return;
  for (const [key, part] of Object.entries(value)) {
    if (part instanceof RegExp) Object.assign(value, { [key]: () => {} });
    else restore(part, seen);
  }
}

addEventListener("message", ({ data: { game, values, ...rest } }: MessageEvent<HintQuestion>) => {
  restore(game);
  hinter ??= createHinter(compile(game as Game), { now: () => performance.now() });
  postMessage(hinter.hint({ ...rest, facts: { get: ({ index }) => values[index] ?? null } }));
});
