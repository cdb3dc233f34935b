import { type Core, deepFreeze, frozenCopy, InkgateError } from "../../../src/kernel/index.ts";
import { isRngState, readSave } from "./migrate.ts";
import { LazyRevision } from "./revision.ts";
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
  SaveDoc,
  Snapshot,
  Store,
} from "./types.ts";

const ROOTS: readonly Root[] = ["player", "session", "rng"];

export function createStore(config: Config, core: Core<Events>): Store {
  const { playerProvider: provider, schemaVersion } = config;
  let complete = (player: Json): Json => player;
  let guard: ((patches: readonly Patch[]) => void) | undefined;
  let revision = new LazyRevision(0, {
    player: frozenCopy(config.initialPlayer, "initialPlayer"),
    session: frozenCopy(config.initialSession, "initialSession"),
    rng: { seed: firstSeed(config.seed), streams: {} },
  });
  let rest = revision;
  /** Patches since the rest point, which the provider has not seen. */
  let unsaved: Patch[] = [];
  /** The alarm in the provider's document, once it has seen those. */
  let savedAlarm: number | undefined;

  /** The one place where state changes. */
  function commit(next: LazyRevision, patches: readonly Patch[], cause: Cause): void {
    const before = revision;
    revision = next;
    if (cause !== "edge") rest = next;
    if (provider) for (const patch of patches) unsaved.push(patch);
    if (core.listens("model:committed")) announce(before.state, next.state, cause);
  }

  function announce(before: Snapshot, next: Snapshot, cause: Cause): void {
    const whole = cause === "load" || cause === "restore";
    core.emit("model:committed", { roots: ROOTS.filter((root) => whole || next[root] !== before[root]), cause });
  }

  function commitDraft(base: Snapshot, next: Snapshot, changes: Changes): void {
    if (base !== revision.state) {
      throw new InkgateError("The state changed while a transaction was open.", "Keep one transaction open at a time.");
    }
    guard?.(changes.doc);
    commit(revision.replaced(next), changes.doc, "edge");
  }

  /** With `save`, the provider gets the whole document, which has no alarm. */
  function replace(next: Snapshot, cause: Cause, save: boolean): void {
    const { player, rng } = next;
    unsaved = save && provider ? [{ op: "replace", path: [], value: deepFreeze({ player, rng }) }] : [];
    if (save) savedAlarm = undefined;
    commit(revision.replaced(next), [], cause);
  }

  function keepAlarm(dueAt: number | undefined): void {
    if (!provider || dueAt === savedAlarm) return;
    const path = ["dueAt"];
    unsaved.push(dueAt === undefined ? { op: "remove", path } : { op: "add", path, value: dueAt });
    savedAlarm = dueAt;
  }

  function checked(given: GivenState): Snapshot {
    const { player, session, rng } = given;
    if (rng !== undefined && !isRngState(rng)) {
      throw new InkgateError("The rng to restore is not { seed, streams }.", "Take it from store.snapshot().");
    }
    return {
      player: complete(frozenCopy(player, "player")),
      session: session === undefined ? revision.state.session : frozenCopy(session, "session"),
      rng: rng === undefined ? revision.state.rng : (frozenCopy(rng, "rng") as RngState),
    };
  }

  function markRest(): void {
    if (unsaved.length > 0) {
      provider?.commit(unsaved, schemaVersion);
      unsaved = [];
    }
    rest = revision;
  }

  return {
    keepAlarm,
    markRest,
    snapshot: () => deepFreeze(revision.state),
    current: () => revision.state,
    revision: () => revision,
    restPoint: () => deepFreeze(rest.state),
    begin: () => new DraftTransaction(revision.state, commitDraft),
    apply(patches) {
      if (patches.length === 0) return NO_CHANGES;
      commit(revision.patched(patches), patches, "edge");
      return { doc: patches, session: NO_CHANGES.session };
    },
    async load() {
      const saved = await provider?.load();
      const doc: SaveDoc = saved ? readSave(saved, config) : revision.state;
      const player = complete(doc.player);
      const rewritten = saved?.version !== schemaVersion || player !== doc.player;
      savedAlarm = doc.dueAt;
      replace({ player, session: revision.state.session, rng: doc.rng }, "load", rewritten);
      keepAlarm(doc.dueAt);
      markRest();
      return doc.dueAt;
    },
    async markBarrier(txId) {
      const patches = unsaved;
      [rest, unsaved] = [revision, []];
      await provider?.commitDurable(patches, txId, schemaVersion);
    },
    rollback() {
      // A restore that the provider has not seen yet is the rest point itself, and must still reach it.
      unsaved = unsaved[0]?.path.length === 0 ? unsaved.slice(0, 1) : [];
      if (revision !== rest) commit(revision.replaced(rest.state), [], "rollback");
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
      rest = revision = revision.replaced({ ...revision.state, player: fill(revision.state.player) });
    },
  };
}

function firstSeed(seed: Config["seed"]): number {
  if (seed === "from-save") return crypto.getRandomValues(new Uint32Array(1))[0] as number;
  if (Number.isSafeInteger(seed)) return seed;
  throw new InkgateError(`pluginConfigs.model.seed is ${String(seed)}.`, 'Pass a whole number, or "from-save".');
}
