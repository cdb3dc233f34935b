import { canHold, type Program, valuesOf } from "../../../src/adventure/index.ts";
import { InkgateError, isRecord, type Json } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";

/** The branches of `player` that the rules own, and the step that changes each. */
const OWNED = new Map<unknown, string>([
  ["vars", "v.gold.set(77)"],
  ["items", 'give("key")'],
  ["cast", 'cast.otto.moveTo("quay")'],
  ["game", 'end("won")'],
  ["marks", "timer.fuse.start()"],
]);

const OWN_KEY = "Keep data of your own under another key, such as player.puzzle.";

/** Refuses what a hand-written node writes into the rules' branches, unless it is at the very path of a fact. */
export function guardFacts({ facts, vars }: Program, patches: readonly Model.Patch[]): void {
  for (const patch of patches) {
    const [root, group, ...rest] = patch.path;
    const step = root === "player" && OWNED.get(group);
    if (!step) continue;
    const key = patch.path.join(".");
    const fact =
      patch.op === "replace" ? facts.find(({ id, path }) => id === rest.at(-1) && path.join(".") === key) : undefined;
    if (!fact) {
      const fix = `End the flow with an outcome, and change the game in runFlow(flow, { outcome: ${step} }). ${OWN_KEY}`;
      throw new InkgateError(`A hand-written node wrote ${key}, but player.${group} belongs to the rules.`, fix);
    }
    const spec = group === "vars" ? vars.get(fact.id)?.spec : undefined;
    if (spec === undefined || ("value" in patch && canHold(spec, patch.value))) continue;
    throw new InkgateError(
      `A hand-written node gave "${fact.id}" a value that it cannot hold.`,
      `It is ${valuesOf(spec)}.`,
    );
  }
}

/** A first player tree may hold the rules' branches only as a saved game has them. */
export function guardFirstPlayer(player: Json): void {
  for (const [group, branch] of Object.entries(isRecord(player) ? player : {})) {
    if (!OWNED.has(group) || (isRecord(branch) && (group === "game" || Object.values(branch).every(isRecord))))
      continue;
    throw new InkgateError(
      `initialPlayer.${group} belongs to the rules.`,
      `Give first values in defineWorld. ${OWN_KEY}`,
    );
  }
}
