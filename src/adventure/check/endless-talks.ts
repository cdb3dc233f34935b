import type { Compilation } from "../compile/compilation.ts";
import { type Problem, problem } from "../compile/problems.ts";
import { isStep, stepMisfit } from "../vocabulary/shapes.ts";
import type { Choice } from "../vocabulary/steps.ts";

/** Talks that hold the player for ever: one choice is always on offer, and none leads out. */
export function endlessTalks(compilation: Compilation): Problem[] {
  return compilation.talks.flatMap(({ where, choices }) => {
    const [lasting] = choices.find(([, choice]) => !choice.single && !("shown" in choice)) ?? [];
    const all = choices.map(([, choice]) => choice);
    if (lasting === undefined || all.some(({ leaves }) => leaves) || mayBreakOut(compilation, all)) return [];
    const what = `this talk can never be closed: no choice leaves it, and "${lasting}" is always on offer.`;
    const fix = 'Put .leave() on a choice, as in bye: ask("Goodbye.").leave().';
    return [problem("endless-talk", "warning", where, what, fix)];
  });
}

/** Whether anything that these choices start could end the game, or go on at another topic. */
function mayBreakOut({ game, scenes }: Compilation, choices: readonly Choice[]): boolean {
  const parts = new Set<unknown>(choices);
  for (const part of parts) {
    if (typeof part !== "object" || part === null) continue;
    for (const inner of Object.values(part)) parts.add(inner);
    if (!isStep(part) || stepMisfit(part)) continue;
    if (part.kind === "end" || part.kind === "topic" || part.kind === "knot") return true;
    if (part.kind === "run") parts.add(game.spec.scripts?.[part.script]);
    if (part.kind !== "go" && part.kind !== "back") continue;
    for (const { id, spec } of scenes.values()) {
      parts.add(spec.leave);
      if (part.kind === "back" || part.scene === id) parts.add(spec.enter);
    }
  }
  return false;
}
