import type { Compilation } from "../compile/compilation.ts";
import { compileAnyway } from "../compile/compile-game.ts";
import { type Problem, problemText } from "../compile/problems.ts";
import type { Game } from "../vocabulary/specs.ts";
import { cutOff } from "./cut-off.ts";
import { endlessScripts } from "./endless-scripts.ts";
import { endlessTalks } from "./endless-talks.ts";
import { ignoredWords } from "./ignored-words.ts";
import { missingAssets } from "./missing-assets.ts";
import { targetsOutOfSight } from "./out-of-sight.ts";
import { placesElsewhere } from "./places-elsewhere.ts";
import { slipsInSaves } from "./saves-spec.ts";
import { unfilledLines } from "./unfilled-lines.ts";
import { unreached } from "./unreached.ts";

export type CheckOptions = {
  /** The keys of the game's files. Without them, asset keys are not checked. */
  readonly assets?: Iterable<string>;
};

/** Every problem of a game at once, errors first. A warning is something that is probably not meant. */
export function check(game: Game, { assets }: CheckOptions = {}): Problem[] {
  const { program, compilation } = compileAnyway(game);
  const errors = compilation.problems.list;
  if (compilation.problems.exhausted) return [...errors];
  const finders = [
    endlessScripts,
    endlessTalks,
    unreached,
    targetsOutOfSight,
    cutOff,
    placesElsewhere,
    unfilledLines,
    ignoredWords,
    storyWarnings,
  ];
  const missing = assets ? missingAssets(compilation, new Set(assets)) : [];
  return [...errors, ...slipsInSaves(program), ...finders.flatMap((find) => find(compilation)), ...missing];
}

function storyWarnings({ game, storyWarnings }: Compilation): Problem[] {
  const all = [...(game.spec.story?.warnings ?? []), ...storyWarnings];
  return [...new Map(all.map((one) => [problemText(one), one])).values()];
}
