import { InkgateError } from "../../kernel/index.ts";
import type { Compilation } from "../compile/compilation.ts";
import { compileAnyway } from "../compile/compile-game.ts";
import { type Problem, problem, problemText } from "../compile/problems.ts";
import type { Program } from "../rules/program.ts";
import type { Game } from "../vocabulary/specs.ts";
import { cutOff } from "./cut-off.ts";
import { endlessScripts } from "./endless-scripts.ts";
import { endlessTalks } from "./endless-talks.ts";
import { ignoredWords } from "./ignored-words.ts";
import { missingAssets } from "./missing-assets.ts";
import { targetsOutOfSight } from "./out-of-sight.ts";
import { savesOf } from "./saves-spec.ts";
import { unfilledLines } from "./unfilled-lines.ts";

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
    scenesWithNoWayIn,
    itemsNobodyGets,
    varsNeverSet,
    timersNeverStarted,
    targetsOutOfSight,
    cutOff,
    unfilledLines,
    ignoredWords,
    storyWarnings,
  ];
  const missing = assets ? missingAssets(compilation, new Set(assets)) : [];
  return [...errors, ...slipInSaves(program), ...finders.flatMap((find) => find(compilation)), ...missing];
}

function storyWarnings({ game, storyWarnings }: Compilation): Problem[] {
  const all = [...(game.spec.story?.warnings ?? []), ...storyWarnings];
  return [...new Map(all.map((one) => [problemText(one), one])).values()];
}

function slipInSaves(program: Program): Problem[] {
  try {
    savesOf(program);
    return [];
  } catch (error) {
    if (!(error instanceof InkgateError)) throw error;
    const [, where = "game.saves", message = error.message] = /^(game\.saves\S*): (.*)/s.exec(error.message) ?? [];
    return [{ code: "bad-saves", severity: "error", where, message }];
  }
}

function scenesWithNoWayIn({ game, scenes, leadsTo }: Compilation): Problem[] {
  const starts = game.heroes.map(({ scene }) => scene.initial as string | undefined).filter((scene) => scene);
  if (starts.length === 0) return [];
  const reached = new Set([undefined, ...starts]);
  for (const from of reached) for (const to of leadsTo.get(from) ?? []) reached.add(to);
  const fix = "Lead an exit or a go() to it from a scene that the player can reach.";
  return [...scenes.keys()]
    .filter((id) => !reached.has(id))
    .map((id) => problem("no-way-in", "warning", id, `the scene "${id}" has no way in.`, fix));
}

function itemsNobodyGets({ game, itemsGiven }: Compilation): Problem[] {
  return [...game.items.values()]
    .filter(({ id, place }) => !itemsGiven.has(id) && !game.heroes.some((hero) => hero.id === place.initial))
    .map(({ id }) => {
      const fix = `Add give("${id}") to a script, or start it with the player.`;
      const where = `defineWorld.items.${id}`;
      return problem("unobtainable-item", "warning", where, `nobody can get the item "${id}".`, fix);
    });
}

function varsNeverSet({ game, conditions, varsSet }: Compilation): Problem[] {
  return [...conditions.tested]
    .filter(([id]) => game.vars.has(id) && !varsSet.has(id) && !game.storyVars.has(id))
    .map(([id, where]) => {
      const fix = `Add v.${id}.set(…) to a script, or drop the test.`;
      return problem("never-set", "warning", where, `the variable "${id}" is tested but never set.`, fix);
    });
}

function timersNeverStarted({ timers, timersStarted }: Compilation): Problem[] {
  return [...timers.keys()]
    .filter((id) => !timersStarted.has(id))
    .map((id) => {
      const fix = `Add timer.${id}.start() to a script, or give the timer running: true.`;
      return problem("never-started", "warning", `timers.${id}`, `the timer "${id}" is never started.`, fix);
    });
}
