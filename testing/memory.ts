import type { Model } from "../plugins/logic/model/index.ts";
import { applyPatches } from "../src/kernel/index.ts";

export type ProviderCall =
  | { method: "load" | "flush" }
  | { method: "commit"; patches: readonly Model.Patch[]; version: number }
  | { method: "commitDurable"; patches: readonly Model.Patch[]; txId: string; version: number };

export type MemoryProvider = Model.PlayerStateProvider & { readonly calls: ProviderCall[] };

/** A save document for a fixture. */
export function saveOf(player: Model.Json, seed = 1): Model.SaveDoc {
  return { player, rng: { seed, streams: {} } };
}

/** A save provider that keeps its document in memory and lists its calls. A bare document is of version 1. */
export function memory(fixture?: { state: Model.Json; version: number } | Model.SaveDoc | null): MemoryProvider {
  const calls: ProviderCall[] = [];
  let saved = structuredClone(fixture && "player" in fixture ? { state: fixture, version: 1 } : (fixture ?? null));
  const write = (call: Extract<ProviderCall, { version: number }>): void => {
    calls.push(call);
    saved = { state: applyPatches(saved?.state ?? {}, call.patches), version: call.version };
  };
  return {
    calls,
    async load() {
      calls.push({ method: "load" });
      return structuredClone(saved);
    },
    commit: (patches, version) => write({ method: "commit", patches, version }),
    commitDurable: async (patches, txId, version) => write({ method: "commitDurable", patches, txId, version }),
    flush: async () => void calls.push({ method: "flush" }),
  };
}
