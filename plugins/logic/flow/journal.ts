import { type Core, hexHash, type Json, Ring } from "../../../src/kernel/index.ts";
import { type Model, NO_CHANGES } from "../model/index.ts";
import type { Config, Events, Input, JournalEntry } from "./types.ts";

type Edge = { -readonly [Key in Exclude<keyof JournalEntry, "hash">]: JournalEntry[Key] } & { changes: Model.Changes };

const blankEdge = (): Edge => ({
  index: 0,
  path: "",
  outcome: "",
  payload: null,
  next: "",
  now: 0,
  changes: NO_CHANGES,
});

/** What the graph did since the last checkpoint, and the recent end of what it was told. */
export class Journal {
  readonly #edges: Ring<Edge>;
  readonly #inputs: Ring<Input>;
  readonly #core: Core<Events>;
  #edgeCount = 0;
  #inputCount = 0;

  constructor({ journalLimit, inputLimit }: Config, core: Core<Events>) {
    this.#edges = new Ring(journalLimit);
    this.#inputs = new Ring(inputLimit);
    this.#core = core;
  }

  /** Records an edge and returns its index. */
  edge(path: string, outcome: string, payload: Json, next: string, now: number, changes: Model.Changes): number {
    const edge = this.#edges.reuse(blankEdge);
    edge.index = this.#edgeCount;
    edge.path = path;
    edge.outcome = outcome;
    edge.payload = payload;
    edge.next = next;
    edge.now = now;
    edge.changes = changes;
    return this.#edgeCount++;
  }

  input(kind: Input["kind"], at: string, name: string, payload: Json, now: number, waited = 0): void {
    const plain = { index: this.#inputCount++, kind, at, name, payload, now };
    const input = waited > 0 ? { ...plain, waited } : plain;
    this.#inputs.push(input);
    this.#core.emit("flow:input", input);
  }

  checkpoint(): void {
    this.#edges.clear();
  }

  /** Hashes are worked out here, when someone asks, and cost a move nothing. */
  history(): JournalEntry[] {
    return this.#edges.toArray().map(({ changes, ...entry }) => {
      const { path, outcome, payload, next } = entry;
      return { ...entry, hash: hexHash(JSON.stringify([path, outcome, payload, next, changes])) };
    });
  }

  inputs(): Input[] {
    return this.#inputs.toArray().map((input) => ({ ...input }));
  }
}
