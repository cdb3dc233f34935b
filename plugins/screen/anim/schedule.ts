import { InkgateError } from "../../../src/kernel/index.ts";
import type { World } from "../world/index.ts";
import type { Action, Step, Tools } from "./types.ts";

const MAX_DEPTH = 200;
const ACTIONS = ["tween", "frames", "sfx", "haptic", "set", "mark", "spawn", "external"];

/** What one animation has spawned. An animation that it uses sees these too. */
export type Spawns = { readonly own: Map<string, World.Entity>; readonly outer?: Spawns };
export type Entry = { readonly at: number; readonly ms: number; readonly action: Action; readonly spawns: Spawns };
export type Schedule = { readonly entries: readonly Entry[]; readonly ms: number };

function lengthOf(action: Action): number {
  if (action.kind === "tween") return action.ms;
  if (action.kind === "external") return action.player.durationMs(action.clip);
  return action.kind === "frames" && !action.loop ? (action.keys.length * 1000) / action.fps : 0;
}

/** Lays a tree of steps out in time. Actions of the same moment stay in written order. */
export function scheduleOf(name: string, root: Step, tools: Tools): Schedule {
  const entries: Entry[] = [];

  /** Returns when the step ends. */
  function place(step: Step, start: number, spawns: Spawns, depth: number): number {
    if (depth > MAX_DEPTH) {
      throw new InkgateError(`${name} is nested more than ${MAX_DEPTH} deep.`, "An animation cannot use itself.");
    }
    switch (step?.kind) {
      case "wait":
        return start + step.ms;
      case "sequence":
        return step.steps.reduce((at, next) => place(next, at, spawns, depth + 1), start);
      case "parallel":
        return step.steps.reduce((end, next) => Math.max(end, place(next, start, spawns, depth + 1)), start);
      case "use": {
        const built = step.animation.build(step.slots as never, step.tools ?? tools);
        return place(built, start, { own: new Map(), outer: spawns }, depth + 1);
      }
    }
    if (!ACTIONS.includes(step?.kind)) {
      const fix = "Use sequence, tween, set, wait and the other steps. Spread a list: sequence(...steps).";
      throw new InkgateError(`${name} holds something that is no step.`, fix);
    }
    const at = start + ((step.kind === "tween" && step.delayMs) || 0);
    const ms = lengthOf(step);
    entries.push({ at, ms, action: step, spawns });
    return at + ms;
  }

  const ms = place(root, 0, { own: new Map() }, 0);
  return { entries: entries.sort((a, b) => a.at - b.at), ms };
}
