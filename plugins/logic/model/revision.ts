import { applyPatches } from "../../../src/kernel/index.ts";
import type { Patch, Revision, Snapshot } from "./types.ts";

/** How many revisions can go unread before one is put together anyway, which lets go of those before it. */
const MOST_UNREAD = 1024;
const NO_PATCHES: readonly Patch[] = [];

/** A committed state. One that patches made is put together when it is first read, which most moves never are. */
export class LazyRevision implements Revision {
  readonly number: number;
  readonly patches: readonly Patch[];
  #state: Snapshot | undefined;
  /** The revision that the patches apply to, for as long as there is no `#state`. */
  #before: LazyRevision | undefined;

  constructor(number: number, state: Snapshot | undefined, patches = NO_PATCHES, before?: LazyRevision) {
    this.number = number;
    this.patches = patches;
    this.#state = state;
    this.#before = before;
  }

  get state(): Snapshot {
    return this.#state ?? this.#assemble();
  }

  replaced(state: Snapshot): LazyRevision {
    return new LazyRevision(this.number + 1, state);
  }

  patched(patches: readonly Patch[]): LazyRevision {
    const next = new LazyRevision(this.number + 1, undefined, patches, this);
    if (next.number % MOST_UNREAD === 0) next.#assemble();
    return next;
  }

  #assemble(): Snapshot {
    const latestFirst: Patch[] = [];
    const replaced = new Set<Patch["path"]>();
    let base: LazyRevision = this;
    for (; base.#before; base = base.#before) {
      for (let index = base.patches.length - 1; index >= 0; index--) {
        const patch = base.patches[index] as Patch;
        // Only the last value at a path counts, unless an insertion or a removal has shifted a list in between.
        if (patch.op !== "replace") replaced.clear();
        else if (replaced.has(patch.path)) continue;
        else replaced.add(patch.path);
        latestFirst.push(patch);
      }
    }
    this.#state = applyPatches(base.state, latestFirst.reverse());
    this.#before = undefined;
    return this.#state;
  }
}
