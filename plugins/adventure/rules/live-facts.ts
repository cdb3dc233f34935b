import { type Fact, type Facts, factsOf, type Program, patchOf, type Value } from "../../../src/adventure/index.ts";
import type { Patch } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";

/**
 * The committed facts in a flat list, with what the running beat has set on top. It follows its own patches into the
 * store, so compiled beats never need the state as a tree. Any other commit empties it. Call `sync` before each use.
 */
export class LiveFacts implements Facts {
  /** What has been set since `sync`, for the store. */
  patches: Patch[] | undefined;
  /** Where each item that has been set since `sync` was before. */
  placesBefore: Map<Fact, Value> | undefined;
  items: object | undefined;
  readonly #store: Pick<Model.Store, "revision">;
  /** By the index of the fact. One that is not here is as it is in `#base`. */
  readonly #values: (Value | undefined)[];
  readonly #filled: number[] = [];
  #base!: Facts;
  #revision = -1;

  constructor({ facts }: Program, store: Pick<Model.Store, "revision">) {
    this.#store = store;
    this.#values = facts.map(() => undefined);
  }

  sync(): this {
    const revision = this.#store.revision();
    const inStep = this.patches
      ? revision.patches === this.patches && revision.number === this.#revision + 1
      : revision.number === this.#revision;
    if (!inStep) this.#startFrom(revision.state);
    this.#revision = revision.number;
    this.patches = this.placesBefore = undefined;
    return this;
  }

  get(fact: Fact): Value {
    const value = this.#values[fact.index];
    return value === undefined ? this.#fill(fact) : value;
  }

  set(fact: Fact, value: Value): void {
    const before = this.get(fact);
    if (before === value) return;
    this.#values[fact.index] = value;
    if (fact.group === "items") this.#moveItem(fact, before);
    const patch = patchOf(fact, value);
    if (!this.patches) this.patches = [patch];
    else this.patches[indexOf(this.patches, patch.path)] = patch;
  }

  #moveItem(place: Fact, before: Value): void {
    this.items = {};
    this.placesBefore ??= new Map();
    if (!this.placesBefore.has(place)) this.placesBefore.set(place, before);
  }

  #fill(fact: Fact): Value {
    const value = this.#base.get(fact);
    this.#values[fact.index] = value;
    this.#filled.push(fact.index);
    return value;
  }

  #startFrom({ player }: Model.Snapshot): void {
    for (const index of this.#filled.splice(0)) this.#values[index] = undefined;
    this.#base = factsOf(player);
    this.items = this.#base.items;
  }
}

/** Where the patch of a path is, or the end of the list. */
function indexOf(patches: readonly Patch[], path: Patch["path"]): number {
  let index = 0;
  while (index < patches.length && patches[index]?.path !== path) index++;
  return index;
}
