import { didYouMean } from "../../kernel/index.ts";
import type { Compilation } from "../compile/compilation.ts";
import { MOST_SUGGESTIONS, type Problem, problem } from "../compile/problems.ts";
import type { Scope } from "../compile/site.ts";

/** Cues that name a place of another scene than any in which they can play, and so do nothing. */
export function placesElsewhere(compilation: Compilation): Problem[] {
  const { game, spotNames, placesUsed } = compilation;
  const found = new Map<string, Problem>();
  for (const { name, who, ofView, scope } of placesUsed) {
    const walker = game.cast.get(who ?? "");
    const isPlayer = !walker || game.heroes.every((hero) => hero === walker);
    const own = (ofView && scope.meanwhile) || playerScene(compilation, scope);
    const scenes = isPlayer ? own && [own] : [...walker.haunts];
    const homes = spotNames.get(name) as ReadonlyMap<string, string>;
    // Someone of the cast can be walked to wherever they stand.
    if (!scenes || game.cast.has(name) || scenes.some((scene) => homes.has(scene))) continue;
    const near = (): string[] =>
      [...spotNames.keys()].filter((one) => scenes.some((id) => spotNames.get(one)?.has(id)));
    const slip = found.size < MOST_SUGGESTIONS ? didYouMean(name, near()) : "";
    const lacking = isPlayer ? `the scene "${own}"` : `any scene that "${who}" is ever in`;
    const what = `there is no "${name}" in ${lacking}, so the step does nothing.`;
    const fix = `${slip}It is in "${[...homes.keys()][0]}". Name a place that is here, or put go() or moveTo() first.`;
    found.set(`${scope.where} ${what}`, problem("place-elsewhere", "warning", scope.where, what, fix));
  }
  return [...found.values()];
}

/** The scene that the player is in all through a script. Nothing if it can run anywhere, or may take them elsewhere. */
function playerScene({ deeds, scenes }: Compilation, { scene, root, background, repeated }: Scope): string | undefined {
  const { travels, movesHero, runs } = deeds.get(root) ?? {};
  const moves = travels !== undefined || movesHero || (runs?.size ?? 0) > 0 || root.includes("#");
  return moves || repeated || background !== undefined || scenes.get(scene ?? "")?.closeUp ? undefined : scene;
}
