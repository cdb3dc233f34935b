import type { Model } from "../../logic/model/index.ts";
import type { Deps } from "./deps.ts";

/** Keeps the game's first state, and returns how to play from there again. */
export function rememberBeginning({ core, store, flow }: Deps): () => Promise<void> {
  let state: Model.Snapshot | undefined;
  core.on("model:committed", ({ cause }) => {
    if (cause === "load") state ??= store.snapshot();
  });
  return async () => {
    if (!state) return;
    // Only a walk can restart, and it would hurry through the intro.
    const forget = core.on("flow:input", () => flow.endWalk());
    await flow.walk([], { restart: { state } }).finally(forget);
  };
}
