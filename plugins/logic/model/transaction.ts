import { enablePatches, Immer, type Patch as ImmerPatch } from "immer";
import { applyPatches, deepFreeze, frozenCopy, InkgateError, sameJson } from "../../../src/kernel/index.ts";
import { RngDraft } from "./rng.ts";
import type { Changes, Json, Patch, RngView, Snapshot, Transaction } from "./types.ts";

export const NO_CHANGES: Changes = /* @__PURE__ */ deepFreeze({ doc: [], session: [] });

let immer: Immer | undefined;

/** The store freezes state when it is read, which spares the moves that nobody looks at. */
function drafts(): Immer {
  if (!immer) enablePatches();
  immer ??= new Immer({ autoFreeze: false });
  return immer;
}

export class DraftTransaction implements Transaction {
  readonly #base: Snapshot;
  readonly #publish: (base: Snapshot, next: Snapshot, changes: Changes) => void;
  #player: Json | undefined;
  #session: Json | undefined;
  #rng: RngDraft | undefined;
  #open = true;

  constructor(base: Snapshot, publish: (base: Snapshot, next: Snapshot, changes: Changes) => void) {
    this.#base = base;
    this.#publish = publish;
  }

  get player(): Json {
    this.#player ??= draftOf(this.#base.player);
    return this.#player;
  }

  get session(): Json {
    this.#session ??= draftOf(this.#base.session);
    return this.#session;
  }

  get rng(): RngView {
    this.#rng ??= new RngDraft(this.#base.rng);
    return this.#rng;
  }

  commit(): Changes {
    if (!this.#open) throw new InkgateError("This transaction is closed.", "Call store.begin() for a new one.");
    this.#open = false;
    const base = this.#base;
    const doc: Patch[] = [];
    const sessionPatches: Patch[] = [];
    const player = finish(this.#player, base.player, "player", doc);
    const session = finish(this.#session, base.session, "session", sessionPatches);
    const drawn = this.#rng?.patches();
    if (drawn) doc.push(...drawn);
    if (doc.length === 0 && sessionPatches.length === 0) return NO_CHANGES;
    const changes = { doc, session: sessionPatches };
    this.#publish(base, { player, session, rng: drawn ? applyPatches(base, drawn).rng : base.rng }, changes);
    return changes;
  }

  discard(): void {
    this.#open = false;
  }
}

function draftOf(tree: Json): Json {
  return typeof tree === "object" && tree !== null ? (drafts().createDraft(tree as object) as Json) : tree;
}

/** Closes a draft and adds its patches to `into`. A value that JSON cannot hold fails here, before the commit. */
function finish(draft: Json | undefined, base: Json, root: "player" | "session", into: Patch[]): Json {
  if (typeof draft !== "object" || draft === null) return base;
  let found: ImmerPatch[] = [];
  let next = drafts().finishDraft(draft as object, (patches) => {
    found = patches;
  }) as Json;
  for (const patch of found) {
    const { op, value } = patch;
    const path = root === "player" ? [root, ...patch.path] : patch.path;
    if (op === "remove") into.push({ op, path });
    else if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) {
      into.push({ op, path, value });
    } else {
      const saved = frozenCopy(value, [root, ...patch.path].join("."));
      into.push({ op, path, value: saved });
      // The copy lacks keys that hold `undefined`. The state must too, or a game would differ from itself reloaded.
      if (sameJson(saved, value)) deepFreeze(value);
      else next = applyPatches(next, [{ op: "replace", path: patch.path, value: saved }]);
    }
  }
  return found.length > 0 ? next : base;
}
