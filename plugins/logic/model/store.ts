import { type Core, deepFreeze, frozenCopy, InkgateError } from "../../../src/kernel/index.ts";
import { isRngState, readSave } from "./migrate.ts";
import { applyPatches } from "./patches.ts";
import { DraftTransaction, NO_CHANGES } from "./transaction.ts";
import type {
  Cause,
  Changes,
  Config,
  Events,
  GivenState,
  Json,
  Patch,
  RngState,
  Root,
  Snapshot,
  Store,
} from "./types.ts";

const ROOTS: readonly Root[] = ["player", "session", "rng"];

export function createStore(config: Config, core: Core<Events>): Store {
  const { playerProvider: provider, schemaVersion } = config;
  let complete = (player: Json): Json => player;
  let guard: ((patches: readonly Patch[]) => void) | undefined;
  let state: Snapshot = {
    player: frozenCopy(config.initialPlayer, "initialPlayer"),
    session: frozenCopy(config.initialSession, "initialSession"),
    rng: { seed: firstSeed(config.seed), streams: {} },
  };
  let rest = state;
  /** Patches since the rest point, which the provider has not seen. */
  let unsaved: Patch[] = [];

  /** The one place where state changes. */
  function commit(next: Snapshot, patches: readonly Patch[], cause: Cause): void {
    const before = state;
    state = next;
    if (provider) for (const patch of patches) unsaved.push(patch);
    if (core.listens("model:committed")) announce(before, next, cause);
  }

  function announce(before: Snapshot, next: Snapshot, cause: Cause): void {
    const whole = cause === "load" || cause === "restore";
    core.emit("model:committed", { roots: ROOTS.filter((root) => whole || next[root] !== before[root]), cause });
  }

  function commitDraft(base: Snapshot, next: Snapshot, changes: Changes): void {
    if (base !== state) {
      throw new InkgateError("The state changed while a transaction was open.", "Keep one transaction open at a time.");
    }
    guard?.(changes.doc);
    commit(next, changes.doc, "edge");
  }

  function replace(next: Snapshot, cause: Cause, save: boolean): void {
    const { player, rng } = next;
    rest = next;
    unsaved = save && provider ? [{ op: "replace", path: [], value: deepFreeze({ player, rng }) }] : [];
    commit(next, [], cause);
  }

  function checked(given: GivenState): Snapshot {
    const { player, session, rng } = given;
    if (rng !== undefined && !isRngState(rng)) {
      throw new InkgateError("The rng to restore is not { seed, streams }.", "Take it from store.snapshot().");
    }
    return {
      player: complete(frozenCopy(player, "player")),
      session: session === undefined ? state.session : frozenCopy(session, "session"),
      rng: rng === undefined ? state.rng : (frozenCopy(rng, "rng") as RngState),
    };
  }

  function markRest(): void {
    if (unsaved.length > 0) {
      provider?.commit(unsaved, schemaVersion);
      unsaved = [];
    }
    rest = state;
  }

  return {
    markRest,
    snapshot: () => deepFreeze(state),
    current: () => state,
    restPoint: () => deepFreeze(rest),
    begin: () => new DraftTransaction(state, commitDraft),
    apply(patches) {
      if (patches.length === 0) return NO_CHANGES;
      commit(applyPatches(state, patches), patches, "edge");
      return { doc: patches, session: NO_CHANGES.session };
    },
    async load() {
      const saved = await provider?.load();
      const doc = saved ? readSave(saved, config) : state;
      const player = complete(doc.player);
      const rewritten = saved?.version !== schemaVersion || player !== doc.player;
      replace({ player, session: state.session, rng: doc.rng }, "load", rewritten);
      markRest();
    },
    async markBarrier(txId) {
      const patches = unsaved;
      [rest, unsaved] = [state, []];
      await provider?.commitDurable(patches, txId, schemaVersion);
    },
    rollback() {
      // A restore that the provider has not seen yet is the rest point itself, and must still reach it.
      unsaved = unsaved[0]?.path.length === 0 ? unsaved.slice(0, 1) : [];
      if (state !== rest) commit(rest, [], "rollback");
    },
    checked,
    restore: (given) => replace(checked(given), "restore", true),
    adopt: (next) => replace(next, "restore", true),
    flush: async () => provider?.flush(),
    guardWith(check) {
      guard = check;
    },
    completeWith(fill) {
      complete = fill;
      state = { ...state, player: fill(state.player) };
      rest = state;
    },
  };
}

function firstSeed(seed: Config["seed"]): number {
  if (seed === "from-save") return crypto.getRandomValues(new Uint32Array(1))[0] as number;
  if (Number.isSafeInteger(seed)) return seed;
  throw new InkgateError(`pluginConfigs.model.seed is ${String(seed)}.`, 'Pass a whole number, or "from-save".');
}
